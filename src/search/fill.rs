//! Full grids to make puzzles from.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use crate::grid::{Board, Cell, Grid, Plane, Symbol, ones, vectorised};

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
fn try_fill<const N: usize, R: Rng>(random: &mut R) -> Option<Board<N>> {
    let mut board = Board::<N>::EMPTY;
    while !board.fill_singles(Plane::ALL) {
        let (one, three) = vectorised!(simd => {
            let [one, _, three] = board.at_least(simd);
            (one.plane(), three.plane())
        });
        if one != board.open {
            return None;
        }
        let cell = (one - three).first().or(one.first())?;
        let symbols = board.symbols(cell);
        let symbol = ones(symbols).nth(random.random_range(0..symbols.count_ones()) as usize)?;
        board.place(symbol, cell);
    }
    super::deduce::deduce(&mut board).then_some(board)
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

    let mut grid = Grid::empty(Plane::<N>::SHAPE);
    for cell in Plane::<N>::SHAPE.cells() {
        let symbol =
            symbols[symbol_at(rows[usize::from(cell.row)], columns[usize::from(cell.column)])];
        let cell = if transposed { Cell { row: cell.column, column: cell.row } } else { cell };
        grid.set(cell, Some(Symbol::new(symbol)));
    }
    Board::new(&grid)
}
