//! Where to guess in a grid that has trapped the plain search.

use crate::grid::{Board, Cell, House, Plane, ones};

/// How often a guess at each candidate has ended in a contradiction.
pub struct Weights<const N: usize> {
    /// By row, column and symbol.
    failures: [[[f32; N]; N]; N],
    /// The guess whose outcome is not yet known.
    pending: Option<(Cell, usize)>,
}

impl<const N: usize> Weights<N> {
    pub fn new() -> Self {
        Self { failures: [[[1.0; N]; N]; N], pending: None }
    }

    /// Learns whether the last guess survived its deductions.
    pub fn judge(&mut self, alive: bool) {
        if let Some((cell, symbol)) = self.pending.take().filter(|_| !alive) {
            self.failures[usize::from(cell.row)][usize::from(cell.column)][symbol] += 1.0;
        }
    }

    /// A candidate from the cell, or the house and symbol, with the fewest and most troubled options.
    pub fn choose(&mut self, board: &Board<N>) -> (Cell, usize) {
        let mut best = (0.0, (Cell { row: 0, column: 0 }, 0));
        let mut consider = |options: &mut dyn Iterator<Item = (Cell, usize)>| {
            let (mut count, mut sum, mut last) = (0.0_f32, 0.0, None);
            for (cell, symbol) in options {
                sum += self.failures[usize::from(cell.row)][usize::from(cell.column)][symbol];
                count += 1.0;
                last = Some((cell, symbol));
            }
            let worth = sum / (count * count * count);
            if let Some(guess) = last.filter(|_| worth > best.0) {
                best = (worth, guess);
            }
        };
        for cell in board.open.cells() {
            consider(&mut ones(board.symbols(cell)).map(|symbol| (cell, symbol)));
        }
        for house in (0..3 * N).map(|at| Plane::house(House::of_kind(at / N, at % N))) {
            for symbol in 0..N {
                consider(
                    &mut (board.candidates(symbol) & house).cells().map(|cell| (cell, symbol)),
                );
            }
        }
        self.pending = Some(best.1);
        best.1
    }
}
