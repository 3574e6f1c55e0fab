//! Values as people type them. A message that starts with "must" gets its key's name in front.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use toml::Value;
use unicode_normalization::UnicodeNormalization;

use crate::files;
use crate::problem::{Problem, nearest, suggest};

pub const BACKSLASH_HINT: &str =
    "write paths with forward slashes, as in \"covers/front.png\"; they work on Windows too";

/// A list's items, or else the value alone.
pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

pub fn text(value: &Value) -> Result<String, Problem> {
    match value {
        Value::String(text) => Ok(text.trim().to_owned()),
        Value::Integer(number) => Ok(number.to_string()),
        _ => Err(Problem::new(format!("must be text, not {value}"))
            .hint("put it between straight quotes")),
    }
}

/// Text for print, of at most `limit` characters, with its accents composed.
pub fn prose(value: &Value, limit: usize) -> Result<String, Problem> {
    let text: String = text(value)?.nfc().collect();
    match text.chars().count() {
        length if length <= limit => Ok(text),
        length => Err(Problem::new(format!("must have at most {limit} characters, not {length}"))
            .hint("shorten it")),
    }
}

pub fn number<T>(value: &Value, limits: RangeInclusive<T>) -> Result<T, Problem>
where
    T: TryFrom<i64> + PartialOrd + Display,
{
    let whole = match value {
        Value::Integer(number) => Some(*number),
        Value::Float(number) => number.to_string().parse().ok(),
        Value::String(text) => text.trim().parse().ok(),
        _ => None,
    };
    let number = whole.and_then(|whole| T::try_from(whole).ok());
    number.filter(|number| limits.contains(number)).ok_or_else(|| {
        Problem::new(format!("must not be {value}")).hint(format!(
            "write a whole number from {} to {}",
            limits.start(),
            limits.end()
        ))
    })
}

pub fn flag(value: &Value) -> Result<bool, Problem> {
    let word = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_lowercase());
    match word.as_str() {
        "true" | "yes" => Ok(true),
        "false" | "no" => Ok(false),
        _ => Err(Problem::new(format!("must not be {value}")).hint("write true or false")),
    }
}

/// The names of a choice's values.
pub fn names<T: ValueEnum>() -> Vec<String> {
    let values = T::value_variants().iter().filter_map(T::to_possible_value);
    values.map(|value| value.get_name().to_owned()).collect()
}

pub fn choice<T: ValueEnum>(value: &Value) -> Result<T, Problem> {
    let word = match value {
        Value::Boolean(false) => "none".to_owned(),
        _ => text(value)?.replace([' ', '_'], "-"),
    };
    T::from_str(&word, true).map_err(|_| {
        Problem::new(format!("must not be {value}"))
            .hint(suggest(&word, names::<T>().iter().map(String::as_str)))
    })
}

/// A path as it is written, with either kind of slash.
pub fn path_text(value: &Value) -> Result<String, Problem> {
    let text = value.as_str().map_or_else(|| text(value), |text| Ok(text.to_owned()))?;
    if text.contains(char::is_control) {
        // "old\new.txt" is valid TOML, with a line break in it.
        return Err(
            Problem::new("a backslash in this path was read as an escape").hint(BACKSLASH_HINT)
        );
    }
    match text.trim() {
        "" => Err(Problem::new("must name a file").hint("give its name, or remove the line")),
        path => Ok(path.to_owned()),
    }
}

/// The path that `text` names. Systems differ on whether a file name's accents are composed.
pub fn path(text: &str, folder: &Path) -> PathBuf {
    let text = text.replace('\\', "/");
    let spellings = [text.clone(), text.nfc().collect(), text.nfd().collect()];
    let mut paths = spellings.iter().map(|spelling| folder.join(spelling));
    paths.find(|path| path.exists()).unwrap_or_else(|| folder.join(&text))
}

pub fn file(value: &Value, folder: &Path) -> Result<PathBuf, Problem> {
    let text = path_text(value)?;
    let path = path(&text, folder);
    if path.is_file() { Ok(path) } else { Err(no_file(&text, &path)) }
}

/// Says that nothing is at `path`, which the spec writes as `text`.
pub fn no_file(text: &str, path: &Path) -> Problem {
    let neighbours: Vec<String> =
        files::list(files::folder_of(path)).iter().map(|path| files::name_of(path)).collect();
    let near = nearest(&files::name_of(path), neighbours.iter().map(String::as_str));
    let hint = if path.is_dir() {
        "that is a folder; name a file in it".to_owned()
    } else if text.contains('\\') {
        format!("it has backslashes: {BACKSLASH_HINT}")
    } else if text.contains(['“', '”']) {
        "remove the curly quotes from the path".to_owned()
    } else if let Some(near) = near {
        format!("did you mean \"{near}\"?")
    } else {
        "check the name; a path starts from the spec's folder".to_owned()
    };
    Problem::new(format!("no file matches \"{text}\"")).hint(hint)
}
