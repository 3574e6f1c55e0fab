//! The puzzles that a book or a series has used.

use std::collections::HashSet;

use crate::grid::{Fingerprint, Grid};

/// Remembers puzzles up to disguise, and solution grids as they stand.
#[derive(Default)]
pub struct Seen {
    puzzles: HashSet<Fingerprint>,
    solutions: HashSet<Grid>,
}

impl Seen {
    /// Remembers a puzzle, and says whether it is new.
    pub fn insert(&mut self, givens: &Grid, solution: &Grid) -> bool {
        self.insert_fingerprint(Fingerprint::of(givens), solution)
    }

    /// The same, for a fingerprint taken on another thread.
    pub fn insert_fingerprint(&mut self, givens: Fingerprint, solution: &Grid) -> bool {
        // Both are kept even if one is old, for two books of a series may share only the other.
        self.puzzles.insert(givens) & self.solutions.insert(solution.clone())
    }

    pub fn contains(&self, givens: &Grid, solution: &Grid) -> bool {
        self.solutions.contains(solution) || self.puzzles.contains(&Fingerprint::of(givens))
    }
}
