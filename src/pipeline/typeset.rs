//! A volume as PDFs, and the files that go with them.

use super::{COVER, INTERIOR, PUZZLES, REPORT};
use crate::export::{self, json};
use crate::layout::{self, Guides, Interior, PageKind, Places, Style};
use crate::problem::{Problem, Problems};
use crate::volume::Volume;

pub struct Typeset {
    pub interior: Vec<u8>,
    pub cover: Vec<u8>,
    /// For each page.
    pub kinds: Vec<PageKind>,
    pub guides: Vec<Guides>,
    /// For each puzzle, in book order.
    pub places: Vec<Places>,
    pub warnings: Vec<Problem>,
}

/// Files by name. `puzzles.json` is the last to be written, so it vouches for the others.
pub type Files = Vec<(&'static str, Vec<u8>)>;

impl Typeset {
    pub fn of(volume: &Volume, style: &Style) -> Result<Self, Problems> {
        let located = |problems| volume.spec.locate_all(problems);
        let Interior { frames, kinds, guides, places } =
            layout::interior(volume, style).map_err(located)?;
        let (cover, warnings) = (Vec::new(), Vec::new());
        Ok(Self { interior: export::pdf(&frames), cover, kinds, guides, places, warnings })
    }

    pub fn pages(&self) -> usize {
        self.kinds.len()
    }

    /// All that a build writes, if it passes preflight. Adds to the `warnings` so far.
    pub(super) fn into_files(
        self,
        volume: &Volume,
        warnings: &mut Vec<Problem>,
    ) -> Result<Files, Problems> {
        warnings.extend(self.warnings);
        let pages = self.places.iter().map(|&Places { puzzle, hints, solution }| json::Pages {
            puzzle,
            hints,
            solution,
        });
        let puzzles = json::book(volume.entries().zip(pages));
        Ok(vec![(INTERIOR, self.interior), (PUZZLES, puzzles)])
    }
}
