//! What layout would refuse, found before any puzzle exists.

use super::back::{guide, log};
use super::book::{Book, PageKind};
use super::design::Design;
use super::examples::Examples;
use super::hints::{self, Form, Order};
use super::interior::compose;
use super::plan::{self, Plan};
use super::{Style, characters};
use crate::grade::Tier;
use crate::page::Length;
use crate::problem::{Problem, Problems};
use crate::volume::{Hints, Section, SectionSpec, Spec, Volume};

/// Key steps vary with the puzzles. A book is refused only if it is too long with these few, and
/// the count that is offered fits with these many, as shares of the usual amount.
const FEW: f64 = 0.8;
const MANY: f64 = 1.25;

/// Missing characters, counts of grids that would not be legible, and too many pages.
pub fn foresee(spec: &Spec, style: &Style) -> Problems {
    let mut problems = characters::check(spec, style);
    problems.0.extend(super::cover::faults(spec, style).0);
    if let Err(found) = check_length(spec, style) {
        problems.0.extend(found.0);
    }
    problems
}

fn check_length(spec: &Spec, style: &Style) -> Result<(), Problems> {
    let empty = |spec: &SectionSpec| Section { spec: spec.clone(), puzzles: Vec::new() };
    let bare = Volume { spec: spec.clone(), sections: spec.sections.iter().map(empty).collect() };
    let (examples, limit) = (Examples::new(&bare), *spec.rules.page_limits(spec.print).end());
    let design = Design::new(spec, style, fewest_pages(spec, style));
    let (book, ..) = compose(&design, &bare, &examples, 1)?;
    let padding = [PageKind::SpareGrids, PageKind::Notes];
    // Half of the sections need a page more, to start on the right.
    let fixed = book.next() - 1 - book.count(&padding) + spec.sections.len() / 2;
    let pages = fixed + varying(&design, 1.0, FEW)?;
    if pages <= limit {
        return Ok(());
    }
    let thickest = Design::new(spec, style, limit);
    let design = if varying(&thickest, 1.0, FEW).is_ok() { thickest } else { design };
    let total = spec.count();
    let fits = |count: &usize| {
        let more = varying(&design, *count as f64 / total as f64, MANY);
        more.is_ok_and(|more| fixed + spec.sections.len() + more <= limit)
    };
    let most = Vec::from_iter(1..total).partition_point(fits);
    Err(refusal(spec, &format!("about {}", fixed + varying(&design, 1.0, 1.0)?), most).into())
}

/// No more than the book will have.
pub(super) fn fewest_pages(spec: &Spec, style: &Style) -> usize {
    let (least, most) = spec.rules.page_limits(spec.print).into_inner();
    varying(&Design::new(spec, style, least), 1.0, 0.0).unwrap_or(least).clamp(least, most)
}

/// The pages that depend on the puzzles, if each section had `share` of its count, and `steps`
/// times the usual amount of key steps.
fn varying(design: &Design, share: f64, steps: f64) -> Result<usize, Problems> {
    let spec = design.spec;
    let plans = plan::sections(design, spec.sections.iter())?;
    let mut pages = 0.0;
    for (section, Plan { puzzles, solutions, hints }) in spec.sections.iter().zip(&plans) {
        let count = (section.count as f64 * share).ceil();
        pages += (count / puzzles.per_page as f64).ceil() + count / solutions.per_page as f64;
        if let Some(order) = hints {
            pages += (count * hint_pages(design, section, order, steps)).ceil();
        }
        if spec.pages.log {
            pages += count / log::per_page(design);
        }
    }
    let hardest = spec.sections.iter().map(|section| section.recipe.tier).max();
    if let Some(tier) = hardest.filter(|_| spec.pages.guide) {
        pages += steps.min(1.0) * spec.tiers.allows(tier).len() as f64 * guide::share(design);
    }
    Ok(pages as usize)
}

/// The share of a page that one puzzle's hints take.
fn hint_pages(design: &Design, section: &SectionSpec, order: &Order, steps: f64) -> f64 {
    let (recipe, em) = (&section.recipe, design.label.size);
    let (leading, (gap, head)) = (em * 1.24, hints::head_room(design));
    let empty = recipe.empty.unwrap_or(design.spec.tiers.target_empty(recipe.tier, recipe.shape));
    let (block, lines) = match order.form {
        Form::Map { side, .. } => (gap + head + side, 0.0),
        Form::List { tabs, .. } => (Length::ZERO, empty.div_ceil(tabs.count) as f64 + 2.0),
    };
    let (letters, diagrams) = usual_key_steps(recipe.tier, recipe.shape.size());
    let mut rest = leading * (lines + steps * letters * (em * 0.56 / order.columns.width));
    if section.hints == Hints::Full {
        rest += order.diagram * 1.4 * steps * diagrams;
    }
    let height = design.height - em * 2.0;
    let per_column = if recipe.tier == Tier::Easy && lines == 0.0 {
        ((height + gap) / block).floor().max(1.0)
    } else {
        // A map that does not fit leaves the foot of a column empty.
        ((height - block * 0.4 * steps) / (block + rest)).max(height / (height + rest))
    };
    1.0 / (per_column * order.columns.count as f64)
}

/// The letters in a puzzle's key steps and the diagrams among them, measured on generated books.
fn usual_key_steps(tier: Tier, size: usize) -> (f64, f64) {
    let (letters, diagrams) = match tier {
        Tier::Easy => (0.0, 0.0),
        Tier::Medium => (250.0, 0.0),
        Tier::Hard => (450.0, 1.3),
        Tier::Expert => (650.0, 2.0),
    };
    (letters * (size as f64 / 9.0), diagrams)
}

/// For a book that has been laid out, and has more pages than the printer binds.
pub(super) fn too_long(volume: &Volume, book: &Book) -> Problem {
    use PageKind::{Hints, Log, Puzzles, Solutions};
    let (spec, pages) = (&volume.spec, book.next() - 1);
    let varying = book.count(&[Puzzles, Hints, Solutions, Log]);
    // Each section's pages round up, whatever its count.
    let fixed = pages - varying + 3 * volume.sections.len();
    let room = spec.rules.page_limits(spec.print).end().saturating_sub(fixed);
    refusal(spec, &pages.to_string(), volume.entries().count() * room / varying.max(1))
}

fn refusal(spec: &Spec, pages: &str, most: usize) -> Problem {
    let (print, limit) = (spec.print, *spec.rules.page_limits(spec.print).end());
    let largest = spec.sections.iter().enumerate().max_by_key(|(_, section)| section.count);
    Problem::new(format!(
        "the book would have {pages} pages, and KDP binds at most {limit} in a {} of {} on {} paper",
        print.binding, print.trim, print.paper
    ))
    .hint(format!(
        "{most} puzzles would fit, shared among the sections as they are now; \
         a larger per_page, or hints = \"none\", makes room for more"
    ))
    .key(format!("section.{}.count", largest.map_or(0, |(index, _)| index)))
}
