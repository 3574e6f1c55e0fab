//! Fills a grid, digs it, grades it, and accepts or rejects it.

mod recipe;

pub use recipe::{Fill, Recipe, Symmetry};
