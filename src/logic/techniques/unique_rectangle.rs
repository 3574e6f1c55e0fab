//! Unique Rectangle, types 1 to 4.
//!
//! Four empty cells in two rows, two columns and two boxes cannot all end as a or b, for the two could
//! then change places and the puzzle would have two solutions. So when two corners, the floor, hold only
//! ab, one of the other two, the roof, takes something else. That holds even if a roof has lost a or b.
//!
//! ```text
//! 1  ab  ab      2  ab   ab        3  ab   ab           4  ab    ab
//!    ab  *a*bc      abc  abc  *c      abc  abd  cd  *c     a*bc  a*bd  (no other a)
//! ```

use super::subsets::{cells_at, cleared, seeing_all};
use crate::grid::{Cell, House, Plane, ones};
use crate::logic::Role;
use crate::logic::finds::{Finds, Pattern};
use crate::logic::survey::Survey;

pub fn find<const N: usize>(survey: &Survey<N>, finds: &mut Finds<N>) {
    let (b, shape, board) = (Plane::<N>::B, Plane::<N>::SHAPE, finds.board);
    for first in survey.pairs.cells() {
        let pair = survey.symbols(first);
        let twins = ones(pair).fold(survey.pairs, |twins, symbol| twins & board.candidates(symbol));
        for second in (twins & Plane::peers(first)).cells().filter(|&second| second > first) {
            let (kind, line, places) = match (first, second) {
                _ if first.row == second.row => (0, first.row, [first.column, second.column]),
                _ if first.column == second.column => (1, first.column, [first.row, second.row]),
                _ => continue,
            };
            let (line, places) = (usize::from(line), places.map(usize::from));
            let in_one_box = places[0] / b == places[1] / b;
            for other in
                (0..N).filter(|&other| other != line && (other / b == line / b) != in_one_box)
            {
                let roof = places.map(|at| shape.cell_in(House::of_kind(kind, other), at));
                let [left, right] = roof.map(|cell| survey.symbols(cell) & pair);
                if left != 0 && right != 0 && left | right == pair {
                    examine(pair, Plane::of(first) | Plane::of(second), roof, survey, finds);
                }
            }
        }
    }
}

fn examine<const N: usize>(
    pair: u16,
    floor: Plane<N>,
    roof: [Cell; 2],
    survey: &Survey<N>,
    finds: &mut Finds<N>,
) {
    for (bare, last) in [(roof[0], roof[1]), (roof[1], roof[0])] {
        if survey.symbols(bare) == pair {
            return finds.offer(pair, Plane::of(last), || {
                let pattern = Pattern::of(&[pair]).variant(1);
                pattern
                    .holding(Role::Floor, floor | Plane::of(bare), pair)
                    .cells(Role::Roof, [last])
            });
        }
    }

    let roofs = Plane::of(roof[0]) | Plane::of(roof[1]);
    let extras = (survey.symbols(roof[0]) | survey.symbols(roof[1])) & !pair;
    let on_floor = |symbols: &[u16], variant| {
        Pattern::of(symbols).variant(variant).holding(Role::Floor, floor, pair)
    };
    if extras.is_power_of_two() {
        finds.offer(extras, seeing_all(roofs), || {
            on_floor(&[pair, extras], 2).holding(Role::Roof, roofs, pair | extras)
        });
    }

    for house in Plane::<N>::SHAPE.houses_of(roof[0]) {
        if !Plane::<N>::house(house).contains(roof[1]) {
            continue;
        }
        for locked in ones(pair) {
            if !finds.board.candidates(locked).meets(Plane::house(house) - roofs) {
                let (locked, other) = (1 << locked, pair & !(1 << locked));
                finds.offer(other, roofs, || {
                    on_floor(&[locked, other], 4).cells(Role::Roof, roof).confining(
                        [house],
                        locked,
                        roofs,
                    )
                });
            }
        }
        if extras.count_ones() < 2 {
            continue;
        }
        // The roof acts as one cell that holds its extras, in a naked subset.
        let held = survey.symbols_in(house);
        let others = (0..N)
            .filter(|&at| held[at] != 0 && !roof.contains(&Plane::<N>::SHAPE.cell_in(house, at)));
        let others = others.fold(0, |mask, at| mask | 1 << at);
        complete_subset(&held, others, 0, extras, &mut |places, symbols| {
            let (members, board) = (cells_at(house, places), finds.board);
            finds.offer(symbols, seeing_all(roofs | members), || {
                on_floor(&[pair, symbols], 3)
                    .holding(Role::Roof, roofs, pair | symbols)
                    .holding(Role::Member, members, symbols)
                    .houses(Role::Base, cleared(board, roofs | members, symbols))
            });
        });
    }
}

/// Reports each way of adding up to three cells so that they and the roof have as many symbols as cells.
fn complete_subset(
    held: &[u16],
    untried: u16,
    chosen: u16,
    symbols: u16,
    report: &mut dyn FnMut(u16, u16),
) {
    if symbols.count_ones() > 4 {
        return;
    }
    if symbols.count_ones() == chosen.count_ones() + 1 {
        return report(chosen, symbols);
    }
    for at in ones(untried) {
        complete_subset(
            held,
            untried & ((1 << at) - 1),
            chosen | 1 << at,
            symbols | held[at],
            report,
        );
    }
}
