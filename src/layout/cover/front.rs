//! The front, made to be read as a thumbnail: a huge title, a grid, the count and the levels.

use super::board;
use super::jacket::{Jacket, shrunk};
use crate::page::{Align, Colour, Face, Frame, Length, Point, Rect};
use crate::problem::Problem;

/// From this size of type a book may call itself large print.
const LARGE_PRINT: Length = Length::pt(18.0);

pub fn draw(jacket: &Jacket, sheet: &mut Frame) -> Result<(), Problem> {
    let (body, unit) = (jacket.body(jacket.wrap.front_text), jacket.unit);
    let is_wide = body.width > body.height * 1.1;
    let (width, room) = match is_wide {
        true => (body.width * 0.44, jacket.band() - body.y - unit * 4.0),
        false => (body.width, body.height * 0.33),
    };
    let too_long = |key: &str, what: &str| {
        let message = format!("the {what} too long for the cover");
        Problem::new(message).hint("use fewer words, or a larger trim").key(key)
    };
    let head = shrunk(room, 0.1, |scale| head(jacket, width, scale))
        .ok_or_else(|| too_long("book.title", "title, subtitle and series are"))?;
    let foot =
        shrunk(body.bottom() - jacket.band() - unit * 2.0, 0.1, |it| foot(jacket, width, it))
            .ok_or_else(|| too_long("book.author", "author's name is"))?;

    let foot_top = body.bottom() - foot.height;
    let (head_top, stage) = if is_wide {
        let left = body.x + width + unit * 7.0;
        let stage = Rect { x: left, width: body.right() - left, ..body };
        (body.y + (room - head.height) / 2.0, stage)
    } else {
        let spare = foot_top - body.y - head.height - unit * 9.5;
        let side = spare.min(body.width * 0.88);
        let top = body.y + (spare - side) * 0.45;
        let y = top + head.height + unit * 4.5 + (spare - side) * 0.35;
        (top, Rect { y, height: side, ..body })
    };
    sheet.place(head, Point::new(body.x, head_top));
    sheet.place(foot, Point::new(body.x, foot_top));

    let side = stage.width.min(stage.height);
    let card = Rect::around(stage.centre(), side, side);
    // The largest size in the book is the one that sells it.
    let sections = jacket.volume.sections.iter().rev();
    let firsts = sections.filter_map(|section| Some((&section.spec, section.puzzles.first()?)));
    if let Some((section, entry)) = firsts.max_by_key(|it| it.0.recipe.shape.size()) {
        board::draw(jacket, sheet, card, &entry.puzzle.givens, &section.alphabet);
    }
    // As far off the card as the margin or the words beside it allow.
    let radius = (side * 0.18).max(unit * 11.0);
    let (x, y) = match is_wide {
        true => (card.x + radius * 0.75, card.bottom() - radius * 0.1),
        false => ((card.x - radius * 0.35).max(body.x + radius * 0.72), card.y + radius * 1.2),
    };
    badge(jacket, sheet, Point::new(x, y.min(body.bottom() - radius * 0.75)), radius);
    Ok(())
}

/// The title around its word "Sudoku", which is what a buyer scans a page of covers for.
fn around_sudoku(title: &str) -> Option<[String; 3]> {
    let words: Vec<&str> = title.split(' ').collect();
    let at = words.iter().position(|word| word.to_lowercase().starts_with("sudoku"))?;
    Some([&words[..at], &words[at..=at], &words[at + 1..]].map(|words| words.join(" ")))
}

fn head(jacket: &Jacket, width: Length, scale: f64) -> Frame {
    let (book, palette, unit) = (&jacket.spec.book, jacket.palette, jacket.unit * scale);
    let mut frame = Frame::new(width, Length::ZERO);
    let add = |frame: &mut Frame, gap: f64, text: &str, (face, units, colour), most| {
        if !text.trim().is_empty() {
            let style = jacket.type_of(face, units * scale, colour);
            let gap = if frame.height > Length::ZERO { unit * gap } else { Length::ZERO };
            frame.stack(gap, jacket.lines(text, style, width, most), Align::Centre);
        }
    };
    let series = book.series.as_deref().unwrap_or_default();
    add(&mut frame, 0.0, series, (Face::LabelBold, 3.6, palette.on_ground), 2);
    match around_sudoku(&jacket.locale.polish(&book.title)) {
        Some([before, word, after]) => {
            let lesser = (Face::Heading, 12.5, palette.accent);
            let most = |text: &str| if text.chars().count() > 22 { 2 } else { 1 };
            add(&mut frame, 1.0, &before, lesser, most(&before));
            frame.stack(unit * 1.2, headline(jacket, &word, width, scale), Align::Centre);
            add(&mut frame, 1.0, &after, lesser, most(&after));
        }
        None => add(&mut frame, 1.0, &book.title, (Face::Heading, 20.0, palette.on_ground), 2),
    }
    // It starts small, so it gives way slowly.
    let subtitle = book.subtitle.as_deref().unwrap_or_default();
    add(&mut frame, 1.4, subtitle, (Face::LabelBold, 3.9 / scale.sqrt(), palette.on_ground), 2);
    frame
}

/// One word from margin to margin, with no room above or below its ink.
fn headline(jacket: &Jacket, word: &str, width: Length, scale: f64) -> Frame {
    let style = jacket.type_of(Face::Heading, 26.0, jacket.palette.on_ground);
    let full = (width / jacket.fonts.line(word, style).width).min(1.0);
    // It gives way more slowly than the words around it.
    let size = style.size * full * scale.powf(0.7);
    if size < jacket.least {
        return jacket.lines(word, style.sized(jacket.least), width, 1);
    }
    let line = jacket.fonts.line(word, style.sized(size));
    let (above, below) = line.reach();
    let mut frame = Frame::new(width, above + below);
    frame.text(&line, Point::new(width / 2.0, above), Align::Centre);
    frame
}

/// The levels and sizes, then the author and the volume.
fn foot(jacket: &Jacket, width: Length, scale: f64) -> Frame {
    let (locale, ink) = (jacket.locale, jacket.palette.on_accent);
    let tiers: Vec<&str> = jacket.tiers().iter().map(|it| locale.tier(it.0)).collect();
    let levels = match tiers[..] {
        [first, _, .., last] => locale.format("cover.range", &[("first", first), ("last", last)]),
        _ => locale.list(&tiers),
    };
    let shapes: Vec<String> = jacket.shapes().iter().map(ToString::to_string).collect();
    // What the title says already is not said again.
    let plain = |text: &str| text.to_lowercase().replace('x', "×");
    let is_news = |fact: &str| !plain(&jacket.spec.book.title).contains(&plain(fact));
    let large = locale.text("cover.large_print");
    let facts = [
        (jacket.style.theme.least_size >= LARGE_PRINT && is_news(large)).then(|| large.into()),
        Some(levels),
        shapes.iter().any(|shape| is_news(shape)).then(|| locale.list(&shapes)),
    ];
    let names = [jacket.spec.book.author.clone(), jacket.volume_label()];
    let mut frame = Frame::new(width, Length::ZERO);
    for (parts, face, units) in [(&facts[..], Face::Heading, 5.8), (&names, Face::LabelBold, 4.0)] {
        let text = parts.iter().flatten().cloned().collect::<Vec<_>>().join("\u{a0} ·  ");
        let line = jacket.lines(&text, jacket.type_of(face, units * scale, ink), width, 1);
        frame.stack(jacket.unit * 0.6, line, Align::Centre);
    }
    frame
}

/// The number of puzzles, in a disc.
fn badge(jacket: &Jacket, sheet: &mut Frame, centre: Point, radius: Length) {
    sheet.circle(centre, radius, Colour::WHITE);
    sheet.circle(centre, radius * 0.93, jacket.palette.spark);
    let count = jacket.spec.count();
    let text = jacket.locale.count("cover.puzzles", count, &[]);
    let (first, rest) = text.split_once(' ').unwrap_or((&text, ""));
    for (words, size, width, rise) in [(first, 0.8, 1.45, 0.16), (rest, 0.3, 1.3, -0.4)] {
        let style = Face::Heading.at((radius * size).max(jacket.least)).coloured(Colour::WHITE);
        let line = jacket.fonts.clipped(words, style, jacket.least, radius * width);
        sheet.centred(&line, Point::new(centre.x, centre.y - radius * rise));
    }
}
