//! A solution grid, and the ways of moving its givens.

use std::cell::RefCell;

use rand::Rng;
use rand::seq::SliceRandom;

use super::looks::{blemish, gives_every_symbol};
use super::standard::{Pass, Standard};
use super::{Fill, Rejection};
use crate::grid::{Board, Plane};
use crate::logic::settle;
use crate::search::{Rivalry, pattern_fill, random_fill, rival};

/// A removal whose proof of uniqueness takes more guesses than this is not made.
const PROOF_GUESSES: u64 = 10;

/// A solution grid, and what is wanted from it.
pub struct Quarry<'a, const N: usize> {
    pub standard: &'a Standard<'a>,
    pub solution: Board<N>,
    /// The groups of cells that the symmetry gives or empties together.
    pub orbits: Vec<Plane<N>>,
    /// Sets of cells met so far that can be filled another way, and so must each hold a given.
    unavoidable: RefCell<Vec<Plane<N>>>,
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
        let orbits = shape.cells().filter_map(orbit).collect();
        Self { standard, solution, orbits, unavoidable: RefCell::default() }
    }

    pub fn shuffle(&mut self, random: &mut impl Rng) {
        self.orbits.shuffle(random);
    }

    /// The position that some givens leave.
    pub fn board(&self, givens: Plane<N>) -> Board<N> {
        Board::EMPTY.revealing(&self.solution, givens)
    }

    /// The cheap tests, made before a puzzle is worth grading.
    pub fn inspect(&self, givens: Plane<N>) -> Result<(), Rejection> {
        self.standard.check_empty(N * N - givens.len())?;
        blemish(&self.solution, givens).map_or(Ok(()), Err)
    }

    /// Whether the tier's techniques fill `goal` from a position with no other solution.
    fn reaches(&self, mut board: Board<N>, goal: Plane<N>) -> bool {
        let Standard { sound, allowed, .. } = self.standard;
        if settle(&mut board, sound, goal) {
            return true;
        }
        // The rest assumes one solution, so it only shows whether the search is worth making.
        sound.len() < allowed.len()
            && settle(&mut { board }, allowed, goal)
            && self.is_unique(&board)
    }

    /// Whether a few guesses prove that a position has no other solution.
    pub fn is_unique(&self, board: &Board<N>) -> bool {
        let rivalry = rival(board, &self.solution, PROOF_GUESSES);
        if let Rivalry::Differs(cells) = rivalry {
            self.unavoidable.borrow_mut().push(cells);
        }
        matches!(rivalry, Rivalry::None)
    }

    /// Removes givens, up to the target, while the tier's techniques still finish.
    ///
    /// They do if they recover the removed cells, for from there on it is the earlier puzzle. And a
    /// removal never opens a bottleneck, so that needs no test.
    pub fn dig(&self, mut givens: Plane<N>) -> Plane<N> {
        let floor = self.target_givens();
        let mut untried = givens;
        for &pass in self.standard.passes {
            for &orbit in &self.orbits {
                let rest = givens - orbit;
                if !untried.meets(orbit) || rest.len() < floor || !self.may_suffice(rest) {
                    continue;
                }
                let mut board = self.board(rest);
                let is_due = match pass {
                    Pass::Deepening => !board.naked_singles().meets(orbit),
                    Pass::Gentle => board.fill_singles(orbit),
                    Pass::Permissive => true,
                };
                if is_due {
                    untried -= orbit;
                    if self.reaches(board, orbit) {
                        givens = rest;
                    }
                }
            }
        }
        givens
    }

    pub fn target_givens(&self) -> usize {
        (N * N).saturating_sub(self.standard.target_empty)
    }

    /// Whether every house, symbol and known unavoidable set has a given.
    pub fn may_suffice(&self, givens: Plane<N>) -> bool {
        self.unavoidable.borrow().iter().all(|cells| cells.meets(givens))
            && givens.reaches_every_house()
            && gives_every_symbol(&self.solution, givens)
    }

    /// Adds givens, until there are `floor` of them, while the bottleneck holds.
    pub fn give_back(&self, mut givens: Plane<N>, floor: usize) -> Plane<N> {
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
