//! The grid that a reader sends in: in the book's symbols, or in those of the data files.

use unicode_normalization::UnicodeNormalization;

use crate::cli::input::Input;
use crate::grade::Puzzle;
use crate::grid::Grid;
use crate::grid::text::{self, Notation};
use crate::locale::Alphabet;
use crate::problem::Problem;

/// The reader's entries, with any givens that they did not copy.
pub fn read(letter: &Input, alphabet: &Alphabet, puzzle: &Puzzle) -> Result<Grid, Problem> {
    let (givens, shape) = (&puzzle.givens, puzzle.givens.shape());
    let first = |text: &str, notation| text::read(text, Some(notation)).next();
    let mut readings = Vec::from_iter(first(&respell(&letter.text, alphabet), Notation::Standard));
    readings.extend(Notation::ALL.into_iter().filter_map(|it| first(&letter.text, it)));

    // The right reading is the one that has the most in common with the solution.
    let grids = readings.iter().filter_map(|found| found.puzzle.as_ref().ok());
    let right = |grid: &&Grid| {
        shape.cells().filter(|&cell| grid.get(cell) == puzzle.solution.get(cell)).count()
    };
    let Some(theirs) = grids.rev().max_by_key(right) else {
        let fault =
            |found: text::Found| Some(letter.locate(found.origin.line, found.puzzle.err()?));
        return Err(readings.into_iter().find_map(fault).unwrap_or(text::no_puzzle("--progress")));
    };

    let given = || shape.cells().filter(|&cell| givens.get(cell).is_some());
    let changed = given().filter(|&it| theirs.get(it).is_some_and(|s| Some(s) != givens.get(it)));
    if theirs.shape() != shape || changed.count() > shape.size() / 2 {
        return Err(Problem::new("the reader's grid has other givens than this puzzle")
            .hint("check the puzzle's number, and that the grid was copied row by row"));
    }
    let mut theirs = theirs.clone();
    for cell in given() {
        theirs.set(cell, theirs.get(cell).or(givens.get(cell)));
    }
    Ok(theirs)
}

/// The text with a book's symbols turned into `1-9A-G`.
fn respell(text: &str, alphabet: &Alphabet) -> String {
    let text: String = text.nfc().collect();
    let is_long = alphabet.is_long();
    let parts = |mark: char| !is_long || mark.is_whitespace() || ",;|".contains(mark);
    let respelt = text.split_inclusive(parts).map(|piece| {
        let word = if is_long { piece.trim_end_matches(parts) } else { piece };
        alphabet.read(word).map_or(piece.into(), |it| format!("{it}{}", &piece[word.len()..]))
    });
    respelt.collect()
}
