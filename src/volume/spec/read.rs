//! Reads a whole spec, table by table.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use toml::Value;

use super::document::Document;
use super::keys;
use super::section::MOST_PUZZLES;
use super::table::Table;
use super::{
    Book, CoverSpec, FontsSpec, PagesSpec, SectionSpec, Spec, ThemeChoice, edition, values,
};
use crate::files;
use crate::grade::Tiers;
use crate::kdp::{Print, Rules};
use crate::problem::{Problem, Problems};

const MOST_SECTIONS: usize = 100;

/// `chain` holds the editions whose `puzzles_from` leads here.
pub(super) fn spec(path: &Path, chain: &[PathBuf]) -> Result<(Spec, Problems), Problems> {
    let (document, entries) = Document::open(path)?;
    let faults = RefCell::default();
    let root = Table::root(&entries, path.parent().unwrap_or(Path::new("")), &faults);
    let book = Book::read(&root.table("book"));
    let own_tiers = root.get("tiers", |value| {
        let file = values::file(value, root.folder)?;
        Tiers::parse(&file, &files::read_toml(&file, 1)?)
    });
    let mut blocks = root.tables("section");
    if blocks.len() > MOST_SECTIONS {
        let problem = Problem::new(format!("a book has at most {MOST_SECTIONS} sections"));
        blocks[MOST_SECTIONS].refuse("", problem.hint("split it into volumes"));
        blocks.clear();
    }
    let (edition, sections, tiers) = if root.has("puzzles_from") {
        let chain = [chain, &[path.to_owned()]].concat();
        let (edition, sections) = edition::read(&root, &blocks, &book.language, &chain).unzip();
        let tiers = own_tiers.or_else(|| Some(edition.as_ref()?.spec.tiers.clone()));
        (edition, sections.unwrap_or_default(), tiers.unwrap_or_else(Tiers::builtin))
    } else {
        let tiers = own_tiers.unwrap_or_else(Tiers::builtin);
        (None, sections(&root, &blocks, &tiers), tiers)
    };
    let printing = root.table("print");
    let rules = printing.get("rules", |value| Rules::load(&values::file(value, root.folder)?));
    let rules = rules.unwrap_or_else(Rules::builtin);
    let spec = Spec {
        seed: root.get("seed", |value| values::number(value, 0..=i64::MAX as u64)),
        book,
        print: print(&printing, &rules),
        rules,
        tiers,
        theme: theme(&printing),
        cover: cover(&root.table("cover")),
        pages: pages(&root.table("pages")),
        fonts: fonts(&root.table("fonts")),
        strings: strings(&root),
        avoid: root.table("series").list("avoid", |value| matching(value, root.folder)).concat(),
        edition,
        sections,
        named_files: named_files(&entries, root.folder),
        document,
    };
    // These keys count the file's sections, not the spec's.
    let located = faults.take().into_iter().map(|fault| spec.document.locate(fault)).collect();
    let faults = spec.locate_all(Problems(located));
    Ok((spec, faults))
}

fn named_files(root: &toml::Table, folder: &Path) -> Vec<PathBuf> {
    let written = keys::of_files().flat_map(|(table, name)| match table {
        None => Vec::from_iter(root.get(name)),
        Some(table) => {
            let tables = root.get(table).map(values::items).unwrap_or_default();
            tables.iter().filter_map(|table| table.get(name)).collect()
        }
    });
    let texts = written.flat_map(values::items).filter_map(Value::as_str);
    texts.map(|text| values::path(text.trim(), folder)).collect()
}

fn sections(root: &Table, blocks: &[Table], tiers: &Tiers) -> Vec<SectionSpec> {
    if root.has("range") {
        let problem = Problem::new("range needs puzzles_from")
            .hint("name the spec to take the puzzles from, or remove this line");
        root.refuse("range", problem);
    }
    if root.value("section").is_none_or(|value| values::items(value).is_empty()) {
        let problem = Problem::new("the book has no section")
            .hint("add a line [[section]], and under it size = 9, tier = \"easy\" and count = 25");
        root.refuse("section", problem);
    }
    let read = |(index, block)| SectionSpec::read(block, index, tiers);
    let sections: Vec<SectionSpec> = blocks.iter().enumerate().filter_map(read).collect();
    let total: usize = sections.iter().map(|section| section.count).sum();
    if total > MOST_PUZZLES as usize {
        let problem =
            Problem::new(format!("a book has at most {MOST_PUZZLES} puzzles, not {total}"));
        root.refuse("section", problem.hint("lower the counts"));
        return Vec::new();
    }
    sections
}

fn print(table: &Table, rules: &Rules) -> Print {
    let trim = table.parsed("trim");
    let print = Print {
        trim: trim.unwrap_or_default(),
        paper: table.parsed("paper").unwrap_or_default(),
        binding: table.parsed("binding").unwrap_or_default(),
        bleed: table.flag("bleed").unwrap_or(false),
    };
    rules.accept(print).unwrap_or_else(|problem| {
        // A trim that could not be read has been refused already.
        if trim.is_some() || !table.has("trim") {
            table.refuse(if trim.is_some() { "trim" } else { "binding" }, problem);
        }
        Print::default()
    })
}

fn theme(table: &Table) -> ThemeChoice {
    let theme = table.get("theme", |value| {
        let text = values::text(value)?;
        if text.contains(['.', '/', '\\']) {
            return values::file(value, table.folder).map(ThemeChoice::File);
        }
        Ok(ThemeChoice::Named(text))
    });
    theme.unwrap_or_default()
}

fn cover(table: &Table) -> CoverSpec {
    CoverSpec {
        back_text: table.paragraphs("back_text"),
        image: table.file("image"),
        colour: table.text("colour"),
    }
}

fn pages(table: &Table) -> PagesSpec {
    PagesSpec {
        introduction: table.file("introduction"),
        about: table.file("about"),
        also_by: table.file("also_by"),
        guide: table.flag("guide").unwrap_or(true),
        log: table.flag("log").unwrap_or(true),
    }
}

fn fonts(table: &Table) -> FontsSpec {
    FontsSpec {
        text: table.file("text"),
        text_bold: table.file("text_bold"),
        text_italic: table.file("text_italic"),
        heading: table.file("heading"),
        grid: table.file("grid"),
        grid_bold: table.file("grid_bold"),
        fallback: table.list("fallback", |value| values::file(value, table.folder)),
    }
}

/// `page.contents = ".."`, `"page.contents" = ".."` and `[strings.page]` all give one dotted key.
fn strings(root: &Table) -> BTreeMap<String, String> {
    let mut strings = BTreeMap::new();
    let mut pending =
        Vec::from_iter(root.value("strings").map(|value| ("strings".to_owned(), value)));
    while let Some((path, value)) = pending.pop() {
        match (value, path.strip_prefix("strings.")) {
            (Value::Table(table), _) => {
                pending.extend(table.iter().map(|(key, value)| (format!("{path}.{key}"), value)));
            }
            (Value::String(text), Some(key)) => {
                strings.insert(key.to_owned(), text.clone());
            }
            _ => {
                let problem = Problem::new(format!("{path} must not be {value}"))
                    .hint("under [strings], write a key and its text: page.contents = \"Inside\"");
                root.refuse(&path, problem);
            }
        }
    }
    strings
}

/// The files that a path with wildcards matches: at least one.
fn matching(value: &Value, folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    let text = values::path_text(value)?;
    let plain = values::path(&text, folder);
    if plain.is_file() {
        return Ok(vec![plain]);
    }
    let base = glob::Pattern::escape(&folder.to_string_lossy());
    let pattern = Path::new(&base).join(text.replace('\\', "/"));
    let found = glob::glob(&pattern.to_string_lossy()).into_iter().flatten().flatten();
    let files: Vec<PathBuf> = found.filter(|path| path.is_file()).collect();
    if files.is_empty() { Err(values::no_file(&text, &plain)) } else { Ok(files) }
}
