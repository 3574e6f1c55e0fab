//! `puzzles_from`: another edition of a volume's puzzles.

use std::path::PathBuf;

use super::section::{self, MOST_PUZZLES};
use super::table::Table;
use super::{Numbers, SectionSpec, Spec, read};
use crate::files;
use crate::problem::Problem;

/// Where an edition's puzzles come from.
#[derive(Clone, Debug)]
pub struct Edition {
    /// The volume that owns the puzzles, at the end of any chain of editions.
    pub spec: Box<Spec>,
    /// Their numbers in that volume.
    pub numbers: Numbers,
}

/// `chain` holds the specs that lead here, this one last.
pub(super) fn read(
    root: &Table,
    blocks: &[Table],
    language: &str,
    chain: &[PathBuf],
) -> Option<(Edition, Vec<SectionSpec>)> {
    let parent = parent(root, chain)?;
    let count = parent.count();
    let range = root.get("range", |value| {
        let range: Numbers = super::values::text(value)?.parse()?;
        range.within(count, "puzzle").map(|()| range)
    });
    let range = range.unwrap_or_else(|| (1..=count).collect());

    let mut first = 1;
    let mut sections = Vec::new();
    for section in &parent.sections {
        let count = (first..first + section.count).filter(|&number| range.contains(number)).count();
        first += section.count;
        // How many fit on a page depends on the trim and theme, and a name on the language.
        let name = section.name.clone().filter(|_| language == parent.book.language);
        let (per_page, solutions_per_page, block) = (None, None, None);
        sections.push(SectionSpec {
            name,
            count,
            per_page,
            solutions_per_page,
            block,
            ..section.clone()
        });
    }
    restyle(&mut sections, blocks, &parent.sections);
    sections.retain(|section| section.count > 0);

    let edition = match parent.edition {
        None => Edition { spec: Box::new(parent), numbers: range },
        Some(Edition { spec, numbers }) => {
            let chosen = numbers.iter().zip(1..).filter(|&(_, place)| range.contains(place));
            Edition { spec, numbers: chosen.map(|(number, _)| number).collect() }
        }
    };
    Some((edition, sections))
}

fn parent(root: &Table, chain: &[PathBuf]) -> Option<Spec> {
    let path = root.file("puzzles_from")?;
    let faults = if chain.iter().any(|earlier| files::is_same(earlier, &path)) {
        let names: Vec<String> =
            chain.iter().chain([&path]).map(|path| files::name_of(path)).collect();
        Problem::new(format!("puzzles_from goes round in a loop: {}", names.join(" → ")))
            .hint("one of these specs must have sections of its own in place of puzzles_from")
            .into()
    } else {
        match read::spec(&path, chain) {
            Ok((spec, faults)) if faults.0.is_empty() => return Some(spec),
            Ok((_, faults)) | Err(faults) => faults,
        }
    };
    faults.0.into_iter().for_each(|fault| root.refuse("puzzles_from", fault));
    None
}

/// Applies an edition's `[[section]]` blocks: one for one if they line up with the source's, else
/// each to every section of the size and tier that it names.
fn restyle(sections: &mut [SectionSpec], blocks: &[Table], originals: &[SectionSpec]) {
    let wanted: Vec<_> = blocks
        .iter()
        .map(|block| (block.get("size", section::shape), block.get("tier", section::tier)))
        .collect();
    let fits = |block: usize, section: usize| {
        let ((shape, tier), recipe) = (wanted[block], &originals[section].recipe);
        shape.is_none_or(|shape| shape == recipe.shape)
            && tier.is_none_or(|tier| tier == recipe.tier)
    };
    let lined_up = blocks.len() == sections.len() && (0..blocks.len()).all(|at| fits(at, at));
    for (index, block) in blocks.iter().enumerate() {
        let targets: Vec<usize> = (0..sections.len())
            .filter(|&at| if lined_up { at == index } else { fits(index, at) })
            .collect();
        let vague = !lined_up && index > 0 && wanted[index] == (None, None);
        if targets.is_empty() || vague {
            let labels: Vec<String> = originals.iter().map(SectionSpec::label).collect();
            let problem = Problem::new("this matches no one section of the source")
                .hint(format!("give the size or tier of one of these: {}", labels.join(", ")));
            block.refuse("tier", problem);
        }
        for at in targets {
            refuse_other_puzzles(block, &sections[at], originals[at].count);
            sections[at].read_look(block, index, true);
        }
    }
}

/// A copied section may repeat the source's recipe, but not depart from it.
fn refuse_other_puzzles(block: &Table, section: &SectionSpec, whole: usize) {
    let (asked, given) = (section::recipe(block, section.recipe.clone()), &section.recipe);
    let count = block.number("count", 1..=MOST_PUZZLES).map(|count| count as usize);
    let differences = [
        ("count", count.is_some_and(|count| count != section.count && count != whole)),
        ("symmetry", asked.symmetry != given.symmetry),
        ("fill", asked.fill != given.fill),
        ("empty", asked.empty != given.empty),
        ("score", asked.score != given.score),
        ("require", asked.require != given.require),
        ("source", block.has("source") && section.source.is_none()),
        ("as_printed", block.flag("as_printed").is_some_and(|flag| flag != section.as_printed)),
    ];
    for (name, _) in differences.into_iter().filter(|&(_, differs)| differs) {
        let problem = Problem::new(format!(
            "an edition cannot change \"{name}\": its puzzles are the source's"
        ))
        .hint(
            "remove this line; to take only some puzzles, put range = \"1-50\" under puzzles_from",
        );
        block.refuse(name, problem);
    }
}
