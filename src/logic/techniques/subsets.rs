//! Naked and hidden pairs, triples and quads.
//!
//! When n cells of a house hold only n symbols between them, they use those up, and the symbols leave
//! the house's other cells. When n symbols have only n cells in a house, they fill those cells, and
//! the cells' other candidates go. Both are one search, with cells and symbols changing places.
//!
//! ```text
//! naked   12  12  *12*34        hidden   12*3  12*4  34  345  45
//! ```

use crate::grid::{House, Plane, ones};
use crate::logic::Role;
use crate::logic::finds::{Finds, Pattern};
use crate::logic::survey::Survey;

#[inline(always)]
pub fn naked<const N: usize>(size: usize, survey: &Survey<N>, finds: &mut Finds<N>) {
    let board = finds.board;
    for house in Survey::<N>::houses() {
        for (places, symbols) in LockedSets::new(survey.symbols_in(house), size) {
            let cells = cells_at::<N>(house, places);
            let sees_all = cells.cells().fold(Plane::ALL, |seen, cell| seen & Plane::peers(cell));
            finds.offer(symbols, sees_all, || {
                let holders =
                    ones(symbols).fold(Plane::NONE, |all, symbol| all | board.candidates(symbol));
                let cleared = Survey::<N>::houses().filter(|&house| {
                    (cells - Plane::house(house)).is_empty()
                        && (holders - cells).meets(Plane::house(house))
                });
                Pattern::of(&[symbols])
                    .holding(Role::Member, cells, symbols)
                    .houses(Role::Base, cleared)
            });
        }
    }
}

#[inline(always)]
pub fn hidden<const N: usize>(size: usize, survey: &Survey<N>, finds: &mut Finds<N>) {
    for house in Survey::<N>::houses() {
        for (symbols, places) in LockedSets::new(survey.places_in(house), size) {
            let cells = cells_at::<N>(house, places);
            finds.offer(Plane::<N>::FULL & !symbols, cells, || {
                Pattern::of(&[symbols]).cells(Role::Member, cells.cells()).confining(
                    [house],
                    symbols,
                    cells,
                )
            });
        }
    }
}

#[inline(always)]
pub fn cells_at<const N: usize>(house: House, places: u16) -> Plane<N> {
    ones(places).map(|at| Plane::<N>::SHAPE.cell_in(house, at)).collect()
}

/// Each choice of `size` sets that have only `size` elements between them, as (sets, elements).
///
/// A choice is left out if no other set has one of its elements, or if it wraps a smaller one.
pub struct LockedSets<'a, const N: usize> {
    sets: &'a [u16; N],
    size: usize,
    depth: usize,
    /// For each depth: the sets not yet tried there, and the sets and elements chosen before it.
    stack: [(u16, u16, u16); 4],
}

impl<'a, const N: usize> LockedSets<'a, N> {
    #[inline(always)]
    pub fn new(sets: &'a [u16; N], size: usize) -> Self {
        let (mut small, mut present) = (0_u16, 0_u16);
        for (at, set) in sets.iter().enumerate() {
            small |= u16::from((2..=size).contains(&(set.count_ones() as usize))) << at;
            present += u16::from(*set != 0);
        }
        let enough = small.count_ones() as usize >= size && usize::from(present) > size;
        Self { sets, size, depth: 0, stack: [(if enough { small } else { 0 }, 0, 0); 4] }
    }

    #[inline(always)]
    fn union(&self, chosen: u16) -> u16 {
        ones(chosen).fold(0, |union, at| union | self.sets[at])
    }

    fn wraps_a_smaller(&self, chosen: u16) -> bool {
        let parts = std::iter::successors(Some(chosen), |part| {
            part.checked_sub(1).map(|less| less & chosen)
        });
        parts.skip(1).any(|part| part != 0 && self.union(part).count_ones() <= part.count_ones())
    }
}

impl<const N: usize> Iterator for LockedSets<'_, N> {
    type Item = (u16, u16);

    #[inline(always)]
    fn next(&mut self) -> Option<(u16, u16)> {
        loop {
            let (untried, chosen, elements) = self.stack[self.depth];
            if (untried.count_ones() as usize) < self.size - self.depth {
                self.depth = self.depth.checked_sub(1)?;
                continue;
            }
            let (at, later) = (untried.trailing_zeros() as usize, untried & (untried - 1));
            self.stack[self.depth].0 = later;
            let (chosen, elements) = (chosen | 1 << at, elements | self.sets[at]);
            if elements.count_ones() as usize > self.size {
                continue;
            }
            if self.depth + 1 < self.size {
                self.depth += 1;
                self.stack[self.depth] = (later, chosen, elements);
            } else {
                let touched = self.sets.iter().filter(|&set| set & elements != 0).count();
                if touched > self.size && !self.wraps_a_smaller(chosen) {
                    return Some((chosen, elements));
                }
            }
        }
    }
}
