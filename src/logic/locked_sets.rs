//! Finds n sets that have only n elements between them: the one search behind subsets and fish.
//!
//! Unless such a choice wraps a smaller one, some two of its sets already have all n elements. So
//! it is enough to try the union of each pair, and sixteen families are searched at once.

use fearless_simd::{prelude::*, u16x16};

use super::survey::Table;
use crate::grid::{ones, vectorised};

/// Reports each choice of `size` sets as (family, sets, elements).
///
/// A choice is left out if no other set has one of its elements, or if it wraps a smaller one.
pub fn locked_sets<const N: usize>(
    table: &Table,
    size: usize,
    report: &mut dyn FnMut(usize, u16, u16),
) {
    let mut reported = [0; 16];
    let mut examine = |family: usize, elements: u16| {
        let set = |at: usize| table[at][family];
        let inside = |at| set(at) != 0 && set(at) & !elements == 0;
        let chosen = (0..N).fold(0, |chosen, at| chosen | u16::from(inside(at)) << at);
        let union = |part| ones(part).fold(0, |union, at| union | set(at));
        let mut parts = std::iter::successors(Some(chosen), |part| {
            part.checked_sub(1).map(|less| less & chosen)
        });
        let is_smaller = |part: u16| {
            part != 0 && part != chosen && union(part).count_ones() <= part.count_ones()
        };
        // Two choices that overlap are the same, or wrap their overlap.
        if reported[family] & chosen == 0 && !parts.any(is_smaller) {
            reported[family] |= chosen;
            report(family, chosen, elements);
        }
    };

    vectorised!(simd => {
        let (none, size) = (u16x16::splat(simd, 0), size as u16);
        let (mut sets, mut small) = ([none; N], [none; N]);
        for at in 0..N {
            sets[at] = u16x16::load_array_ref(simd, &table[at]);
            // An empty set would fit anywhere, so it stands as one that fits nowhere.
            small[at] = sets[at].simd_eq(none).select(!none, sets[at]);
        }
        // Listed without a branch, for whether a pair qualifies is unpredictable.
        let (mut pairs, mut count) = ([(0_u8, 0_u8); 128], 0);
        for second in 1..N {
            for first in 0..second {
                pairs[count % 128] = (first as u8, second as u8);
                count += usize::from((small[first] | small[second]).count_ones().simd_eq(size).any_true());
            }
        }
        for &(first, second) in &pairs[..count] {
            let union = small[usize::from(first)] | small[usize::from(second)];
            let (mut inside, mut elsewhere) = (none, none);
            for at in 0..N {
                let fits: u16x16<_> = (small[at] & !union).simd_eq(none).to_vector().bitcast();
                inside -= fits;
                elsewhere |= sets[at] & !fits;
            }
            let locked = union.count_ones().simd_eq(size) & inside.simd_eq(size);
            for family in ones((locked & (elsewhere & union).simd_ne(none)).to_bitmask() as u16) {
                examine(family, union[family]);
            }
        }
    });
}
