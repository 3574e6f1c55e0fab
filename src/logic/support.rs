//! What a placement rests on, for a reader who has kept no pencil marks.

use std::collections::{BTreeMap, BTreeSet};

use super::finds::Marks;
use crate::grid::{Board, Candidate, Symbol, ones};

/// Which step removed each candidate, and what each of those steps took for granted.
#[derive(Default)]
pub struct Ledger<const N: usize> {
    removed_by: BTreeMap<Candidate, usize>,
    premises: BTreeMap<usize, Vec<Marks<N>>>,
}

/// The eliminations behind a deduction.
#[derive(Default)]
pub struct Support {
    pub steps: BTreeSet<usize>,
    pub uses: BTreeSet<Candidate>,
}

impl<const N: usize> Ledger<N> {
    pub fn record(&mut self, step: usize, removed: &[Candidate], premises: Vec<Marks<N>>) {
        self.removed_by.extend(removed.iter().map(|&candidate| (candidate, step)));
        self.premises.insert(step, premises);
    }

    /// Traces a premise back. `plain` has only the filled cells, so what it lacks needs no step.
    pub fn support(&self, premise: Marks<N>, plain: &Board<N>) -> Support {
        let mut support = Support::default();
        let mut untraced = vec![premise];
        while let Some((symbols, cells)) = untraced.pop() {
            for symbol in ones(symbols) {
                for cell in (plain.candidates(symbol) & cells).cells() {
                    let candidate = Candidate { cell, symbol: Symbol::new(symbol) };
                    let step = self.removed_by[&candidate];
                    support.uses.insert(candidate);
                    if support.steps.insert(step) {
                        untraced.extend(&self.premises[&step]);
                    }
                }
            }
        }
        support
    }
}
