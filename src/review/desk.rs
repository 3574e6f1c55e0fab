//! The volume under review, and its pages as they will be printed.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, PoisonError, RwLock, RwLockReadGuard};

use serde_json::{Value, json};

use super::{sheet, steps, words};
use crate::control::Control;
use crate::export::{Raster, png};
use crate::layout::Places;
use crate::locale::Locale;
use crate::pipeline::{COVER, INTERIOR, Opened, Project, Request};
use crate::problem::Problems;

/// Enough for a page beside a grid.
pub(super) const SCREEN_DPI: u32 = 110;

/// Changes go straight to the lock through the project, so this holds nothing that could be lost.
pub struct Desk {
    pub(super) project: Project,
    opened: RwLock<Opened>,
    /// Laid out when first asked for. Whoever takes both locks takes `opened` first.
    proof: Mutex<Option<Arc<Proof>>>,
}

/// The book's PDFs, ready to be drawn.
pub(super) struct Proof {
    pub interior: Raster,
    pub cover: Raster,
    pub places: Vec<Places>,
    /// Of the interior and of the cover.
    digests: [u64; 2],
}

fn digest(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish()
}

impl Desk {
    pub fn open(project: Project) -> Result<Self, Problems> {
        Ok(Self { opened: RwLock::new(project.open()?), project, proof: Mutex::default() })
    }

    pub(super) fn opened(&self) -> RwLockReadGuard<'_, Opened> {
        self.opened.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// Applies a change that says whether it spoils the proof.
    fn update(
        &self,
        change: impl FnOnce(&mut Opened) -> Result<bool, Problems>,
    ) -> Result<(), Problems> {
        let mut opened = self.opened.write().unwrap_or_else(PoisonError::into_inner);
        if change(&mut opened)? {
            self.proof.lock().unwrap_or_else(PoisonError::into_inner).take();
        }
        Ok(())
    }

    pub(super) fn locale(&self, wishes: &str) -> Locale {
        words::choose(wishes, &self.opened().style.locale)
    }

    /// The volume as its files have it now, whichever command changed them last.
    pub(super) fn sheet(&self) -> Result<Value, Problems> {
        self.update(|opened| self.project.refresh(opened))?;
        Ok(sheet::sheet(&self.opened()))
    }

    pub(super) fn steps(&self, id: &str, locale: &Locale) -> Option<Value> {
        self.opened().volume.sections.iter().find_map(|section| {
            let entry = section.puzzles.iter().find(|entry| entry.puzzle.id() == id)?;
            Some(steps::steps(&entry.puzzle, locale, &section.spec.alphabet))
        })
    }

    pub(super) fn proof(&self) -> Result<Arc<Proof>, Problems> {
        let opened = self.opened();
        let mut kept = self.proof.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(proof) = &*kept {
            return Ok(Arc::clone(proof));
        }
        let typeset = opened.typeset()?;
        let proof = Proof {
            digests: [digest(&typeset.interior), digest(&typeset.cover)],
            interior: Raster::open(typeset.interior)?,
            cover: Raster::open(typeset.cover)?,
            places: typeset.places,
        };
        Ok(Arc::clone(kept.insert(Arc::new(proof))))
    }

    /// The page count, each puzzle's pages, and whether the files to upload are these very pages.
    pub(super) fn book(&self) -> Result<Value, Problems> {
        let proof = self.proof()?;
        let written = [INTERIOR, COVER]
            .map(|name| std::fs::read(self.project.output().join(name)).ok().map(|it| digest(&it)));
        let place = |it: &Places| json!({ "puzzle": it.puzzle, "hints": it.hints, "solution": it.solution });
        Ok(json!({
            "version": format!("{:x}", proof.digests[0] ^ proof.digests[1]),
            "pages": proof.interior.page_count(),
            "places": proof.places.iter().map(place).collect::<Value>(),
            "written": written == proof.digests.map(Some),
        }))
    }

    /// Replaces the rejected puzzles and writes the book again.
    pub(super) fn build(&self, control: &Control) -> Result<Value, Problems> {
        let built = self.project.build(&Request::default(), control)?;
        self.update(|opened| {
            *opened = self.project.open()?;
            Ok(true)
        })?;
        let warnings: Vec<String> = built.warnings.iter().map(ToString::to_string).collect();
        Ok(json!({ "news": built.news, "warnings": warnings }))
    }
}

/// A page as a PNG file, if the document has it.
pub(super) fn picture(document: &Raster, page: usize, dpi: u32) -> Option<Vec<u8>> {
    let pages = Vec::from_iter((1..=document.page_count()).contains(&page).then_some(page));
    document.draw(&pages, dpi, |_, pixels| png(&pixels)).pop()
}
