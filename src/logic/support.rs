//! What a placement rests on, for a reader who has kept no pencil marks.

use std::collections::{BTreeMap, BTreeSet};

use super::Step;
use super::finds::Marks;
use crate::grid::{Board, Candidate, Symbol, ones};

/// Which step removed each candidate, and what each of those steps took for granted.
#[derive(Default)]
pub struct Ledger<const N: usize> {
    removed_by: BTreeMap<Candidate, usize>,
    premises: BTreeMap<usize, Vec<Marks<N>>>,
    /// What each step rested on when it was taken. A later hint may need less, for by then a
    /// filled cell may explain the same absence.
    grounds: BTreeMap<usize, BTreeSet<usize>>,
}

/// The eliminations behind a deduction.
#[derive(Default)]
pub struct Support {
    pub steps: BTreeSet<usize>,
    pub uses: BTreeSet<Candidate>,
}

impl<const N: usize> Ledger<N> {
    pub fn record(
        &mut self,
        step: usize,
        removed: &[Candidate],
        premises: Vec<Marks<N>>,
        plain: &Board<N>,
    ) {
        let absent = premises.iter().flat_map(|&premise| unexplained(premise, plain));
        self.grounds.insert(step, absent.map(|candidate| self.removed_by[&candidate]).collect());
        self.removed_by.extend(removed.iter().map(|&candidate| (candidate, step)));
        self.premises.insert(step, premises);
    }

    /// Marks a step as needed, and all without which it could not be taken in its place.
    pub fn mark_needed(&self, step: usize, steps: &mut [Step]) {
        if !std::mem::replace(&mut steps[step].needed, true) {
            self.grounds[&step].iter().for_each(|&ground| self.mark_needed(ground, steps));
        }
    }

    /// Traces a premise back. `plain` has only the filled cells, so what it lacks needs no step.
    pub fn support(&self, premise: Marks<N>, plain: &Board<N>) -> Support {
        let mut support = Support::default();
        let mut untraced = vec![premise];
        while let Some(premise) = untraced.pop() {
            for candidate in unexplained(premise, plain) {
                let step = self.removed_by[&candidate];
                support.uses.insert(candidate);
                if support.steps.insert(step) {
                    untraced.extend(&self.premises[&step]);
                }
            }
        }
        support
    }
}

/// The candidates that a premise takes to be absent, though no filled cell rules them out.
fn unexplained<const N: usize>(
    (symbols, cells): Marks<N>,
    plain: &Board<N>,
) -> impl Iterator<Item = Candidate> {
    ones(symbols).flat_map(move |symbol| {
        let present = (plain.candidates(symbol) & cells).cells();
        present.map(move |cell| Candidate { cell, symbol: Symbol::new(symbol) })
    })
}
