//! Shapes, cells, houses and symbols; a grid; its text formats; equivalence.

mod board;
mod entries;
mod equivalence;
mod lanes;
mod plane;
mod shape;
mod symbol;
pub mod text;

pub use board::Board;
pub(crate) use board::by_size;
pub use entries::Grid;
pub use equivalence::{Families, Fingerprint};
#[cfg(test)]
pub use lanes::PORTABLE;
pub(crate) use lanes::vectorised;
pub use lanes::{Lanes, level};
pub use plane::{Plane, ones};
pub use shape::{Cell, House, Shape};
pub use symbol::{Candidate, Symbol, SymbolSet};
