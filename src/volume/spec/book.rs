//! `[book]`: what the title and copyright pages say.

use std::path::PathBuf;

use super::table::Table;
use super::values;
use crate::locale::Locale;
use crate::problem::Problem;

#[derive(Clone, Debug)]
pub struct Book {
    pub title: String,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub series: Option<String>,
    pub volume: Option<u32>,
    /// With the author's hyphens, and without the letters "ISBN".
    pub isbn: Option<String>,
    pub year: Option<u32>,
    pub publisher: Option<String>,
    pub copyright: Option<String>,
    pub dedication: Option<String>,
    /// The code of a built-in language.
    pub language: String,
    /// The author's own language file, whose texts replace those of `language`.
    pub locale: Option<PathBuf>,
}

impl Book {
    pub(super) fn read(table: &Table) -> Self {
        table.require("title", "\"My Sudoku Book\"");
        if table.value("title").is_some_and(|title| values::text(title).is_ok_and(|t| t.is_empty()))
        {
            table.refuse("title", Problem::new("the title is empty").hint("every book needs one"));
        }
        let language =
            table.get("language", |value| match Locale::builtin(&values::text(value)?) {
                Ok(locale) => Ok(Some(locale.code().to_owned())),
                Err(_) if table.has("locale") => Ok(None),
                Err(problem) => Err(problem),
            });
        let isbn = table.text("isbn").and_then(|text| match isbn_digits(&text) {
            Ok(_) => Some(without_label(&text).to_owned()),
            Err(problem) => {
                table.refuse("isbn", problem);
                None
            }
        });
        Self {
            title: table.text("title").unwrap_or_else(|| "Sudoku".to_owned()),
            subtitle: table.text("subtitle"),
            author: table.text("author"),
            series: table.text("series"),
            volume: table.number("volume", 1..=9999),
            isbn,
            year: table.number("year", 1900..=2999),
            publisher: table.text("publisher"),
            copyright: table.paragraphs("copyright"),
            dedication: table.paragraphs("dedication"),
            language: language.flatten().unwrap_or_else(|| "en".to_owned()),
            locale: table.file("locale"),
        }
    }
}

fn without_label(isbn: &str) -> &str {
    let labelled = |label: &str| {
        isbn.split_at_checked(label.len()).filter(|(start, _)| start.eq_ignore_ascii_case(label))
    };
    let rest = ["isbn-13", "isbn-10", "isbn"].into_iter().find_map(labelled);
    rest.map_or(isbn, |(_, rest)| rest.trim_start_matches([':', ' ']))
}

/// The 13 digits of an ISBN of either length.
pub(super) fn isbn_digits(isbn: &str) -> Result<String, Problem> {
    let marks: String = without_label(isbn)
        .chars()
        .filter(|&c| !c.is_whitespace() && !"-‐‑–".contains(c))
        .collect();
    let marks = marks.to_uppercase();
    let body = marks.strip_suffix(|c: char| c.is_ascii_digit() || c == 'X').unwrap_or_default();
    let digits = |text: &str| text.chars().map(|c| c.to_digit(10)).collect::<Option<Vec<u32>>>();
    let weighed = |digits: &[u32], weights: &[u32]| -> u32 {
        digits.iter().zip(weights.iter().cycle()).map(|(digit, weight)| digit * weight).sum()
    };
    let (stem, check) = match digits(body).as_deref() {
        Some(old) if old.len() == 9 => {
            (format!("978{body}"), weighed(old, &[1, 2, 3, 4, 5, 6, 7, 8, 9]) % 11)
        }
        Some(new @ [9, 7, 8 | 9, ..]) if new.len() == 12 => {
            (body.to_owned(), weighed(new, &[9, 7]) % 10)
        }
        _ => {
            return Err(Problem::new(format!("\"{isbn}\" is not an ISBN")).hint(
                "an ISBN has 13 digits and starts with 978 or 979; leave it out until you have one",
            ));
        }
    };
    let check = char::from_digit(check, 10).unwrap_or('X');
    if !marks.ends_with(check) {
        return Err(Problem::new(format!(
            "the check digit of ISBN {} is wrong",
            without_label(isbn)
        ))
        .hint(format!(
            "one digit is mistyped: with the others as they are, the last would be {check}"
        )));
    }
    let last = weighed(&digits(&stem).unwrap_or_default(), &[9, 7]) % 10;
    Ok(format!("{stem}{last}"))
}
