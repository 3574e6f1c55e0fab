//! A grid: what is written in each cell.

use std::fmt;
use std::str::FromStr;

use super::{Cell, Shape, Symbol, SymbolSet};
use crate::problem::Problem;

/// A grid, full or not. As text it is one line in `1-9A-G`, with `.` for an empty cell.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    shape: Shape,
    /// In reading order: 0 for an empty cell, else a symbol's index plus 1.
    values: Box<[u8]>,
}

impl Grid {
    pub(crate) fn empty(shape: Shape) -> Self {
        Self { shape, values: vec![0; shape.cell_count()].into() }
    }

    /// The grid's shape.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The symbol in a cell; none if the cell is empty or outside the grid.
    pub fn get(&self, cell: Cell) -> Option<Symbol> {
        let value = self.shape.contains(cell).then(|| self.values[self.shape.index(cell)])?;
        Some(Symbol::new(value.checked_sub(1)?.into()))
    }

    #[inline]
    pub(crate) fn set(&mut self, cell: Cell, symbol: Option<Symbol>) {
        self.values[self.shape.index(cell)] = symbol.map_or(0, |symbol| symbol.index() as u8 + 1);
    }

    /// The cells in reading order: 0 for an empty one, else its symbol's index plus 1.
    pub(crate) fn values(&self) -> &[u8] {
        &self.values
    }

    /// The number of empty cells.
    pub fn empty_count(&self) -> usize {
        self.values.iter().filter(|&&value| value == 0).count()
    }

    /// The cells whose symbol stands twice in a house, in reading order.
    pub(crate) fn clashes(&self) -> Vec<Cell> {
        let mut clashes = Vec::new();
        for house in self.shape.houses() {
            let cells = self.shape.cells_of(house);
            let (mut once, mut twice) = (SymbolSet::default(), SymbolSet::default());
            for symbol in cells.clone().filter_map(|cell| self.get(cell)) {
                if once.contains(symbol) {
                    twice.insert(symbol);
                }
                once.insert(symbol);
            }
            clashes.extend(
                cells.filter(|&cell| self.get(cell).is_some_and(|symbol| twice.contains(symbol))),
            );
        }
        clashes.sort_unstable();
        clashes.dedup();
        clashes
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = |&value: &u8| {
            value.checked_sub(1).map_or('.', |index| Symbol::new(index.into()).to_char())
        };
        f.write_str(&self.values.iter().map(mark).collect::<String>())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Grid {
    type Err = Problem;

    fn from_str(line: &str) -> Result<Self, Problem> {
        let length = line.chars().count();
        let shape =
            Shape::ALL.into_iter().find(|shape| shape.cell_count() == length).ok_or_else(|| {
                Problem::new(format!("a grid of {length} cells")).hint("a grid has 81 or 256")
            })?;
        let mut grid = Self::empty(shape);
        for (cell, mark) in shape.cells().zip(line.chars()).filter(|&(_, mark)| mark != '.') {
            let symbol = Symbol::from_char(mark)
                .filter(|symbol| symbol.index() < shape.size())
                .ok_or_else(|| {
                    Problem::new(format!("\"{mark}\" in {cell} is not a symbol of a {shape} grid"))
                        .hint("use 1-9, A-G at 16×16, and \".\" for an empty cell")
                })?;
            grid.set(cell, Some(symbol));
        }
        Ok(grid)
    }
}

impl serde::Serialize for Grid {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Grid {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
