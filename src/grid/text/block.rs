//! Gathers rows on separate lines into grids.
//!
//! A grid that lacks a row must never borrow one from its neighbour, so rows are only joined across
//! a gap while they make less than one grid.

use super::mark::{Mark, is_sound};
use super::{Found, Origin, Sheet};
use crate::grid::Shape;
use crate::problem::Problem;

#[derive(Clone)]
struct Row {
    origin: Origin,
    marks: Vec<Mark>,
    /// Whether it has nothing but empty fields and so may be a spreadsheet's spacer.
    is_vacant: bool,
}

/// The rows since the last title, in paragraphs.
#[derive(Default)]
pub(super) struct Rows {
    paragraphs: Vec<Vec<Row>>,
    open: Vec<Row>,
}

impl Rows {
    pub(super) fn push(&mut self, origin: Origin, marks: Vec<Mark>, is_vacant: bool) {
        self.open.push(Row { origin, marks, is_vacant });
    }

    pub(super) fn leave_gap(&mut self) {
        if !self.open.is_empty() {
            self.paragraphs.push(std::mem::take(&mut self.open));
        }
    }

    pub(super) fn take_sheets(&mut self) -> Vec<Found<Sheet>> {
        self.leave_gap();
        if self.paragraphs.is_empty() {
            return Vec::new();
        }
        let (mut sheets, mut pending) = (Vec::new(), Vec::new());
        for paragraph in self.paragraphs.drain(..) {
            let size = size_of(&paragraph);
            for part in parts(paragraph, size) {
                if pending.len() + part.len() > size {
                    sheets.extend(grids(&std::mem::take(&mut pending)));
                }
                pending.extend(part);
                if pending.len() >= size_of(&pending) {
                    sheets.extend(grids(&std::mem::take(&mut pending)));
                }
            }
        }
        sheets.extend(grids(&pending));
        sheets
    }
}

/// The width that most rows have.
fn usual_width(rows: &[Row]) -> usize {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.marks.len()).collect();
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().unwrap_or(0)
}

/// The size of grid that these rows belong to. A sheet can be wider than the grid in it.
fn size_of(rows: &[Row]) -> usize {
    let reach = |row: &Row| row.marks.iter().rposition(|&mark| mark != Mark::Blank).unwrap_or(0);
    let is_large = match usual_width(rows) {
        ..13 => false,
        16 => true,
        _ => rows.iter().any(|row| reach(row) >= 12),
    };
    if is_large { Shape::SIXTEEN } else { Shape::NINE }.size()
}

/// A paragraph without its spacer rows and column headings, cut where they stood.
fn parts(rows: Vec<Row>, size: usize) -> Vec<Vec<Row>> {
    let between: Vec<&[Row]> =
        rows.split(|row| row.is_vacant).filter(|part| !part.is_empty()).collect();
    let headless: Vec<&[Row]> = between.iter().map(|part| without_heading(part, size)).collect();
    let is_whole = |part: &&[Row]| part.len().is_multiple_of(size);
    let in_bands = headless.iter().all(|part| part.len() == size.isqrt())
        && headless.len().is_multiple_of(size.isqrt());
    let spacers_only = between.is_empty() && rows.len() != size;
    if spacers_only || (!between.is_empty() && (in_bands || headless.iter().all(is_whole))) {
        return headless.into_iter().map(<[Row]>::to_vec).collect();
    }
    // Some vacant rows are rows of a grid. One more between every two grids is still plain.
    let rows = without_heading(&rows, size);
    let mut spacers = rows.iter().skip(size).step_by(size + 1);
    if rows.len() > 2 * size && rows.len() % (size + 1) == size && spacers.all(|it| it.is_vacant) {
        return rows.chunks(size + 1).map(|chunk| chunk[..size].to_vec()).collect();
    }
    vec![rows.to_vec()]
}

/// Drops column numbers, or a title such as a date, from above whole grids.
fn without_heading(rows: &[Row], size: usize) -> &[Row] {
    match rows {
        [first, rest @ ..] if rest.len().is_multiple_of(size) && !rest.is_empty() => {
            let labels: Vec<Mark> = first
                .marks
                .iter()
                .copied()
                .filter(|&it| it != Mark::Blank && it.is_cell())
                .collect();
            let is_title = first.marks.len() != usual_width(rest)
                || first.marks.iter().any(|mark| !mark.is_cell());
            if is_title || (labels.len() >= size && counts_up(&labels)) { rest } else { rows }
        }
        _ => rows,
    }
}

fn counts_up(marks: &[Mark]) -> bool {
    marks.windows(2).all(|pair| match *pair {
        [Mark::Number(a), Mark::Number(b)] | [Mark::Letter(a), Mark::Letter(b)] => a + 1 == b,
        _ => pair == [Mark::Number(9), Mark::Letter(0)],
    })
}

fn grids(rows: &[Row]) -> Vec<Found<Sheet>> {
    let size = size_of(rows);
    if rows.len().is_multiple_of(size) {
        return rows.chunks(size).map(|rows| grid(rows, size)).collect();
    }
    let problem = match rows {
        [only] => Problem::new(format!("{} cells are no puzzle", only.marks.len()))
            .hint("write 81 or 256 cells on a line, or 9 or 16 such rows on a line each"),
        _ => Problem::new(format!("this grid has {} rows, not {size}", rows.len())).hint(
            if rows.iter().any(|row| row.is_vacant) {
                "a row of empty fields may be a spacer or part of the grid: put a \".\" in the grid's"
            } else {
                "look for a row left out or typed twice"
            },
        ),
    };
    vec![Found { origin: rows[0].origin.clone(), puzzle: Err(problem) }]
}

fn grid(rows: &[Row], size: usize) -> Found<Sheet> {
    let origin = rows[0].origin.clone();
    let first = label_columns(rows, size);
    let fits = |row: &Row| {
        let beyond = row.marks.get(first + size..);
        beyond.is_some_and(|beyond| beyond.iter().all(|&mark| mark == Mark::Blank))
            && (row.marks.len() == first + size || row.marks.len() == usual_width(rows))
    };
    if let Some((at, row)) = rows.iter().enumerate().find(|(_, row)| !fits(row)) {
        let cells = row.marks.len().saturating_sub(first);
        let problem = Problem::new(format!("row {} has {cells} cells, not {size}", at + 1))
            .hint("write \".\" for each empty cell");
        return Found { origin: row.origin.clone(), puzzle: Err(problem) };
    }
    let marks: Vec<Mark> =
        rows.iter().flat_map(|row| &row.marks[first..first + size]).copied().collect();
    let foreign = marks.iter().position(|mark| !mark.is_cell());
    Found {
        origin: foreign.map_or(origin, |at| rows[at / size].origin.clone()),
        puzzle: Ok(Sheet::Marks(marks)),
    }
}

/// How many columns on the left are row labels or a sheet's empty margin.
fn label_columns(rows: &[Row], size: usize) -> usize {
    let column = |at: usize| -> Vec<Mark> {
        rows.iter().map(|row| row.marks.get(at).copied().unwrap_or(Mark::Blank)).collect()
    };
    let is_empty = |at: usize| column(at).iter().all(|&mark| mark == Mark::Blank);
    let is_label = |at: usize| counts_up(&column(at)) || !column(at).iter().any(|it| it.is_cell());
    let spare = usual_width(rows).saturating_sub(size);
    let most = (0..spare).take_while(|&at| is_empty(at) || is_label(at)).count();
    // With empty columns on both sides, the grid is where its boxes hold no symbol twice.
    let is_grid = |&first: &usize| {
        let cells = rows.iter().flat_map(|row| row.marks.iter().skip(first).take(size));
        is_empty(first + size) && is_sound(&cells.copied().collect::<Vec<_>>())
    };
    (0..most).find(is_grid).unwrap_or(most)
}
