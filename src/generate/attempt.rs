//! One try at a puzzle, from one solution grid.

use rand::Rng;

use super::quarry::Quarry;
use super::standard::Standard;
use super::{Rejection, bottleneck};
use crate::grade::Puzzle;
use crate::grid::Plane;

const RETRIES: usize = 6;
/// So many pairs of givens from the target, moving a few will not help.
const HOPELESS: usize = 4;

pub fn attempt<const N: usize>(
    standard: &Standard,
    random: &mut impl Rng,
) -> Result<Puzzle, Rejection> {
    let mut quarry = Quarry::<N>::new(standard, random);
    let givens = if standard.stalls.is_empty() {
        quarry.shuffle(random);
        quarry.dig(Plane::ALL)
    } else {
        let givens = bottleneck::find(&mut quarry, random).ok_or(Rejection::NotRequired)?;
        finish(&mut quarry, givens, random)
    };
    quarry.inspect(givens)?;
    standard.admit(&quarry.board(givens).to_grid())
}

/// Brings givens with a bottleneck to the target count. The bottleneck is worth saving, so where
/// the dig falls a little short or looks wrong, a few givens are put back and it is tried again.
fn finish<const N: usize>(
    quarry: &mut Quarry<N>,
    givens: Plane<N>,
    random: &mut impl Rng,
) -> Plane<N> {
    let target = quarry.target_givens();
    let mut dig_from = |quarry: &mut Quarry<N>, givens, count| {
        quarry.shuffle(random);
        let more = quarry.give_back(givens, count);
        quarry.shuffle(random);
        quarry.dig(more)
    };
    let miss = |quarry: &Quarry<N>, givens: Plane<N>| {
        // Givens go in pairs, so one off the target is on it.
        (quarry.inspect(givens).is_err(), givens.len().abs_diff(target) / 2)
    };
    let mut best = dig_from(quarry, givens, target);
    for _ in 0..RETRIES {
        let (flawed, distance) = miss(quarry, best);
        // At 16×16 a dig is dear, and a few cells more or less do not show.
        if (!flawed && (distance == 0 || N > 9)) || distance > HOPELESS {
            break;
        }
        let other = dig_from(quarry, best, best.len() + 4);
        if miss(quarry, other) <= (flawed, distance) {
            best = other;
        }
    }
    best
}
