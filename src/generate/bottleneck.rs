//! Finds givens that need a required technique.
//!
//! Digging and hoping fails about 99 times in 100 at 9×9 hard, and each removal costs a whole solve.
//! Adding a given costs little, for the solver goes on from where it stalled. So this works upwards
//! from too few givens. It adds those that leave the solver stalled without the required techniques,
//! until one of them has a move; then only those that keep such a move, until the tier finishes.

use rand::Rng;
use rand::seq::SliceRandom;

use super::attempt::{Quarry, revealed};
use crate::grid::{Board, Plane};
use crate::logic::{Technique, advance, settle};

/// Climbs from one solution grid before it is given up.
const CLIMBS: usize = 8;

pub fn find<const N: usize>(quarry: &mut Quarry<N>, random: &mut impl Rng) -> Option<Plane<N>> {
    let standard = quarry.standard;
    let stall = standard.stalls.first()?;
    let lower: Vec<Technique> =
        standard.sound.iter().copied().filter(|other| stall.contains(other)).collect();
    let required: Vec<Technique> =
        standard.allowed.iter().copied().filter(|other| !stall.contains(other)).collect();
    (0..CLIMBS).find_map(|_| {
        quarry.orbits.shuffle(random);
        climb(quarry, &lower, &required)
    })
}

fn climb<const N: usize>(
    quarry: &Quarry<N>,
    lower: &[Technique],
    required: &[Technique],
) -> Option<Plane<N>> {
    // So few givens that hardly a grid is finished by them.
    let start = if N == 9 { 20 } else { 92 };
    let mut orbits = quarry.orbits.iter().copied();
    let mut givens = Plane::NONE;
    while givens.len() < start {
        givens |= orbits.next()?;
    }

    let mut stalled = quarry.board(givens);
    // Where the tier's techniques stop, once a required one has a move.
    let mut beyond: Option<Board<N>> = None;
    for orbit in orbits {
        if !orbit.meets(beyond.as_ref().unwrap_or(&stalled).open) {
            continue;
        }
        let mut next = revealed(&stalled, &quarry.solution, orbit);
        if settle(&mut next, lower, Plane::ALL) {
            continue;
        }
        let mut moved = next;
        let has_move = advance(&mut moved, required) && quarry.agrees_with(&moved);
        if beyond.is_some() && !has_move {
            continue;
        }
        if has_move {
            if !settle(&mut moved, &quarry.standard.sound, Plane::ALL) {
                beyond = Some(moved);
            } else if quarry.standard.stalls_on(&next) && quarry.reaches(next, Plane::ALL) {
                return Some(givens | orbit);
            }
        }
        (givens, stalled) = (givens | orbit, next);
    }
    None
}
