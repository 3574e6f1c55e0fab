//! The fast solver, which only asks how far some techniques get.

use super::finds::{Find, Finds};
use super::{Technique, techniques};
use crate::grid::{Board, Plane};

/// Applies `order`, all of a technique's instances at once, until `goal` is filled or nothing moves.
/// Singles are always on.
pub fn settle<const N: usize>(board: &mut Board<N>, order: &[Technique], goal: Plane<N>) -> bool {
    while !board.fill_singles(goal) {
        if !advance(board, order) {
            return false;
        }
    }
    true
}

/// Applies every instance of the first technique in `order` that has one.
pub fn advance<const N: usize>(board: &mut Board<N>, order: &[Technique]) -> bool {
    let before = *board;
    first_to_move(order, &mut Finds { board: &before, after: board, any: false, described: None })
        .is_some()
}

/// Every instance of the first technique in `order` that has one.
pub fn simplest_finds<const N: usize>(board: &Board<N>, order: &[Technique]) -> Vec<Find<N>> {
    let (mut after, mut described) = (*board, Vec::new());
    let mut finds = Finds { board, after: &mut after, any: false, described: Some(&mut described) };
    let Some(technique) = first_to_move(order, &mut finds) else { return Vec::new() };
    described.into_iter().map(|(pattern, effect)| Find { technique, pattern, effect }).collect()
}

fn first_to_move<const N: usize>(order: &[Technique], finds: &mut Finds<N>) -> Option<Technique> {
    let mut survey = None;
    for &technique in order {
        techniques::find(technique, &mut survey, finds);
        if finds.any {
            return Some(technique);
        }
    }
    None
}
