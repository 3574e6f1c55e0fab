//! Reads text however an editor saved it, and writes files whole or not at all.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use tempfile::TempPath;

use crate::problem::Problem;

/// How the name of an unfinished file starts and ends.
const DRAFT: (&str, &str) = (".publish-", ".part");

/// Text from bytes in UTF-8, UTF-16 or Windows-1252, with `\n` for every line end.
pub fn decode(bytes: &[u8]) -> String {
    let encoding: &Encoding = match bytes {
        // UTF-16 without a mark: text that opens with an ASCII character.
        [1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, ..] => UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    // A byte-order mark overrides the guess.
    let (text, _, _) = encoding.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The bytes of a file of at most `limit_mb` megabytes.
pub fn read(path: &Path, limit_mb: u64) -> Result<Vec<u8>, Problem> {
    let limit = limit_mb << 20;
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)).map_err(
        |error| {
            Problem::new(format!("cannot read {}: {error}", path.display()))
                .hint("check the file's name and folder")
        },
    )?;
    if bytes.len() as u64 > limit {
        return Err(Problem::new(format!("{} is larger than {limit_mb} MB", path.display()))
            .hint("check that it is the right file"));
    }
    Ok(bytes)
}

/// The text of a file of at most `limit_mb` megabytes.
pub fn read_text(path: &Path, limit_mb: u64) -> Result<String, Problem> {
    read(path, limit_mb).map(|bytes| decode(&bytes))
}

/// The same for TOML, without what pasting from a page leaves in it.
pub fn read_toml(path: &Path, limit_mb: u64) -> Result<String, Problem> {
    read_text(path, limit_mb).map(|text| plain_spaces(&unfenced(text)))
}

/// An example copied from a Markdown page may come with its fence. Line numbers stay as they are.
fn unfenced(text: String) -> String {
    let Some(inner) =
        text.trim_end().strip_suffix("```").filter(|it| it.trim_start().starts_with("```"))
    else {
        return text;
    };
    inner.replacen("```toml", "```", 1).replacen("```", "", 1)
}

/// Text pasted from a web page has no-break spaces around its keys, where TOML allows none.
fn plain_spaces(text: &str) -> String {
    let mend = |line: &str| {
        let in_key = |c: char| c.is_ascii_alphanumeric() || c.is_whitespace() || "_-.".contains(c);
        let value = match line.split_once('=') {
            Some((key, value)) if key.chars().all(in_key) => value.trim_start(),
            _ => line.trim_start(),
        };
        let lead = line[..line.len() - value.len()].replace('\u{a0}', " ");
        lead + value.trim_end_matches('\u{a0}')
    };
    text.split('\n').map(mend).collect::<Vec<_>>().join("\n")
}

/// The folder that holds `path`, in a form that can be opened.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The paths in a folder, sorted; none if it cannot be read.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let short = |path: PathBuf| path.strip_prefix(".").map(Path::to_owned).unwrap_or(path);
    let mut paths: Vec<PathBuf> = entries.map(|entry| short(entry.path())).collect();
    paths.sort();
    paths
}

/// A path's last part, as text.
pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A path as it must be typed in a command.
pub fn typed(path: &Path) -> String {
    let text = path.display().to_string();
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || "._-/\\:".contains(c));
    if is_plain { text } else { format!("\"{text}\"") }
}

/// The path that leads from one folder to another; empty if they are the same.
pub fn way(from: &Path, to: &Path) -> PathBuf {
    // Only the part that exists can have its links followed.
    let real = |path: &Path| {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let joined =
            |base: &Path| Some(fs::canonicalize(base).ok()?.join(path.strip_prefix(base).ok()?));
        path.ancestors().find_map(joined).unwrap_or(path)
    };
    pathdiff::diff_paths(real(to), real(from)).unwrap_or_else(|| real(to))
}

/// Whether two paths lead to one existing file.
pub fn is_same(one: &Path, other: &Path) -> bool {
    fs::canonicalize(one).is_ok_and(|one| fs::canonicalize(other).is_ok_and(|other| one == other))
}

/// Replaces `path` in one move, so that a crash leaves the old file or the new one.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let mut drafts = Drafts::default();
    drafts.add(path, bytes)?;
    drafts.commit()
}

/// As [`write_whole`], but fails if there is such a file.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let written = draft(path, bytes).and_then(|draft| Ok(draft.persist_noclobber(path)?));
    written.map_err(|error| cannot_write(path, &error))
}

/// Files that change together. All are written in full before any takes its place, so a full
/// disk changes none of them.
#[derive(Default)]
pub struct Drafts(Vec<(TempPath, PathBuf)>);

impl Drafts {
    /// Writes the next contents of `path` beside it, making the folder if need be.
    pub fn add(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
        // Through a link, it is the linked file that changes.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let draft = draft(&target, bytes).map_err(|error| cannot_write(path, &error))?;
        self.0.push((draft, target));
        Ok(())
    }

    /// Moves the files into place, in the order in which they were added.
    pub fn commit(self) -> Result<(), Problem> {
        self.0.into_iter().try_for_each(|(draft, path)| {
            draft.persist(&path).map_err(|failed| cannot_write(&path, &failed.error))
        })
    }

    /// Clears away what a killed command left. No other command may be writing in `folder`.
    pub fn sweep(folder: &Path) {
        for path in list(folder) {
            let name = name_of(&path);
            if name.starts_with(DRAFT.0) && name.ends_with(DRAFT.1) {
                // One that stays does no harm.
                let _ = fs::remove_file(path);
            }
        }
    }
}

/// Files that take the place of an earlier set, in a folder that no other command is writing in.
pub struct Batch {
    folder: PathBuf,
    drafts: Drafts,
    stale: BTreeSet<String>,
}

impl Batch {
    /// `is_ours` knows the names of an earlier set. Other files are left alone.
    pub fn new(folder: PathBuf, is_ours: impl Fn(&str) -> bool) -> Self {
        Drafts::sweep(&folder);
        let names = list(&folder).into_iter().map(|path| name_of(&path));
        Self {
            stale: names.filter(|name| is_ours(name)).collect(),
            folder,
            drafts: Drafts::default(),
        }
    }

    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<PathBuf, Problem> {
        let path = self.folder.join(name);
        self.stale.remove(name);
        self.drafts.add(&path, bytes).map(|()| path)
    }

    pub fn commit(self) -> Result<(), Problem> {
        self.drafts.commit()?;
        let mut stale = self.stale.iter().map(|name| self.folder.join(name));
        stale.try_for_each(|path| {
            fs::remove_file(&path).map_err(|error| cannot_write(&path, &error))
        })
    }
}

fn draft(path: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    if let Ok(existing) = fs::metadata(path) {
        if !existing.is_file() {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        // Finds out now, before anything has moved, that it is read-only or held by a PDF viewer.
        File::options().append(true).open(path)?;
    }
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    // Unlike a plain temporary file, this one gets the permissions of any new file.
    let mut draft = (tempfile::Builder::new().prefix(DRAFT.0).suffix(DRAFT.1))
        .make_in(folder, |path| File::create_new(path))?;
    if let Ok(existing) = fs::metadata(path) {
        // Not every disk has permissions.
        let _ = draft.as_file().set_permissions(existing.permissions());
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft.into_temp_path())
}

fn cannot_write(path: &Path, error: &io::Error) -> Problem {
    let hint = match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => {
            "make room on the disk and try again"
        }
        _ => {
            "check that the file and its folder can be written to, and that no program has it open"
        }
    };
    Problem::new(format!("cannot write {}: {error}", path.display())).hint(hint)
}
