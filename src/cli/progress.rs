//! Progress bars, one for each batch of puzzles. They are drawn only on a terminal.

use std::sync::{Mutex, PoisonError};

use indicatif::{ProgressBar, ProgressStyle};

use crate::control::Progress;

const TEMPLATE: &str = "{prefix:>18} [{bar:24}] {pos}/{len} accepted, {msg} tried, {eta} left";

/// The bar of the batch in hand.
#[derive(Default)]
pub struct Bars(Mutex<Option<ProgressBar>>);

impl Bars {
    pub fn update(&self, progress: Progress) {
        let mut current = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(earlier) = current.take_if(|bar| bar.prefix() != progress.label) {
            leave(&earlier);
        }
        let bar = current.get_or_insert_with(|| {
            let style = ProgressStyle::with_template(TEMPLATE).expect("the template is valid");
            ProgressBar::new(progress.wanted as u64)
                .with_style(style.progress_chars("=> "))
                .with_prefix(progress.label.to_owned())
                .with_message("0")
        });
        bar.set_length(progress.wanted as u64);
        bar.set_position(progress.accepted as u64);
        bar.set_message(progress.tried.to_string());
    }

    /// Leaves the last bar as it stands, so that other lines can follow it.
    pub fn finish(&self) {
        if let Some(bar) = self.0.lock().unwrap_or_else(PoisonError::into_inner).take() {
            leave(&bar);
        }
    }
}

fn leave(bar: &ProgressBar) {
    bar.abandon();
    if !bar.is_hidden() {
        // A bar leaves the cursor on its own line.
        eprintln!();
    }
}
