//! What the author notes about puzzles while reviewing them.

use super::{Card, Lock, Origin};
use crate::problem::Problem;
use crate::volume::{Mark, Volume};

impl Lock {
    /// Marks printed puzzles, or clears their marks. They count as seen.
    pub fn mark(&mut self, ids: &[String], mark: Option<Mark>) -> Result<(), Problem> {
        for id in ids {
            let (origin, card) = self.printed_mut(id)?;
            match origin {
                Origin::Borrowed => {
                    return Err(Problem::new("an edition's puzzles belong to its source")
                        .hint("review the volume that puzzles_from names"));
                }
                Origin::AsPrinted if mark == Some(Mark::Reject) => {
                    return Err(Problem::new(format!("puzzle {id} is in an as_printed section"))
                        .hint("to change it, edit the section's source file"));
                }
                _ => (card.mark, card.seen) = (mark, true),
            }
        }
        Ok(())
    }

    /// Notes that the author has seen these puzzles. One that has since been replaced is passed over.
    pub fn see(&mut self, ids: &[String]) {
        for card in self.shelves.iter_mut().flat_map(|shelf| &mut shelf.cards) {
            card.seen = card.seen || ids.contains(&card.id());
        }
    }

    /// Copies the marks to a volume that prints the same puzzles.
    pub fn annotate(&self, volume: &mut Volume) {
        let entries = volume.sections.iter_mut().flat_map(|section| &mut section.puzzles);
        for (entry, (_, card)) in entries.zip(self.printed()) {
            (entry.mark, entry.seen) = (card.mark, card.seen);
        }
    }

    fn printed_mut(&mut self, id: &str) -> Result<(Origin, &mut Card), Problem> {
        let found = self.shelves.iter_mut().find_map(|shelf| {
            let card = shelf.cards.iter_mut().find(|card| !card.reserve && card.id() == id)?;
            Some((shelf.origin, card))
        });
        found.ok_or_else(|| {
            Problem::new(format!("puzzle {id} is no longer in the book"))
                .hint("another command has changed the volume: reload the page")
        })
    }
}
