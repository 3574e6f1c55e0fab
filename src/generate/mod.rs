//! Fills a grid, digs it, grades it, and accepts or rejects it.

mod attempt;
mod bottleneck;
mod drought;
mod example;
mod job;
mod looks;
mod quarry;
mod recipe;
mod rejection;
mod seen;
mod standard;

#[cfg(test)]
mod tests;

pub use example::example;
pub use job::{Failure, Job};
pub use recipe::{Fill, Recipe, Symmetry};
pub use rejection::Rejection;
pub use seen::Seen;
