//! The back: the author's text or a stock one, what the book offers, and its levels.

use super::board;
use super::jacket::{Jacket, shrunk};
use crate::page::{Align, Face, Frame, Length, Point, Rect, Span, TextStyle};
use crate::problem::Problem;
use crate::volume::Hints;

/// How much goes on the back. Each takes less room than the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Matter {
    Everything,
    NoLevels,
    TextAlone,
}

pub fn draw(jacket: &Jacket, sheet: &mut Frame) -> Result<(), Problem> {
    let body = jacket.body(jacket.wrap.back_text).inset(jacket.unit * 2.0);
    let room = jacket.band() - jacket.unit * 5.0 - body.y;
    // The author's words come first: ours make way before theirs grow small.
    let tries = [(Matter::Everything, 0.72), (Matter::NoLevels, 0.72), (Matter::TextAlone, 0.2)];
    let set = |(matter, least)| shrunk(room, least, |it| column(jacket, body.width, matter, it));
    let column = tries.into_iter().find_map(set).ok_or_else(|| {
        let key =
            if jacket.spec.cover.back_text.is_some() { "cover.back_text" } else { "book.title" };
        Problem::new("the text is too long for the back of the cover").hint("shorten it").key(key)
    })?;
    let top = body.y + (room - column.height) / 2.0;
    sheet.place(column, Point::new(body.x, top));
    imprint(jacket, sheet, body.x);
    Ok(())
}

fn column(jacket: &Jacket, width: Length, matter: Matter, scale: f64) -> Frame {
    let (spec, palette, unit) = (jacket.spec, jacket.palette, jacket.unit * scale);
    let heading = jacket.type_of(Face::Heading, 7.0 * scale, palette.accent);
    let mut frame = jacket.aligned(&spec.book.title, heading, (width, 2), Align::Left);
    frame.height += unit;
    let style = jacket.type_of(Face::Label, 3.5 * scale, palette.on_ground);
    let stock = if spec.is_graded() { jacket.locale.text("cover.blurb") } else { "" };
    let text = spec.cover.back_text.as_deref().unwrap_or(stock);
    for text in text.lines().filter(|line| !line.trim().is_empty()) {
        frame.stack(unit * 2.0, paragraph(jacket, text, style, width), Align::Left);
    }
    if matter <= Matter::NoLevels {
        frame.stack(unit * 3.0, offers(jacket, style, width), Align::Left);
    }
    if matter == Matter::Everything {
        frame.stack(unit * 7.0, levels(jacket, width, scale), Align::Left);
    }
    frame
}

fn paragraph(jacket: &Jacket, text: &str, style: TextStyle, width: Length) -> Frame {
    let mut frame = Frame::new(width, Length::ZERO);
    for line in jacket.fonts.wrap(&[Span::new(jacket.locale.polish(text), style)], width) {
        frame.text(&line, Point::new(Length::ZERO, frame.height + style.size), Align::Left);
        frame.height += style.size * 1.4;
    }
    frame
}

/// Only what is true of this book.
fn offers(jacket: &Jacket, style: TextStyle, width: Length) -> Frame {
    let (spec, em) = (jacket.spec, style.size);
    let offers = [
        ("cover.logic", spec.is_graded()),
        ("cover.hints", spec.sections.iter().any(|section| section.hints != Hints::None)),
        ("cover.guide", spec.pages.guide),
        ("cover.solutions", true),
    ];
    let mut frame = Frame::new(width, Length::ZERO);
    let texts = offers.into_iter().filter(|it| it.1).map(|it| jacket.locale.text(it.0));
    for text in texts.filter(|text| !text.is_empty()) {
        let bullet = Rect::new(Length::ZERO, frame.height + em * 0.75, em * 0.62, em * 0.62);
        frame.rect(bullet, jacket.palette.accent);
        let bold = TextStyle { face: Face::LabelBold, ..style };
        frame.stack(em * 0.4, paragraph(jacket, text, bold, width - em * 1.4), Align::Right);
    }
    frame
}

/// For each tier the pattern of its first puzzle, its name and its count.
fn levels(jacket: &Jacket, width: Length, scale: f64) -> Frame {
    let (locale, palette, unit) = (jacket.locale, jacket.palette, jacket.unit * scale);
    let side = (unit * 19.0).min(width * 0.22);
    let pitch = ((width - side) / 3.0).min(side * 1.4);
    let mut frame = Frame::new(width, Length::ZERO);
    for (index, (tier, count)) in jacket.tiers().into_iter().enumerate() {
        let first = jacket.volume.entries().find(|entry| entry.tier == tier);
        let mut card = first.map_or(Frame::new(side, side), |entry| {
            board::miniature(jacket, &entry.puzzle.givens, side)
        });
        let name = jacket.type_of(Face::Heading, 3.6 * scale, palette.accent);
        card.stack(unit * 1.4, jacket.lines(locale.tier(tier), name, side, 1), Align::Centre);
        let count = locale.count("cover.puzzles", count, &[]);
        let small = jacket.type_of(Face::Label, 2.8 * scale, palette.on_ground);
        card.stack(Length::ZERO, jacket.lines(&count, small, side, 1), Align::Centre);
        frame.height = frame.height.max(card.height);
        frame.place(card, Point::new(pitch * index as f64, Length::ZERO));
    }
    frame
}

/// The series, volume and publisher, in the band beside the barcode, if they fit there.
fn imprint(jacket: &Jacket, sheet: &mut Frame, left: Length) {
    let (book, barcode) = (&jacket.spec.book, jacket.wrap.barcode.rect());
    let width = barcode.x - left - jacket.unit * 4.0;
    let names = [
        (book.series.clone(), Face::Heading),
        (jacket.volume_label(), Face::Heading),
        (book.publisher.clone(), Face::LabelBold),
    ];
    let set = |scale: f64| {
        let mut frame = Frame::new(width, Length::ZERO);
        for (text, face) in names.iter().filter_map(|(text, face)| Some((text.as_ref()?, *face))) {
            let style = jacket.type_of(face, 3.4 * scale, jacket.palette.on_accent);
            let lines = jacket.aligned(text, style, (width, 2), Align::Left);
            frame.stack(jacket.unit * 0.5, lines, Align::Left);
        }
        frame
    };
    if let Some(frame) = shrunk(barcode.height, 0.3, set) {
        let top = barcode.centre().y - frame.height / 2.0;
        sheet.place(frame, Point::new(left, top));
    }
}
