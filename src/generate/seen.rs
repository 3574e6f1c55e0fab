//! The puzzles that a book or a series has used.

use std::collections::HashMap;

use crate::grid::{Fingerprint, Grid};

/// An earlier puzzle that a new one repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    /// Counts the puzzles remembered, from 0.
    pub index: usize,
    /// Whether they share only their solution grid.
    pub solution_only: bool,
}

/// Remembers puzzles up to disguise, and solution grids as they stand.
#[derive(Default)]
pub struct Seen {
    puzzles: HashMap<Fingerprint, usize>,
    solutions: HashMap<Grid, usize>,
}

impl Seen {
    /// Remembers a puzzle, unless it repeats one.
    pub fn insert(&mut self, givens: &Grid, solution: &Grid) -> Result<(), Repeat> {
        self.insert_fingerprint(Fingerprint::of(givens), solution)
    }

    /// The same, for a fingerprint taken on another thread.
    pub fn insert_fingerprint(
        &mut self,
        givens: Fingerprint,
        solution: &Grid,
    ) -> Result<(), Repeat> {
        self.check(&givens, solution)?;
        let index = self.puzzles.len();
        self.puzzles.insert(givens, index);
        self.solutions.insert(solution.clone(), index);
        Ok(())
    }

    pub fn check(&self, givens: &Fingerprint, solution: &Grid) -> Result<(), Repeat> {
        match (self.puzzles.get(givens), self.solutions.get(solution)) {
            (Some(&index), _) => Err(Repeat { index, solution_only: false }),
            (None, Some(&index)) => Err(Repeat { index, solution_only: true }),
            (None, None) => Ok(()),
        }
    }
}
