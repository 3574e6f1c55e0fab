//! Naked and hidden pairs, triples and quads.
//!
//! When n cells of a house hold only n symbols between them, they use those up, and the symbols leave
//! the house's other cells. When n symbols have only n cells in a house, they fill those cells, and
//! the cells' other candidates go. Both are one search, with cells and symbols changing places.
//!
//! ```text
//! naked   12  12  *12*34        hidden   12*3  12*4  34  345  45
//! ```

use crate::grid::{Board, House, Plane, ones};
use crate::logic::Role;
use crate::logic::finds::{Finds, Pattern};
use crate::logic::locked_sets::locked_sets;
use crate::logic::survey::Survey;

/// The kinds of house, in the order that a player scans them.
const BOXES_FIRST: [usize; 3] = [2, 0, 1];

pub fn naked<const N: usize>(size: usize, survey: &Survey<N>, finds: &mut Finds<N>) {
    let board = finds.board;
    for kind in BOXES_FIRST {
        locked_sets::<N>(&survey.symbols[kind], size, &mut |index, places, symbols| {
            let cells = cells_at::<N>(House::of_kind(kind, index), places);
            finds.offer(symbols, seeing_all(cells), || {
                Pattern::of(&[symbols])
                    .holding(Role::Member, cells, symbols)
                    .houses(Role::Base, cleared(board, cells, symbols))
            });
        });
    }
}

pub fn seeing_all<const N: usize>(cells: Plane<N>) -> Plane<N> {
    cells.cells().fold(Plane::ALL, |seen, cell| seen & Plane::peers(cell))
}

/// The houses that hold all of a naked subset, and lose a candidate by it.
pub fn cleared<const N: usize>(
    board: &Board<N>,
    cells: Plane<N>,
    symbols: u16,
) -> impl Iterator<Item = House> {
    let holders = ones(symbols).fold(Plane::NONE, |all, symbol| all | board.candidates(symbol));
    Survey::<N>::houses().filter(move |&house| {
        (cells - Plane::house(house)).is_empty() && (holders - cells).meets(Plane::house(house))
    })
}

pub fn hidden<const N: usize>(size: usize, survey: &Survey<N>, finds: &mut Finds<N>) {
    for kind in BOXES_FIRST {
        locked_sets::<N>(&survey.places[kind], size, &mut |index, symbols, places| {
            let house = House::of_kind(kind, index);
            let cells = cells_at::<N>(house, places);
            finds.offer(Plane::<N>::FULL & !symbols, cells, || {
                Pattern::of(&[symbols]).cells(Role::Member, cells.cells()).confining(
                    [house],
                    symbols,
                    cells,
                )
            });
        });
    }
}

pub fn cells_at<const N: usize>(house: House, places: u16) -> Plane<N> {
    ones(places).map(|at| Plane::<N>::SHAPE.cell_in(house, at)).collect()
}
