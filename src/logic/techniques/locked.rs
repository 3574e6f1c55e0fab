//! Pointing and claiming.
//!
//! A box and a line cross. If one of them has a symbol only in the crossing, the symbol is there.
//! It leaves the rest of the other: of the line when the box points, of the box when the line claims.
//!
//! ```text
//! x x . | * * * | * * *
//! . . . |
//! . . . |
//! ```

use crate::grid::{House, Lanes, Plane, vectorised};
use crate::logic::Role;
use crate::logic::finds::{Finds, Pattern};

pub fn find<const N: usize>(pointing: bool, finds: &mut Finds<N>) {
    vectorised!(simd => for symbol in 0..N {
        let candidates: Lanes<_, N> = finds.board.lanes(simd, symbol);
        let [across, upright] = candidates.crossings();
        // For rows and for columns: the crossings with company elsewhere in the box, and in the line.
        let company = [
            (across.above_or_below(), across.in_other_stacks()),
            (upright.beside(), upright.in_other_bands()),
        ];
        for (kind, (in_box, in_line)) in company.into_iter().enumerate() {
            let locked = candidates & if pointing { in_line - in_box } else { in_box - in_line };
            if !locked.is_empty() {
                offer(pointing, symbol, kind, locked.plane(), finds);
            }
        }
    });
}

fn offer<const N: usize>(
    pointing: bool,
    symbol: usize,
    kind: usize,
    mut locked: Plane<N>,
    finds: &mut Finds<N>,
) {
    while let Some(cell) = locked.first() {
        let houses: [House; 3] = Plane::<N>::SHAPE.houses_of(cell);
        let (block, line) = (houses[0], houses[1 + kind]);
        let (base, cover) = if pointing { (block, line) } else { (line, block) };
        let crossing = Plane::house(block) & Plane::house(line);
        let members = locked & crossing;
        locked -= crossing;
        finds.offer(1 << symbol, Plane::house(cover) - crossing, || {
            Pattern::of(&[1 << symbol])
                .cells(Role::Member, members.cells())
                .confining([base], 1 << symbol, crossing)
                .houses(Role::Cover, [cover])
        });
    }
}
