//! Shapes, cells, houses and symbols; a grid; its text formats; equivalence.

mod entries;
mod shape;
mod symbol;

pub use entries::Grid;
pub use shape::{Cell, House, Shape};
pub use symbol::{Candidate, Symbol, SymbolSet};
