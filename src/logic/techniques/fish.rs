//! X-Wing, Swordfish, Jellyfish, and the finned X-Wing.
//!
//! When n rows have a symbol only in n columns, they use it up in those columns, and it leaves the
//! columns' other cells; so too with rows and columns exchanged. Fins are extra places that all lie
//! in one box. Then either a fin or the X-Wing is true, and the symbol leaves only that box.
//!
//! ```text
//! . x . | . x .        . x . | . x f
//! . * . | . * .        . . . | . * .
//! ------+------        ------+------
//! . x . | . x .        . x . | . x .
//! ```

use super::subsets::cells_at;
use crate::grid::{House, Plane, ones};
use crate::logic::Role;
use crate::logic::finds::{Finds, Pattern};
use crate::logic::locked_sets::locked_sets;
use crate::logic::survey::Survey;

pub fn plain<const N: usize>(size: usize, survey: &Survey<N>, finds: &mut Finds<N>) {
    for kind in 0..2 {
        locked_sets::<N>(&survey.lines[kind], size, &mut |symbol, bases, covers| {
            offer(symbol, kind, bases, covers, None, finds);
        });
    }
}

/// Sashimi too: the corner beside the fins need not hold the symbol.
pub fn finned<const N: usize>(survey: &Survey<N>, finds: &mut Finds<N>) {
    let b = Plane::<N>::B;
    for symbol in 0..N {
        for kind in 0..2 {
            let places = &survey.places[kind][symbol];
            for fin_side in (0..b).map(|stack| ((1_u16 << b) - 1) << (stack * b)) {
                // Both lines reach the fins' side, and away from it have the same one place.
                let fits = |line: usize| {
                    places[line] & fin_side != 0 && (places[line] & !fin_side).is_power_of_two()
                };
                let lines = (0..N).fold(0, |lines, line| lines | u16::from(fits(line)) << line);
                for first in ones(lines) {
                    for second in ones(lines & ((1 << first) - 1)) {
                        let both = places[first] | places[second];
                        if !(both & !fin_side).is_power_of_two() {
                            continue;
                        }
                        for near in ones(both & fin_side) {
                            let covers = (both & !fin_side) | 1 << near;
                            let fins_of = |line| {
                                cells_at::<N>(House::of_kind(kind, line), places[line] & !covers)
                            };
                            let fins = fins_of(first) | fins_of(second);
                            let Some(fin) = fins.first() else { continue };
                            let block = Plane::house(Plane::<N>::SHAPE.houses_of(fin)[0]);
                            if (fins - block).is_empty() {
                                offer(
                                    symbol,
                                    kind,
                                    1 << first | 1 << second,
                                    covers,
                                    Some(block),
                                    finds,
                                );
                            }
                        }
                    }
                }
            }
        }
    }
}

fn offer<const N: usize>(
    symbol: usize,
    kind: usize,
    bases: u16,
    covers: u16,
    fin_box: Option<Plane<N>>,
    finds: &mut Finds<N>,
) {
    let lines = |kind, mask| ones(mask).map(move |line| House::of_kind(kind, line));
    let area =
        |kind, mask| lines(kind, mask).fold(Plane::NONE, |area, line| area | Plane::house(line));
    let (base, cover) = (area(kind, bases), area(1 - kind, covers));
    let places = finds.board.candidates(symbol) & base;
    finds.offer(1 << symbol, (cover - base) & fin_box.unwrap_or(Plane::ALL), || {
        Pattern::of(&[1 << symbol])
            .cells(Role::Member, (places & cover).cells())
            .cells(Role::Fin, (places - cover).cells())
            .confining(lines(kind, bases), 1 << symbol, cover | places)
            .houses(Role::Cover, lines(1 - kind, covers))
    });
}
