//! One table of a spec. Reading it notes each fault and carries on.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use toml::Value;

use super::keys::{Key, Kind, ROOT, home_of};
use super::values;
use crate::problem::{Problem, suggest};

pub struct Table<'a> {
    /// Its dotted key and a final dot; empty at the top.
    prefix: String,
    entries: Option<&'a toml::Table>,
    keys: &'static [Key],
    /// What its paths are relative to.
    pub folder: &'a Path,
    faults: &'a RefCell<Vec<Problem>>,
}

impl<'a> Table<'a> {
    pub fn root(
        entries: &'a toml::Table,
        folder: &'a Path,
        faults: &'a RefCell<Vec<Problem>>,
    ) -> Self {
        Self { prefix: String::new(), entries: Some(entries), keys: ROOT, folder, faults }.checked()
    }

    /// The table of this name, empty if it is not written.
    pub fn table(&self, name: &str) -> Self {
        self.child(name, name, self.value(name))
    }

    /// The tables under `[[name]]`.
    pub fn tables(&self, name: &str) -> Vec<Self> {
        let items = self.value(name).map(values::items).unwrap_or_default();
        let child = |(index, item)| self.child(name, &format!("{name}.{index}"), Some(item));
        items.iter().enumerate().map(child).collect()
    }

    fn child(&self, name: &str, path: &str, value: Option<&'a Value>) -> Self {
        let (keys, heading) =
            match self.keys.iter().find(|key| key.name == name).map(|key| key.kind) {
                Some(Kind::Table(keys)) => (keys, format!("[{name}]")),
                Some(Kind::Tables(keys)) => (keys, format!("[[{name}]]")),
                _ => unreachable!("{name} is not listed as a table"),
            };
        let entries = value.and_then(Value::as_table);
        if value.is_some() && entries.is_none() {
            let hint = format!("write {heading} on a line of its own, and its keys below it");
            self.refuse(path, Problem::new(format!("{name} must be a table")).hint(hint));
        }
        Self { prefix: format!("{path}."), entries, keys, ..*self }.checked()
    }

    fn checked(self) -> Self {
        let known = || self.keys.iter().map(|key| key.name);
        for (name, value) in self.entries.into_iter().flatten() {
            if known().all(|key| key != name) {
                let hint = match home_of(name).filter(|_| !value.is_table()) {
                    Some(home) => format!("it belongs {home}"),
                    None => suggest(name, known()),
                };
                self.refuse(name, Problem::new(format!("unknown key \"{name}\"")).hint(hint));
            }
        }
        self
    }

    /// Notes a fault in the key of this name.
    pub fn refuse(&self, name: &str, problem: Problem) {
        self.faults.borrow_mut().push(problem.key(format!("{}{name}", self.prefix)));
    }

    pub fn value(&self, name: &str) -> Option<&'a Value> {
        debug_assert!(self.keys.iter().any(|key| key.name == name), "{name} is not listed");
        self.entries?.get(name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.value(name).is_some()
    }

    /// Notes a fault unless the key is written.
    pub fn require(&self, name: &str, example: &str) {
        if !self.has(name) {
            let home = home_of(name).unwrap_or_default();
            let hint = format!("add a line such as {name} = {example} {home}");
            self.refuse(name, Problem::new(format!("\"{name}\" is missing")).hint(hint));
        }
    }

    /// None if the key is not written, or is faulty.
    pub fn get<T>(&self, name: &str, read: impl FnOnce(&Value) -> Result<T, Problem>) -> Option<T> {
        self.keep(name, name, read(self.value(name)?))
    }

    /// The sound items of a list, for which a lone item may stand.
    pub fn list<T>(&self, name: &str, read: impl Fn(&Value) -> Result<T, Problem>) -> Vec<T> {
        let items = self.value(name).map(values::items).unwrap_or_default();
        let item = |(index, item)| self.keep(name, &format!("{name}.{index}"), read(item));
        items.iter().enumerate().filter_map(item).collect()
    }

    fn keep<T>(&self, name: &str, path: &str, read: Result<T, Problem>) -> Option<T> {
        let named = |problem: Problem| match problem.message.starts_with("must ") {
            true => Problem { message: format!("{name} {}", problem.message), ..problem },
            false => problem,
        };
        read.map_err(|problem| self.refuse(path, named(problem))).ok()
    }

    /// A line of text. An empty one counts as not written.
    pub fn text(&self, name: &str) -> Option<String> {
        self.get(name, |value| values::prose(value, 200)).filter(|text| !text.is_empty())
    }

    /// Text that may run to several paragraphs.
    pub fn paragraphs(&self, name: &str) -> Option<String> {
        self.get(name, |value| values::prose(value, 5000)).filter(|text| !text.is_empty())
    }

    pub fn parsed<T: FromStr<Err = Problem>>(&self, name: &str) -> Option<T> {
        self.get(name, |value| values::text(value)?.parse())
    }

    pub fn number(&self, name: &str, limits: RangeInclusive<u32>) -> Option<u32> {
        self.get(name, |value| values::number(value, limits))
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.get(name, values::flag)
    }

    /// A file that exists.
    pub fn file(&self, name: &str) -> Option<PathBuf> {
        self.get(name, |value| values::file(value, self.folder))
    }
}
