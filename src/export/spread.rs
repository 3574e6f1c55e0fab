//! Facing pages as they lie in the open book, with the printer's limits drawn over them.

use image::{Rgb, RgbImage, imageops};

use crate::layout::Guides;
use crate::page::{Length, Rect};

const TABLE: Rgb<u8> = Rgb([120, 124, 130]);
const TRIM: [u8; 3] = [220, 30, 40];
const MARGIN: [u8; 3] = [0, 140, 220];
const GUTTER: [u8; 3] = [255, 170, 0];

/// A page drawn at the spread's resolution, with its guides.
pub type Leaf<'a> = (&'a RgbImage, Guides);

/// The trim is red, the least margins are blue and the gutter is amber. The first and the last
/// page of a book lie alone.
pub fn spread(left: Option<Leaf>, right: Option<Leaf>, dpi: u32) -> RgbImage {
    let (width, height) = left.or(right).map_or((0, 0), |(page, _)| page.dimensions());
    let border = dpi / 4 + 1;
    let mut canvas = RgbImage::from_pixel((width + border) * 2, height + border * 2, TABLE);
    for (leaf, is_right) in [(left, false), (right, true)] {
        let Some((page, guides)) = leaf else { continue };
        let x = border + if is_right { width } else { 0 };
        imageops::replace(
            &mut canvas,
            &marked(page, guides, is_right, dpi),
            x.into(),
            border.into(),
        );
    }
    canvas
}

fn marked(page: &RgbImage, Guides { trim, safe }: Guides, is_right: bool, dpi: u32) -> RgbImage {
    let mut page = page.clone();
    let (from, to) = if is_right { (trim.x, safe.x) } else { (safe.right(), trim.right()) };
    tint(&mut page, Rect { x: from, width: to - from, ..trim }, GUTTER, 0.22, dpi);
    let line = Length::inches(1.0 / f64::from(dpi)).max(Length::pt(0.6));
    for (rect, colour) in [(safe, MARGIN), (trim, TRIM)] {
        let edges = [
            Rect { height: line, ..rect },
            Rect { width: line, ..rect },
            Rect { y: rect.bottom() - line, height: line, ..rect },
            Rect { x: rect.right() - line, width: line, ..rect },
        ];
        edges.into_iter().for_each(|edge| tint(&mut page, edge, colour, 1.0, dpi));
    }
    page
}

fn tint(page: &mut RgbImage, rect: Rect, colour: [u8; 3], strength: f64, dpi: u32) {
    let pixel = |length: Length| (length.to_inches() * f64::from(dpi)).round() as u32;
    for y in pixel(rect.y)..pixel(rect.bottom()).min(page.height()) {
        for x in pixel(rect.x)..pixel(rect.right()).min(page.width()) {
            for (value, wanted) in page.get_pixel_mut(x, y).0.iter_mut().zip(colour) {
                *value =
                    (f64::from(*value) * (1.0 - strength) + f64::from(wanted) * strength) as u8;
            }
        }
    }
}
