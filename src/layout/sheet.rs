//! Where things go on a page: trim, margins, and the body between running head and folio.

use super::Theme;
use crate::kdp::{Print, Rules};
use crate::page::{Length, Rect};

/// Room for a glyph that overhangs its advance, so that no ink strays into KDP's margin.
const OVERHANG: Length = Length::pt(4.0);

/// The geometry of a right-hand page. A left-hand one is its mirror image.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sheet {
    pub width: Length,
    pub height: Length,
    guides: Guides,
    /// From the top of the running head to the foot of the folio.
    printed: Rect,
    /// The height set aside for each of those two.
    band: Length,
}

/// The printer's limits on one page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guides {
    /// What is left after cutting.
    pub trim: Rect,
    /// What KDP's margins and gutter leave for ink.
    pub safe: Rect,
}

pub fn is_recto(number: usize) -> bool {
    number % 2 == 1
}

impl Sheet {
    /// For a book of so many pages, since a thick book needs a wider gutter.
    pub fn new(rules: &Rules, print: Print, theme: &Theme, pages: usize) -> Self {
        let (width, height) = rules.page_size(print);
        let within = |inside: Length, outside: Length| {
            Rect::new(inside, outside, width - inside - outside, height - outside * 2.0)
        };
        let (least, bleed) = (rules.margins(print, pages), rules.bleed(print));
        let outside = (theme.margin + bleed).max(least.outside + OVERHANG);
        let label = theme.label_size.max(theme.least_size);
        Self {
            width,
            height,
            guides: Guides {
                trim: within(Length::ZERO, bleed),
                safe: within(least.inside, least.outside),
            },
            printed: within(least.inside + theme.gutter.max(OVERHANG), outside),
            band: label + Length::pt(11.0),
        }
    }

    pub fn printed(&self, page: usize) -> Rect {
        self.facing(self.printed, page)
    }

    pub fn body(&self, page: usize) -> Rect {
        let printed = self.printed(page);
        Rect { y: printed.y + self.band, height: printed.height - self.band * 2.0, ..printed }
    }

    pub fn guides(&self, page: usize) -> Guides {
        let Guides { trim, safe } = self.guides;
        Guides { trim: self.facing(trim, page), safe: self.facing(safe, page) }
    }

    fn facing(&self, rect: Rect, page: usize) -> Rect {
        if is_recto(page) { rect } else { Rect { x: self.width - rect.right(), ..rect } }
    }
}
