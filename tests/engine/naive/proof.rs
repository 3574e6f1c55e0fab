//! Proves an elimination from a step's pattern cells alone, without knowing its technique.
//!
//! Suppose that the candidate is true, and try every way to fill the pattern's cells. The
//! elimination holds if none of them obeys the rules.

use itertools::Itertools;

use super::position::{Mark, Position};

/// Stands for any symbol that the step does not speak of.
const OTHER: u32 = 0;

pub struct Pattern<'a> {
    pub cells: &'a [usize],
    pub symbols: &'a [u32],
    /// Whether the first four cells are a rectangle that two symbols alone may not fill.
    pub deadly: bool,
}

impl Pattern<'_> {
    pub fn refutes(&self, p: &Position, supposed: Mark) -> bool {
        let may_hold = |cell: usize, s| p.values[cell] == s || p.has((cell, s));
        // The houses that can get a symbol only from the pattern.
        let mut duties = Vec::new();
        for (house, &s) in p.houses.iter().cartesian_product(self.symbols) {
            let places = house.iter().copied().filter(|&cell| may_hold(cell, s)).collect_vec();
            if places.iter().all(|cell| self.cells.contains(cell)) {
                duties.push((places, s));
            }
        }
        let options = |&cell: &usize| {
            let allowed = |&s: &u32| may_hold(cell, s) && (cell != supposed.0 || s == supposed.1);
            let named = |s| if self.symbols.contains(&s) { s } else { OTHER };
            let free = |&s: &u32| s != supposed.1 || !p.sees(cell, supposed.0);
            p.symbols().filter(allowed).filter(free).map(named).unique().collect_vec()
        };
        !self.can_fill(p, &self.cells.iter().map(options).collect_vec(), &duties, &[])
    }

    fn can_fill(
        &self,
        p: &Position,
        options: &[Vec<u32>],
        duties: &[(Vec<usize>, u32)],
        chosen: &[Mark],
    ) -> bool {
        let is_missed = |(places, s): &(Vec<usize>, u32)| {
            places.iter().all(|&cell| chosen.iter().any(|it| it.0 == cell && it.1 != *s))
        };
        let used = chosen.iter().take(4).map(|mark| mark.1).unique().collect_vec();
        let is_deadly =
            self.deadly && chosen.len() >= 4 && used.len() == 2 && !used.contains(&OTHER);
        if is_deadly || duties.iter().any(is_missed) {
            return false;
        }
        let Some(&cell) = self.cells.get(chosen.len()) else { return true };
        options[chosen.len()].iter().any(|&s| {
            (s == OTHER || chosen.iter().all(|it| it.1 != s || !p.sees(it.0, cell)))
                && self.can_fill(p, options, duties, &[chosen, &[(cell, s)]].concat())
        })
    }
}
