//! The record of a solve.

use super::{Step, Technique};
use crate::grid::{Candidate, Cell, Grid, SymbolSet};

/// How to fill one cell, for a reader who has filled the earlier ones and kept no pencil marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub place: Candidate,
    /// The hardest of `steps`, or the single if there are none.
    pub technique: Technique,
    /// The single that fills the cell, as an index into the log's steps.
    pub single: usize,
    /// The eliminating steps that the single rests on, in order.
    pub steps: Vec<usize>,
    /// Those of their eliminations that this cell needs.
    pub uses: Vec<Candidate>,
    /// How many cells a single could fill at this point.
    pub open_moves: usize,
}

/// Every step of a simplest-first solve, and a hint for each cell that it filled, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    pub steps: Vec<Step>,
    pub hints: Vec<Hint>,
}

/// A grid with its pencil marks.
#[derive(Clone, Debug)]
pub struct Position {
    pub grid: Grid,
    marks: Vec<SymbolSet>,
}

impl Position {
    /// The pencil marks that the filled cells alone leave.
    pub fn new(grid: &Grid) -> Self {
        let shape = grid.shape();
        let marks = vec![shape.symbols().collect(); shape.cell_count()];
        let mut position = Self { grid: Grid::empty(shape), marks };
        for cell in shape.cells() {
            if let Some(symbol) = grid.get(cell) {
                position.place(Candidate { cell, symbol });
            }
        }
        position
    }

    /// A cell's pencil marks; none if it is filled.
    pub fn candidates(&self, cell: Cell) -> SymbolSet {
        self.marks[self.grid.shape().index(cell)]
    }

    pub fn apply(&mut self, step: &Step) {
        for gone in &step.eliminate {
            self.marks[self.grid.shape().index(gone.cell)].remove(gone.symbol);
        }
        if let Some(place) = step.place {
            self.place(place);
        }
    }

    fn place(&mut self, Candidate { cell, symbol }: Candidate) {
        let shape = self.grid.shape();
        self.grid.set(cell, Some(symbol));
        self.marks[shape.index(cell)] = SymbolSet::default();
        for peer in shape.houses_of(cell).into_iter().flat_map(|house| shape.cells_of(house)) {
            self.marks[shape.index(peer)].remove(symbol);
        }
    }
}

impl Log {
    /// The solver's view just before step `index`; past the last step, where it ended.
    pub fn position_before(&self, givens: &Grid, index: usize) -> Position {
        let mut position = Position::new(givens);
        self.steps.iter().take(index).for_each(|step| position.apply(step));
        position
    }
}
