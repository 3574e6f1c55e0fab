//! The deductions made between guesses: singles and locked candidates, a whole plane at a time.

use crate::grid::{Board, Plane};

/// A position with no solution.
pub struct Contradiction;

/// Deduces until nothing changes.
#[inline(always)]
pub fn deduce<const N: usize>(board: &mut Board<N>) -> Result<(), Contradiction> {
    loop {
        board.fill_singles(Plane::ALL);
        check(board)?;
        if board.open.is_empty() || !remove_locked(board) {
            return Ok(());
        }
    }
}

/// Singles are placed without looking back, so clashes are looked for once they have run out.
#[inline(always)]
fn check<const N: usize>(board: &Board<N>) -> Result<(), Contradiction> {
    let mut faults = board.open - board.at_least()[0];
    let mut filled = Plane::NONE;
    let mut everywhere = true;
    for symbol in 0..N {
        let placed = board.placed(symbol);
        let places = placed | board.candidates(symbol);
        faults |= placed & (filled | placed.seen());
        filled |= placed;
        everywhere &= places.reaches_every_house();
    }
    if faults.is_empty() && everywhere { Ok(()) } else { Err(Contradiction) }
}

#[inline(always)]
fn remove_locked<const N: usize>(board: &mut Board<N>) -> bool {
    let mut removed = Plane::NONE;
    for symbol in 0..N {
        let candidates = board.candidates(symbol);
        let across = candidates | candidates.beside();
        let upright = candidates | candidates.above_or_below();
        // Where a box and a line cross, what is locked in one leaves the rest of the other.
        let gone = (across - across.above_or_below()).in_other_stacks()
            | (across - across.in_other_stacks()).above_or_below()
            | (upright - upright.beside()).in_other_bands()
            | (upright - upright.in_other_bands()).beside();
        removed |= candidates & gone;
        board.eliminate(1 << symbol, gone);
    }
    !removed.is_empty()
}
