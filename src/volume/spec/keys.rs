//! Every key that a spec may hold. The reader and the JSON Schema both go by this list.

/// What a key holds, as far as an editor needs to know.
#[derive(Clone, Copy)]
pub enum Kind {
    Text,
    Number,
    Flag,
    /// One text or a list of them.
    Texts,
    /// A path from the spec's folder.
    File,
    Files,
    /// A lowest and a highest number.
    Span,
    /// Text, for which these are offered.
    Choice(fn() -> Vec<String>),
    Size,
    Table(&'static [Key]),
    Tables(&'static [Key]),
    /// A table whose keys are the locale's.
    Strings,
}

pub struct Key {
    pub name: &'static str,
    pub kind: Kind,
    pub about: &'static str,
}

use Kind::{Choice, File, Files, Flag, Number, Size, Span, Strings, Table, Tables, Text, Texts};

use super::Hints;
use super::values::names;
use crate::generate::{Fill, Symmetry};
use crate::grade::Tier;
use crate::kdp::{Binding, Paper, Rules};
use crate::locale::Locale;

const fn key(name: &'static str, kind: Kind, about: &'static str) -> Key {
    Key { name, kind, about }
}

fn owned(words: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    words.into_iter().map(|word| word.to_string()).collect()
}

fn trims() -> Vec<String> {
    Rules::builtin().trims(Binding::Paperback).map(|trim| trim.id()).collect()
}

pub const ROOT: &[Key] = &[
    key("seed", Number, "Decides which puzzles are drawn. By default, chosen at random."),
    key("puzzles_from", File, "The spec of the volume whose puzzles this edition prints."),
    key("range", Text, "With puzzles_from, the numbers to take, such as \"1-50\"."),
    key("tiers", File, "Your own copy of tiers.toml."),
    key("book", Table(BOOK), "What the title and copyright pages say."),
    key("print", Table(PRINT), "The physical book and its look."),
    key("cover", Table(COVER), "The cover."),
    key("pages", Table(PAGES), "Your own pages, and which stock pages to print."),
    key("fonts", Table(FONTS), "Your own TrueType (.ttf) files."),
    key("strings", Strings, "Your own words for any of the stock texts."),
    key("series", Table(SERIES), "Other books whose puzzles must not come again."),
    key("section", Tables(SECTION), "A run of puzzles of one size and tier."),
];

const BOOK: &[Key] = &[
    key("title", Text, "The title, as in the KDP listing."),
    key("subtitle", Text, "The subtitle."),
    key("author", Text, "The author's name."),
    key("series", Text, "The name of the series."),
    key("volume", Number, "The book's number in its series."),
    key("isbn", Text, "The ISBN, with or without hyphens."),
    key("year", Number, "The year of publication."),
    key("publisher", Text, "The publisher or imprint."),
    key("copyright", Text, "Your own copyright notice."),
    key("dedication", Text, "A dedication."),
    key("language", Choice(|| owned(Locale::codes())), "The language of the book."),
    key("locale", File, "Your own language file."),
];

const PRINT: &[Key] = &[
    key("trim", Choice(trims), "The page size, in inches or as \"210x297mm\"."),
    key("paper", Choice(|| owned(Paper::ALL)), "The paper."),
    key("binding", Choice(|| owned(Binding::ALL)), "The binding."),
    key("bleed", Flag, "Whether the pages are made with bleed."),
    key("theme", File, "classic, modern, large-print, or your own .toml file."),
    key("rules", File, "Your own corrections to kdp.toml."),
];

const COVER: &[Key] = &[
    key("back_text", Text, "The text on the back."),
    key("image", File, "Your own artwork, as PNG or JPEG."),
    key("colour", Text, "The main colour, such as \"#1d4e89\"."),
];

const PAGES: &[Key] = &[
    key("introduction", File, "A Markdown file that introduces the book."),
    key("about", File, "A Markdown file about the author."),
    key("also_by", File, "A Markdown file that lists your other books."),
    key("guide", Flag, "Whether to print the guide to the techniques."),
    key("log", Flag, "Whether to print the progress log."),
];

const FONTS: &[Key] = &[
    key("text", File, "The font of running text."),
    key("text_bold", File, "Its bold."),
    key("text_italic", File, "Its italic."),
    key("heading", File, "The font of headings."),
    key("grid", File, "The font of symbols in grids."),
    key("grid_bold", File, "Its bold, for the givens."),
    key("fallback", Files, "Fonts for characters that the others lack."),
];

const SERIES: &[Key] =
    &[key("avoid", Files, "Locks and puzzle files, beyond the locks beside this spec.")];

const SECTION: &[Key] = &[
    key("size", Size, "9 or 16."),
    key("tier", Choice(|| owned(Tier::ALL)), "The level of difficulty."),
    key("count", Number, "The number of puzzles."),
    key("name", Text, "The section's heading. By default, the tier's name."),
    key("per_page", Number, "Puzzles on a page."),
    key("solutions_per_page", Number, "Solutions on a page."),
    key("hints", Choice(names::<Hints>), "What the hint appendix gives."),
    key("symbols", Texts, "\"1-9A-G\", \"1-16\", \"0-F\", \"A-P\", or a list of your own."),
    key("symmetry", Choice(names::<Symmetry>), "How the givens mirror each other."),
    key("fill", Choice(names::<Fill>), "Where solution grids come from."),
    key("empty", Number, "The number of empty cells to aim for."),
    key("score", Span, "The lowest and highest score to accept."),
    key("require", Texts, "Techniques without which the puzzles cannot be solved."),
    key("source", File, "A file of your own puzzles, in place of generated ones."),
    key("source_symbols", Text, "The symbols of a 16×16 source, where the file leaves doubt."),
    key("as_printed", Flag, "Take the source in its order and under this tier, as it stands."),
];

/// The keys that name files, each with its table.
pub fn of_files() -> impl Iterator<Item = (Option<&'static str>, &'static str)> {
    ROOT.iter().flat_map(|key| {
        let (table, keys) = match key.kind {
            Table(keys) | Tables(keys) => (Some(key.name), keys),
            _ => (None, std::slice::from_ref(key)),
        };
        keys.iter().filter(|key| matches!(key.kind, File | Files)).map(move |key| (table, key.name))
    })
}

/// Where a key of this name belongs, in words.
pub fn home_of(name: &str) -> Option<String> {
    let holds = |keys: &[Key]| keys.iter().any(|key| key.name == name);
    let table = ROOT.iter().find_map(|table| match table.kind {
        Table(keys) if holds(keys) => Some(format!("under [{}]", table.name)),
        Tables(keys) if holds(keys) => Some(format!("under [[{}]]", table.name)),
        _ => None,
    });
    table.or_else(|| holds(ROOT).then(|| "at the top, before any [heading]".to_owned()))
}
