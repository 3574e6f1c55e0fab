//! Finds givens that need a required technique.
//!
//! Digging to the bottom and grading what is left fails about 99 times in 100 at 9×9 hard. But each
//! removal that stalls the simpler techniques, and keeps one solution, is a near miss. Adding givens
//! to it costs little, for the solver goes on from where it stalled, and each addition that leaves
//! it stalled is another chance. When a dig runs out, a few givens are put back and it goes on.

use rand::{Rng, RngExt};

use super::quarry::Quarry;
use super::standard::Standard;
use crate::grid::{Board, Plane};
use crate::logic::{Technique, advance, settle};

/// The orbits put back between two digs.
const PUT_BACK: usize = 12;

pub fn find<const N: usize>(quarry: &mut Quarry<N>, random: &mut impl Rng) -> Option<Plane<N>> {
    let Standard { lower, required, .. } = quarry.standard;
    // A Jellyfish needs a symbol that is open in eight rows, so at 9×9 one symbol is dug first.
    let shy = if N == 9 && *required == [Technique::Jellyfish] {
        quarry.solution.placed(random.random_range(0..N))
    } else {
        Plane::NONE
    };
    // A small grid is soon dug, and digs again all the faster for its known unavoidable sets.
    let digs = if N == 9 { 40 } else { 2 };
    let mut givens = Plane::ALL;
    for _ in 0..digs {
        quarry.orbits.iter().rev().take(PUT_BACK).for_each(|&orbit| givens |= orbit);
        quarry.shuffle(random);
        quarry.orbits.sort_by_key(|orbit| !orbit.meets(shy));
        for &orbit in &quarry.orbits {
            let rest = givens - orbit;
            if rest == givens || !quarry.may_suffice(rest) {
                continue;
            }
            let mut board = quarry.board(rest);
            if board.fill_singles(orbit) {
                givens = rest;
            } else if quarry.is_unique(&board) {
                if settle(&mut board, lower, orbit) {
                    givens = rest;
                } else if let found @ Some(_) = climb(quarry, rest, board) {
                    return found;
                }
            }
        }
    }
    None
}

/// Adds givens to a stalled puzzle: any that leave it stalled, until a required technique has a
/// move; then only those that keep such a move, until the tier finishes.
fn climb<const N: usize>(
    quarry: &Quarry<N>,
    mut givens: Plane<N>,
    mut stalled: Board<N>,
) -> Option<Plane<N>> {
    let Standard { lower, required, allowed, .. } = quarry.standard;
    // Where the tier's techniques stop, once a required one has a move.
    let mut beyond: Option<Board<N>> = None;
    for orbit in [Plane::NONE].into_iter().chain(quarry.orbits.iter().rev().copied()) {
        let mut next = stalled;
        if !orbit.is_empty() {
            if !orbit.meets(beyond.as_ref().unwrap_or(&stalled).open) {
                continue;
            }
            next = stalled.revealing(&quarry.solution, orbit);
            if settle(&mut next, lower, Plane::ALL) {
                continue;
            }
        }
        let mut moved = next;
        if advance(&mut moved, required) {
            if !settle(&mut moved, allowed, Plane::ALL) {
                beyond = Some(moved);
            } else if quarry.standard.stalls_on(&next) {
                return Some(givens | orbit);
            } else {
                continue;
            }
        } else if beyond.is_some() {
            continue;
        }
        (givens, stalled) = (givens | orbit, next);
    }
    None
}
