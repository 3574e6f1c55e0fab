//! The illustrated guide to the techniques that this book needs.

use crate::grid::Shape;
use crate::layout::book::{Book, PageKind};
use crate::layout::design::Design;
use crate::layout::diagram;
use crate::layout::examples::Examples;
use crate::layout::prose::Prose;
use crate::logic::Technique;
use crate::page::{Align, Frame, Length, Point, Span};

pub fn add(book: &mut Book, examples: &Examples) {
    let design = book.design;
    let locale = design.locale;
    let mut prose = Prose::new(design, design.width);
    prose.paragraphs(locale.text("page.guide_text"));
    if examples.used.iter().any(|technique| !technique.is_single()) {
        prose.paragraphs(locale.text("page.diagram_key"));
    }
    for technique in examples.used.iter() {
        entry(design, &mut prose, examples, technique);
    }
    book.chapter(PageKind::Guide, locale.text("page.guide"), prose);
}

/// The side of a diagram, whose cells can hold three rows of three candidates if the page allows.
pub fn side(design: &Design) -> Length {
    let roomy = diagram::ruling(design).side(Shape::NINE, design.theme.least_size * 3.05);
    roomy.min(design.width).min(design.height * 0.62)
}

/// A wide page has all the words beside the diagram, a narrower one only those on the example,
/// and the narrowest none.
fn entry(design: &Design, prose: &mut Prose, examples: &Examples, technique: Technique) {
    let (locale, em, side) = (design.locale, design.text.size, side(design));
    let name = format!("{} ({})", locale.technique(technique), locale.technique_code(technique));
    let explain = |prose: &mut Prose| {
        prose.subheading(&name);
        prose.paragraphs(locale.guide(technique));
    };
    let Some((step, diagram)) = examples.draw(design, technique, side) else {
        return explain(prose);
    };
    let sentence = locale.wording(&examples.alphabet).full(step);
    let left = side + em * 1.2;
    let beside = prose.width - left;
    let mut caption = Prose::small(design, if beside < em * 7.0 { prose.width } else { beside });
    let spans = [
        Span::new(format!("{}  ", locale.text("page.in_diagram")), design.bold_label()),
        Span::new(sentence, design.label),
    ];
    caption.spans(caption.gap(), Length::ZERO, None, &spans);

    let mut words = Prose::new(design, beside);
    let first = prose.blocks.len();
    let before = if beside >= em * 21.0 {
        explain(&mut words);
        prose.leading() * 1.1
    } else {
        explain(prose);
        // The words stay with their picture, unless that would leave much of a page empty.
        if prose.leading() * (prose.blocks.len() - first) as f64 + side < design.height * 0.7 {
            prose.blocks[first..].iter_mut().for_each(|block| block.keep = true);
        }
        prose.gap()
    };
    if beside < em * 7.0 {
        prose.figure(before, diagram, Align::Centre);
        prose.keep();
        return prose.blocks.extend(caption.blocks);
    }
    words.blocks.extend(caption.blocks);
    let (words, band) = (words.frame(), diagram::ruling(design).band(Shape::NINE) - em * 0.2);
    let mut row = Frame::new(prose.width, side.max(band + words.height));
    row.place(diagram, Point::ORIGIN);
    row.place(words, Point::new(left, band));
    prose.figure(before, row, Align::Left);
}
