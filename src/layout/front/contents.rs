//! The table of contents.

use crate::layout::book::Listing;
use crate::layout::design::Design;
use crate::layout::flow::{Block, Columns};
use crate::layout::prose::Prose;
use crate::page::{Align, Colour, Face, Frame, Length, Point, Span};

pub fn pages(design: &Design, listings: &[Listing]) -> Vec<Frame> {
    let (fonts, text) = (design.fonts, design.text);
    let mut prose = Prose::new(design, design.width.min(text.size * 32.0));
    let room = prose.width - text.size * 3.0;
    let dot = fonts.line(" .", text.coloured(Colour::Ink(60)));
    for (index, listing) in listings.iter().enumerate() {
        let is_section = listing.detail.is_some();
        let style = if is_section { Face::TextBold.at(text.size) } else { text };
        let mut lines = fonts.wrap(&[Span::new(design.locale.polish(&listing.title), style)], room);
        let Some(last) = lines.last_mut() else { continue };
        let detail =
            listing.detail.iter().map(|detail| fonts.line(&format!("    {detail}"), design.label));
        for detail in detail.filter(|detail| last.width + detail.width <= room).collect::<Vec<_>>()
        {
            last.append(detail);
        }
        let dots = ((room - last.width) / dot.width).floor().max(0.0) as usize;

        let changes = index > 0 && listings[index - 1].detail.is_some() != is_section;
        prose.lines(prose.gap() * if changes { 3.0 } else { 0.8 }, Length::ZERO, None, &lines);
        let (baseline, width) = (prose.baseline(), prose.width);
        if let Some(Block { frame, .. }) = prose.blocks.last_mut() {
            let leader = fonts.line(&" .".repeat(dots), text.coloured(Colour::Ink(60)));
            frame.text(&leader, Point::new(room + text.size * 0.4, baseline), Align::Right);
            frame.text(
                &fonts.line(&listing.page.to_string(), style),
                Point::new(width, baseline),
                Align::Right,
            );
        }
    }
    let heading = design.opening(design.locale.text("page.contents"), prose.width);
    let pages = Columns::one(prose.width).pour(Some(heading), prose.blocks, design.height);
    pages.into_iter().map(|page| page.frame).collect()
}
