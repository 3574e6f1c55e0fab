//! The tests that every puzzle meets before it reaches a book, generated or imported.

use std::ops::RangeInclusive;

use super::looks::blemish;
use super::{Recipe, Rejection};
use crate::grade::{Puzzle, Tier, Tiers, Verdict};
use crate::grid::{Board, Grid, Plane, by_size};
use crate::logic::{Technique, settle};

/// An easy puzzle keeps this many moves open until fewer cells are left.
const EASY_OPEN_MOVES: usize = 3;

/// Which removals a pass of the dig tries.
#[derive(Clone, Copy)]
pub enum Pass {
    /// Those that no naked single undoes: the others make a puzzle longer but no deeper.
    Deepening,
    /// Those that singles undo, which keeps the score in its band at an unusual depth.
    Gentle,
    Permissive,
}

/// A recipe, worked out against the tiers.
pub struct Standard<'a> {
    tiers: &'a Tiers,
    pub recipe: &'a Recipe,
    /// What the tier allows.
    pub allowed: &'a [Technique],
    /// The same, less what assumes one solution.
    pub sound: Vec<Technique>,
    /// Orders under which the solver must stall; the rarest bottleneck is the first.
    pub stalls: Vec<Vec<Technique>>,
    /// The sound techniques of the first stall, and what that stall leaves out.
    pub lower: Vec<Technique>,
    pub required: Vec<Technique>,
    pub target_empty: usize,
    pub passes: &'static [Pass],
    band: RangeInclusive<u32>,
}

impl<'a> Standard<'a> {
    pub fn new(tiers: &'a Tiers, recipe: &'a Recipe) -> Self {
        let (tier, shape) = (recipe.tier, recipe.shape);
        let allowed = tiers.allows(tier);
        let without = |off: &dyn Fn(Technique) -> bool| -> Vec<Technique> {
            allowed
                .iter()
                .copied()
                .filter(|&technique| technique.is_single() || !off(technique))
                .collect()
        };
        let mut stalls: Vec<Vec<Technique>> = Vec::new();
        for order in [
            without(&|technique| recipe.require.contains(&technique)),
            without(&|technique| tiers.requires(tier).contains(technique)),
            without(&|technique| tiers.tier_of(technique) == Some(tier)),
        ] {
            // What stalls with more techniques stalls with fewer.
            let implied = stalls
                .iter()
                .any(|earlier| order.iter().all(|technique| earlier.contains(technique)));
            if order.len() < allowed.len() && !implied {
                stalls.push(order);
            }
        }
        let usual = tiers.target_empty(tier, shape);
        let outside = |technique| stalls.first().is_some_and(|stall| !stall.contains(&technique));
        Self {
            lower: without(&|technique| technique.assumes_uniqueness() || outside(technique)),
            required: allowed.iter().copied().filter(|&technique| outside(technique)).collect(),
            passes: if stalls.is_empty() {
                &[Pass::Permissive]
            } else if recipe.empty > Some(usual) && recipe.score.is_none() {
                &[Pass::Gentle, Pass::Permissive]
            } else {
                &[Pass::Deepening, Pass::Permissive]
            },
            tiers,
            recipe,
            allowed,
            sound: without(&Technique::assumes_uniqueness),
            stalls,
            target_empty: recipe.target_empty(tiers),
            band: recipe.band(tiers),
        }
    }

    /// Whether a count of empty cells is near enough to the target: within 2 at 9×9, and 4 at 16×16.
    pub fn check_empty(&self, empty: usize) -> Result<(), Rejection> {
        match empty {
            _ if empty.abs_diff(self.target_empty) <= self.recipe.shape.size() / 4 => Ok(()),
            _ if empty < self.target_empty => Err(Rejection::TooFewEmpty),
            _ => Err(Rejection::TooManyEmpty),
        }
    }

    /// Whether the solver stalls on this position wherever it must.
    pub fn stalls_on<const N: usize>(&self, board: &Board<N>) -> bool {
        self.stalls.iter().all(|order| !settle(&mut { *board }, order, Plane::ALL))
    }

    pub fn admit(&self, givens: &Grid) -> Result<Puzzle, Rejection> {
        if givens.shape() != self.recipe.shape {
            return Err(Rejection::WrongSize);
        }
        let puzzle = match self.tiers.grade(givens) {
            Verdict::NoSolution => return Err(Rejection::NoSolution),
            Verdict::Several => return Err(Rejection::SeveralSolutions),
            Verdict::Unique(puzzle) => puzzle,
        };
        match puzzle.tier {
            Some(tier) if tier == self.recipe.tier => {}
            Some(tier) if tier < self.recipe.tier => return Err(Rejection::TooEasy),
            _ => return Err(Rejection::TooHard),
        }
        fn on_the_board<const N: usize>(standard: &Standard, puzzle: &Puzzle) -> Option<Rejection> {
            let board = Board::<N>::new(&puzzle.givens);
            if !standard.stalls_on(&board) {
                return Some(Rejection::NotRequired);
            }
            blemish(&Board::new(&puzzle.solution), Plane::ALL - board.open)
        }
        if let Some(rejection) = by_size!(givens.shape(), on_the_board(self, &puzzle)) {
            return Err(rejection);
        }
        if !self.band.contains(&puzzle.score) {
            return Err(if puzzle.score < *self.band.start() {
                Rejection::LowScore
            } else {
                Rejection::HighScore
            });
        }
        let mut from_the_end = puzzle.log.hints.iter().rev().zip(1..);
        if self.recipe.tier == Tier::Easy
            && from_the_end.any(|(hint, left)| hint.open_moves < EASY_OPEN_MOVES.min(left))
        {
            return Err(Rejection::Narrow);
        }
        Ok(puzzle)
    }
}
