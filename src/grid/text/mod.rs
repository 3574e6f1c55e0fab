//! The one reader of puzzle text, in whatever form people keep it.
//!
//! `line` says what each line holds, `block` gathers rows into grids, and `notation` says what
//! their marks mean.

mod block;
mod line;
mod mark;
mod notation;
#[cfg(test)]
mod mutation_tests;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use super::Grid;
use crate::files;
use crate::problem::{Place, Problem, Problems};
use line::Line;
use mark::Mark;
pub use notation::Notation;

/// The largest puzzle file, in megabytes: some six million puzzles of 9×9.
pub const LIMIT_MB: u64 = 512;

/// Where a puzzle starts.
#[derive(Clone, Debug)]
pub struct Origin {
    /// From 1.
    pub line: usize,
    /// That line, in bytes.
    pub span: Range<usize>,
}

/// A puzzle, or something that was meant as one and what is wrong with it.
#[derive(Clone, Debug)]
pub struct Found<T = Grid> {
    pub origin: Origin,
    pub puzzle: Result<T, Problem>,
}

/// Every puzzle in `text`, in order. `preferred` settles the 16×16 puzzles that fit it.
pub fn read(text: &str, preferred: Option<Notation>) -> Vec<Found> {
    let sheets = sheets(text);
    let usual = Notation::usual(sheets.iter().filter_map(|sheet| sheet.puzzle.as_deref().ok()));
    let decode = |sheet: Found<Vec<Mark>>| Found {
        origin: sheet.origin,
        puzzle: sheet.puzzle.and_then(|marks| notation::decode(&marks, preferred, usual)),
    };
    sheets.into_iter().map(decode).collect()
}

/// Every puzzle of a file with its place, or else all that is wrong with the file.
pub fn read_file(path: &Path, preferred: Option<Notation>) -> Result<Vec<(Grid, Place)>, Problems> {
    let text: Arc<str> = files::read_text(path, LIMIT_MB)?.into();
    let (mut puzzles, mut problems) = (Vec::new(), Problems::default());
    for Found { origin, puzzle } in read(&text, preferred) {
        let place = Place { file: path.into(), text: text.clone(), span: origin.span };
        match puzzle {
            Ok(grid) => puzzles.push((grid, place)),
            Err(problem) => problems.push(problem.at(place)),
        }
    }
    if puzzles.is_empty() && problems.0.is_empty() {
        problems.push(no_puzzle(&path.display().to_string()));
    }
    problems.or(puzzles)
}

/// The complaint about an input in which nothing looks like a puzzle.
pub fn no_puzzle(input: &str) -> Problem {
    Problem::new(format!("no puzzle in {input}")).hint(
        "write 81 or 256 cells on a line, or a row on each line, with \".\" for an empty cell",
    )
}

/// The marks of each puzzle, in reading order.
fn sheets(text: &str) -> Vec<Found<Vec<Mark>>> {
    let (mut sheets, mut rows) = (Vec::new(), block::Rows::default());
    let mut start = 0;
    for (index, line) in text.split('\n').enumerate() {
        let origin = Origin { line: index + 1, span: start..start + line.len() };
        start = origin.span.end + 1;
        match line::classify(line) {
            Line::Blank => rows.leave_gap(),
            Line::Ornament => {}
            Line::Row(marks) => rows.push(origin, marks, false),
            Line::Vacant(marks) => rows.push(origin, marks, true),
            Line::Title => sheets.extend(rows.take_sheets()),
            Line::Puzzles(puzzles) => {
                sheets.extend(rows.take_sheets());
                let found = |puzzle| Found { origin: origin.clone(), puzzle };
                sheets.extend(puzzles.into_iter().map(found));
            }
        }
    }
    sheets.extend(rows.take_sheets());
    sheets
}
