//! Supplies the puzzles that a plan lacks.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::ramp::Ramp;
use super::{Plan, Revision};
use crate::control::{Control, Progress};
use crate::generate::{Failure, Job, Recipe, Seen};
use crate::grade::Puzzle;
use crate::grid::{Fingerprint, Grid};
use crate::problem::{Problem, Problems};
use crate::volume::lock::{Card, Origin, Retired};
use crate::volume::{Series, Volume};

/// How many puzzles to try, beyond those needed, for ones whose effort suits their places.
const CHOICE: usize = 200;
/// The same where a technique is required, and each puzzle may take seconds.
const RARE_CHOICE: usize = 20;

impl Plan<'_> {
    /// Adds and replaces puzzles, with none that the book or its series has had before.
    pub fn complete(mut self, series: &Series, control: &Control) -> Result<Revision, Problems> {
        self.grade()?;
        if self.spec.edition.is_some() {
            return self.finish();
        }
        self.warnings.extend(series.check(&self.lock, &self.vacant)?);
        let mut ramps: Vec<(usize, Ramp)> =
            (0..self.spec.sections.len()).map(|index| (index, self.ramp(index))).collect();
        ramps.retain(|(_, ramp)| ramp.needed() > 0);
        if ramps.is_empty() {
            return self.finish();
        }

        // A source may offer a puzzle that is in reserve; the generator must not.
        let (imports, draws): (Vec<_>, Vec<_>) = ramps
            .into_iter()
            .partition(|&(index, _)| self.lock.shelves[index].origin == Origin::Imported);
        let known = |reserve: bool| self.lock.cards().filter(move |card| card.reserve == reserve);
        let mut seen = Seen::default();
        remember(&mut seen, series.grids().chain(known(false).map(grids)).collect());
        let reserve: Vec<Card> = known(true).cloned().collect();
        let mut retired = Vec::new();
        for (index, mut ramp) in imports {
            let mut left = ramp.needed();
            self.import(index, left, &mut seen, |puzzle| {
                let _ = ramp.offer(puzzle);
                left -= 1;
                if left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })?;
            retired.extend(self.seat(index, ramp));
        }
        remember(&mut seen, reserve.iter().map(grids).collect());
        for (index, mut ramp) in draws {
            self.draw(
                index,
                &mut ramp,
                &mut seen,
                series.size(self.spec.sections[index].recipe.shape),
                control,
            )?;
            retired.extend(self.seat(index, ramp));
        }
        self.lock.replacements.extend(Some(retired).filter(|ids| !ids.is_empty()));
        self.news.extend(series.credit());
        self.finish()
    }

    /// The book with a few quick puzzles, repeated, in place of those that it lacks; and how many
    /// places they fill.
    pub fn with_samples(mut self, control: &Control) -> Result<(Volume, usize), Problems> {
        let mut filled = 0;
        for (index, section) in self.spec.sections.iter().enumerate() {
            let lack = self.lack(index);
            if lack == 0 {
                continue;
            }
            let Recipe { shape, tier, symmetry, .. } = section.recipe;
            let recipe = Recipe { symmetry, ..Recipe::new(shape, tier) };
            let (tiers, label) = (&self.spec.tiers, &section.label());
            let job = Job {
                tiers,
                recipe: &recipe,
                seed: 0,
                stream: "sample",
                label,
                count: lack.min(3),
            };
            let samples = job.collect(control).map_err(|failure| blame(failure, index))?;
            let cards = samples.iter().cycle().take(lack).map(|puzzle| Card::new(0, puzzle));
            self.lock.shelves[index].cards.extend(cards);
            self.graded.extend(samples.into_iter().map(|puzzle| (puzzle.givens.clone(), puzzle)));
            filled += lack;
        }
        Ok((self.volume()?, filled))
    }

    fn ramp(&self, index: usize) -> Ramp {
        let effort = |card: &Card| {
            (!self.vacant.contains(&card.place)).then(|| self.graded[&card.givens].effort)
        };
        let efforts: Vec<Option<f64>> = self.lock.shelves[index].printed().map(effort).collect();
        Ramp::new(&efforts, self.lack(index))
    }

    fn draw(
        &mut self,
        index: usize,
        ramp: &mut Ramp,
        seen: &mut Seen,
        series_size: usize,
        control: &Control,
    ) -> Result<(), Problem> {
        let section = &self.spec.sections[index];
        let (recipe, wanted) = (&section.recipe, ramp.needed());
        let choice = if recipe.require.is_empty() { CHOICE + wanted } else { RARE_CHOICE };
        self.lock.seed = self.spec.seed.unwrap_or(self.lock.seed);
        self.lock.draws += 1;
        let job = Job {
            tiers: &self.spec.tiers,
            recipe,
            seed: self.lock.seed,
            // With the series in it, a copied spec need not wade through its original's puzzles.
            stream: &format!("draw {} after {series_size}", self.lock.draws),
            label: &format!("{}. {}", index + 1, section.label()),
            count: if ramp.is_choosy() { wanted + choice } else { wanted },
        };
        let placed = AtomicUsize::new(0);
        let progress = |progress: Progress| {
            (control.progress)(Progress {
                accepted: placed.load(Ordering::Relaxed),
                wanted,
                ..progress
            });
        };
        let drawn = job.run(seen, &Control { stop: control.stop, progress: &progress }, |puzzle| {
            let flow = ramp.offer(puzzle);
            placed.store(ramp.placed(), Ordering::Relaxed);
            flow
        });
        match drawn {
            Err(Failure::Unmet(_)) if ramp.has_enough() => Ok(()),
            drawn => drawn.map_err(|failure| blame(failure, index)),
        }
    }

    /// Puts a ramp's puzzles on their shelf, and gives the ids of those that they retire.
    fn seat(&mut self, index: usize, ramp: Ramp) -> Vec<String> {
        let (replacements, additions) = ramp.settle();
        let mut retired = Vec::new();
        for (seat, puzzle) in replacements {
            let card = self.admit(0, puzzle);
            let shelf = &mut self.lock.shelves[index];
            if let Some(old) = shelf.cards.iter_mut().filter(|card| !card.reserve).nth(seat) {
                let old = std::mem::replace(old, Card { place: old.place, ..card });
                self.vacant.remove(&old.place);
                retired.push(old.id());
                self.lock.retired.push(Retired { tier: shelf.recipe.tier, card: old });
            }
        }
        let places = additions.into_iter().zip(self.lock.next_place()..);
        let mut added: Vec<Card> =
            places.map(|(puzzle, place)| self.admit(place, puzzle)).collect();
        let effort = |card: &Card| self.graded[&card.givens].effort;
        added.sort_by(|a, b| effort(a).total_cmp(&effort(b)));
        // Merged in, for the old puzzles keep their order whatever their efforts are now.
        let mut added = added.into_iter().peekable();
        let cards = &mut self.lock.shelves[index].cards;
        for old in std::mem::take(cards) {
            cards.extend(std::iter::from_fn(|| {
                added.next_if(|new| !old.reserve && effort(new) < effort(&old))
            }));
            cards.push(old);
        }
        cards.extend(added);
        retired
    }

    fn admit(&mut self, place: u64, puzzle: Puzzle) -> Card {
        let card = Card {
            place,
            ..self.withdraw(&puzzle.givens).unwrap_or_else(|| Card::new(place, &puzzle))
        };
        self.graded.insert(puzzle.givens.clone(), puzzle);
        card
    }
}

fn grids(card: &Card) -> (&Grid, &Grid) {
    (&card.givens, &card.solution)
}

fn remember(seen: &mut Seen, puzzles: Vec<(&Grid, &Grid)>) {
    let prints: Vec<_> = puzzles.par_iter().map(|(givens, _)| Fingerprint::of(givens)).collect();
    for (print, (_, solution)) in prints.into_iter().zip(puzzles) {
        // A repeat among these is for the series' check to report.
        seen.insert_fingerprint(print, solution);
    }
}

/// Points a job's failure at its section.
fn blame(failure: Failure, index: usize) -> Problem {
    match failure {
        Failure::Stopped => failure.problem(),
        Failure::Unmet(problem) => {
            let key = format!("section.{index}.{}", problem.key.as_deref().unwrap_or("tier"));
            problem.key(key)
        }
    }
}
