//! A grid with its candidates, one plane a symbol, for the hot loops.

use fearless_simd::{prelude::*, u8x16};

use super::{Cell, Grid, Lanes, Plane, Symbol, ones, vectorised};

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
    pub fn new(grid: &Grid) -> Self {
        let mut board = Self::EMPTY;
        let mut rows = [[0; 16]; N];
        for (row, values) in rows.iter_mut().zip(grid.values().chunks_exact(N)) {
            row[..N].copy_from_slice(values);
        }
        vectorised!(simd => for symbol in 0..N {
            let mut cells = Plane::NONE;
            for (row, values) in rows.iter().enumerate() {
                let columns = u8x16::load_array_ref(simd, values).simd_eq(symbol as u8 + 1);
                cells.0[row / Plane::<N>::B] |= columns.to_bitmask() << (row % Plane::<N>::B * 16);
            }
            board.put(symbol, Lanes::new(simd, cells));
        });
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

    /// The same as `candidates`, in a register.
    #[inline(always)]
    pub fn lanes<S: Simd>(&self, simd: S, symbol: usize) -> Lanes<S, N> {
        Lanes::new(simd, self.marks[symbol]) & Lanes::new(simd, self.open)
    }

    #[inline(always)]
    pub fn place(&mut self, symbol: usize, cell: Cell) {
        self.open -= Plane::of(cell);
        self.placed[symbol] |= Plane::of(cell);
        self.marks[symbol] -= Plane::peers(cell);
    }

    #[inline(always)]
    fn put<S: Simd>(&mut self, symbol: usize, cells: Lanes<S, N>) {
        let simd = cells.0.simd;
        self.open = (Lanes::new(simd, self.open) - cells).plane();
        self.placed[symbol] = (Lanes::new(simd, self.placed[symbol]) | cells).plane();
        self.strike(symbol, cells.shadow());
    }

    /// This position with `cells` filled as they are in `solution`.
    pub fn revealing(&self, solution: &Self, cells: Plane<N>) -> Self {
        vectorised!(simd => {
            let mut board = *self;
            for symbol in 0..N {
                board.put(symbol, Lanes::new(simd, solution.placed[symbol]) & Lanes::new(simd, cells));
            }
            board
        })
    }

    #[inline(always)]
    pub fn eliminate(&mut self, symbols: u16, cells: Plane<N>) {
        for symbol in ones(symbols) {
            self.marks[symbol] -= cells;
        }
    }

    /// The same as `eliminate`, for one symbol and from a register.
    #[inline(always)]
    pub fn strike<S: Simd>(&mut self, symbol: usize, cells: Lanes<S, N>) {
        self.marks[symbol] = (Lanes::new(cells.0.simd, self.marks[symbol]) - cells).plane();
    }

    /// The open cells with at least one, two and three candidates.
    #[inline(always)]
    pub fn at_least<S: Simd>(&self, simd: S) -> [Lanes<S, N>; 3] {
        let [mut one, mut two, mut three] = [Lanes::new(simd, Plane::NONE); 3];
        for &marks in &self.marks {
            let marks = Lanes::new(simd, marks);
            (one, two, three) = (one | marks, two | (one & marks), three | (two & marks));
        }
        let open = Lanes::new(simd, self.open);
        [one & open, two & open, three & open]
    }

    /// The open cells with one candidate left.
    pub fn naked_singles(&self) -> Plane<N> {
        vectorised!(simd => {
            let [one, two, _] = self.at_least(simd);
            (one - two).plane()
        })
    }

    /// Places singles until none is left or `goal` is filled, and says whether it is.
    pub fn fill_singles(&mut self, goal: Plane<N>) -> bool {
        vectorised!(simd => loop {
            let open = Lanes::new(simd, self.open);
            if (open & Lanes::new(simd, goal)).is_empty() {
                return true;
            }
            // All are found before any is placed, so that the processor can overlap the symbols.
            let [_, two, _] = self.at_least(simd);
            for symbol in 0..N {
                let candidates = Lanes::new(simd, self.marks[symbol]) & open;
                self.put(symbol, (candidates - two) | candidates.alone());
            }
            if (open - Lanes::new(simd, self.open)).is_empty() {
                return false;
            }
        })
    }
}
