//! From a spec and its old lock to the new lock, changing as little as can be.
//!
//! [`Plan::new`] settles what stays and what is lacking, and generates nothing, so a change can be
//! refused at once. [`Plan::complete`] then supplies what is lacking.

mod align;
mod borrow;
mod change;
mod import;
mod news;
mod ramp;
mod restore;
mod supply;

use std::collections::{HashMap, HashSet};

use rayon::prelude::*;

pub use change::{Change, Selection};

use super::lock::{Card, Lock, Origin};
use super::{Entry, Numbers, Section, Spec, Volume};
use crate::grade::{Puzzle, Verdict};
use crate::grid::Grid;
use crate::problem::{Problem, Problems};

pub struct Plan<'a> {
    spec: &'a Spec,
    old: Option<&'a Lock>,
    /// Its first shelves are those of the spec's sections, in order.
    lock: Lock,
    /// The places whose printed puzzle must be replaced.
    vacant: HashSet<u64>,
    /// The puzzles in each section's `source`, if it has one that can be read.
    sources: Vec<Option<import::Source>>,
    /// By givens, so that no puzzle is graded twice.
    graded: HashMap<Grid, Puzzle>,
    news: Vec<String>,
    warnings: Vec<Problem>,
}

/// A plan carried out.
pub struct Revision {
    pub volume: Volume,
    pub lock: Lock,
    /// What changed, in sentences.
    pub news: Vec<String>,
    pub warnings: Vec<Problem>,
}

impl<'a> Plan<'a> {
    pub fn new(spec: &'a Spec, old: Option<&'a Lock>, change: &Change) -> Result<Self, Problems> {
        let fresh = || Lock {
            seed: spec.seed.unwrap_or_else(|| rand::random::<u32>().into()),
            ..Lock::default()
        };
        let mut plan = Self {
            spec,
            old,
            lock: old.cloned().unwrap_or_else(fresh),
            vacant: HashSet::new(),
            sources: Vec::new(),
            graded: HashMap::new(),
            news: Vec::new(),
            warnings: Vec::new(),
        };
        if let Some(edition) = &spec.edition {
            plan.borrow(edition, change)?;
            return Ok(plan);
        }
        plan.read_sources()?;
        plan.align();
        plan.take_as_printed()?;
        plan.apply(change)?;
        Ok(plan)
    }

    /// How many puzzles a section is short of.
    fn lack(&self, section: usize) -> usize {
        self.spec.sections[section].count - self.lock.shelves[section].printed().count()
    }

    /// Why the book's puzzles, numbers or tiers would not stay as the lock has them.
    pub fn upheaval(&self) -> Option<String> {
        let Some(old) = self.old else { return Some("it has no puzzles yet".to_owned()) };
        let vacant =
            old.printed().zip(1..).filter(|((_, card), _)| self.vacant.contains(&card.place));
        let vacant: Numbers = vacant.map(|(_, number)| number).collect();
        let reshaped = self.reshaping();
        reshaped.or((!self.vacant.is_empty())
            .then(|| format!("{} would be replaced", vacant.named("puzzle"))))
    }

    /// As [`Self::upheaval`], leaving aside the replacements that are waiting.
    pub fn reshaping(&self) -> Option<String> {
        let (had, wanted) = (self.old.map_or(0, |old| old.printed().count()), self.spec.count());
        if had != wanted {
            Some(format!("the spec asks for {wanted} puzzles, and the lock has {had}"))
        } else if self.old.is_some_and(|old| old.prints_as(&self.lock)) {
            None
        } else {
            Some("the spec's sections are no longer those of the lock".to_owned())
        }
    }

    /// Whether the lock would change in more than its sections' labels.
    pub fn changes_lock(&self) -> bool {
        let unlabelled = |lock: &Lock| {
            let mut lock = lock.clone();
            lock.shelves.iter_mut().for_each(|shelf| shelf.label = None);
            lock
        };
        self.upheaval().is_some() || self.old.map(unlabelled) != Some(unlabelled(&self.lock))
    }

    /// Grades, in parallel, the printed puzzles that have not been graded yet.
    fn grade(&mut self) -> Result<(), Problems> {
        let cards = self.lock.printed().map(|(_, card)| card);
        let ungraded: Vec<&Card> =
            cards.filter(|card| !self.graded.contains_key(&card.givens)).collect();
        let grade = |card: &&Card| match self.spec.tiers.grade(&card.givens) {
            Verdict::Unique(puzzle) => Ok((card.givens.clone(), puzzle)),
            _ => {
                let lock = Lock::path_for(self.spec.path());
                let (lock, id) = (lock.display(), card.id());
                let message =
                    format!("{lock} holds an invalid puzzle, {id}: it has no single solution");
                Err(Problem::new(message).hint(Lock::MEND))
            }
        };
        let graded: Vec<_> = ungraded.par_iter().map(grade).collect();
        self.graded.extend(graded.into_iter().collect::<Result<Vec<_>, _>>()?);
        Ok(())
    }

    /// The book as the plan has it now, with no puzzle added or replaced.
    pub fn volume(&mut self) -> Result<Volume, Problems> {
        self.grade()?;
        let mut numbers = 1..;
        let sections = self.spec.sections.iter().zip(&self.lock.shelves).map(|(section, shelf)| {
            let entries = shelf.printed().zip(&mut numbers).map(|(card, number)| Entry {
                number,
                tier: shelf.recipe.tier,
                puzzle: self.graded[&card.givens].clone(),
                mark: card.mark,
                seen: card.seen,
            });
            Section { spec: section.clone(), puzzles: entries.collect() }
        });
        Ok(Volume { sections: sections.collect(), spec: self.spec.clone() })
    }

    pub fn into_warnings(self) -> Vec<Problem> {
        self.warnings
    }

    fn finish(mut self) -> Result<Revision, Problems> {
        let volume = self.volume()?;
        self.warn_of_false_tiers(&volume);
        if let Some(old) = self.old {
            self.news.extend(news::between(old, &self.lock));
            // A new heading is only a new look, unless it is what tells two sections apart.
            if !self.changes_lock() && !align::has_twins(&self.lock, &self.spec.tiers) {
                self.lock = old.clone();
            }
        }
        if self.spec.seed.is_some_and(|seed| seed != self.lock.seed) {
            let problem = Problem::new("a new seed changes no puzzle that is locked already")
                .hint("for new puzzles, run publish regenerate with --all");
            self.warnings.push(problem.key("seed"));
        }
        Ok(Revision { volume, lock: self.lock, news: self.news, warnings: self.warnings })
    }

    /// Other tier definitions may grade a locked puzzle otherwise. It stays, but not in silence.
    fn warn_of_false_tiers(&mut self, volume: &Volume) {
        let sections = volume.sections.iter().zip(&self.lock.shelves).enumerate();
        for (index, (section, _)) in
            sections.filter(|(_, (_, shelf))| shelf.origin != Origin::AsPrinted)
        {
            let entries =
                section.puzzles.iter().filter(|entry| entry.puzzle.tier != Some(entry.tier));
            let numbers: Numbers = entries.map(|entry| entry.number).collect();
            if !numbers.is_empty() {
                let (puzzles, tier) = (numbers.named("puzzle"), section.spec.recipe.tier);
                let problem =
                    Problem::new(format!("printed as {tier} but graded otherwise: {puzzles}"))
                        .hint("publish regenerate with --puzzle replaces them");
                self.warnings.push(problem.key(format!("section.{index}.tier")));
            }
        }
    }
}
