//! The spec, the lock and the series: which puzzles a book holds.

mod contents;
mod spec;

pub use contents::{Entry, Mark, Section, Volume};
pub use spec::{
    Book, CoverSpec, Edition, FontsSpec, Hints, Numbers, PagesSpec, SectionSpec, Spec, ThemeChoice,
    json_schema,
};
