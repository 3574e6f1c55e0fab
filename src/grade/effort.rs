//! How long a person takes.

use super::Tiers;
use crate::grid::Grid;
use crate::logic::Log;

pub fn effort(givens: &Grid, log: &Log, _tiers: &Tiers) -> f64 {
    let empty = givens.empty_count();
    log.hints
        .iter()
        .enumerate()
        .map(|(at, hint)| (empty - at) as f64 / hint.open_moves.max(1) as f64)
        .sum()
}
