//! What the codes on the maps mean: in full where the appendix opens, and at the foot of each
//! page.

use crate::grade::Tier;
use crate::layout::book::{Book, PageKind};
use crate::layout::design::Design;
use crate::layout::prose::Prose;
use crate::logic::TechniqueSet;
use crate::page::{Align, Face, Frame, Length, Point, Span};

pub fn add(book: &mut Book, codes: TechniqueSet, using_hints: usize) {
    let design = book.design;
    let Design { locale, fonts, text, .. } = design;
    let mut prose = Prose::page(design);
    prose.paragraphs(&design.pointer("page.hints_note", using_hints));
    for tier in Tier::ALL {
        let mut techniques = codes
            .iter()
            .filter(|&technique| design.spec.tiers.tier_of(technique) == Some(tier))
            .peekable();
        if techniques.peek().is_some() {
            prose.subheading(locale.tier(tier));
        }
        for technique in techniques {
            let code = fonts.line(locale.technique_code(technique), Face::LabelBold.at(text.size));
            let indent = (text.size * 3.0).max(code.width + text.size);
            let mut hanging = Frame::new(indent, prose.leading());
            hanging.text(&code, Point::new(Length::ZERO, prose.baseline()), Align::Left);
            prose.spans(
                Length::ZERO,
                indent,
                Some(hanging),
                &[Span::new(locale.technique(technique), *text)],
            );
        }
    }
    book.chapter(PageKind::Legend, locale.text("page.hints"), prose);
}

/// The codes under a rule or, where they would crowd the page, the number of the full legend.
pub fn foot(design: &Design, codes: TechniqueSet, legend_page: usize) -> Frame {
    let size = design.theme.least_size;
    let (plain, bold) = (Face::Label.at(size), Face::LabelBold.at(size));
    let spans = codes.iter().flat_map(|technique| {
        let name =
            design.locale.technique(technique).replace(' ', "\u{a0}").replace('-', "\u{2011}");
        let code = design.locale.technique_code(technique);
        [Span::new(format!("{code}\u{a0}"), bold), Span::new(name + "   ", plain)]
    });
    let mut lines = design.fonts.wrap(&spans.collect::<Vec<_>>(), design.width);
    let leading = size * 1.25;
    if leading * lines.len() as f64 > design.height * 0.1 {
        let pointer = design.pointer("page.codes_on", legend_page);
        lines = vec![design.fonts.clipped(&pointer, plain, size, design.width)];
    }
    let mut frame = Frame::new(design.width, Length::pt(7.5));
    let y = Length::pt(6.0);
    frame.line(Point::new(Length::ZERO, y), Point::new(design.width, y), design.hairline());
    for line in &lines {
        frame.height += leading;
        frame.text(line, Point::new(Length::ZERO, frame.height - size * 0.2), Align::Left);
    }
    frame
}
