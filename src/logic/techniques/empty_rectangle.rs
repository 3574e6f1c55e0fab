//! Empty rectangle.
//!
//! A box has a symbol only along one row and one column. A line elsewhere has it in just two cells,
//! one of them in that row. Either the other one, the tip, holds it, or the box holds it in that
//! column, so it leaves the cell where the column and the tip's row cross.
//!
//! ```text
//! . x x | . L .
//! x . . | . . .
//! ------+------
//! * . . | . T .
//! ```

use crate::grid::{House, Plane, ones};
use crate::logic::Role;
use crate::logic::finds::{Finds, Pattern};
use crate::logic::survey::Survey;

pub fn find<const N: usize>(survey: &Survey<N>, finds: &mut Finds<N>) {
    let (b, shape) = (Plane::<N>::B, Plane::<N>::SHAPE);
    for symbol in 0..N {
        let candidates = finds.board.candidates(symbol);
        for kind in 0..2 {
            for index in ones(survey.links(symbol, kind)) {
                let (line, places) = (House::of_kind(kind, index), &survey.places[kind][symbol]);
                let [low, high] =
                    [places[index].trailing_zeros(), places[index].ilog2()].map(|at| at as usize);
                if low / b == high / b {
                    continue;
                }
                for (link, tip) in [(low, high), (high, low)] {
                    let first_arm = House::of_kind(1 - kind, link);
                    let targets = survey.places(symbol, House::of_kind(1 - kind, tip));
                    for target in ones(targets).filter(|target| target / b != index / b) {
                        let second_arm = House::of_kind(kind, target);
                        let block = shape.houses_of(shape.cell_in(second_arm, link))[0];
                        let members = candidates & Plane::house(block);
                        let arms = [Plane::house(first_arm), Plane::house(second_arm)];
                        // With one arm bare, the box would merely point.
                        let both_arms =
                            !(members - arms[0]).is_empty() && !(members - arms[1]).is_empty();
                        if !both_arms || !(members - arms[0] - arms[1]).is_empty() {
                            continue;
                        }
                        finds.offer(1 << symbol, Plane::of(shape.cell_in(second_arm, tip)), || {
                            Pattern::of(&[1 << symbol])
                                .cells(Role::Member, members.cells())
                                .cells(Role::Link, [shape.cell_in(line, link)])
                                .cells(Role::Tip, [shape.cell_in(line, tip)])
                                .confining([block], 1 << symbol, arms[0] | arms[1])
                                .confining([line], 1 << symbol, candidates)
                                .houses(
                                    Role::Cover,
                                    [first_arm.min(second_arm), first_arm.max(second_arm)],
                                )
                        });
                    }
                }
            }
        }
    }
}
