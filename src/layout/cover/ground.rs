//! The colour under everything. It runs across both folds, so a fold that wanders shows nowhere.

use super::jacket::Jacket;
use super::palette::mix;
use crate::grid::Cell;
use crate::page::{Colour, Frame, Length, Point, Rect};

pub fn draw(jacket: &Jacket, sheet: &mut Frame) {
    let Jacket { wrap, palette, unit, .. } = *jacket;
    sheet.rect(sheet.bounds(), palette.ground);
    tiles(jacket, sheet);

    // The band is level behind the barcode, and climbs across the front.
    let band = jacket.band();
    let climb = if wrap.front.width() > wrap.front.height() { 0.0 } else { 22.0 };
    let corners = [
        (Length::ZERO, band),
        (wrap.front.left, band),
        (wrap.width, band - unit * climb),
        (wrap.width, wrap.height),
        (Length::ZERO, wrap.height),
    ];
    sheet.polygon(&corners.map(|(x, y)| Point::new(x, y)), palette.accent);
    sheet.rect(wrap.barcode.rect().inset(Length::inches(-0.04)), Colour::WHITE);
}

/// The pattern of the first puzzle's givens, large and tone on tone.
fn tiles(jacket: &Jacket, sheet: &mut Frame) {
    let Some(entry) = jacket.volume.entries().next() else { return };
    let (grid, pitch) = (&entry.puzzle.givens, jacket.unit * 11.0);
    let colour = mix(jacket.palette.ground, jacket.palette.on_ground, 0.055);
    let (size, count) = (grid.shape().size(), |side: Length| (side / pitch).ceil() as usize);
    for row in 0..count(jacket.band()) {
        for column in 0..count(sheet.width) {
            let cell = Cell { row: (row % size) as u8, column: (column % size) as u8 };
            if grid.get(cell).is_some() {
                let tile = Rect::new(pitch * column as f64, pitch * row as f64, pitch, pitch);
                sheet.rect(tile.inset(pitch * 0.04), colour);
            }
        }
    }
}
