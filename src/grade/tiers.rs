//! What each tier means, read from `tiers.toml`.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};
use std::path::Path;

use serde::Deserialize;
use toml::Spanned;

use super::Tier;
use crate::grid::Shape;
use crate::logic::{Technique, TechniqueSet};
use crate::problem::{Place, Problem};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TiersFile {
    easy: TierEntry,
    medium: TierEntry,
    hard: TierEntry,
    expert: TierEntry,
    weights: Spanned<BTreeMap<String, u16>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TierEntry {
    allows: Spanned<Vec<Spanned<String>>>,
    requires: Vec<Spanned<String>>,
    #[serde(rename = "9")]
    nine: Target,
    #[serde(rename = "16")]
    sixteen: Target,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Target {
    empty: usize,
    score: [u32; 2],
}

#[derive(Clone, Debug)]
struct Definition {
    /// How much of the order this tier may use.
    reach: usize,
    requires: TechniqueSet,
    /// In the order of `Shape::ALL`.
    targets: [Target; 2],
}

/// The definitions of the tiers.
#[derive(Clone, Debug)]
pub struct Tiers {
    /// Every allowed technique, simplest first.
    order: Vec<Technique>,
    definitions: Vec<Definition>,
    /// In the order of `Technique::ALL`.
    weights: Vec<u32>,
}

impl Tiers {
    /// The tiers that ship with the program.
    pub fn builtin() -> Self {
        Self::parse(Path::new("tiers.toml"), include_str!("../../config/tiers.toml"))
            .expect("the built-in tiers are tested")
    }

    pub(crate) fn parse(file: &Path, text: &str) -> Result<Self, Problem> {
        let place = |span: Range<usize>| Place { file: file.into(), text: text.into(), span };
        let refuse =
            |message: String, hint: &str, span| Problem::new(message).hint(hint).at(place(span));
        let named = |id: &Spanned<String>| {
            id.get_ref().parse::<Technique>().map_err(|problem| problem.at(place(id.span())))
        };
        let parsed: TiersFile = toml::from_str(text).map_err(|error| {
            refuse(
                error.message().into(),
                "compare it with the built-in tiers.toml",
                error.span().unwrap_or(0..0),
            )
        })?;

        let (mut order, mut definitions) = (Vec::new(), Vec::new());
        for entry in [&parsed.easy, &parsed.medium, &parsed.hard, &parsed.expert] {
            let first = order.len();
            for id in entry.allows.get_ref() {
                let technique = named(id)?;
                if order.contains(&technique) {
                    return Err(refuse(
                        format!("{technique} is allowed twice"),
                        "keep it in the lower tier",
                        id.span(),
                    ));
                }
                order.push(technique);
            }
            if first == 0 && order != Technique::ALL[..3] {
                let hint = "write [\"full-house\", \"naked-single\", \"hidden-single\"]";
                return Err(refuse(
                    "easy allows the three singles and no more".into(),
                    hint,
                    entry.allows.span(),
                ));
            }
            let mut requires = Vec::new();
            for id in &entry.requires {
                let technique = named(id)?;
                if technique.is_single() || !order[first..].contains(&technique) {
                    let hint = "a tier requires only what it adds to `allows`, and never a single";
                    return Err(refuse(
                        format!("this tier cannot require {technique}"),
                        hint,
                        id.span(),
                    ));
                }
                requires.push(technique);
            }
            definitions.push(Definition {
                reach: order.len(),
                requires: requires.into_iter().collect(),
                targets: [entry.nine, entry.sixteen],
            });
        }

        let weight = |technique: &Technique| match parsed.weights.get_ref().get(technique.id()) {
            Some(&weight) => Ok(u32::from(weight)),
            None if !order.contains(technique) => Ok(0),
            None => Err(refuse(
                format!("{technique} has no weight"),
                "add it to [weights]",
                parsed.weights.span(),
            )),
        };
        let weights = Technique::ALL.iter().map(weight).collect::<Result<_, _>>()?;
        Ok(Self { order, definitions, weights })
    }

    /// Every technique of any tier, simplest first.
    pub(crate) fn order(&self) -> &[Technique] {
        &self.order
    }

    /// All that a tier may use, simplest first.
    pub(crate) fn allows(&self, tier: Tier) -> &[Technique] {
        &self.order[..self.definitions[tier as usize].reach]
    }

    /// The lowest tier that allows a technique.
    pub(crate) fn tier_of(&self, technique: Technique) -> Option<Tier> {
        Tier::ALL.into_iter().find(|&tier| self.allows(tier).contains(&technique))
    }

    /// A puzzle of this tier stalls without these.
    pub(crate) fn requires(&self, tier: Tier) -> TechniqueSet {
        self.definitions[tier as usize].requires
    }

    pub(crate) fn band(&self, tier: Tier, shape: Shape) -> RangeInclusive<u32> {
        let [low, high] = self.target(tier, shape).score;
        low..=high
    }

    pub(crate) fn target_empty(&self, tier: Tier, shape: Shape) -> usize {
        self.target(tier, shape).empty
    }

    pub(crate) fn weight(&self, technique: Technique) -> u32 {
        self.weights[technique as usize]
    }

    fn target(&self, tier: Tier, shape: Shape) -> Target {
        self.definitions[tier as usize].targets[usize::from(shape != Shape::NINE)]
    }
}
