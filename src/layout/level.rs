//! The marks that show a level at a glance, and a puzzle's number beside them.

use super::design::Design;
use super::theme::LevelMark;
use crate::grade::Tier;
use crate::page::{Align, Colour, Face, Frame, Length, Point, Rect, Stroke};

/// One mark for each tier, filled up to `tier`.
pub fn marks(design: &Design, tier: Tier, height: Length) -> Frame {
    let count = Tier::ALL.len() as f64;
    let (wide, pitch) = match design.theme.level_mark {
        LevelMark::Dots => (height, height * 1.35),
        LevelMark::Bars => (height * 0.42, height * 0.6),
    };
    let mut frame = Frame::new(pitch * (count - 1.0) + wide, height);
    let outline = Stroke::new(design.theme.cell_line.max(height / 14.0), Colour::BLACK);
    for (index, step) in Tier::ALL.into_iter().enumerate() {
        let left = pitch * index as f64;
        match design.theme.level_mark {
            LevelMark::Dots => {
                let centre = Point::new(left + wide / 2.0, height / 2.0);
                if step <= tier {
                    frame.circle(centre, height / 2.0, Colour::BLACK);
                } else {
                    frame.circle(centre, (height - outline.width) / 2.0, outline);
                }
            }
            LevelMark::Bars => {
                let tall = height * (0.4 + 0.6 * index as f64 / (count - 1.0));
                let ink = Colour::Ink(if step <= tier { 100 } else { 25 });
                frame.rect(Rect::new(left, height - tall, wide, tall), ink);
            }
        }
    }
    frame
}

/// A puzzle's number, in a frame `size` tall whose baseline is [`baseline`].
pub fn number(design: &Design, text: &str, size: Length) -> Frame {
    if design.theme.number_tab {
        let style = Face::Heading.at((size * 0.75).max(design.theme.least_size));
        let line = design.fonts.line(text, style.coloured(Colour::WHITE));
        let mut frame = Frame::new((line.width + size * 0.5).max(size * 1.3), size);
        frame.rect(frame.bounds(), Colour::BLACK);
        frame.centred(&line, frame.bounds().centre());
        frame
    } else {
        let line = design.fonts.line(text, Face::Heading.at(size));
        let mut frame = Frame::new(line.width, size);
        frame.text(&line, Point::new(Length::ZERO, baseline(design, size)), Align::Left);
        frame
    }
}

fn baseline(design: &Design, size: Length) -> Length {
    size * if design.theme.number_tab { 0.76 } else { 0.92 }
}

/// The line above a grid: the number on the left, the level's name and marks on the right.
pub fn head(design: &Design, puzzle: &str, tier: Tier, size: Length, width: Length) -> Frame {
    let mut frame = number(design, puzzle, size);
    let style = design.label.sized((size * 0.55).max(design.label.size));
    let (baseline, tall) = (baseline(design, size), design.fonts.cap_height(style));
    let marks = marks(design, tier, tall);
    let name = design.fonts.line(design.locale.tier(tier), style);
    // A narrow grid keeps the marks, which say as much as the name.
    let right = width - marks.width - tall * 0.8;
    if frame.width + tall + name.width <= right {
        frame.text(&name, Point::new(right, baseline), Align::Right);
    }
    if frame.width <= right {
        let at = Point::new(width - marks.width, baseline - tall);
        frame.place(marks, at);
    }
    frame.width = width;
    frame
}
