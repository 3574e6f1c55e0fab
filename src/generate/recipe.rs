//! What kind of puzzle is wanted.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::grade::Tier;
use crate::grid::Shape;
use crate::logic::Technique;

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
}
