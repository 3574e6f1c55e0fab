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

use crate::grid::{House, Plane};
use crate::logic::Role;
use crate::logic::finds::{Finds, Pattern};

#[inline(always)]
pub fn find<const N: usize>(pointing: bool, finds: &mut Finds<N>) {
    for symbol in 0..N {
        let candidates = finds.board.candidates(symbol);
        let across = candidates | candidates.beside();
        let upright = candidates | candidates.above_or_below();
        // For rows and for columns: the crossings with company elsewhere in the box, and in the line.
        let company = [
            (across.above_or_below(), across.in_other_stacks()),
            (upright.beside(), upright.in_other_bands()),
        ];
        for (kind, (in_box, in_line)) in company.into_iter().enumerate() {
            let mut locked =
                candidates & if pointing { in_line - in_box } else { in_box - in_line };
            while let Some(cell) = locked.first() {
                let houses: [House; 3] = Plane::<N>::SHAPE.houses_of(cell);
                let (block, line) = (houses[0], houses[1 + kind]);
                let (base, cover) = if pointing { (block, line) } else { (line, block) };
                let crossing = Plane::house(block) & Plane::house(line);
                locked -= crossing;
                finds.offer(1 << symbol, Plane::house(cover) - crossing, || {
                    Pattern::of(&[1 << symbol])
                        .cells(Role::Member, (candidates & crossing).cells())
                        .confining([base], 1 << symbol, crossing)
                        .houses(Role::Cover, [cover])
                });
            }
        }
    }
}
