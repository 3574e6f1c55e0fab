//! Gives each section of the spec the shelf that was its own, and prints as many of its puzzles
//! as the section asks for.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::Plan;
use crate::grade::Tiers;
use crate::volume::lock::{Card, Lock, Origin, Retired, Shelf};
use crate::volume::{Mark, Numbers};

/// Whether the puzzles of one shelf were made as the other asks. `score` and `require` do not
/// count: they only sift, so each puzzle can be tried against them.
fn same_make(one: &Shelf, other: &Shelf, tiers: &Tiers) -> bool {
    let make = |Shelf { origin, recipe, .. }: &Shelf| {
        let empty = recipe.empty.unwrap_or(tiers.target_empty(recipe.tier, recipe.shape));
        let digging =
            (*origin == Origin::Generated).then_some((recipe.symmetry, recipe.fill, empty));
        (*origin, recipe.shape, recipe.tier, digging)
    };
    make(one) == make(other)
}

fn same_sieve(one: &Shelf, other: &Shelf) -> bool {
    one.recipe.score == other.recipe.score && one.recipe.require == other.recipe.require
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
                let sift = !same_sieve(&former, &shelf);
                shelf.cards = former.cards;
                if shelf.origin != Origin::AsPrinted {
                    self.vacate_unfit(index, &shelf, sift);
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
    fn vacate_unfit(&mut self, section: usize, shelf: &Shelf, sift: bool) {
        let (tiers, source) = (&self.spec.tiers, self.sources[section].as_ref());
        let tried: Vec<_> = (shelf.cards.par_iter())
            .map(|card| sift.then(|| shelf.recipe.admit(tiers, &card.givens)))
            .collect();
        for (card, trial) in shelf.cards.iter().zip(tried) {
            let gone = source.is_some_and(|source| !source.holds(&card.givens));
            if gone || card.mark == Some(Mark::Reject) || matches!(trial, Some(Err(_))) {
                self.vacant.insert(card.place);
            }
            if let Some(Ok(puzzle)) = trial {
                self.graded.insert(card.givens.clone(), puzzle);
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
