//! What an editor would turn down at a glance.

use super::Rejection;
use crate::grid::{Board, House, Plane};

/// The first blemish in the pattern of givens.
pub fn blemish<const N: usize>(solution: &Board<N>, givens: Plane<N>) -> Option<Rejection> {
    if !givens.reaches_every_house() {
        Some(Rejection::EmptyHouse)
    } else if !(Plane::ALL - givens).reaches_every_house() {
        Some(Rejection::FullHouse)
    } else if !gives_every_symbol(solution, givens) {
        Some(Rejection::MissingSymbol)
    } else {
        is_lopsided(givens).then_some(Rejection::Lopsided)
    }
}

pub fn gives_every_symbol<const N: usize>(solution: &Board<N>, givens: Plane<N>) -> bool {
    (0..N).all(|symbol| solution.placed(symbol).meets(givens))
}

/// Whether a band or stack strays by more than a third from its share of the givens.
fn is_lopsided<const N: usize>(givens: Plane<N>) -> bool {
    let (b, total) = (Plane::<N>::B, givens.len());
    (0..2 * b).any(|at| {
        let lines = (0..b).map(|line| Plane::house(House::of_kind(at / b, at % b * b + line)));
        let held: usize = lines.map(|line| (line & givens).len()).sum();
        3 * (held * b).abs_diff(total) > total
    })
}
