//! Runs attempts in parallel, and accepts their results in order.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::attempt::attempt;
use super::drought::Drought;
use super::standard::Standard;
use super::{Recipe, Rejection, Seen};
use crate::control::{Control, Progress};
use crate::grade::{Puzzle, Tiers};
use crate::grid::{Fingerprint, by_size};
use crate::problem::Problem;

/// Batches grow until they take this long. Their size changes no puzzle.
const BATCH_TIME: Duration = Duration::from_millis(100);
/// Bounds the memory that a batch's logs take.
const BATCH_PER_THREAD: usize = 128;

/// A number of puzzles to make.
pub struct Job<'a> {
    pub tiers: &'a Tiers,
    pub recipe: &'a Recipe,
    pub seed: u64,
    /// Keeps jobs with one seed apart.
    pub stream: &'a str,
    /// Names the job in progress reports.
    pub label: &'a str,
    pub count: usize,
}

/// Why a job ended short.
#[derive(Debug)]
pub enum Failure {
    Stopped,
    /// The recipe cannot be met. The problem's key is the section's key to loosen.
    Unmet(Problem),
}

impl Job<'_> {
    /// Hands `accept` puzzles that repeat nothing in `seen`, until there are enough or it breaks.
    pub fn run(
        &self,
        seen: &mut Seen,
        control: &Control,
        mut accept: impl FnMut(Puzzle) -> ControlFlow<()>,
    ) -> Result<(), Failure> {
        let standard = Standard::new(self.tiers, self.recipe);
        let key: [u8; 32] = Sha256::digest(format!("{} {}", self.seed, self.stream)).into();
        let try_one = |number: u64| {
            let mut random = ChaCha8Rng::from_seed(key);
            random.set_stream(number);
            let puzzle = by_size!(self.recipe.shape, attempt(&standard, &mut random))?;
            Ok((Fingerprint::of(&puzzle.givens), puzzle))
        };

        let threads = rayon::current_num_threads();
        let mut progress =
            Progress { label: self.label, accepted: 0, wanted: self.count, tried: 0 };
        let mut drought = Drought::default();
        let mut batch = threads;
        while progress.accepted < self.count {
            (control.progress)(progress);
            let began = Instant::now();
            let each = (progress.tried + 1) as f64 / (progress.accepted + 1) as f64;
            let needed = ((self.count - progress.accepted) as f64 * each) as usize;
            let results: Option<Vec<_>> = (0..batch.min(needed).max(threads))
                .into_par_iter()
                .with_max_len(1)
                .map(|at| (!control.stopped()).then(|| try_one(progress.tried + at as u64)))
                .collect();
            if began.elapsed() < BATCH_TIME {
                batch = (batch * 2).min(BATCH_PER_THREAD * threads);
            }

            for result in results.ok_or(Failure::Stopped)? {
                progress.tried += 1;
                let fresh = result.and_then(|(fingerprint, puzzle): (_, Puzzle)| {
                    let is_new = seen.insert_fingerprint(fingerprint, &puzzle.solution);
                    is_new.then_some(puzzle).ok_or(Rejection::Repeat)
                });
                match fresh {
                    Ok(puzzle) => {
                        progress.accepted += 1;
                        drought = Drought::default();
                        if accept(puzzle).is_break() || progress.accepted == self.count {
                            (control.progress)(progress);
                            return Ok(());
                        }
                    }
                    Err(rejection) => drought
                        .add(rejection, self.recipe, progress.accepted)
                        .map_err(Failure::Unmet)?,
                }
            }
        }
        Ok(())
    }
}
