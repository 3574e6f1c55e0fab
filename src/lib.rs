//! Makes graded Sudoku books for print.

mod control;
mod files;
mod problem;

mod grid;
mod search;
mod logic;
mod grade;
mod generate;
mod page;
mod kdp;
mod locale;
mod volume;
mod layout;
mod export;
mod preflight;
mod pipeline;
mod review;
mod cli;

pub use cli::run_command_line;
