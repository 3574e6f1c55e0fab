//! Reads a finished PDF against the printer's rules, and reports on the book.
//!
//! It knows nothing of our layout, so it judges another program's file just as well.

mod cover;
mod document;
mod findings;
mod fonts;
mod ink;
mod interior;
mod marks;
mod prices;
mod report;
mod stranger;

pub use cover::check_cover;
pub use document::damaged;
pub use findings::Preflight;
pub use interior::check;
pub use prices::prices;
pub use report::report;
pub use stranger::{Stated, check_file};
