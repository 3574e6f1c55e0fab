//! Tells from its size alone what a PDF is meant to be.

use std::fmt;

use hayro::kurbo::Size;

use super::document::Document;
use super::ink::{points, same_size};
use super::marks;
use crate::kdp::{Binding, Paper, Print, Rules, Trim};
use crate::page::Length;
use crate::problem::Problem;

/// One of the two files of a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Interior,
    Cover,
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["interior", "cover"][*self as usize])
    }
}

/// What a file is, how it is to be printed, and the page count of its book. `stated` gives what
/// pages cannot show: paper, binding, and bleed in a custom trim.
pub fn identify(pdf: &[u8], rules: &Rules, stated: Print) -> Result<(Part, Print, usize), Problem> {
    let document = Document::open(pdf)?;
    let sizes: Vec<Size> = document.pages().iter().map(marks::size).collect();
    // The commonest size, so that a stray first page is the one at fault.
    let votes = |size: &&Size| sizes.iter().filter(|other| same_size(**size, **other)).count();
    let size = *sizes.iter().take(1000).rev().max_by_key(votes).unwrap_or(&Size::ZERO);
    Ok(match cover(size, rules, stated.paper).filter(|_| sizes.len() == 1) {
        Some((print, pages)) => (Part::Cover, print, pages),
        None => (Part::Interior, interior(size, rules, stated), sizes.len()),
    })
}

fn interior(size: Size, rules: &Rules, stated: Print) -> Print {
    let trims = Binding::ALL.into_iter().flat_map(|binding| rules.trims(binding));
    let mut listed =
        trims.flat_map(|trim| [stated.bleed, true].map(|bleed| Print { trim, bleed, ..stated }));
    listed.find(|&print| same_size(size, points(rules.page_size(print)))).unwrap_or_else(|| {
        let bleed = rules.bleed(stated);
        let trim = Trim::new(Length::pt(size.width) - bleed, Length::pt(size.height) - bleed * 2.0);
        Print { trim, ..stated }
    })
}

/// The book in a listed trim whose cover is nearest to this size, if any is near.
fn cover(size: Size, rules: &Rules, paper: Paper) -> Option<(Print, usize)> {
    let prints = Binding::ALL.into_iter().flat_map(|binding| {
        rules.trims(binding).map(move |trim| Print { trim, paper, binding, bleed: false })
    });
    let books = prints.flat_map(|print| {
        rules.page_limits(print).filter(|pages| pages % 2 == 0).map(move |pages| (print, pages))
    });
    let sheets = books.map(|(print, pages)| {
        let wrap = rules.wrap(print, pages);
        ((print, pages), points((wrap.width, wrap.height)))
    });
    let miss = |sheet: Size| (sheet.width - size.width).abs();
    let near = sheets.filter(|&(_, sheet)| same_size(sheet, size));
    near.min_by(|a, b| miss(a.1).total_cmp(&miss(b.1))).map(|(book, _)| book)
}
