//! Reads text however an editor saved it, and writes files whole or not at all.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::problem::Problem;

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

/// Replaces `path` in one move, so that a crash leaves the old file or the new one.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let write = || -> io::Result<()> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let mut draft = tempfile::NamedTempFile::new_in(folder.unwrap_or(Path::new(".")))?;
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(path)?;
        Ok(())
    };
    write().map_err(|error| {
        Problem::new(format!("cannot write {}: {error}", path.display()))
            .hint("check that the folder can be written to and that the disk has room")
    })
}
