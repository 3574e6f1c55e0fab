//! The text of a new spec: a starter, or the next volume or language of an existing one.

use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::{Spec, keys};
use crate::files;
use crate::locale::Locale;
use crate::problem::Problem;
use crate::volume::Lock;

const STARTER: &str = include_str!("../../../templates/starter.toml");
const CHECKLIST: &str = "# Copied from";

/// What belongs to one book alone.
const DROPPED: [(Option<&str>, &str); 2] = [(None, "seed"), (Some("book"), "isbn")];
/// What the next volume will want to say otherwise.
const PER_VOLUME: [(&str, &str); 9] = [
    ("book", "title"),
    ("book", "subtitle"),
    ("book", "year"),
    ("book", "copyright"),
    ("book", "dedication"),
    ("cover", "back_text"),
    ("cover", "image"),
    ("pages", "introduction"),
    ("pages", "also_by"),
];
/// What another language needs besides.
const PER_LANGUAGE: [(&str, &str); 3] =
    [("book", "series"), ("pages", "about"), ("section", "name")];

/// A commented spec for a first book.
pub fn starter(language: &str) -> String {
    STARTER.replace("{languages}", &Locale::codes().join(", ")).replace("{language}", language)
}

impl Spec {
    /// A warning, if the book still has the starter's title.
    pub fn placeholder(&self) -> Option<Problem> {
        STARTER.contains(&format!("\ntitle = \"{}\"", self.book.title)).then(|| {
            Problem::new("the book still has the starter's title")
                .hint("set your own title and author before you upload it")
                .key("book.title")
        })
    }
}

/// The next volume of a spec, or the same one in another language.
pub struct Sequel<'a> {
    original: &'a Spec,
    /// Set only if it is not the original's.
    language: Option<&'a str>,
}

impl<'a> Sequel<'a> {
    pub fn new(original: &'a Spec, language: Option<&'a str>) -> Self {
        Self { original, language: language.filter(|code| *code != original.book.language) }
    }

    /// `volume2.toml` or `volume1-fr.toml`, beside `volume1.toml`.
    pub fn name_after(&self, path: &Path) -> PathBuf {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let end = stem.rfind(|c: char| c.is_ascii_digit()).map_or(stem.len(), |at| at + 1);
        let (before, after) =
            (stem[..end].trim_end_matches(|c: char| c.is_ascii_digit()), &stem[end..]);
        let stem = match (self.language, stem[before.len()..end].parse::<u32>()) {
            (Some(code), _) => {
                let suffix = format!("-{}", self.original.book.language);
                format!("{}-{code}", stem.strip_suffix(&suffix).unwrap_or(&stem))
            }
            (None, Ok(number)) => {
                format!("{before}{:01$}{after}", u64::from(number) + 1, end - before.len())
            }
            (None, Err(_)) => format!("{stem}2"),
        };
        path.with_file_name(format!("{stem}.toml"))
    }

    /// Its text if it is saved in `folder`, and the keys that the author should rewrite.
    pub fn write(&self, folder: &Path) -> Result<(String, Vec<String>), Problem> {
        let text = self.original.text();
        let own =
            text.split_once("\n\n").filter(|_| text.starts_with(CHECKLIST)).map_or(text, |it| it.1);
        let name = files::name_of(self.original.path()).replace(char::is_control, " ");
        let mut document: DocumentMut = own.parse().map_err(|error: toml_edit::TomlError| {
            Problem::new(format!("cannot copy {name}: {}", error.message())).hint("copy it by hand")
        })?;

        let own_puzzles =
            ["source", "source_symbols", "as_printed"].map(|key| (Some("section"), key));
        let locale = self.language.map(|_| (Some("book"), "locale"));
        for (table, key) in DROPPED.into_iter().chain(own_puzzles).chain(locale) {
            tables(&mut document, table).into_iter().for_each(|table| drop(table.remove(key)));
        }
        match self.language {
            Some(code) => set(&mut document["book"]["language"], code),
            None => set(
                &mut document["book"]["volume"],
                i64::from(self.original.book.volume.unwrap_or(1)) + 1,
            ),
        }
        if let Some(source) = document.get("puzzles_from").and_then(Item::as_str) {
            let next = self.name_after(Path::new(&source.replace('\\', "/")));
            set(&mut document["puzzles_from"], next.to_string_lossy().replace('\\', "/"));
        }
        self.relocate(&mut document, folder);

        let rewrite = self.to_rewrite(&mut document);
        let list: String = rewrite.iter().map(|key| format!("#   {key}\n")).collect();
        Ok((
            format!("{CHECKLIST} {name}. Rewrite these for this book:\n{list}\n{document}"),
            rewrite,
        ))
    }

    /// Keeps paths leading to the same files from another folder, and avoids the books left behind.
    fn relocate(&self, document: &mut DocumentMut, folder: &Path) {
        let way = files::way(folder, files::folder_of(self.original.path()));
        if way.as_os_str().is_empty() {
            return;
        }
        let moved = |text: &str| way.join(text.trim()).to_string_lossy().replace('\\', "/");
        for (table, key) in keys::of_files() {
            let written =
                tables(document, table).into_iter().filter_map(|table| table.get_mut(key));
            for value in written.filter_map(Item::as_value_mut).flat_map(items) {
                let is_file = |text: &&str| key != "theme" || text.contains(['.', '/', '\\']);
                if let Some(text) = value.as_str().filter(is_file) {
                    replace(value, moved(text).into());
                }
            }
        }
        let listed = document
            .get_mut("series")
            .and_then(|series| series.as_table_like_mut()?.get_mut("avoid")?.as_value_mut());
        let mut avoid: toml_edit::Array =
            listed.into_iter().flat_map(items).filter_map(|it| it.as_str()).collect();
        let built = Lock::path_for(self.original.path()).exists();
        avoid.push(moved(&if built {
            "*.puzzles.lock".to_owned()
        } else {
            files::name_of(self.original.path())
        }));
        set(&mut document.entry("series").or_insert(toml_edit::table())["avoid"], avoid);
    }

    fn to_rewrite(&self, document: &mut DocumentMut) -> Vec<String> {
        let translated = PER_LANGUAGE.into_iter().filter(|_| self.language.is_some());
        let mut keys = Vec::new();
        for (table, key) in PER_VOLUME.into_iter().chain(translated) {
            if tables(document, Some(table)).iter().any(|table| table.contains_key(key)) {
                keys.push(format!("{table}.{key}"));
            }
        }
        keys.extend(
            self.language
                .iter()
                .flat_map(|_| self.original.strings.keys())
                .map(|key| format!("strings.{key}")),
        );
        keys.extend(document.contains_key("puzzles_from").then(|| "puzzles_from".to_owned()));
        keys
    }
}

/// The tables of a name, however they are written; with none, the top of the file.
fn tables<'a>(document: &'a mut DocumentMut, name: Option<&str>) -> Vec<&'a mut dyn TableLike> {
    let Some(name) = name else { return vec![document.as_table_mut()] };
    match document.get_mut(name) {
        Some(Item::Table(table)) => vec![table],
        Some(Item::ArrayOfTables(tables)) => {
            tables.iter_mut().map(|it| it as &mut dyn TableLike).collect()
        }
        Some(Item::Value(value)) => items(value)
            .into_iter()
            .filter_map(|it| Some(it.as_inline_table_mut()? as &mut dyn TableLike))
            .collect(),
        _ => Vec::new(),
    }
}

fn items(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(items) => items.iter_mut().collect(),
        value => vec![value],
    }
}

fn set(item: &mut Item, value: impl Into<Value>) {
    match item.as_value_mut() {
        Some(old) => replace(old, value.into()),
        None => *item = Item::Value(value.into()),
    }
}

/// Keeps the comment after the value.
fn replace(old: &mut Value, mut new: Value) {
    *new.decor_mut() = old.decor().clone();
    *old = new;
}
