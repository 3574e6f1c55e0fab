//! The spec: what the author asks for, checked and with its defaults filled in.

mod book;
mod document;
mod edition;
mod keys;
mod numbers;
mod read;
mod schema;
mod section;
mod sequel;
mod table;
mod values;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub use book::Book;
pub use edition::Edition;
pub use numbers::Numbers;
pub use schema::json_schema;
pub use section::{Hints, SectionSpec, shape_named, tier_named};
pub use sequel::{Sequel, starter};

use crate::files;
use crate::grade::Tiers;
use crate::kdp::{Print, Rules};
use crate::problem::{Problem, Problems};
use document::Document;

/// A book as the author describes it. Its paths can be opened as they are.
#[derive(Clone, Debug)]
pub struct Spec {
    pub seed: Option<u64>,
    pub book: Book,
    pub print: Print,
    pub rules: Rules,
    pub tiers: Tiers,
    pub theme: ThemeChoice,
    pub cover: CoverSpec,
    pub pages: PagesSpec,
    pub fonts: FontsSpec,
    /// The author's own words, by the locale's dotted key.
    pub strings: BTreeMap<String, String>,
    /// The files that `[series] avoid` matches.
    pub avoid: Vec<PathBuf>,
    /// Set if the puzzles are those of another volume.
    pub edition: Option<Edition>,
    pub sections: Vec<SectionSpec>,
    /// Every file that a key names, be it sound, faulty or missing.
    named_files: Vec<PathBuf>,
    document: Document,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ThemeChoice {
    /// A built-in theme's name, as it was typed.
    Named(String),
    File(PathBuf),
}

impl Default for ThemeChoice {
    fn default() -> Self {
        Self::Named("classic".to_owned())
    }
}

#[derive(Clone, Debug)]
pub struct CoverSpec {
    pub back_text: Option<String>,
    pub image: Option<PathBuf>,
    pub colour: Option<String>,
}

/// The author's Markdown files, and which of the stock pages to print.
#[derive(Clone, Debug)]
pub struct PagesSpec {
    pub introduction: Option<PathBuf>,
    pub about: Option<PathBuf>,
    pub also_by: Option<PathBuf>,
    pub guide: bool,
    pub log: bool,
}

/// Font files that stand in for the theme's.
#[derive(Clone, Debug)]
pub struct FontsSpec {
    pub text: Option<PathBuf>,
    pub text_bold: Option<PathBuf>,
    pub text_italic: Option<PathBuf>,
    pub heading: Option<PathBuf>,
    pub grid: Option<PathBuf>,
    pub grid_bold: Option<PathBuf>,
    pub fallback: Vec<PathBuf>,
}

impl Spec {
    /// The spec in a file, if nothing is wrong with it.
    pub fn load(path: &Path) -> Result<Self, Problems> {
        let (spec, faults) = Self::read(path)?;
        faults.or(spec)
    }

    /// As much of a spec as can be read, and its faults. A faulty value gives way to its default
    /// and a faulty section is left out, so that layout can still add its own objections.
    pub fn read(path: &Path) -> Result<(Self, Problems), Problems> {
        read::spec(path, &[])
    }

    /// The ISBN in a spec that may be faulty otherwise, as 13 digits.
    pub(super) fn isbn_in(path: &Path) -> Option<String> {
        let (_, root) = Document::open(path).ok()?;
        book::isbn_digits(&values::text(root.get("book")?.get("isbn")?).ok()?).ok()
    }

    pub fn path(&self) -> &Path {
        self.document.file()
    }

    /// The file's text, which shows what was asked for and what is only a default.
    pub fn text(&self) -> &str {
        self.document.text()
    }

    /// The number of puzzles in the book.
    pub fn count(&self) -> usize {
        self.sections.iter().map(|section| section.count).sum()
    }

    /// Whether the book may promise true levels and no guessing. Puzzles kept as they were once
    /// printed are not held to either.
    pub fn is_graded(&self) -> bool {
        self.sections.iter().all(|section| !section.as_printed)
    }

    /// This spec without the author's theme, words and pages: a stand-in while one of those is faulty.
    pub fn in_stock_style(&self) -> Self {
        let mut spec =
            Self { theme: ThemeChoice::default(), strings: BTreeMap::new(), ..self.clone() };
        spec.book.locale = None;
        spec.pages = PagesSpec { introduction: None, about: None, also_by: None, ..spec.pages };
        spec
    }

    /// The other files that the book is made from, or would be if they were there.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let mut inputs = self.named_files.clone();
        inputs
            .extend(self.edition.iter().map(|edition| super::Lock::path_for(edition.spec.path())));
        inputs
    }

    /// Says that a section's `source` is not there.
    pub fn missing_source(&self, section: usize) -> Problem {
        let path = self.sections[section].source.clone().unwrap_or_default();
        let written = path.strip_prefix(files::folder_of(self.path())).unwrap_or(&path);
        values::no_file(&written.to_string_lossy(), &path).key(format!("section.{section}.source"))
    }

    /// Gives a problem that names a key the place of that key in the file.
    pub fn locate(&self, problem: Problem) -> Problem {
        let written = |key: &str| {
            let rest = key.strip_prefix("section.")?;
            let (index, name) = rest.split_once('.').unwrap_or((rest, ""));
            Some(match self.sections.get(index.parse::<usize>().ok()?)?.block {
                Some(block) => format!("section.{block}.{name}"),
                None => "puzzles_from".to_owned(),
            })
        };
        let key = problem.key.as_deref().and_then(written).or(problem.key.clone());
        self.document.locate(Problem { key, ..problem })
    }

    /// Locates each problem, and puts them in the order of their lines.
    pub fn locate_all(&self, problems: Problems) -> Problems {
        let mut located: Vec<Problem> = problems.0.into_iter().map(|p| self.locate(p)).collect();
        located.sort_by_cached_key(|problem| {
            problem.place.as_ref().map(|place| (place.file.clone(), place.span.start))
        });
        located.dedup_by(|a, b| a.to_string() == b.to_string());
        Problems(located)
    }
}
