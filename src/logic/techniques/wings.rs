//! XY-Wing, XYZ-Wing and W-Wing.
//!
//! In each, one of a few cells must be z, so z leaves the cells that see them all. A pivot xy (or xyz)
//! sees the wings xz and yz, and whichever of x and y it takes, a wing becomes z. In a W-Wing both wings
//! are xz, and each sees one of the only two places for x in some house.
//!
//! ```text
//! xy . . xz        xz . . x
//! yz . . *         *  . . x . xz
//! ```

use crate::grid::{Plane, ones};
use crate::logic::Role;
use crate::logic::finds::{Finds, Pattern};
use crate::logic::survey::Survey;

pub fn pivoted<const N: usize>(pivot_has_z: bool, survey: &Survey<N>, finds: &mut Finds<N>) {
    let board = finds.board;
    for pivot in if pivot_has_z { board.open - survey.pairs } else { survey.pairs }.cells() {
        let held = survey.symbols(pivot);
        if held.count_ones() > 3 {
            continue;
        }
        let wings = Plane::peers(pivot) & survey.pairs;
        for first in wings.cells() {
            let first_holds = survey.symbols(first);
            if (first_holds | held).count_ones() != 3 {
                continue;
            }
            // The second wing has the symbol that the first lacks.
            let y = held & !first_holds;
            let seconds = wings & board.candidates(y.trailing_zeros() as usize);
            for second in seconds.cells().filter(|&second| second > first) {
                let z = survey.symbols(second) & !y;
                if z & first_holds == 0 || (z & held != 0) != pivot_has_z {
                    continue;
                }
                let near_pivot = if pivot_has_z { Plane::peers(pivot) } else { Plane::ALL };
                finds.offer(z, Plane::peers(first) & Plane::peers(second) & near_pivot, || {
                    Pattern::of(&[first_holds & !z, y, z])
                        .holding(Role::Pivot, Plane::of(pivot), held)
                        .holding(Role::Wing, Plane::of(first), first_holds)
                        .holding(Role::Wing, Plane::of(second), y | z)
                });
            }
        }
    }
}

pub fn w_wing<const N: usize>(survey: &Survey<N>, finds: &mut Finds<N>) {
    let board = finds.board;
    for first in survey.pairs.cells() {
        let held = survey.symbols(first);
        let twins = ones(held).fold(survey.pairs, |twins, symbol| twins & board.candidates(symbol));
        for second in (twins - Plane::peers(first)).cells().filter(|&second| second > first) {
            let (near_first, near_second) = (Plane::peers(first), Plane::peers(second));
            for x in ones(held) {
                let z = held & !(1 << x);
                if !board.candidates(z.trailing_zeros() as usize).meets(near_first & near_second) {
                    continue;
                }
                for link in (board.candidates(x) & near_first).cells() {
                    for house in Plane::<N>::SHAPE.houses_of(link) {
                        let other = (board.candidates(x) & Plane::house(house)) - Plane::of(link);
                        if other.len() != 1 || !other.meets(near_second - Plane::of(first)) {
                            continue;
                        }
                        finds.offer(z, near_first & near_second, || {
                            Pattern::of(&[1 << x, z])
                                .holding(Role::Wing, Plane::of(first), held)
                                .cells(Role::Link, [link].into_iter().chain(other.cells()))
                                .holding(Role::Wing, Plane::of(second), held)
                                .confining([house], 1 << x, other | Plane::of(link))
                        });
                    }
                }
            }
        }
    }
}
