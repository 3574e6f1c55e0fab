//! One try at a puzzle, from one solution grid.

use multiversion::multiversion;
use rand::Rng;
use rand::seq::SliceRandom;

use super::looks::{blemish, gives_every_symbol};
use super::standard::Standard;
use super::{Fill, Rejection, bottleneck};
use crate::grade::Puzzle;
use crate::grid::{Board, Grid, Plane};
use crate::logic::settle;
use crate::search::{is_unique_within, pattern_fill, random_fill};

/// A removal whose proof of uniqueness takes more guesses than this is not made.
const PROOF_GUESSES: u64 = 200;

/// A solution grid, and what is wanted from it.
pub struct Quarry<'a, const N: usize> {
    pub standard: &'a Standard<'a>,
    pub solution: Board<N>,
    /// The groups of cells that the symmetry gives or empties together.
    pub orbits: Vec<Plane<N>>,
}

pub fn attempt<const N: usize>(
    standard: &Standard,
    random: &mut impl Rng,
) -> Result<Puzzle, Rejection> {
    let mut quarry = Quarry::<N>::new(standard, random);
    let mut givens = Plane::ALL;
    if !standard.stalls.is_empty() {
        givens = bottleneck::find(&mut quarry, random).ok_or(Rejection::NotRequired)?;
    }
    quarry.orbits.shuffle(random);
    givens = quarry.dig(quarry.give_back(givens));
    standard.admit(&quarry.inspect(givens)?)
}

impl<'a, const N: usize> Quarry<'a, N> {
    pub fn new(standard: &'a Standard, random: &mut impl Rng) -> Self {
        let shape = Plane::<N>::SHAPE;
        let solution = match standard.recipe.fill {
            Fill::Random => random_fill(random),
            Fill::Pattern => pattern_fill(random),
        };
        let orbit = |cell| {
            let twin = standard.recipe.symmetry.twin(shape, cell);
            (cell <= twin).then(|| Plane::of(cell) | Plane::of(twin))
        };
        Self { standard, solution, orbits: shape.cells().filter_map(orbit).collect() }
    }

    /// The position that some givens leave.
    pub fn board(&self, givens: Plane<N>) -> Board<N> {
        revealed(&Board::EMPTY, &self.solution, givens)
    }

    /// The cheap tests, made before a puzzle is worth grading.
    pub fn inspect(&self, givens: Plane<N>) -> Result<Grid, Rejection> {
        self.standard.check_empty(N * N - givens.len())?;
        blemish(&self.solution, givens).map_or_else(|| Ok(self.board(givens).to_grid()), Err)
    }

    /// Whether the tier's techniques fill `goal` from a position with no other solution.
    pub fn reaches(&self, mut board: Board<N>, goal: Plane<N>) -> bool {
        let Standard { sound, allowed, .. } = self.standard;
        if settle(&mut board, sound, goal) {
            return true;
        }
        // The rest assumes one solution, so it only shows whether the search is worth making.
        let mut assuming = board;
        sound.len() < allowed.len()
            && settle(&mut assuming, allowed, goal)
            && self.agrees_with(&assuming)
            && is_unique_within(&board, PROOF_GUESSES)
    }

    /// Whether a position still allows the solution.
    pub fn agrees_with(&self, board: &Board<N>) -> bool {
        (0..N).all(|symbol| {
            (self.solution.placed(symbol) - board.placed(symbol) - board.candidates(symbol))
                .is_empty()
        })
    }

    /// Removes givens, up to the target, while the tier's techniques still finish.
    ///
    /// They do if they recover the removed cells, for from there on it is the earlier puzzle. And a
    /// removal never opens a bottleneck, so that needs no test.
    pub fn dig(&self, mut givens: Plane<N>) -> Plane<N> {
        let floor = (N * N).saturating_sub(self.standard.target_empty);
        let mut untried = givens;
        // Removals that a naked single undoes make a puzzle longer but no deeper, so they come last.
        let passes: &[bool] =
            if self.standard.stalls.is_empty() { &[true] } else { &[false, true] };
        for &permissive in passes {
            for &orbit in &self.orbits {
                let rest = givens - orbit;
                if !untried.meets(orbit) || rest.len() < floor {
                    continue;
                }
                let board = self.board(rest);
                if !permissive && board.naked_singles().meets(orbit) {
                    continue;
                }
                untried -= orbit;
                if rest.reaches_every_house()
                    && gives_every_symbol(&self.solution, rest)
                    && self.reaches(board, orbit)
                {
                    givens = rest;
                }
            }
        }
        givens
    }

    /// Adds givens, down to the target, while the bottleneck holds.
    pub fn give_back(&self, mut givens: Plane<N>) -> Plane<N> {
        let floor = (N * N).saturating_sub(self.standard.target_empty);
        for &orbit in &self.orbits {
            if givens.len() >= floor {
                break;
            }
            let more = givens | orbit;
            if more != givens
                && (Plane::ALL - more).reaches_every_house()
                && self.standard.stalls_on(&self.board(more))
            {
                givens = more;
            }
        }
        givens
    }
}

/// A position with some more cells filled from the solution.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn revealed<const N: usize>(
    board: &Board<N>,
    solution: &Board<N>,
    cells: Plane<N>,
) -> Board<N> {
    let mut board = *board;
    board.reveal(solution, cells);
    board
}
