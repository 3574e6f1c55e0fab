//! A position's candidates, tabulated by house for the techniques that count them.
//!
//! The candidates form a cube of rows, columns and symbols. Each table is that cube turned another
//! way, which takes a few hundred vector instructions and no loop over candidates.

use fearless_simd::{prelude::*, u8x32, u16x16, u64x4};

use crate::grid::{Board, Cell, House, Lanes, Plane, vectorised};

/// Sixteen families of sets side by side: `table[member][family]`. Unused places hold empty sets.
pub type Table = [[u16; 16]; 16];

/// The tables go by kind of house.
pub struct Survey<const N: usize> {
    /// `[place][house]`: a cell's candidates.
    pub symbols: [Table; 3],
    /// `[symbol][house]`: a symbol's places in a house.
    pub places: [Table; 3],
    /// `[line][symbol]`: the same for rows and columns, the other way round.
    pub lines: [Table; 2],
    links: [[u16; N]; 3],
    /// The cells with exactly two candidates.
    pub pairs: Plane<N>,
}

impl<const N: usize> Survey<N> {
    pub fn new(board: &Board<N>) -> Self {
        vectorised!(simd => {
            let [mut rows, mut boxes] = [[u16x16::splat(simd, 0); 16]; 2];
            for symbol in 0..N {
                let candidates = board.lanes(simd, symbol);
                rows[symbol] = close_up::<_, N>(candidates.0);
                boxes[symbol] = close_up::<_, N>(a_box_a_lane(candidates));
            }
            let by_row = exchange_lanes(rows);
            let by_column = exchange_bits(by_row);
            let columns = exchange_lanes(by_column);

            let mut links = [[0; N]; 3];
            for (links, places) in links.iter_mut().zip([&rows, &columns, &boxes]) {
                for (houses, places) in links.iter_mut().zip(places) {
                    *houses = places.count_ones().simd_eq(2).to_bitmask() as u16;
                }
            }
            let [_, two, three] = board.at_least(simd);
            Self {
                symbols: [
                    table(exchange_bits(rows)),
                    table(exchange_bits(columns)),
                    table(exchange_bits(boxes)),
                ],
                places: [table(rows), table(columns), table(boxes)],
                lines: [table(by_row), table(by_column)],
                links,
                pairs: (two - three).plane(),
            }
        })
    }

    /// Every house: boxes first, as a player looks.
    pub fn houses() -> impl Iterator<Item = House> {
        (2 * N..5 * N).map(|at| House::of_kind(at / N % 3, at % N))
    }

    pub fn symbols(&self, cell: Cell) -> u16 {
        self.symbols[0][usize::from(cell.column)][usize::from(cell.row)]
    }

    pub fn symbols_in(&self, house: House) -> [u16; N] {
        let (kind, index) = house.kind_and_index();
        std::array::from_fn(|at| self.symbols[kind][at][index])
    }

    pub fn places(&self, symbol: usize, house: House) -> u16 {
        let (kind, index) = house.kind_and_index();
        self.places[kind][symbol][index]
    }

    /// The houses of a kind in which a symbol has exactly two places: its strong links.
    pub fn links(&self, symbol: usize, kind: usize) -> u16 {
        self.links[kind][symbol]
    }

    pub fn is_link(&self, symbol: usize, house: House) -> bool {
        let (kind, index) = house.kind_and_index();
        self.links[kind][symbol] >> index & 1 == 1
    }

    /// The two cells of a strong link.
    pub fn ends(&self, symbol: usize, house: House) -> [Cell; 2] {
        let places = self.places(symbol, house);
        let cell = |at: u32| Plane::<N>::SHAPE.cell_in(house, at as usize);
        [cell(places.trailing_zeros()), cell(15 - places.leading_zeros())]
    }
}

type Cube<S> = [u16x16<S>; 16];

#[inline(always)]
fn table<S: Simd>(cube: Cube<S>) -> Table {
    let mut table = [[0; 16]; 16];
    for (sets, vector) in table.iter_mut().zip(cube) {
        vector.store_array(sets);
    }
    table
}

/// Within each band, exchanges the rows with the stacks.
#[inline(always)]
fn a_box_a_lane<S: Simd, const N: usize>(cells: Lanes<S, N>) -> u16x16<S> {
    let (b, bands) = (Plane::<N>::B, cells.bands());
    let mut boxes = u64x4::splat(bands.simd, 0);
    for step in 0..b {
        // The crossings whose stack comes `step` after their row all move equally far.
        let diagonal = (0..b - step).fold(0, |mask, row| mask | ((1 << b) - 1) << (row * (16 + b)));
        let distance = (step * (16 - b)) as u32;
        boxes |= (bands & diagonal << (step * b)) << distance;
        boxes |= (bands & diagonal << (step * 16)) >> distance;
    }
    boxes.bitcast()
}

/// A plane gives each band four lanes, so at 9×9 there are gaps to close.
#[inline(always)]
fn close_up<S: Simd, const N: usize>(lanes: u16x16<S>) -> u16x16<S> {
    const BYTES: [u8; 32] = {
        let (mut bytes, mut at) = ([31; 32], 0);
        while at < 18 {
            bytes[at] = (at / 6 * 8 + at % 6) as u8;
            at += 1;
        }
        bytes
    };
    if N == 9 { lanes.swizzle_dyn(u8x32::load_array(lanes.simd, BYTES)) } else { lanes }
}

/// Lane j of vector i becomes lane i of vector j.
#[inline(always)]
fn exchange_lanes<S: Simd>(cube: Cube<S>) -> Cube<S> {
    #[inline(always)]
    fn riffle<S: Simd>(cube: Cube<S>) -> Cube<S> {
        let mut riffled = cube;
        for at in 0..8 {
            (riffled[2 * at], riffled[2 * at + 1]) = cube[at].interleave(cube[at + 8]);
        }
        riffled
    }
    riffle(riffle(riffle(riffle(cube))))
}

/// In each lane, bit j of vector i becomes bit i of vector j.
#[inline(always)]
fn exchange_bits<S: Simd>(mut cube: Cube<S>) -> Cube<S> {
    #[inline(always)]
    fn swap_blocks<S: Simd>(cube: &mut Cube<S>, width: usize, low: u16) {
        for pair in 0..8 {
            let at = pair / width * width + pair;
            let differing = (cube[at] >> width as u32 ^ cube[at + width]) & low;
            cube[at] ^= differing << width as u32;
            cube[at + width] ^= differing;
        }
    }
    swap_blocks(&mut cube, 8, 0x00ff);
    swap_blocks(&mut cube, 4, 0x0f0f);
    swap_blocks(&mut cube, 2, 0x3333);
    swap_blocks(&mut cube, 1, 0x5555);
    cube
}
