//! Which grids are the same grid in disguise: transposed, with bands, stacks and lines shuffled,
//! or with the symbols relabelled.
//!
//! The 16×16 group has over 10^14 line orders, far too many to try. Instead the lines are told
//! apart by what they hold (`colouring`), and only the orders that this leaves open are compared
//! (`search`). The least of them stands for the whole family.

mod colouring;
mod search;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::Grid;

/// The one member that stands for a family: equal for two grids exactly when they are equivalent.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(Box<[u8]>);

impl Fingerprint {
    /// This is nearly all the work of deduplicating, so callers may spread it over threads.
    pub fn of(grid: &Grid) -> Self {
        Self(search::least_disguise(&colouring::Givens::of(grid)))
    }
}

/// The families met so far, numbered from 0 in the order in which they were first met.
#[derive(Clone, Debug, Default)]
pub struct Families {
    numbers: HashMap<Fingerprint, usize>,
}

impl Families {
    /// The number of this family if it was met before; otherwise remembers it.
    pub fn insert(&mut self, fingerprint: Fingerprint) -> Option<usize> {
        let next = self.numbers.len();
        match self.numbers.entry(fingerprint) {
            Entry::Occupied(known) => Some(*known.get()),
            Entry::Vacant(place) => {
                place.insert(next);
                None
            }
        }
    }
}
