//! What kind of puzzle is wanted.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Rejection;
use super::standard::Standard;
use crate::grade::{Puzzle, Tier, Tiers};
use crate::grid::{Cell, Grid, Shape};
use crate::logic::Technique;
use crate::problem::Problem;

/// How the givens mirror each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Symmetry {
    /// The same upside down.
    #[default]
    HalfTurn,
    /// Left mirrors right.
    Mirror,
    /// Mirrored in the falling diagonal.
    Diagonal,
    /// No symmetry.
    None,
}

impl Symmetry {
    /// The cell that is given or empty together with `cell`.
    pub(super) fn twin(self, shape: Shape, cell: Cell) -> Cell {
        let (last, Cell { row, column }) = (shape.size() as u8 - 1, cell);
        match self {
            Self::HalfTurn => Cell { row: last - row, column: last - column },
            Self::Mirror => Cell { row, column: last - column },
            Self::Diagonal => Cell { row: column, column: row },
            Self::None => cell,
        }
    }
}

/// Where solution grids come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Fill {
    /// A random search.
    #[default]
    Random,
    /// One base pattern, shuffled.
    Pattern,
}

/// What kind of puzzle is wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub shape: Shape,
    pub tier: Tier,
    pub symmetry: Symmetry,
    pub fill: Fill,
    /// Overrides the tier's target of empty cells.
    pub empty: Option<usize>,
    /// Overrides the tier's band.
    pub score: Option<RangeInclusive<u32>>,
    /// The solver must stall with these switched off, as with the tier's own list.
    pub require: Vec<Technique>,
}

impl Recipe {
    pub fn new(shape: Shape, tier: Tier) -> Self {
        Self {
            shape,
            tier,
            symmetry: Symmetry::default(),
            fill: Fill::default(),
            empty: None,
            score: None,
            require: Vec::new(),
        }
    }

    /// The count of empty cells to aim for.
    pub fn target_empty(&self, tiers: &Tiers) -> usize {
        self.empty.unwrap_or(tiers.target_empty(self.tier, self.shape))
    }

    /// The scores to accept.
    pub fn band(&self, tiers: &Tiers) -> RangeInclusive<u32> {
        // Every cell takes a single, so asking for fewer empty cells takes as many off the floor.
        let usual = tiers.target_empty(self.tier, self.shape);
        let spared = usual.saturating_sub(self.target_empty(tiers)) as u32;
        let (low, high) = tiers.band(self.tier, self.shape).into_inner();
        let floor = low.saturating_sub(spared * tiers.weight(Technique::NakedSingle));
        self.score.clone().unwrap_or(floor..=high)
    }

    /// The settings that contradict each other, each keyed by its name in a section.
    pub fn faults(&self, tiers: &Tiers) -> Vec<Problem> {
        let (tier, cells) = (self.tier, self.shape.cell_count());
        let mut faults = Vec::new();
        let mut refuse = |key, message: String, hint: String| {
            faults.push(Problem::new(message).hint(hint).key(key))
        };
        for &technique in &self.require {
            if technique.is_single() {
                let message =
                    format!("{technique} cannot be required: every puzzle is filled by singles");
                refuse("require", message, "leave it out".into());
            } else if !tiers.allows(tier).contains(&technique) {
                let hint = match tiers.tier_of(technique) {
                    Some(needed) => {
                        format!("choose the tier \"{needed}\", or require something simpler")
                    }
                    None => "no tier allows it; require something else".into(),
                };
                refuse(
                    "require",
                    format!("the {tier} tier does not allow {technique}, so it cannot require it"),
                    hint,
                );
            }
        }
        if let Some(empty) = self.empty.filter(|empty| !(self.shape.size()..cells).contains(empty))
        {
            let hint = format!(
                "{tier} puzzles of this size have about {}",
                tiers.target_empty(tier, self.shape)
            );
            refuse(
                "empty",
                format!("a {} puzzle cannot have {empty} empty cells", self.shape),
                hint,
            );
        }
        if let Some(score) = self.score.as_ref().filter(|score| score.is_empty()) {
            let (low, high) = (score.end(), score.start());
            refuse(
                "score",
                "the score band runs backwards".into(),
                format!("write [{low}, {high}]"),
            );
        }
        faults
    }

    /// Puts a puzzle from elsewhere through the tests that a generated one meets.
    ///
    /// The count of empty cells only steers digging, so it is a test only where it was asked for.
    pub fn admit(&self, tiers: &Tiers, givens: &Grid) -> Result<Puzzle, Rejection> {
        let standard = Standard::new(tiers, self);
        let puzzle = standard.admit(givens)?;
        if self.empty.is_some() {
            standard.check_empty(givens.empty_count())?;
        }
        Ok(puzzle)
    }
}
