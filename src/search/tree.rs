//! The depth-first search.
//!
//! Nearly every grid falls to a plain search. A few sparse ones trap it below one bad early guess,
//! so a search that has found nothing within its budget starts again with a larger one, guessing
//! first where it met its contradictions. It never restarts after a solution, so none comes twice.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use super::Tally;
use super::deduce::deduce;
use super::matching::can_match;
use super::weights::Weights;
use crate::grid::{Board, Cell, Grid, Lanes, Plane, vectorised};

const FIRST_BUDGET: u64 = 2_000;

pub type Visit<'a, const N: usize> = &'a mut dyn FnMut(&Board<N>) -> ControlFlow<()>;

struct Search<'a, const N: usize> {
    tally: Tally,
    stop: &'a AtomicBool,
    visit: Visit<'a, N>,
    /// The count of guesses at which to give up, before and after the first solution.
    budgets: [u64; 2],
    weights: Option<Box<Weights<N>>>,
}

pub fn search<const N: usize>(grid: &Grid, stop: &AtomicBool, visit: Visit<N>) -> Tally {
    let board = Board::new(grid);
    let budgets = [FIRST_BUDGET, u64::MAX];
    let mut search = Search { tally: Tally::default(), stop, visit, budgets, weights: None };
    while !explore(&mut search, &board) {
        search.weights.get_or_insert_with(|| Box::new(Weights::new()));
        search.budgets[0] += search.budgets[0] / 4;
    }
    search.tally
}

/// What a short search says of a position that has a known solution.
pub enum Rivalry<const N: usize> {
    /// There is no other.
    None,
    /// Another solution differs from it in these cells.
    Differs(Plane<N>),
    /// The guesses ran out.
    Unknown,
}

/// Looks for another solution than `known`, with at most so many guesses.
pub fn rival<const N: usize>(board: &Board<N>, known: &Board<N>, guesses: u64) -> Rivalry<N> {
    let mut differing = Plane::NONE;
    let mut search = Search {
        tally: Tally::default(),
        stop: &AtomicBool::new(false),
        visit: &mut |other| {
            (0..N).for_each(|symbol| differing |= other.placed(symbol) - known.placed(symbol));
            if differing.is_empty() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        },
        budgets: [guesses; 2],
        weights: None,
    };
    match explore(&mut search, board) {
        false => Rivalry::Unknown,
        true if differing.is_empty() => Rivalry::None,
        true => Rivalry::Differs(differing),
    }
}

/// False if the budget ran out.
fn explore<const N: usize>(search: &mut Search<N>, start: &Board<N>) -> bool {
    let mut board = *start;
    // The other side of each guess still open.
    let mut alternatives = Vec::new();
    loop {
        let mut alive = deduce(&mut board);
        if let Some(weights) = &mut search.weights {
            alive = alive && can_match(&board);
            weights.judge(alive);
        }
        if alive && !board.open.is_empty() {
            if search.tally.guesses >= search.budgets[usize::from(search.tally.solutions > 0)] {
                return false;
            }
            if search.stop.load(Ordering::Relaxed) {
                search.tally.stopped = true;
                return true;
            }
            search.tally.guesses += 1;
            let (cell, symbol) = match &mut search.weights {
                Some(weights) => weights.choose(&board),
                None => choose(&board),
            };
            let mut otherwise = board;
            otherwise.eliminate(1 << symbol, Plane::of(cell));
            alternatives.push(otherwise);
            board.place(symbol, cell);
            continue;
        }
        if alive {
            search.tally.solutions += 1;
            if (search.visit)(&board).is_break() {
                return true;
            }
        }
        match alternatives.pop() {
            Some(next) => board = next,
            None => return true,
        }
    }
}

/// A cell with two candidates and many open peers, so that either answer settles much.
fn choose<const N: usize>(board: &Board<N>) -> (Cell, usize) {
    vectorised!(simd => {
        let [_, two, three]: [Lanes<_, N>; 3] = board.at_least(simd);
        let pairs = (two - three).plane();
        let mut best = (i32::MIN, Cell { row: 0, column: 0 });
        for cell in if pairs.is_empty() { board.open } else { pairs }.cells() {
            let mut worth = (Plane::peers(cell) & board.open).len() as i32;
            if pairs.is_empty() {
                worth -= 64 * board.symbols(cell).count_ones() as i32;
            }
            if worth > best.0 {
                best = (worth, cell);
            }
        }
        (best.1, board.symbols(best.1).trailing_zeros() as usize)
    })
}
