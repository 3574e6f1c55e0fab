//! The choices that an author makes about the physical book.

use std::fmt;
use std::str::FromStr;

use super::Trim;
use crate::problem::{Problem, suggest};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    White,
    Cream,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Binding {
    #[default]
    Paperback,
    Hardcover,
}

/// How a book is printed. The ink is always black.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Print {
    pub trim: Trim,
    pub paper: Paper,
    pub binding: Binding,
    pub bleed: bool,
}

impl Paper {
    pub const ALL: [Self; 2] = [Self::White, Self::Cream];

    pub fn id(self) -> &'static str {
        ["white", "cream"][self as usize]
    }
}

impl Binding {
    pub const ALL: [Self; 2] = [Self::Paperback, Self::Hardcover];

    pub fn id(self) -> &'static str {
        ["paperback", "hardcover"][self as usize]
    }
}

fn choose<T: Copy>(
    what: &str,
    text: &str,
    options: [T; 2],
    id: fn(T) -> &'static str,
) -> Result<T, Problem> {
    let plain = text.replace([' ', '-'], "");
    options.into_iter().find(|&option| id(option).eq_ignore_ascii_case(&plain)).ok_or_else(|| {
        Problem::new(format!("no {what} \"{text}\"")).hint(suggest(text, options.map(id)))
    })
}

impl FromStr for Paper {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        choose("paper", text, Self::ALL, Self::id)
    }
}

impl FromStr for Binding {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        choose("binding", text, Self::ALL, Self::id)
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl fmt::Display for Binding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl fmt::Display for Print {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} on {} paper", self.trim, self.binding, self.paper)
    }
}
