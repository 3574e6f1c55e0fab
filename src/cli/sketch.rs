//! Grids drawn in plain text.

use crate::grid::{Candidate, Cell, Grid, Shape, Symbol};
use crate::locale::Alphabet;
use crate::logic::{Position, Step};

/// A grid with rules between its boxes, in a form that the puzzle reader takes back.
pub fn plain(grid: &Grid, alphabet: &Alphabet) -> String {
    ruled(grid.shape(), false, |cell| entry(grid, alphabet, cell))
}

/// The same with its rows and columns numbered.
pub fn numbered(grid: &Grid, alphabet: &Alphabet) -> String {
    ruled(grid.shape(), true, |cell| entry(grid, alphabet, cell))
}

/// A step on its position: the pattern's cells as `[37]`, and others that lose a candidate as
/// `(37-5)`.
pub fn step(position: &Position, step: &Step, alphabet: &Alphabet) -> String {
    let is_long = alphabet.is_long();
    let spell = |symbols: Vec<Symbol>| {
        let symbols: Vec<&str> = symbols.into_iter().map(|it| alphabet.symbol(it)).collect();
        symbols.join(if is_long { "," } else { "" })
    };
    ruled(position.grid.shape(), true, |cell| {
        let is_struck = |&symbol: &Symbol| step.eliminate.contains(&Candidate { cell, symbol });
        let (struck, kept): (Vec<_>, Vec<_>) =
            position.candidates(cell).iter().partition(is_struck);
        let in_pattern = step.pattern.iter().any(|part| part.0 == cell);
        match (in_pattern, struck.is_empty()) {
            // A Unique Rectangle still holds once some of its corners are filled.
            (true, true) if kept.is_empty() => {
                format!("[{}]", entry(&position.grid, alphabet, cell))
            }
            (true, true) => format!("[{}]", spell(kept)),
            (true, false) => format!("[{}-{}]", spell(kept), spell(struck)),
            (false, false) => format!("({}-{})", spell(kept), spell(struck)),
            (false, true) => entry(&position.grid, alphabet, cell),
        }
    })
}

fn entry(grid: &Grid, alphabet: &Alphabet, cell: Cell) -> String {
    grid.get(cell).map_or(".", |symbol| alphabet.symbol(symbol)).to_owned()
}

fn ruled(shape: Shape, numbered: bool, text: impl Fn(Cell) -> String) -> String {
    let size = shape.size();
    let texts: Vec<String> = shape.cells().map(text).collect();
    let numbers: Vec<String> = (1..=size).map(|number| number.to_string()).collect();
    let widths: Vec<usize> = (0..size)
        .map(|column| {
            let heading = numbered.then_some(&numbers[column]);
            let entries = texts.iter().skip(column).step_by(size).chain(heading);
            entries.map(|text| text.chars().count()).max().unwrap_or(1)
        })
        .collect();
    let line = |label: &str, entries: &[String], bar: &str| {
        let padded: Vec<String> =
            entries.iter().zip(&widths).map(|(text, &width)| format!("{text:^width$}")).collect();
        let boxes: Vec<String> = padded.chunks(shape.box_width()).map(|it| it.join(" ")).collect();
        let margin = if numbered { format!("{label:>6} ") } else { String::new() };
        format!("{margin}{bar} {} {bar}", boxes.join(&format!(" {bar} "))).trim_end().to_owned()
    };
    let blank = line("", &vec![String::new(); size], "+");
    let (margin, rule) = blank.split_at(blank.len() - blank.trim_start().len());
    let rule = format!("{margin}{}", rule.replace(' ', "-"));

    let mut lines = Vec::from_iter(numbered.then(|| line("", &numbers, " ")));
    for (row, entries) in texts.chunks(size).enumerate() {
        lines.extend(row.is_multiple_of(shape.box_height()).then(|| rule.clone()));
        lines.push(line(&numbers[row], entries, "|"));
    }
    lines.push(rule);
    lines.join("\n")
}
