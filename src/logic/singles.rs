//! Full houses, naked singles and hidden singles, with their evidence.
//!
//! A house with one empty cell lacks one symbol. A cell with one candidate takes it. A symbol with
//! one place in a house goes there.

use super::finds::{Marks, Pattern};
use super::{Role, Step, Technique};
use crate::grid::{Board, Candidate, Cell, House, Lanes, Plane, Symbol, vectorised};

/// A placement and the reason for it.
#[derive(Clone, Copy)]
pub struct Single {
    pub technique: Technique,
    pub cell: Cell,
    pub symbol: usize,
    house: Option<House>,
}

/// The cells of a position that a single could fill.
pub struct Singles<const N: usize> {
    naked: Plane<N>,
    /// Hidden in a box, in a row, and in a column.
    pub hidden: [Plane<N>; 3],
    /// The last empty cell of a box, of a row, and of a column.
    last: [Plane<N>; 3],
}

pub fn singles<const N: usize>(board: &Board<N>) -> Singles<N> {
    vectorised!(simd => {
        let open = Lanes::new(simd, board.open);
        let [one, two, _] = board.at_least(simd);
        let mut singles = Singles { naked: (one - two).plane(), hidden: [Plane::NONE; 3], last: [Plane::NONE; 3] };
        let mut hidden = [Lanes::new(simd, Plane::NONE); 3];
        for symbol in 0..N {
            let candidates = board.lanes(simd, symbol);
            for (found, company) in hidden.iter_mut().zip(candidates.company()) {
                *found = *found | (candidates - company);
            }
        }
        for (kind, company) in open.company().into_iter().enumerate() {
            singles.hidden[kind] = hidden[kind].plane();
            singles.last[kind] = (open - company).plane();
        }
        singles
    })
}

impl<const N: usize> Singles<N> {
    pub fn cells(&self) -> Plane<N> {
        self.naked | self.hidden[0] | self.hidden[1] | self.hidden[2]
    }

    /// The one that a player would see first.
    pub fn simplest(&self, board: &Board<N>) -> Option<Single> {
        let kinds = self.last.into_iter().chain([self.naked]).chain(self.hidden);
        self.reasons(board, kinds.filter_map(Plane::first).next()?).next()
    }

    /// Every single that fills a cell, simplest first.
    pub fn reasons(&self, board: &Board<N>, cell: Cell) -> impl Iterator<Item = Single> {
        let houses = Plane::<N>::SHAPE.houses_of(cell);
        let only = board.symbols(cell).trailing_zeros() as usize;
        let holding = move |planes: [Plane<N>; 3]| {
            houses
                .into_iter()
                .zip(planes)
                .filter(move |(_, plane)| plane.contains(cell))
                .map(|(house, _)| house)
        };
        let single = move |technique, symbol, house| Single { technique, cell, symbol, house };
        let full =
            holding(self.last).map(move |house| single(Technique::FullHouse, only, Some(house)));
        let naked = self.naked.contains(cell).then_some(single(Technique::NakedSingle, only, None));
        let hidden = holding(self.hidden).filter_map(move |house| {
            let symbol = (0..N).find(|&symbol| {
                board.candidates(symbol) & Plane::house(house) == Plane::of(cell)
            })?;
            Some(single(Technique::HiddenSingle, symbol, Some(house)))
        });
        full.chain(naked).chain(hidden)
    }
}

impl Single {
    pub fn place(self) -> Candidate {
        Candidate { cell: self.cell, symbol: Symbol::new(self.symbol) }
    }

    /// The candidates that must be absent.
    pub fn premise<const N: usize>(self) -> Marks<N> {
        match self.house {
            Some(house) => (1 << self.symbol, Plane::house(house) - Plane::of(self.cell)),
            None => (Plane::<N>::FULL & !(1 << self.symbol), Plane::of(self.cell)),
        }
    }

    pub fn into_step<const N: usize>(self) -> Step {
        let pattern = Pattern::<N>::of(&[1 << self.symbol])
            .cells(Role::Member, [self.cell])
            .houses(Role::Base, self.house);
        Step { place: Some(self.place()), needed: true, ..pattern.into_step(self.technique) }
    }
}
