//! The pages after the last puzzle, other than hints and solutions.

pub mod guide;
pub mod log;
pub mod spare;
