//! A volume to frames: a file for each kind of page, and the themes that style them.

mod theme;
mod typefaces;
mod essay;
mod style;
mod sheet;
mod design;
mod flow;
mod prose;
mod grid;
mod diagram;
mod level;
mod book;
mod arrangement;
mod caption;
mod emblem;
mod divider;
mod puzzles;
mod solutions;
mod hints;
mod plan;
mod examples;
mod front;
mod back;
mod characters;
mod interior;
mod cover;
mod foresight;
#[cfg(test)]
mod reader_tests;

pub use book::{Interior, PageKind, Places};
pub use cover::cover;
pub use foresight::foresee;
pub use interior::interior;
pub use puzzles::lone_grid;
pub use sheet::Guides;
pub use style::Style;
pub use theme::Theme;
