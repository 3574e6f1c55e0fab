//! A position's candidates, tabulated by house for the techniques that count them.

use crate::grid::{Board, Cell, House, Plane};

/// Both tables go by kind of house, then by house.
pub struct Survey<const N: usize> {
    /// For each cell of the house, its candidates.
    symbols: [[[u16; N]; N]; 3],
    /// For each symbol, its places in the house.
    places: [[[u16; N]; N]; 3],
    /// The cells with exactly two candidates.
    pub pairs: Plane<N>,
}

impl<const N: usize> Survey<N> {
    #[inline(always)]
    pub fn new(board: &Board<N>) -> Self {
        let [_, two, three] = board.at_least();
        let mut survey =
            Self { symbols: [[[0; N]; N]; 3], places: [[[0; N]; N]; 3], pairs: two - three };
        let b = Plane::<N>::B;
        for symbol in 0..N {
            for cell in board.candidates(symbol).cells() {
                let (row, column) = (usize::from(cell.row), usize::from(cell.column));
                let spots = [
                    (row, column),
                    (column, row),
                    (row / b * b + column / b, row % b * b + column % b),
                ];
                for (kind, (house, at)) in spots.into_iter().enumerate() {
                    survey.symbols[kind][house][at] |= 1 << symbol;
                    survey.places[kind][house][symbol] |= 1 << at;
                }
            }
        }
        survey
    }

    /// Every house: boxes first, as a player looks.
    #[inline(always)]
    pub fn houses() -> impl Iterator<Item = House> {
        (2 * N..5 * N).map(|at| House::of_kind(at / N % 3, at % N))
    }

    #[inline(always)]
    pub fn symbols(&self, cell: Cell) -> u16 {
        self.symbols[0][usize::from(cell.row)][usize::from(cell.column)]
    }

    #[inline(always)]
    pub fn symbols_in(&self, house: House) -> &[u16; N] {
        let (kind, index) = house.kind_and_index();
        &self.symbols[kind][index]
    }

    #[inline(always)]
    pub fn places_in(&self, house: House) -> &[u16; N] {
        let (kind, index) = house.kind_and_index();
        &self.places[kind][index]
    }

    /// A symbol's places in each house of a kind.
    #[inline(always)]
    pub fn places_of(&self, symbol: usize, kind: usize) -> [u16; N] {
        std::array::from_fn(|house| self.places[kind][house][symbol])
    }

    /// The houses of a kind in which a symbol has exactly two places: its strong links.
    #[inline(always)]
    pub fn links(&self, symbol: usize, kind: usize) -> u16 {
        let is_link = |house: usize| self.places[kind][house][symbol].count_ones() == 2;
        (0..N).fold(0, |links, house| links | u16::from(is_link(house)) << house)
    }

    /// The two cells of a strong link.
    #[inline(always)]
    pub fn ends(&self, symbol: usize, house: House) -> [Cell; 2] {
        let places = self.places_in(house)[symbol];
        let cell = |at: u32| Plane::<N>::SHAPE.cell_in(house, at as usize);
        [cell(places.trailing_zeros()), cell(15 - places.leading_zeros())]
    }
}
