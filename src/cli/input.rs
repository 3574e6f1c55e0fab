//! Where the puzzle commands get their puzzles: a file, an argument, or standard input.

use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::{Console, Exit, Outcome};
use crate::files;
use crate::grid::Grid;
use crate::grid::text::{self, Found, Notation};
use crate::problem::{Problem, Problems};

/// Enough puzzles that handing them to the threads costs nothing beside solving them.
const LARGEST_BATCH: usize = 1024;

/// The arguments of a command that reads puzzles from one place.
#[derive(clap::Args)]
pub struct InputArgs {
    /// A file of puzzles, or a puzzle typed as one argument [default: standard input]
    pub input: Option<PathBuf>,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(clap::Args, Clone, Copy)]
pub struct Reading {
    /// The symbols of 16×16 puzzles that leave a doubt: 1-9A-G, 1-16, 0-F or A-P
    #[arg(long, value_name = "SET")]
    symbols: Option<Notation>,
}

impl InputArgs {
    pub fn open(&self, console: &Console) -> Result<Input, Problem> {
        Input::open(self.input.as_deref(), self.reading, console)
    }
}

/// Puzzle text, and what to call it in messages.
pub struct Input {
    name: String,
    pub text: String,
    symbols: Option<Notation>,
}

impl Input {
    pub fn open(path: Option<&Path>, reading: Reading, console: &Console) -> Result<Self, Problem> {
        let (name, text) = match path.filter(|path| *path != Path::new("-")) {
            None => ("standard input".to_owned(), standard_input(console)?),
            Some(path) if !path.exists() && is_typed(&path.to_string_lossy()) => {
                ("the argument".to_owned(), files::decode(path.to_string_lossy().as_bytes()))
            }
            Some(path) => (path.display().to_string(), files::read_text(path, text::LIMIT_MB)?),
        };
        Ok(Self { name, text, symbols: reading.symbols })
    }

    /// A line of this input, as messages name it.
    pub fn place(&self, line: usize) -> String {
        format!("{}:{line}", self.name)
    }

    pub fn locate(&self, line: usize, problem: Problem) -> Problem {
        Problem { message: format!("{}: {}", self.place(line), problem.message), ..problem }
    }

    /// Hands `show` each puzzle with its line, in order. A bad puzzle, or one that `show` refuses,
    /// is reported at once and spoils only the exit status.
    pub fn each(
        &self,
        console: &Console,
        out: impl Write,
        mut show: impl FnMut(&mut dyn Write, usize, &Grid) -> Outcome,
    ) -> Outcome {
        self.map(console, out, |_| (), |out, line, grid, ()| show(out, line, grid))
    }

    /// As [`Self::each`], with `work` done on all threads beforehand.
    pub fn map<T: Send>(
        &self,
        console: &Console,
        out: impl Write,
        work: impl Fn(&Grid) -> T + Sync,
        mut show: impl FnMut(&mut dyn Write, usize, &Grid, T) -> Outcome,
    ) -> Outcome {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        let mut puzzles = text::read(&self.text, self.symbols).peekable();
        if puzzles.peek().is_none() {
            return Err(text::no_puzzle(&self.name).into());
        }
        let control = console.control();
        // Batches start small, so that the first answers come at once.
        let (mut size, mut is_sound) = (1, true);
        while puzzles.peek().is_some() && !control.stopped() {
            let batch: Vec<Found> = puzzles.by_ref().take(size).collect();
            let worked = |found: &Found| match &found.puzzle {
                Ok(grid) if !control.stopped() => Some(work(grid)),
                _ => None,
            };
            let results: Vec<Option<T>> = batch.par_iter().map(worked).collect();
            for (Found { origin, puzzle }, result) in batch.into_iter().zip(results) {
                let shown = match (puzzle, result) {
                    (Ok(grid), Some(result)) => show(&mut out, origin.line, &grid, result),
                    (Ok(_), None) => break,
                    (Err(problem), _) => Err(problem.into()),
                };
                let problems = match shown {
                    Ok(()) => continue,
                    Err(Exit::Refused(Problems(problems))) => problems,
                    Err(closed) => return Err(closed),
                };
                // This keeps results and errors in order, and ends the run if writing is at fault.
                out.flush()?;
                is_sound = false;
                problems.into_iter().for_each(|it| console.error(&self.locate(origin.line, it)));
            }
            out.flush()?;
            size = LARGEST_BATCH.min(size * 2);
        }
        if is_sound { Ok(()) } else { Err(Problems::default().into()) }
    }
}

/// Whether an argument that names no file was meant as a puzzle.
fn is_typed(argument: &str) -> bool {
    let is_file_name = Path::new(argument).extension().is_some_and(|extension| {
        (2..=4).contains(&extension.len())
            && extension.to_string_lossy().chars().all(|c| c.is_ascii_alphabetic())
    });
    let long = argument.chars().count() >= 81;
    (long && !is_file_name)
        || text::read(argument, None).any(|it| !is_file_name || it.puzzle.is_ok())
}

fn standard_input(console: &Console) -> Result<String, Problem> {
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        console.note(format!("Type or paste puzzles, then press {end} on a line of its own."));
    }
    let (limit, mut bytes) = (text::LIMIT_MB << 20, Vec::new());
    (io::stdin().take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| Problem::new(format!("cannot read standard input: {error}")))?;
    if bytes.len() as u64 > limit {
        let message = format!("standard input is larger than {} MB", text::LIMIT_MB);
        return Err(Problem::new(message).hint("send the puzzles in parts"));
    }
    Ok(files::decode(&bytes))
}
