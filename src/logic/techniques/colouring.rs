//! Simple colouring.
//!
//! Where a house has a symbol in just two cells, colour one light and the other dark, and go on from
//! house to house. The symbol is in all the light cells or in all the dark ones. So it leaves any cell
//! that sees both colours, and a colour that stands twice in a house is the wrong one.
//!
//! ```text
//! L . . | D . .
//! . . . | . L .
//! * . . | . D .
//! ```

use crate::grid::{Cell, House, Plane};
use crate::logic::Role;
use crate::logic::finds::{Finds, Pattern};
use crate::logic::survey::Survey;

pub fn find<const N: usize>(survey: &Survey<N>, finds: &mut Finds<N>) {
    for symbol in 0..N {
        let candidates = finds.board.candidates(symbol);
        let mut uncoloured = candidates;
        while let Some(start) = uncoloured.first() {
            let [light, dark] = colour(symbol, start, survey, |_, _, _| {});
            uncoloured -= light | dark;
            // One link alone is no more than pointing or claiming.
            if (light | dark).len() < 3 {
                continue;
            }
            let mut wrapped = false;
            for (wrong, right) in [(light, dark), (dark, light)] {
                if wrong.meets(wrong.seen()) {
                    wrapped = true;
                    finds.offer(1 << symbol, wrong, || {
                        let twice = Survey::<N>::houses()
                            .find(|&house| (wrong & Plane::house(house)).len() > 1);
                        describe(symbol, start, [wrong, right], survey, |_| false)
                            .houses(Role::Cover, twice)
                    });
                }
            }
            let trapped = |kept: Plane<N>| {
                ((light & kept).seen() & (dark & kept).seen() & candidates) - light - dark
            };
            let all = trapped(Plane::ALL);
            if !wrapped {
                finds.offer(1 << symbol, all, || {
                    describe(symbol, start, [light, dark], survey, |kept| trapped(kept) == all)
                });
            }
        }
    }
}

/// The cells of each colour, spreading from `start`. `follow` hears of each link that reaches a new cell.
fn colour<const N: usize>(
    symbol: usize,
    start: Cell,
    survey: &Survey<N>,
    mut follow: impl FnMut(Cell, House, Cell),
) -> [Plane<N>; 2] {
    let mut colours = [Plane::of(start), Plane::NONE];
    let (mut frontier, mut next_colour) = (colours[0], 1);
    while !frontier.is_empty() {
        for cell in std::mem::take(&mut frontier).cells() {
            for house in Plane::<N>::SHAPE.houses_of(cell) {
                if !survey.is_link(symbol, house) {
                    continue;
                }
                let [a, b] = survey.ends(symbol, house);
                let other = if a == cell { b } else { a };
                if !(colours[0] | colours[1]).contains(other) {
                    colours[next_colour] |= Plane::of(other);
                    frontier |= Plane::of(other);
                    follow(cell, house, other);
                }
            }
        }
        next_colour = 1 - next_colour;
    }
    colours
}

/// Describes a colouring, less the loose ends without which the rest still `suffices`.
fn describe<const N: usize>(
    symbol: usize,
    start: Cell,
    [light, dark]: [Plane<N>; 2],
    survey: &Survey<N>,
    suffices: impl Fn(Plane<N>) -> bool,
) -> Pattern<N> {
    let mut links: Vec<(House, Plane<N>)> = Vec::new();
    colour(symbol, start, survey, |from, house, to| {
        links.push((house, Plane::of(from) | Plane::of(to)))
    });
    let mut kept = light | dark;
    while let Some(spare) = kept.cells().find(|&cell| {
        links.iter().filter(|link| link.1.contains(cell)).count() == 1
            && suffices(kept - Plane::of(cell))
    }) {
        kept -= Plane::of(spare);
        links.retain(|link| !link.1.contains(spare));
    }
    let mut pattern = Pattern::of(&[1 << symbol])
        .cells(Role::Light, (light & kept).cells())
        .cells(Role::Dark, (dark & kept).cells());
    pattern
        .premises
        .extend(links.iter().map(|&(house, ends)| (1 << symbol, Plane::house(house) - ends)));
    pattern
}
