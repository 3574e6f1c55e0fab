//! The depth-first search.
//!
//! Nearly every grid falls to a plain search. A few sparse ones trap it below one bad early guess,
//! so a search that has found nothing within its budget starts again with a larger one, guessing
//! first where it met its contradictions. It never restarts after a solution, so none comes twice.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use multiversion::multiversion;

use super::Tally;
use super::deduce::deduce;
use super::matching::can_match;
use super::weights::Weights;
use crate::grid::{Board, Cell, Grid, Plane};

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
    let board = set_up::<N>(grid);
    let budgets = [FIRST_BUDGET, u64::MAX];
    let mut search = Search { tally: Tally::default(), stop, visit, budgets, weights: None };
    while !explore(&mut search, &board) {
        search.weights.get_or_insert_with(|| Box::new(Weights::new()));
        search.budgets[0] += search.budgets[0] / 4;
    }
    search.tally
}

/// Whether at most `guesses` guesses prove that a position has exactly one solution.
pub fn is_unique_within<const N: usize>(board: &Board<N>, guesses: u64) -> bool {
    let mut first = true;
    let mut search = Search {
        tally: Tally::default(),
        stop: &AtomicBool::new(false),
        visit: &mut |_| {
            if std::mem::take(&mut first) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        },
        budgets: [guesses; 2],
        weights: None,
    };
    explore(&mut search, board) && search.tally.solutions == 1
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn set_up<const N: usize>(grid: &Grid) -> Board<N> {
    Board::new(grid)
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn explore<const N: usize>(search: &mut Search<N>, start: &Board<N>) -> bool {
    explore_portably(search, start)
}

/// False if the budget ran out.
#[inline(always)]
fn explore_portably<const N: usize>(search: &mut Search<N>, start: &Board<N>) -> bool {
    let mut board = *start;
    // The other side of each guess still open.
    let mut alternatives: Vec<Board<N>> = Vec::with_capacity(16);
    loop {
        let mut alive = deduce(&mut board).is_ok();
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
            board.place(symbol, Plane::of(cell));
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
#[inline(always)]
fn choose<const N: usize>(board: &Board<N>) -> (Cell, usize) {
    let [_, two, three] = board.at_least();
    let pairs = two - three;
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
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_portable_search_finds_the_same_solutions_as_the_vector_one() {
        let run = |explore: fn(&mut Search<16>, &Board<16>) -> bool| {
            let mut found = Vec::new();
            let visit: Visit<16> = &mut |board| {
                found.push(board.to_grid());
                if found.len() < 50 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            };
            let (tally, stop) = (Tally::default(), &AtomicBool::new(false));
            explore(
                &mut Search { tally, stop, visit, budgets: [u64::MAX; 2], weights: None },
                &Board::EMPTY,
            );
            found
        };
        let found = run(explore);
        assert_eq!(found.len(), 50);
        assert_eq!(found, run(explore_portably));
    }
}
