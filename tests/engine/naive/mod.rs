//! A deliberately naive checker. It shares no code with the program, and reads only its JSON.

mod audit;
mod position;
mod proof;
mod techniques;

pub use audit::{Puzzle, TIERS, audit, audit_log, finishes};
pub use position::Position;
