//! Full grids to make puzzles from.

use multiversion::multiversion;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use crate::grid::{Board, Cell, Plane, ones};

/// A full grid by random guesses.
pub fn random_fill<const N: usize>(random: &mut impl Rng) -> Board<N> {
    loop {
        if let Some(board) = try_fill::<N, _>(random) {
            // The search favours some arrangements of lines, and a shuffle evens that out.
            let grid = board.to_grid();
            return disguise(random, |row, column| {
                usize::from(grid.values()[row * N + column]) - 1
            });
        }
    }
}

/// One fixed full grid, disguised.
pub fn pattern_fill<const N: usize>(random: &mut impl Rng) -> Board<N> {
    let b = Plane::<N>::B;
    disguise(random, |row, column| (row % b * b + row / b + column) % N)
}

/// Gives up at the first dead end: a new start costs less than backtracking out of a bad one.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn try_fill<const N: usize, R: Rng>(random: &mut R) -> Option<Board<N>> {
    let mut board = Board::<N>::EMPTY;
    while !board.fill_singles(Plane::ALL) {
        let [one, _, three] = board.at_least();
        if one != board.open {
            return None;
        }
        let cell = (one - three).first().or(one.first())?;
        let symbols = board.symbols(cell);
        let symbol = ones(symbols).nth(random.random_range(0..symbols.count_ones()) as usize)?;
        board.place(symbol, Plane::of(cell));
    }
    super::deduce::deduce(&mut board).is_ok().then_some(board)
}

/// Shuffles the bands, stacks, lines and symbols of a full grid, and transposes it half the time.
fn disguise<const N: usize>(
    random: &mut impl Rng,
    symbol_at: impl Fn(usize, usize) -> usize,
) -> Board<N> {
    let b = Plane::<N>::B;
    let [rows, columns] = [(); 2].map(|()| {
        let mut bands: Vec<Vec<usize>> =
            (0..b).map(|band| (band * b..band * b + b).collect()).collect();
        bands.shuffle(random);
        bands.iter_mut().for_each(|lines| lines.shuffle(random));
        bands.concat()
    });
    let mut symbols: [usize; N] = std::array::from_fn(|symbol| symbol);
    symbols.shuffle(random);
    let transposed: bool = random.random();

    let mut planes = [Plane::NONE; N];
    for cell in Plane::<N>::SHAPE.cells() {
        let symbol =
            symbols[symbol_at(rows[usize::from(cell.row)], columns[usize::from(cell.column)])];
        planes[symbol] |=
            Plane::of(if transposed { Cell { row: cell.column, column: cell.row } } else { cell });
    }
    let mut board = Board::EMPTY;
    planes.into_iter().enumerate().for_each(|(symbol, cells)| board.place(symbol, cells));
    board
}
