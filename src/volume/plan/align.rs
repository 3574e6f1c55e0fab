//! Gives each section of the spec the shelf that was its own, and prints as many of its puzzles
//! as the section asks for.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::Plan;
use crate::generate::{Recipe, Rejection};
use crate::grade::{Tiers, Verdict};
use crate::grid::Grid;
use crate::volume::lock::{Card, Lock, Origin, Retired, Shelf};
use crate::volume::{Mark, Numbers};

/// Whether the puzzles of one shelf were made as the other asks. `score` and `require` do not
/// count: they only sift, so each puzzle can be tried against them.
fn same_make(one: &Shelf, other: &Shelf, tiers: &Tiers) -> bool {
    let make = |Shelf { origin, recipe, .. }: &Shelf| {
        let empty = recipe.target_empty(tiers);
        let digging =
            (*origin == Origin::Generated).then_some((recipe.symmetry, recipe.fill, empty));
        (*origin, recipe.shape, recipe.tier, digging)
    };
    make(one) == make(other)
}

fn same_sieve(one: &Shelf, other: &Shelf) -> bool {
    one.recipe.score == other.recipe.score && one.recipe.require == other.recipe.require
}

/// Which of `score` and `require` a puzzle fails, of those that differ from `passed`. What the
/// author has not changed is not tried again, for a later release may judge it otherwise.
pub(super) fn failed_sieve(
    recipe: &Recipe,
    passed: &Recipe,
    tiers: &Tiers,
    givens: &Grid,
) -> Option<&'static str> {
    let band = recipe.band(tiers);
    let in_band = || matches!(tiers.grade(givens), Verdict::Unique(it) if band.contains(&it.score));
    let needs_it = || !matches!(recipe.admit(tiers, givens), Err(Rejection::NotRequired));
    if recipe.score != passed.score && !in_band() {
        return Some("score");
    }
    (recipe.require != passed.require && !recipe.require.is_empty() && !needs_it())
        .then_some("require")
}

pub(super) fn has_twins(lock: &Lock, tiers: &Tiers) -> bool {
    let shelves = &lock.shelves;
    (0..shelves.len())
        .any(|at| shelves[..at].iter().any(|other| same_make(&shelves[at], other, tiers)))
}

impl Plan<'_> {
    pub(super) fn align(&mut self) {
        let wanted: Vec<Shelf> = self.spec.sections.iter().map(Shelf::of).collect();
        let matches = self.pair(&wanted);
        self.tell_of_unmatched(&matches);
        let mut had: Vec<Option<Shelf>> = self.lock.shelves.drain(..).map(Some).collect();
        for (index, (mut shelf, found)) in wanted.into_iter().zip(matches).enumerate() {
            if let Some(former) = found.and_then(|at| had[at].take()) {
                shelf.cards = former.cards;
                if shelf.origin != Origin::AsPrinted {
                    self.vacate_unfit(index, &shelf, &former.recipe);
                    self.resize(&mut shelf, self.spec.sections[index].count);
                }
            }
            self.lock.shelves.push(shelf);
        }
        self.set_aside(had.into_iter().flatten());
    }

    /// Keeps shelves that no section has, with every puzzle in reserve.
    pub(super) fn set_aside(&mut self, shelves: impl IntoIterator<Item = Shelf>) {
        for mut shelf in shelves.into_iter().filter(|shelf| shelf.origin != Origin::Borrowed) {
            shelf.cards.iter_mut().for_each(|card| card.reserve = true);
            self.lock.shelves.extend(Some(shelf).filter(|shelf| !shelf.cards.is_empty()));
        }
    }

    /// For each section, the old shelf that it most resembles.
    fn pair(&self, wanted: &[Shelf]) -> Vec<Option<usize>> {
        let had = &self.lock.shelves;
        let mut pairs = Vec::new();
        for (new, shelf) in wanted.iter().enumerate() {
            for (old, former) in had.iter().enumerate() {
                if same_make(shelf, former, &self.spec.tiers) {
                    let printed = former.printed().count();
                    let same_label = shelf.label == former.label;
                    let likeness = [
                        same_label && shelf.label.is_some(),
                        same_sieve(shelf, former),
                        printed > 0,
                        printed == self.spec.sections[new].count,
                        same_label,
                    ];
                    pairs.push((Reverse(likeness), new, old));
                }
            }
        }
        pairs.sort_unstable();
        let mut matches = vec![None; wanted.len()];
        for (_, new, old) in pairs {
            if matches[new].is_none() && !matches.contains(&Some(old)) {
                matches[new] = Some(old);
            }
        }
        // Where the same sections stand in the same order, one count raised to another's old value
        // must not look like a swap.
        let printed = |shelf: &Shelf| shelf.printed().count();
        let unmoved = |(new, old): (&Shelf, &Shelf)| {
            new.label == old.label && new.recipe == old.recipe && new.origin == old.origin
        };
        let in_place = wanted.len() == had.iter().filter(|shelf| printed(shelf) > 0).count()
            && wanted.iter().zip(had).all(unmoved);
        let exact = matches
            .iter()
            .zip(&self.spec.sections)
            .all(|(found, section)| found.is_some_and(|old| printed(&had[old]) == section.count));
        if in_place && !exact { (0..wanted.len()).map(Some).collect() } else { matches }
    }

    fn tell_of_unmatched(&mut self, matches: &[Option<usize>]) {
        let mut numbers = 1..;
        for (index, shelf) in self.lock.shelves.iter().enumerate() {
            let printed: Numbers =
                shelf.printed().zip(&mut numbers).map(|(_, number)| number).collect();
            if !printed.is_empty()
                && !matches.contains(&Some(index))
                && shelf.origin == Origin::Generated
            {
                self.news.push(format!(
                    "The {} {} recipe of {} has changed or gone. Put it back in the spec, and they return.",
                    shelf.recipe.shape,
                    shelf.recipe.tier,
                    printed.named("former puzzle"),
                ));
            }
        }
    }

    /// Notes the puzzles that are rejected, have left their source, or fail a changed sieve.
    fn vacate_unfit(&mut self, section: usize, shelf: &Shelf, former: &Recipe) {
        let tiers = &self.spec.tiers;
        let sifted: Vec<bool> = (shelf.cards.par_iter())
            .map(|card| failed_sieve(&shelf.recipe, former, tiers, &card.givens).is_some())
            .collect();
        for (card, sifted) in shelf.cards.iter().zip(sifted) {
            let gone = self.sources[section].as_ref().is_some_and(|it| !it.holds(&card.givens));
            if gone || sifted || card.mark == Some(Mark::Reject) {
                self.vacant.insert(card.place);
            }
        }
    }

    /// The latest additions are the first to go and the last to return, so putting a count back
    /// puts the book back.
    fn resize(&mut self, shelf: &mut Shelf, count: usize) {
        let unfit = |card: &Card| self.vacant.contains(&card.place);
        let mut ranked: Vec<&mut Card> =
            shelf.cards.iter_mut().filter(|card| !card.reserve || !unfit(card)).collect();
        ranked.sort_by_key(|card| {
            (card.reserve, unfit(card), card.mark != Some(Mark::Keep), card.place)
        });
        for (rank, card) in ranked.into_iter().enumerate() {
            card.reserve = rank >= count;
        }
        for card in
            shelf.cards.extract_if(.., |card| card.reserve && self.vacant.remove(&card.place))
        {
            let card = Card { reserve: false, ..card };
            self.lock.retired.push(Retired { tier: shelf.recipe.tier, card });
        }
    }
}
