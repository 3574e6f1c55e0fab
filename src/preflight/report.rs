//! `report.txt`: what to enter in KDP's form, cost, preflight findings, and the puzzles' figures.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::ink::figure;
use super::{Preflight, prices};
use crate::kdp::Binding;
use crate::locale::Locale;
use crate::logic::Technique;
use crate::page::Length;
use crate::problem::Problem;
use crate::volume::{Section, Spec, Volume};

/// The report on a built book. `warnings` are those of the build itself.
pub fn report(volume: &Volume, [interior, cover]: &[Preflight; 2], warnings: &[Problem]) -> String {
    let (spec, pages) = (&volume.spec, interior.pages);
    let mut checks = vec![interior.to_string(), cover.to_string()];
    checks.extend(warnings.iter().map(|warning| {
        // Without its place, which would tie the report to the folder it was built from.
        format!("Warning: {}", Problem { place: None, ..warning.clone() })
    }));
    checks
        .push("This is not KDP's own previewer: page through that too, and order a proof.".into());
    let sections: Vec<String> = volume.sections.iter().filter_map(section).collect();
    let parts = [
        ("KDP's form: details", details(spec)),
        ("KDP's form: content", content(spec, pages)),
        ("Cost and royalty for each copy", prices(&spec.rules, spec.print, pages)),
        ("Preflight", format!("  {}", checks.join("\n").replace('\n', "\n  "))),
        ("Puzzles", sections.join("\n\n")),
    ];
    let parts =
        parts.map(|(title, body)| format!("{title}\n{}\n{body}\n", "-".repeat(title.len())));
    parts.join("\n")
}

fn field(label: &str, value: impl Display) -> String {
    format!("  {label:<24}{}", value.to_string().replace('\n', " "))
}

fn details(spec: &Spec) -> String {
    let book = &spec.book;
    let language = Locale::builtin(&book.language).ok().filter(|_| book.locale.is_none());
    let fields = [
        ("Language", language.map(|locale| locale.text("language.english_name").into())),
        ("Title", Some(book.title.clone())),
        ("Subtitle", book.subtitle.clone()),
        ("Series", book.series.clone()),
        ("Number in the series", book.volume.map(|number| number.to_string())),
        ("Author", book.author.clone()),
        ("Low-content book", Some("No: KDP does not count a puzzle book as one".into())),
    ];
    let mut lines: Vec<String> =
        fields.into_iter().filter_map(|(label, value)| Some(field(label, value?))).collect();
    lines.push("  Enter the title, subtitle and author exactly as they stand here.".into());
    if spec.edition.is_some() {
        lines.push(
            "  These puzzles are also in another volume. KDP forbids content repeated across books:\n  \
             list this one as another format or edition of that title, and say so in its description."
                .into(),
        );
    }
    lines.join("\n")
}

fn content(spec: &Spec, pages: usize) -> String {
    let (book, print) = (&spec.book, spec.print);
    let wrap = spec.rules.wrap(print, pages);
    let inches = |length: Length| format!("{:.3}", length.to_inches());
    let [width, height] =
        [print.trim.width(), print.trim.height()].map(|it| figure(it.to_mm() / 10.0, 2));
    let listed = spec.rules.trims(print.binding).any(|trim| trim == print.trim);
    let custom = if listed { "" } else { ", as a custom size" };
    let format = match print.binding {
        Binding::Paperback => "Paperback",
        Binding::Hardcover => "Hardcover",
    };
    let mut lines = vec![
        field("Format", format),
        field(
            "ISBN",
            book.isbn
                .as_deref()
                .unwrap_or("Take KDP's free one; to print it, set book.isbn and build again"),
        ),
    ];
    let imprint = |name| field("Imprint", format!("{name}, if the ISBN is your own"));
    lines.extend(book.publisher.as_ref().map(imprint));
    let (sheet, spine) =
        ([wrap.width, wrap.height].map(inches).join(" × "), inches(wrap.spine.width()));
    lines.extend([
        field("Ink and paper", format!("Black & white interior with {} paper", print.paper)),
        field("Trim size", format!("{} ({width} × {height} cm){custom}", print.trim)),
        field("Bleed", if print.bleed { "Bleed" } else { "No bleed" }),
        field("Cover finish", "Matte or glossy, as you like"),
        field("Reading direction", "Left to right"),
        field("Manuscript", format!("interior.pdf, {pages} pages")),
        field("Cover", format!("cover.pdf, {sheet} in, with a spine of {spine} in")),
        field("Barcode", "The cover has none: let KDP add it"),
        field(
            "AI-generated content",
            "Yes for the stock text (rules, guide, wording of hints, cover",
        ),
        field("", "text) and its translations, which are model-written, unless you"),
        field("", "replaced them. The puzzles come from an algorithm, not a model."),
    ]);
    lines.join("\n")
}

/// The least, the median and the greatest.
fn spread(values: impl Iterator<Item = usize>) -> String {
    let mut values: Vec<usize> = values.collect();
    values.sort_unstable();
    let (least, median, most) = (values[0], values[values.len() / 2], values[values.len() - 1]);
    if least == most { least.to_string() } else { format!("{least} to {most}, median {median}") }
}

fn section(section: &Section) -> Option<String> {
    let (first, last) = (section.puzzles.first()?, section.puzzles.last()?);
    let puzzles = section.puzzles.iter().map(|entry| &entry.puzzle);
    let mut uses: BTreeMap<Technique, (usize, usize)> = BTreeMap::new();
    for (technique, steps) in puzzles.clone().flat_map(|puzzle| puzzle.techniques()) {
        let (in_puzzles, in_all) = uses.entry(technique).or_default();
        *in_puzzles += 1;
        *in_all += steps;
    }
    let name = section.spec.name.as_ref().map_or(String::new(), |name| format!("{name}: "));
    let recipe = &section.spec.recipe;
    let mut lines = vec![
        format!(
            "  {name}{} {}, numbers {} to {}",
            recipe.shape, recipe.tier, first.number, last.number
        ),
        field("  Score", spread(puzzles.clone().map(|it| it.score as usize))),
        field("  Effort, seconds", spread(puzzles.clone().map(|it| it.effort.round() as usize))),
        field("  Empty cells", spread(puzzles.map(|it| it.givens.empty_count()))),
        field("  Technique", "puzzles   steps"),
    ];
    lines.extend(uses.into_iter().map(|(technique, (puzzles, steps))| {
        field(&format!("    {technique}"), format!("{puzzles:>7} {steps:>7}"))
    }));
    Some(lines.join("\n"))
}
