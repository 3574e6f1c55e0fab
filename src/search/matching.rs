//! Counting arguments, such as nine symbols with eight cells between them, which guessing would
//! refute only by trying every arrangement.

use crate::grid::{Board, Plane, ones};

/// Whether each house's open cells can all get different symbols, and each symbol's rows different columns.
pub fn can_match<const N: usize>(board: &Board<N>) -> bool {
    let shape = Plane::<N>::SHAPE;
    let mut symbols = [[0_u16; N]; N];
    for symbol in 0..N {
        let mut columns = [0; N];
        for cell in board.candidates(symbol).cells() {
            columns[usize::from(cell.row)] |= 1 << cell.column;
            symbols[usize::from(cell.row)][usize::from(cell.column)] |= 1 << symbol;
        }
        if !all_differ(&columns) {
            return false;
        }
    }
    shape.houses().all(|house| {
        all_differ::<N>(&std::array::from_fn(|at| {
            let cell = shape.cell_in(house, at);
            symbols[usize::from(cell.row)][usize::from(cell.column)]
        }))
    })
}

/// Whether every set that is not empty can be given an element of its own, by augmenting paths.
fn all_differ<const N: usize>(sets: &[u16; N]) -> bool {
    fn assign(set: usize, sets: &[u16], owners: &mut [Option<usize>], tried: &mut u16) -> bool {
        let options = sets[set] & !*tried;
        *tried |= options;
        let free = ones(options).find(|&element| owners[element].is_none());
        let won = free.or_else(|| {
            ones(options).find(|&element| {
                owners[element].is_some_and(|owner| assign(owner, sets, owners, tried))
            })
        });
        won.inspect(|&element| owners[element] = Some(set)).is_some()
    }
    let mut owners = [None; N];
    (0..N).all(|set| sets[set] == 0 || assign(set, sets, &mut owners, &mut 0))
}
