//! What `regenerate` asks for: to replace puzzles, or to bring retired ones back.

use super::Plan;
use crate::grade::{Tier, Verdict};
use crate::grid::Shape;
use crate::problem::{Problem, Problems, suggest};
use crate::volume::lock::{Card, Origin, Retired};
use crate::volume::{Mark, Numbers};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Change {
    /// Only what the spec and the marks call for.
    #[default]
    None,
    Replace(Selection),
    /// Takes back the last replacement.
    Undo,
    /// Brings back the retired puzzles with these ids.
    Restore(Vec<String>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Selection {
    /// By their numbers at the last build, whatever their marks.
    Numbers(Numbers),
    /// All of these tiers (or of any) and this size (or any), but for those marked "keep".
    Kind { tiers: Vec<Tier>, shape: Option<Shape> },
}

impl Plan<'_> {
    pub(super) fn apply(&mut self, change: &Change) -> Result<(), Problems> {
        match change {
            Change::None => {}
            Change::Replace(Selection::Numbers(numbers)) => self.vacate_numbers(numbers)?,
            Change::Replace(Selection::Kind { tiers, shape }) => self.vacate_kind(tiers, *shape)?,
            Change::Undo => {
                let ids = self.lock.replacements.pop().ok_or_else(|| {
                    Problem::new("there is no replacement to undo")
                        .hint("to undo an edit of the spec, edit it back: its puzzles return")
                })?;
                // A puzzle can be back already, by way of an as_printed source.
                for id in ids {
                    self.retired_at(&id).map(|at| self.restore(at)).transpose()?;
                }
            }
            Change::Restore(ids) => {
                let mut displaced = Vec::new();
                for id in ids {
                    let id = id.trim().to_lowercase();
                    let at = self.retired_at(&id).or_else(|| self.retire_from_reserve(&id));
                    displaced.push(self.restore(at.ok_or_else(|| self.not_retired(&id))?)?);
                }
                self.lock.replacements.push(displaced);
            }
        }
        Ok(())
    }

    fn vacate_numbers(&mut self, numbers: &Numbers) -> Result<(), Problem> {
        let printed: Vec<_> = self.old.iter().flat_map(|old| old.printed()).collect();
        numbers.within(printed.len(), "puzzle")?;
        for number in numbers.iter() {
            let (shelf, chosen) = printed[number - 1];
            if shelf.origin == Origin::AsPrinted {
                return Err(Problem::new(format!("puzzle {number} is in an as_printed section"))
                    .hint("to change it, edit the section's source file"));
            }
            if self.lock.printed().any(|(_, card)| card.place == chosen.place) {
                self.vacant.insert(chosen.place);
            }
        }
        Ok(())
    }

    fn vacate_kind(&mut self, tiers: &[Tier], shape: Option<Shape>) -> Result<(), Problem> {
        let fits = |tier, size| {
            (tiers.is_empty() || tiers.contains(&tier)) && shape.is_none_or(|shape| shape == size)
        };
        let chosen: Vec<_> =
            self.spec.sections.iter().filter(|s| fits(s.recipe.tier, s.recipe.shape)).collect();
        let absent =
            tiers.iter().find(|&&tier| chosen.iter().all(|section| section.recipe.tier != tier));
        if chosen.is_empty() || absent.is_some() {
            let kind = [shape.map(|shape| shape.to_string()), absent.map(Tier::to_string)];
            let kind: Vec<String> = kind.into_iter().flatten().collect();
            let labels: Vec<String> =
                self.spec.sections.iter().map(|section| section.label()).collect();
            return Err(Problem::new(format!("the book has no {} section", kind.join(" ")))
                .hint(format!("its sections are {}", labels.join(", "))));
        }
        let (mut spared, mut any) = (Vec::new(), false);
        for ((shelf, card), number) in self.lock.printed().zip(1..) {
            if !fits(shelf.recipe.tier, shelf.recipe.shape) {
                continue;
            }
            if card.mark == Some(Mark::Keep) || shelf.origin == Origin::AsPrinted {
                spared.push(number);
            } else {
                any = true;
                self.vacant.insert(card.place);
            }
        }
        let spared = Numbers::from_iter(spared);
        if !any && !spared.is_empty() {
            return Err(Problem::new(
                "nothing to replace: each of these puzzles is marked keep or is as_printed",
            )
            .hint(
                "--puzzle replaces a kept puzzle; an as_printed one changes with its source file",
            ));
        }
        if !spared.is_empty() {
            self.news
                .push(format!("Spared {}: marked keep, or as_printed.", spared.named("puzzle")));
        }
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
        let latest: Vec<String> =
            self.lock.retired.iter().rev().take(12).map(|r| r.card.id()).collect();
        Problem::new(format!("no retired puzzle has the id \"{id}\"")).hint(
            match latest.is_empty() {
                true => "no puzzle of this volume has been retired".to_owned(),
                false => {
                    suggest(id, latest.iter().map(String::as_str)) + " (the lock lists them all)"
                }
            },
        )
    }

    /// Swaps a retired puzzle with a printed one, and gives that one's id.
    fn restore(&mut self, at: usize) -> Result<String, Problems> {
        let Retired { tier, card } = self.lock.retired.remove(at);
        let (section, index) = self.seat_for(&card, tier)?;
        let seat = &mut self.lock.shelves[section].cards[index];
        let mark = card.mark.filter(|&mark| mark == Mark::Keep);
        let back = Card { place: seat.place, reserve: false, mark, ..card };
        let displaced = std::mem::replace(seat, back);
        self.vacant.remove(&displaced.place);
        let id = displaced.id();
        self.lock.retired.push(Retired { tier, card: displaced });
        Ok(id)
    }

    /// Its own place if that is printed, or else that of the puzzle most like it in effort.
    fn seat_for(&mut self, card: &Card, tier: Tier) -> Result<(usize, usize), Problems> {
        let shape = card.givens.shape();
        let mut seats = Vec::new();
        for (section, shelf) in self.lock.shelves.iter().enumerate() {
            if (shelf.recipe.shape, shelf.recipe.tier) == (shape, tier)
                && shelf.origin != Origin::AsPrinted
            {
                let printed = shelf.cards.iter().enumerate().filter(|(_, card)| !card.reserve);
                seats.extend(printed.map(|(index, _)| (section, index)));
            }
        }
        let own = |&&(section, index): &&(usize, usize)| {
            self.lock.shelves[section].cards[index].place == card.place
        };
        if let Some(&seat) = seats.iter().find(own) {
            return Ok(seat);
        }
        self.grade()?;
        let effort = match self.spec.tiers.grade(&card.givens) {
            Verdict::Unique(puzzle) => puzzle.effort,
            _ => 0.0,
        };
        let old = |other: &Card| {
            self.old.is_some_and(|old| old.printed().any(|(_, card)| card.givens == other.givens))
        };
        let distance = |(section, index): (usize, usize)| {
            let other = &self.lock.shelves[section].cards[index];
            // Neither a kept puzzle nor one that has just been restored gives way.
            let free = other.mark != Some(Mark::Keep) && old(other);
            free.then(|| ((self.graded[&other.givens].effort - effort).abs(), (section, index)))
        };
        let nearest = seats.into_iter().filter_map(distance).min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.map(|(_, seat)| seat).ok_or_else(|| {
            Problem::new(format!(
                "the book has no place for {}, a {shape} {tier} puzzle",
                card.id()
            ))
            .hint("add such a section to the spec or raise its count, build, and try again")
            .into()
        })
    }
}
