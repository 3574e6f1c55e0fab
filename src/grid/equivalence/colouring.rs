//! Tells lines apart by what they hold, in a way that no disguise changes.
//!
//! Each line, band, direction and symbol has a colour, a hash of the colours that it meets. Two
//! things that collide by chance are merely not told apart, so exactness never rests on a hash.

use std::ops::Range;

use crate::grid::Grid;

/// A grid as lines: the rows are lines `0..size` and the columns are lines `size..2 * size`.
pub(super) struct Givens {
    size: usize,
    /// The lines in one band, and in one stack.
    thickness: [usize; 2],
    /// Line after line, each symbol from 1, with 0 for an empty cell.
    lines: Vec<u8>,
    /// Row line, column line and symbol from 0.
    triples: Vec<[usize; 3]>,
}

/// The colours of the lines, then of the symbols.
#[derive(Clone)]
pub(super) struct Colours(Vec<u64>);

impl Givens {
    pub(super) fn of(grid: &Grid) -> Self {
        let shape = grid.shape();
        let size = shape.size();
        let mut lines = vec![0; 2 * size * size];
        let mut triples = Vec::new();
        for (at, &label) in grid.values().iter().enumerate().filter(|&(_, &label)| label != 0) {
            let (row, column) = (at / size, at % size);
            lines[row * size + column] = label;
            lines[(size + column) * size + row] = label;
            triples.push([row, size + column, usize::from(label) - 1]);
        }
        let thickness = [shape.box_height(), shape.box_width()];
        Self { size, thickness, lines, triples }
    }

    fn line(&self, line: usize) -> &[u8] {
        &self.lines[line * self.size..][..self.size]
    }

    /// The bands (direction 0) or the stacks (direction 1), each as its range of lines.
    fn bands(&self, direction: usize) -> impl Iterator<Item = Range<usize>> + Clone {
        let thickness = self.thickness[direction];
        (direction * self.size..(direction + 1) * self.size)
            .step_by(thickness)
            .map(move |first| first..first + thickness)
    }

    /// The colours before any line is singled out.
    pub(super) fn colours(&self) -> Colours {
        let mut colours = vec![0; 3 * self.size];
        for band in self.bands(0).chain(self.bands(1)) {
            for line in band.clone() {
                let neighbours = band.clone().filter(|&other| other != line);
                let chains = blend(neighbours.map(|other| self.chains(line, other)));
                // Oblong boxes cannot be transposed, which the band's thickness records.
                colours[line] = mix(chains, band.len() as u64);
            }
        }
        self.refine(Colours(colours))
    }

    /// The lengths of the chains that lead from a symbol of one line to its place in another.
    /// Full grids need this: in them every line meets every symbol, so counts tell nothing.
    fn chains(&self, from: usize, to: usize) -> u64 {
        let from = self.line(from);
        let mut places = [(0_u8, 0_u8); u64::BITS as usize];
        for (place, &label) in self.line(to).iter().enumerate() {
            let (times, at) = &mut places[usize::from(label)];
            (*times, *at) = (*times + 1, place as u8);
        }
        let next = |&place: &usize| match places[usize::from(from[place])] {
            (1, at) if from[place] != 0 => Some(usize::from(at)),
            _ => None,
        };
        blend((0..self.size).map(|start| {
            let chain = std::iter::successors(next(&start), next).take(self.size);
            chain.take_while(|&place| place != start).count() as u64
        }))
    }

    /// The colours once `line` has been given one of its own.
    pub(super) fn single_out(&self, colours: &Colours, line: usize) -> Colours {
        let mut colours = colours.clone();
        colours.0[line] = mix(colours.0[line], 1);
        self.refine(colours)
    }

    /// Lets each thing take on the colours that it meets, until that tells no more apart.
    fn refine(&self, mut colours: Colours) -> Colours {
        let mut distinct = colours.distinct();
        loop {
            colours = self.spread(&colours);
            let before = std::mem::replace(&mut distinct, colours.distinct());
            if distinct <= before || distinct == colours.0.len() {
                return colours;
            }
        }
    }

    fn spread(&self, colours: &Colours) -> Colours {
        let old = &colours.0;
        let mut met = vec![0_u64; old.len()];
        for &[row, column, symbol] in &self.triples {
            let symbol = 2 * self.size + symbol;
            let given = mix(old[row].wrapping_add(old[column]), old[symbol]);
            for part in [row, column, symbol] {
                met[part] = met[part].wrapping_add(given);
            }
        }
        for direction in 0..2 {
            let whole = self.direction_colour(colours, direction);
            for band in self.bands(direction) {
                let around = mix(colours.of_band(band.clone()), whole);
                band.for_each(|line| met[line] = mix(met[line], around));
            }
        }
        Colours(old.iter().zip(met).map(|(&old, met)| mix(old, met)).collect())
    }

    fn direction_colour(&self, colours: &Colours, direction: usize) -> u64 {
        blend(self.bands(direction).map(|band| colours.of_band(band)))
    }

    /// The largest set of lines that share a colour, or none when the order is settled.
    /// The largest alternates rows and columns, and only the two together tell symbols apart.
    /// Empty lines do not count, since their order does not show.
    pub(super) fn tied_lines(&self, colours: &Colours) -> Vec<usize> {
        let mut lines: Vec<usize> = (0..2 * self.size)
            .filter(|&line| self.line(line).iter().any(|&label| label != 0))
            .collect();
        lines.sort_by_key(|&line| colours.0[line]);
        let ties = lines.chunk_by(|&a, &b| colours.0[a] == colours.0[b]);
        let largest = ties.filter(|tie| tie.len() > 1).max_by_key(|tie| tie.len());
        largest.unwrap_or_default().to_vec()
    }

    /// All lines as the colours order them: the new rows, then the new columns.
    pub(super) fn order(&self, colours: &Colours) -> Vec<usize> {
        let mut directions = [0, 1];
        directions.sort_by_key(|&d| (self.thickness[d], self.direction_colour(colours, d)));
        let mut order = Vec::with_capacity(2 * self.size);
        for direction in directions {
            let mut bands: Vec<_> = self.bands(direction).collect();
            bands.sort_by_key(|band| colours.of_band(band.clone()));
            for band in bands {
                let first = order.len();
                order.extend(band);
                order[first..].sort_by_key(|&line| colours.0[line]);
            }
        }
        order
    }

    /// The grid with its lines in `order` and its symbols numbered as they first appear.
    pub(super) fn rearranged(&self, order: &[usize]) -> Box<[u8]> {
        let (rows, columns) = order.split_at(self.size);
        let mut renamed = vec![0; self.size + 1];
        let mut used = 0;
        let mut cells = Vec::with_capacity(self.size * self.size);
        for &row in rows {
            for &column in columns {
                let label = usize::from(self.line(row)[column % self.size]);
                if label != 0 && renamed[label] == 0 {
                    used += 1;
                    renamed[label] = used;
                }
                cells.push(renamed[label]);
            }
        }
        cells.into()
    }
}

impl Colours {
    fn of_band(&self, band: Range<usize>) -> u64 {
        blend(self.0[band].iter().copied())
    }

    fn distinct(&self) -> usize {
        let mut sorted = self.0.clone();
        sorted.sort_unstable();
        sorted.dedup();
        sorted.len()
    }
}

/// A hash of two values, in that order.
fn mix(first: u64, second: u64) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let stir = |x: u64| (x ^ (x >> 31)).wrapping_add(ODD).wrapping_mul(ODD);
    let stirred = stir(stir(stir(first) ^ second));
    stirred ^ (stirred >> 29)
}

/// A hash of some values, in any order.
fn blend(values: impl Iterator<Item = u64>) -> u64 {
    values.fold(0, |sum, value| sum.wrapping_add(mix(value, 0)))
}
