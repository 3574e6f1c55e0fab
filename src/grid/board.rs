//! A grid with its candidates, one plane a symbol, for the hot loops.

use super::{Cell, Grid, Plane, Symbol, ones};

/// A position of an `N`×`N` grid. Symbols are indices from 0, and sets of them are masks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Board<const N: usize> {
    /// The cells not yet filled.
    pub open: Plane<N>,
    /// Where each symbol may go. Only the open cells count.
    marks: [Plane<N>; N],
    placed: [Plane<N>; N],
}

/// Calls a function that is generic over the size with the size of a run-time shape.
macro_rules! by_size {
    ($shape:expr, $function:ident($($argument:expr),*)) => {
        if $shape == $crate::grid::Shape::NINE {
            $function::<9>($($argument),*)
        } else {
            $function::<16>($($argument),*)
        }
    };
}
pub(crate) use by_size;

impl<const N: usize> Board<N> {
    pub const EMPTY: Self =
        Self { open: Plane::ALL, marks: [Plane::ALL; N], placed: [Plane::NONE; N] };

    /// The position that a grid's filled cells leave. Clashes are not looked for.
    #[inline(always)]
    pub fn new(grid: &Grid) -> Self {
        // One spare plane takes the empty cells, which saves a branch for each.
        let mut by_value = [Plane::NONE; 17];
        for (row, values) in grid.values().chunks_exact(N).enumerate() {
            for (column, &value) in values.iter().enumerate() {
                by_value[usize::from(value)] |=
                    Plane::of(Cell { row: row as u8, column: column as u8 });
            }
        }
        let mut board = Self::EMPTY;
        for symbol in 0..N {
            board.place(symbol, by_value[symbol + 1]);
        }
        board
    }

    /// Writes the filled cells into a grid.
    #[inline(always)]
    pub fn write(&self, grid: &mut Grid) {
        for symbol in 0..N {
            for cell in self.placed[symbol].cells() {
                grid.set(cell, Some(Symbol::new(symbol)));
            }
        }
    }

    pub fn to_grid(self) -> Grid {
        let mut grid = Grid::empty(Plane::<N>::SHAPE);
        self.write(&mut grid);
        grid
    }

    /// The open cells where a symbol may go.
    #[inline(always)]
    pub fn candidates(&self, symbol: usize) -> Plane<N> {
        self.marks[symbol] & self.open
    }

    #[inline(always)]
    pub fn placed(&self, symbol: usize) -> Plane<N> {
        self.placed[symbol]
    }

    /// The symbols that may go in an open cell.
    #[inline(always)]
    pub fn symbols(&self, cell: Cell) -> u16 {
        let only = Plane::of(cell);
        (0..N).fold(0, |mask, symbol| mask | u16::from(self.marks[symbol].meets(only)) << symbol)
    }

    #[inline(always)]
    pub fn place(&mut self, symbol: usize, cells: Plane<N>) {
        self.open -= cells;
        self.placed[symbol] |= cells;
        self.marks[symbol] -= cells.seen();
    }

    /// Fills `cells` as they are in `solution`.
    #[inline(always)]
    pub fn reveal(&mut self, solution: &Self, cells: Plane<N>) {
        for symbol in 0..N {
            self.place(symbol, solution.placed[symbol] & cells);
        }
    }

    #[inline(always)]
    pub fn eliminate(&mut self, symbols: u16, cells: Plane<N>) {
        for symbol in ones(symbols) {
            self.marks[symbol] -= cells;
        }
    }

    /// The open cells with at least one, two and three candidates.
    #[inline(always)]
    pub fn at_least(&self) -> [Plane<N>; 3] {
        let [mut one, mut two, mut three] = [Plane::NONE; 3];
        for &marks in &self.marks {
            three |= two & marks;
            two |= one & marks;
            one |= marks;
        }
        [one & self.open, two & self.open, three & self.open]
    }

    /// The open cells with one candidate left.
    #[inline(always)]
    pub fn naked_singles(&self) -> Plane<N> {
        let [one, two, _] = self.at_least();
        one - two
    }

    /// The cells where a symbol is a naked single, given all of those, or a hidden single.
    #[inline(always)]
    pub fn singles(&self, symbol: usize, naked: Plane<N>) -> Plane<N> {
        let candidates = self.candidates(symbol);
        (candidates & naked) | candidates.alone()
    }

    /// Places singles until none is left or `goal` is filled, and says whether it is.
    #[inline(always)]
    pub fn fill_singles(&mut self, goal: Plane<N>) -> bool {
        while self.open.meets(goal) {
            let (before, naked) = (self.open, self.naked_singles());
            let mut found = [Plane::NONE; N];
            for (symbol, cells) in found.iter_mut().enumerate() {
                *cells = self.singles(symbol, naked);
            }
            for (symbol, &cells) in found.iter().enumerate() {
                self.place(symbol, cells);
            }
            if self.open == before {
                return false;
            }
        }
        true
    }
}
