//! Brings retired puzzles back.

use super::Plan;
use super::align::failed_sieve;
use crate::generate::Recipe;
use crate::grade::Verdict;
use crate::problem::{Problem, Problems};
use crate::volume::Mark;
use crate::volume::lock::{Card, Origin, Retired};

/// A shelf, and a card on it.
type Seat = (usize, usize);

impl Plan<'_> {
    /// Each puzzle goes back to its own place, even if that is in reserve by now.
    pub(super) fn undo(&mut self) -> Result<(), Problems> {
        let ids = self.lock.replacements.pop().ok_or_else(|| {
            Problem::new("there is no replacement to undo")
                .hint("to undo an edit of the spec, edit it back: its puzzles return")
        })?;
        for id in ids {
            // A puzzle can be back already, by way of an as_printed source.
            let Some(at) = self.retired_at(&id) else { continue };
            let retired = self.lock.retired.remove(at);
            let seat = self.own_seat(&retired).map_or_else(|| self.nearest_seat(&retired), Ok)?;
            self.swap(retired, seat)?;
        }
        Ok(())
    }

    pub(super) fn restore(&mut self, ids: &[String]) -> Result<(), Problems> {
        let mut displaced = Vec::new();
        for id in ids {
            let id = id.trim().to_lowercase();
            let at = self.retired_at(&id).or_else(|| self.retire_from_reserve(&id));
            let retired = self.lock.retired.remove(at.ok_or_else(|| self.not_retired(&id))?);
            let own = self.own_seat(&retired).filter(|&seat| !self.card_at(seat).reserve);
            let seat = own.map_or_else(|| self.nearest_seat(&retired), Ok)?;
            displaced.push(self.swap(retired, seat)?);
        }
        self.lock.replacements.push(displaced);
        Ok(())
    }

    fn retired_at(&self, id: &str) -> Option<usize> {
        self.lock.retired.iter().rposition(|retired| retired.card.id() == id)
    }

    fn retire_from_reserve(&mut self, id: &str) -> Option<usize> {
        let retired = self.lock.shelves.iter_mut().find_map(|shelf| {
            let at = shelf.cards.iter().position(|card| card.reserve && card.id() == id)?;
            Some(Retired { tier: shelf.recipe.tier, card: shelf.cards.remove(at) })
        })?;
        self.lock.retired.push(retired);
        Some(self.lock.retired.len() - 1)
    }

    fn not_retired(&self, id: &str) -> Problem {
        if let Some(at) = self.lock.printed().position(|(_, card)| card.id() == id) {
            return Problem::new(format!("{id} is in the book already, as puzzle {}", at + 1))
                .hint("only a retired puzzle can be restored");
        }
        let describe = |Retired { card, .. }: &Retired| {
            let seat = self.lock.printed().position(|(_, other)| other.place == card.place);
            card.id()
                + &seat.map_or(String::new(), |at| format!(" (in the place of puzzle {})", at + 1))
        };
        let latest: Vec<String> = self.lock.retired.iter().rev().take(8).map(describe).collect();
        Problem::new(format!("no retired puzzle has the id \"{id}\"")).hint(
            match latest.is_empty() {
                true => "no puzzle of this volume has been retired".to_owned(),
                false => format!("the lock lists them all; the latest were {}", latest.join(", ")),
            },
        )
    }

    fn card_at(&self, (shelf, index): Seat) -> &Card {
        &self.lock.shelves[shelf].cards[index]
    }

    /// Every seat that a puzzle of its size and tier may have.
    fn seats(&self, Retired { tier, card }: &Retired) -> Vec<Seat> {
        let shelves = self.lock.shelves.iter().enumerate().filter(|(_, shelf)| {
            (shelf.recipe.shape, shelf.recipe.tier) == (card.givens.shape(), *tier)
                && shelf.origin != Origin::AsPrinted
        });
        shelves
            .flat_map(|(at, shelf)| (0..shelf.cards.len()).map(move |index| (at, index)))
            .collect()
    }

    fn own_seat(&self, retired: &Retired) -> Option<Seat> {
        self.seats(retired).into_iter().find(|&seat| self.card_at(seat).place == retired.card.place)
    }

    /// The printed seat most like it in effort, in its own section if that has one.
    fn nearest_seat(&mut self, retired: &Retired) -> Result<Seat, Problems> {
        self.grade()?;
        let Retired { tier, card } = retired;
        let effort = match self.spec.tiers.grade(&card.givens) {
            Verdict::Unique(puzzle) => puzzle.effort,
            _ => 0.0,
        };
        // Neither a kept puzzle nor one that has just been restored gives way.
        let is_free = |&seat: &Seat| {
            let other = self.card_at(seat);
            let mut printed = self.old.iter().flat_map(|old| old.printed());
            !other.reserve
                && other.mark != Some(Mark::Keep)
                && printed.any(|it| it.1.givens == other.givens)
        };
        let home = self.own_seat(retired).map(|(shelf, _)| shelf);
        let distance = |&seat: &Seat| {
            let gap = (self.graded[&self.card_at(seat).givens].effort - effort).abs();
            (home != Some(seat.0), gap as u64)
        };
        self.seats(retired).into_iter().filter(is_free).min_by_key(distance).ok_or_else(|| {
            let (id, shape) = (card.id(), card.givens.shape());
            Problem::new(format!("the book has no place for {id}, a {shape} {tier} puzzle"))
                .hint("add such a section to the spec or raise its count, build, and try again")
                .into()
        })
    }

    /// Retires the puzzle in a seat, and gives its id.
    fn swap(
        &mut self,
        Retired { tier, card }: Retired,
        (at, index): Seat,
    ) -> Result<String, Problem> {
        let shelf = &mut self.lock.shelves[at];
        let plain = Recipe::new(shelf.recipe.shape, tier);
        if let Some(key) = failed_sieve(&shelf.recipe, &plain, &self.spec.tiers, &card.givens) {
            let problem = Problem::new(format!("{} does not meet its section's {key}", card.id()));
            return Err(problem
                .hint(format!("loosen or remove {key}, and try again"))
                .key(format!("section.{at}.{key}")));
        }
        let seat = &mut shelf.cards[index];
        let mark = card.mark.filter(|&mark| mark == Mark::Keep);
        let back = Card { place: seat.place, reserve: seat.reserve, mark, ..card };
        let displaced = Card { reserve: false, ..std::mem::replace(seat, back) };
        self.vacant.remove(&displaced.place);
        let id = displaced.id();
        self.lock.retired.push(Retired { tier, card: displaced });
        Ok(id)
    }
}
