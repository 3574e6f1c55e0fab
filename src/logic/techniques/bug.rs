//! BUG+1.
//!
//! If every empty cell had two candidates, and every candidate stood twice in each of its houses, any
//! solution could be flipped into a second one. So when a single extra candidate is all that prevents
//! this, it is true, and its cell's other two go.
//!
//! ```text
//! 12  13  2 3 and 1 . .      1 stands three times in this row, its column and its box
//! ```

use crate::grid::{Plane, ones};
use crate::logic::Role;
use crate::logic::finds::{Finds, Pattern};
use crate::logic::survey::Survey;

pub fn find<const N: usize>(survey: &Survey<N>, finds: &mut Finds<N>) {
    let board = finds.board;
    let odd = board.open - survey.pairs;
    let Some(cell) =
        odd.first().filter(|&cell| odd.len() == 1 && survey.symbols(cell).count_ones() == 3)
    else {
        return;
    };
    for extra in ones(survey.symbols(cell)) {
        let all_twice = Survey::<N>::houses().all(|house| {
            (0..N).all(|symbol| {
                let places = survey.places(symbol, house);
                if symbol == extra && Plane::<N>::house(house).contains(cell) {
                    places.count_ones() == 3
                } else {
                    matches!(places.count_ones(), 0 | 2)
                }
            })
        });
        if all_twice {
            finds.offer(survey.symbols(cell) & !(1 << extra), odd, || {
                let mut pattern = Pattern::of(&[1 << extra]).cells(Role::Member, [cell]);
                pattern.premises.extend(
                    (0..N).map(|symbol| (1 << symbol, board.open - board.candidates(symbol))),
                );
                pattern
            });
        }
    }
}
