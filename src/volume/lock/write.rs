//! A lock as text: TOML, with a line for each puzzle.

use std::fmt;

use super::{Card, FORMAT, Lock, Origin, Shelf};

const HEADER: &str = "\
# The puzzles of a book, written by `publish`. Keep this file with its spec, and back it up.
# Do not edit it: change the spec, or use `publish regenerate` and `publish review`.";

impl fmt::Display for Lock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADER}\nformat = {FORMAT}\nseed = {}\ndraws = {}", self.seed, self.draws)?;
        if let Some(frozen) = self.frozen {
            writeln!(f, "frozen = {{ pages = {} }}", frozen.pages)?;
        }
        let mut number = 0;
        for shelf in &self.shelves {
            heading(f, shelf)?;
            writeln!(f, "puzzles = [")?;
            for card in &shelf.cards {
                if card.reserve {
                    line(f, "reserve = true", card)?;
                } else {
                    number += 1;
                    line(f, &format!("number = {number}"), card)?;
                }
            }
            writeln!(f, "]")?;
        }
        if !self.retired.is_empty() {
            writeln!(f, "\n[retired]\npuzzles = [")?;
            for retired in &self.retired {
                line(f, &format!("tier = \"{}\"", retired.tier), &retired.card)?;
            }
            writeln!(f, "]\nreplacements = [")?;
            for ids in &self.replacements {
                writeln!(f, "  {},", toml::Value::from(ids.clone()))?;
            }
            writeln!(f, "]")?;
        }
        writeln!(f, "\n[end]\npuzzles = {}\nwhole = true", self.cards().count())
    }
}

fn heading(f: &mut fmt::Formatter<'_>, shelf: &Shelf) -> fmt::Result {
    let recipe = &shelf.recipe;
    let origin = match shelf.origin {
        Origin::Generated => "generated",
        Origin::Imported => "imported",
        Origin::AsPrinted => "as-printed",
        Origin::Borrowed => "borrowed",
    };
    let require: Vec<&str> = recipe.require.iter().map(|technique| technique.id()).collect();
    let score = recipe.score.as_ref().map(|band| [band.start(), band.end()]);
    writeln!(f, "\n[[section]]")?;
    entry(f, "label", &shelf.label)?;
    entry(f, "origin", origin)?;
    entry(f, "size", recipe.shape.size())?;
    entry(f, "tier", recipe.tier)?;
    entry(f, "symmetry", recipe.symmetry)?;
    entry(f, "fill", recipe.fill)?;
    entry(f, "empty", recipe.empty)?;
    entry(f, "score", score)?;
    entry(f, "require", Some(require).filter(|require| !require.is_empty()))
}

/// Writes nothing for `None`, which TOML has no value for.
fn entry(f: &mut fmt::Formatter<'_>, key: &str, value: impl serde::Serialize) -> fmt::Result {
    toml::Value::try_from(value).map_or(Ok(()), |value| writeln!(f, "{key} = {value}"))
}

fn line(f: &mut fmt::Formatter<'_>, standing: &str, card: &Card) -> fmt::Result {
    write!(f, "  {{ {standing}, id = \"{}\", place = {}", card.id(), card.place)?;
    if let Some(Ok(mark)) = card.mark.map(toml::Value::try_from) {
        write!(f, ", mark = {mark}")?;
    }
    if card.seen {
        write!(f, ", seen = true")?;
    }
    writeln!(f, ", givens = \"{}\", solution = \"{}\" }},", card.givens, card.solution)
}
