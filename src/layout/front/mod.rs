//! The pages before the first puzzle.

pub mod contents;
pub mod instructions;
pub mod title;
