//! An edition's puzzles. Its lock holds a copy of the source's, which it follows until it is frozen.

use super::{Change, Plan};
use crate::files;
use crate::problem::{Problem, Problems};
use crate::volume::Edition;
use crate::volume::lock::{Card, Lock, Origin, Shelf};

impl Plan<'_> {
    pub(super) fn borrow(&mut self, edition: &Edition, change: &Change) -> Result<(), Problems> {
        let source = edition.spec.path();
        let (name, path) = (files::name_of(source), files::typed(source));
        let refuse =
            |message: String, hint: String| Problem::new(message).hint(hint).key("puzzles_from");
        if *change != Change::None {
            let message = format!("this edition's puzzles belong to {name}");
            return Err(refuse(
                message,
                format!("regenerate {path}, then build this edition again"),
            )
            .into());
        }
        let lock = Lock::load(&Lock::path_for(source))?;
        let lender = Plan::new(&edition.spec, lock.as_ref(), &Change::None)
            .map_err(|problems| edition.spec.locate_all(problems))?;
        if let Some(reason) = lender.upheaval() {
            let message = format!("{name} must be built first: {reason}");
            return Err(refuse(message, format!("run: publish build {path}")).into());
        }

        let chosen =
            lender.lock.printed().zip(1..).filter(|&(_, number)| edition.numbers.contains(number));
        // The source is where its puzzles are reviewed.
        let mut cards =
            chosen.map(|((_, card), _)| Card { mark: None, seen: true, ..card.clone() });
        let shelves = self.spec.sections.iter().map(|section| Shelf {
            label: None,
            origin: Origin::Borrowed,
            recipe: section.recipe.clone(),
            cards: cards.by_ref().take(section.count).collect(),
        });
        let own = std::mem::replace(&mut self.lock.shelves, shelves.collect());
        self.set_aside(own);
        self.give_own_places();
        self.lock.seed =
            self.spec.seed.or(self.old.map(|old| old.seed)).unwrap_or(lender.lock.seed);

        let outline = |lock: &Lock| -> Vec<_> {
            let printed = lock.shelves.iter().filter(|shelf| shelf.printed().next().is_some());
            printed
                .map(|shelf| (shelf.recipe.shape, shelf.recipe.tier, shelf.printed().count()))
                .collect()
        };
        if let Some(old) = self.old.filter(|old| old.frozen.is_some() && !old.prints_as(&self.lock))
            && outline(old) == outline(&self.lock)
        {
            self.lock = old.clone();
            let message = format!(
                "this edition is frozen, so it keeps its puzzles, which differ from those asked of {name}"
            );
            self.warnings.push(refuse(
                message,
                "to follow the source, thaw it with publish freeze --undo".into(),
            ));
        }
        Ok(())
    }

    /// The source's places might clash with those of puzzles that this volume once had itself.
    fn give_own_places(&mut self) {
        let (borrowed, own) = self.lock.shelves.split_at_mut(self.spec.sections.len());
        let own = own.iter().flat_map(|shelf| &shelf.cards);
        let retired = self.lock.retired.iter().map(|retired| &retired.card);
        let last = own.chain(retired).map(|card| card.place).max().unwrap_or(0);
        borrowed.iter_mut().flat_map(|shelf| &mut shelf.cards).for_each(|card| card.place += last);
    }
}
