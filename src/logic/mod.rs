//! Solving as a person does: techniques, the steps that they take, and what each step rests on.

mod log;
mod step;
mod technique;

pub use log::{Hint, Log, Position};
pub use step::{Role, Step};
pub use technique::{Technique, TechniqueSet};
