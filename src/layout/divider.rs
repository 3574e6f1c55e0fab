//! The page that opens a section or an appendix.

use super::design::Design;
use super::grid::{Drawing, Ruling};
use super::level;
use crate::grade::Tier;
use crate::grid::Grid;
use crate::page::{Align, Colour, Face, Frame, Length};

#[derive(Default)]
pub struct Divider<'a> {
    pub tier: Option<Tier>,
    pub title: &'a str,
    pub subtitle: Option<String>,
    pub note: &'a str,
    /// Its givens make the ornament.
    pub grid: Option<&'a Grid>,
}

impl Divider<'_> {
    pub fn page(&self, design: &Design) -> Frame {
        let (align, width, text) = (design.theme.align, design.width, design.text);
        let mut parts = Frame::new(width, Length::ZERO);
        if let Some(tier) = self.tier {
            parts.stack(Length::ZERO, level::marks(design, tier, design.title.size * 0.36), align);
        }
        let title = design.display(self.title, design.title, width, design.height * 0.3);
        parts.stack(text.size, title, align);
        parts.stack(text.size * 0.8, design.flourish(), align);
        if let Some(subtitle) = &self.subtitle {
            let style = Face::Label.at(text.size * 1.1);
            parts.stack(
                text.size * 1.3,
                design.display(subtitle, style, width, design.height * 0.15),
                align,
            );
        }
        let measure = width.min(text.size * 26.0);
        let note =
            design.display(self.note, Face::TextItalic.at(text.size), measure, design.height * 0.5);
        // The note repeats the page on levels, so a small page does without.
        if parts.height + text.size + note.height <= design.height {
            parts.stack(text.size, note, align);
        }
        if let Some(ornament) =
            self.grid.and_then(|grid| ornament(design, grid, design.height * 0.8 - parts.height))
        {
            parts.stack(design.title.size, ornament, align);
        }
        sunk(design, parts)
    }
}

/// The pattern of a puzzle's givens, if `room` is enough for it and the space above it.
pub fn ornament(design: &Design, grid: &Grid, room: Length) -> Option<Frame> {
    let side = (room - design.title.size).min(design.width.min(design.height) * 0.36);
    (side >= Length::inches(1.0)).then(|| {
        let ruling = Ruling::light(design.theme);
        let mut drawing =
            Drawing::new(design.fonts, grid.shape(), ruling, ruling.cell(grid.shape(), side));
        drawing.shade_filled(grid, Colour::Ink(28));
        drawing.finish()
    })
}

/// `parts` a little above the middle of the page, where the eye expects them.
pub fn sunk(design: &Design, parts: Frame) -> Frame {
    let mut page = Frame::new(design.width, Length::ZERO);
    page.stack(((design.height - parts.height) * 0.4).max(Length::ZERO), parts, Align::Centre);
    page
}
