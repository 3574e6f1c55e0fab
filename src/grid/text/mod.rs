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

use std::cell::LazyCell;
use std::collections::VecDeque;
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

/// A puzzle as it is written.
enum Sheet {
    /// One that leaves nothing to interpret.
    Plain(Grid),
    Marks(Vec<Mark>),
}

/// Every puzzle in `text`, in order and as it is asked for. `preferred` settles the 16×16 puzzles
/// that fit it.
pub fn read(text: &str, preferred: Option<Notation>) -> impl Iterator<Item = Found> {
    let marks = |found: Found<Sheet>| match found.puzzle {
        Ok(Sheet::Marks(marks)) => Some(marks),
        _ => None,
    };
    // This reads the whole text, so it waits for a puzzle whose own marks leave a doubt.
    let usual = LazyCell::new(move || Notation::usual(sheets(text).filter_map(marks)));
    sheets(text).map(move |Found { origin, puzzle }| {
        let puzzle = puzzle.and_then(|sheet| match sheet {
            Sheet::Plain(grid) => Ok(grid),
            Sheet::Marks(marks) => notation::decode(&marks, preferred, || *usual),
        });
        Found { origin, puzzle }
    })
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

fn sheets(text: &str) -> impl Iterator<Item = Found<Sheet>> {
    let (mut rows, mut ready) = (block::Rows::default(), VecDeque::new());
    let (mut lines, mut start) = (text.split('\n').zip(1..), 0);
    std::iter::from_fn(move || {
        while ready.is_empty() {
            let Some((line, number)) = lines.next() else {
                ready.extend(rows.take_sheets());
                break;
            };
            let origin = Origin { line: number, span: start..start + line.len() };
            start = origin.span.end + 1;
            match line::classify(line) {
                Line::Blank => rows.leave_gap(),
                Line::Ornament => {}
                Line::Row(marks) => rows.push(origin, marks, false),
                Line::Vacant(marks) => rows.push(origin, marks, true),
                Line::Title => ready.extend(rows.take_sheets()),
                Line::Plain(grid) => {
                    ready.extend(rows.take_sheets());
                    ready.push_back(Found { origin, puzzle: Ok(Sheet::Plain(grid)) });
                }
                Line::Puzzles(puzzles) => {
                    ready.extend(rows.take_sheets());
                    ready.extend(puzzles.into_iter().map(|marks| Found {
                        origin: origin.clone(),
                        puzzle: marks.map(Sheet::Marks),
                    }));
                }
            }
        }
        ready.pop_front()
    })
}
