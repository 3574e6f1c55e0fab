//! Lengths, fonts, shaped text and frames, for no output format in particular.

mod length;

pub use length::Length;
