//! The simplest-first solver, which keeps a log.

use super::finds::Find;
use super::singles::{Single, singles};
use super::support::{Ledger, Support};
use super::sweep::simplest_finds;
use super::{Hint, Log, Step, Technique};
use crate::grid::{Board, Grid, by_size};

/// Solves as far as the singles and `order` reach. The grid must be known to have one solution.
pub fn solve(givens: &Grid, order: &[Technique]) -> Log {
    fn sized<const N: usize>(givens: &Grid, order: &[Technique]) -> Log {
        let board = Board::<N>::new(givens);
        let (log, ledger, held) = Default::default();
        let mut solver = Solver { order, board, plain: board, log, ledger, held };
        while !solver.board.open.is_empty() && (solver.place() || solver.eliminate()) {}
        solver.log
    }
    by_size!(givens.shape(), sized(givens, order))
}

struct Solver<'a, const N: usize> {
    order: &'a [Technique],
    board: Board<N>,
    /// The same filled cells, without the eliminations.
    plain: Board<N>,
    log: Log,
    ledger: Ledger<N>,
    /// Rectangles that were seen together with one already taken. Taking one can spoil another's
    /// pattern but not its argument, and keeping them makes the grade the same under any disguise.
    held: Vec<Find<N>>,
}

impl<const N: usize> Solver<'_, N> {
    fn place(&mut self) -> bool {
        let evident = singles(&self.plain);
        let (single, support, open_moves) = match evident.simplest(&self.plain) {
            Some(single) => (single, Support::default(), evident.cells().len()),
            None => match self.best_supported() {
                Some((single, support)) => (single, support, 0),
                None => return false,
            },
        };
        for &step in &support.steps {
            self.ledger.mark_needed(step, &mut self.log.steps);
        }
        self.log.hints.push(Hint {
            place: single.place(),
            technique: self.hardest(&support).map_or(single.technique, |rank| self.order[rank]),
            single: self.log.steps.len(),
            steps: support.steps.into_iter().collect(),
            uses: support.uses.into_iter().collect(),
            open_moves,
        });
        self.log.steps.push(single.into_step::<N>());
        self.board.place(single.symbol, single.cell);
        self.plain.place(single.symbol, single.cell);
        true
    }

    /// Of the singles that eliminations have uncovered, the simplest with the shortest hint.
    fn best_supported(&self) -> Option<(Single, Support)> {
        let uncovered = singles(&self.board);
        let mut options = Vec::new();
        for cell in uncovered.cells().cells() {
            let reasons: Vec<(Single, Support)> = uncovered
                .reasons(&self.board, cell)
                .map(|single| (single, self.ledger.support(single.premise(), &self.plain)))
                .collect();
            // A hint must have no spare step, so a reason yields to one that needs only part of its steps.
            let has_spare = |steps: &Support| {
                reasons.iter().any(|(_, other)| {
                    other.steps.len() < steps.steps.len() && other.steps.is_subset(&steps.steps)
                })
            };
            let spare: Vec<bool> = reasons.iter().map(|(_, support)| has_spare(support)).collect();
            options.extend(
                reasons
                    .into_iter()
                    .zip(spare)
                    .filter_map(|(reason, spare)| (!spare).then_some(reason)),
            );
        }
        options.into_iter().min_by_key(|(single, support)| {
            (single.technique, self.hardest(support), support.steps.len())
        })
    }

    /// The place in the order of the hardest technique in a support.
    fn hardest(&self, support: &Support) -> Option<usize> {
        let rank = |&step: &usize| {
            self.order.iter().position(|&other| other == self.log.steps[step].technique)
        };
        support.steps.iter().filter_map(rank).max()
    }

    fn eliminate(&mut self) -> bool {
        let board = self.board;
        self.held.retain(|find| !find.eliminations(&board).is_empty());
        let simpler = self.order.iter().take_while(|&&technique| {
            self.held.first().is_none_or(|find| find.technique != technique)
        });
        let mut finds = simplest_finds(&board, &self.order[..simpler.count()]);
        if finds.is_empty() {
            finds = std::mem::take(&mut self.held);
        }
        if finds.is_empty() {
            return false;
        }

        // An instance that uncovers a single spares the log steps that lead nowhere.
        let uncovers = |find: &Find<N>| {
            let mut after = board;
            after.eliminate(find.effect.0, find.effect.1);
            !singles(&after).cells().is_empty()
        };
        let mut find = finds.remove(finds.iter().position(uncovers).unwrap_or(0));
        if find.technique.assumes_uniqueness() {
            self.held = finds;
        }
        let eliminate = find.eliminations(&board);
        self.board.eliminate(find.effect.0, find.effect.1);
        let premises = std::mem::take(&mut find.pattern.premises);
        self.ledger.record(self.log.steps.len(), &eliminate, premises, &self.plain);
        let unstruck = find.pattern.unstruck(&self.plain);
        self.log.steps.push(Step { eliminate, unstruck, ..find.pattern.into_step(find.technique) });
        true
    }
}
