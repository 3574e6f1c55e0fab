//! Fills a grid, digs it, grades it, and accepts or rejects it.

mod attempt;
mod bottleneck;
mod example;
mod job;
mod looks;
mod recipe;
mod rejection;
mod seen;
mod standard;

pub use example::example;
pub use job::{Failure, Job};
pub use recipe::{Fill, Recipe, Symmetry};
pub use rejection::Rejection;
pub use seen::{Repeat, Seen};
