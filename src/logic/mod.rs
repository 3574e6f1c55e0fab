//! Solving as a person does: techniques, the steps that they take, and what each step rests on.

mod finds;
mod locked_sets;
mod log;
mod singles;
mod solver;
mod step;
mod support;
mod survey;
mod sweep;
mod technique;
mod techniques;

#[cfg(test)]
mod tests;

pub use log::{Hint, Log, Position};
pub use singles::singles;
pub use solver::solve;
pub use step::{Role, Step};
pub use sweep::{advance, settle};
pub use technique::{Technique, TechniqueSet};
