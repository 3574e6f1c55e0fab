//! The hint appendix: for each puzzle the order of its cells, then its key steps.

mod key_steps;
mod legend;
mod order;

use std::sync::Arc;

use rayon::prelude::*;

use super::book::{Book, PageKind};
use super::design::Design;
use super::flow::{self, Block};
use super::level;
use super::prose::Prose;
use crate::grade::Puzzle;
use crate::locale::Alphabet;
use crate::logic::{Technique, TechniqueSet};
use crate::page::{Align, Frame, Length, Point};
use crate::volume::{Entry, Hints, Section};

use key_steps::KeySteps;
pub use order::{Form, Order, head_room};

/// Every code that the maps of these puzzles show.
fn codes<'a>(entries: impl Iterator<Item = &'a Entry>) -> TechniqueSet {
    entries.flat_map(|entry| &entry.puzzle.log.hints).map(|hint| hint.technique).collect()
}

/// Adds the appendix for `sections`, and gives each puzzle's number with its first page.
pub fn add(
    book: &mut Book,
    sections: &[(&Section, Order)],
    using_hints: usize,
    taught: &[(Technique, usize)],
) -> Vec<(usize, usize)> {
    let design = book.design;
    let legend_page = book.next();
    let all = codes(sections.iter().flat_map(|(section, _)| &section.puzzles));
    legend::add(book, all, using_hints, taught);

    let mut places: Vec<(usize, usize)> = Vec::new();
    for (section, order) in sections.iter().filter(|(section, _)| !section.puzzles.is_empty()) {
        let foot = legend::foot(design, codes(section.puzzles.iter()), legend_page);
        let height = design.height - foot.height;
        let blocks =
            section.puzzles.par_iter().flat_map_iter(|entry| blocks(design, section, order, entry));
        let pages = order.columns.pour(None, blocks.collect(), height);
        places.extend(flow::starts(&pages, book.next()));
        for mut page in pages {
            let (first, last) = (page.subjects[0], page.subjects[page.subjects.len() - 1]);
            let head =
                format!("{} · {}", design.locale.text("page.hints"), design.puzzles(first..=last));
            page.frame.stack(Length::ZERO, foot.clone(), Align::Left);
            book.push(PageKind::Hints, Some(head), page.frame);
        }
    }
    places
}

/// The hints of one 9×9 puzzle, with their legend, for the page that explains them.
pub fn sample(
    design: &Design,
    width: Length,
    as_map: bool,
    puzzle: &Puzzle,
    alphabet: &Alphabet,
) -> Vec<Block> {
    let mut prose = Prose::small(design, width);
    Order::sample(design, width, as_map).add(design, &mut prose, puzzle);
    prose.blocks[0].before = prose.gap();
    prose.keep();
    KeySteps { design, alphabet, puzzle, diagrams: None }.add(&mut prose, 2);
    let codes = puzzle.log.hints.iter().map(|hint| hint.technique).collect();
    prose.spans(prose.gap(), Length::ZERO, None, &legend::spans(design, codes, design.label.size));
    prose.blocks
}

fn blocks(design: &Design, section: &Section, order: &Order, entry: &Entry) -> Vec<Block> {
    let mut prose = Prose::small(design, order.columns.width);
    let ((gap, tall), size) = (head_room(design), design.label.size + Length::pt(3.0));
    let (left, width) = order.extent();
    let mut head = Frame::new(prose.width, tall);
    head.place(
        level::head(design, entry.number, entry.tier, size, width),
        Point::new(left, Length::ZERO),
    );
    prose.blocks.push(Block::new(gap, head).kept());

    order.add(design, &mut prose, &entry.puzzle);
    let diagrams = (section.spec.hints == Hints::Full).then_some(order.diagram);
    let steps =
        KeySteps { design, alphabet: &section.spec.alphabet, puzzle: &entry.puzzle, diagrams };
    steps.add(&mut prose, usize::MAX);
    if entry.puzzle.log.hints.len() < entry.puzzle.givens.empty_count() {
        prose.paragraphs(design.locale.text("page.hints_end"));
    }

    let mut resume = Frame::new(prose.width, design.label.size * 1.7);
    let continued =
        design.locale.format("page.continued", &[("number", &entry.number.to_string())]);
    let at = Point::new(Length::ZERO, design.label.size);
    design.write(&mut resume, &continued, design.bold_label(), at, prose.width);
    let resume = Arc::new(resume);
    for (index, block) in prose.blocks.iter_mut().enumerate() {
        block.subject = Some(entry.number);
        block.resume = (index > 0).then(|| Arc::clone(&resume));
    }
    prose.blocks
}
