//! Shapes, cells, houses and symbols; a grid; its text formats; equivalence.

mod entries;
mod equivalence;
mod shape;
mod symbol;
pub mod text;

pub use entries::Grid;
pub use equivalence::{Families, Fingerprint};
pub use shape::{Cell, House, Shape};
pub use symbol::{Candidate, Symbol, SymbolSet};
