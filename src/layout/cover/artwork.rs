//! The author's own image, over the whole sheet or over the front, whichever its shape suits.

use std::path::Path;
use std::sync::Arc;

use crate::files;
use crate::kdp::Wrap;
use crate::page::{Colour, Frame, Image, Length, Rect};
use crate::problem::Problem;
use crate::volume::Spec;

/// A loss of this share of a side would go unnoticed in the bleed.
const SLIGHT: f64 = 0.02;

pub struct Artwork {
    /// Cut to the shape of its place.
    image: Image,
    place: Rect,
    /// Whether it covers the back and the spine too.
    pub wraps: bool,
    /// The shares of its width and of its height that were cut away.
    lost: [f64; 2],
}

/// Whether a JPEG lacks its closing mark. The decoder would fill the missing part with grey.
fn is_cut_short(jpeg: &[u8]) -> bool {
    const SCAN: u8 = 0xda;
    // The headers are stepped over, since a thumbnail in them has a closing mark of its own.
    let mut rest = &jpeg[2..];
    while let &[0xff, kind @ ..=0xfe, high, low, ..] = rest
        && kind != SCAN
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.windows(2).any(|mark| mark == [0xff, 0xd9])
}

impl Artwork {
    pub fn load(file: &Path, wrap: &Wrap) -> Result<Self, Problem> {
        let bytes = files::read(file, 200).map_err(|problem| problem.key("cover.image"))?;
        let refuse = |cause: &str| {
            Problem::new(format!("cannot read {} as an image: {cause}", file.display()))
                .hint("save it as PNG or JPEG")
                .key("cover.image")
        };
        let image = Image::decode(&bytes).map_err(|error| refuse(&error.to_string()))?;
        if image.lossy && is_cut_short(&bytes) {
            return Err(refuse("the file is cut short"));
        }
        let (width, height) = (f64::from(image.pixels.width()), f64::from(image.pixels.height()));
        let from = |left| Rect::new(left, Length::ZERO, wrap.width - left, wrap.height);
        let excess = |place: Rect| width / height / (place.width / place.height);
        let (sheet, front) = (from(Length::ZERO), from(wrap.front.left));
        // A shape between the two, such as a square, is more likely meant for the front.
        let wraps = 2.0 * excess(sheet).ln().abs() < excess(front).ln().abs();
        let place = if wraps { sheet } else { front };

        let kept = [excess(place).recip().min(1.0), excess(place).min(1.0)];
        let cut = |side: f64, kept: f64| {
            let length = (side * kept).round().max(1.0);
            (((side - length) / 2.0) as u32, length as u32)
        };
        let ((x, wide), (y, tall)) = (cut(width, kept[0]), cut(height, kept[1]));
        let pixels =
            Arc::new(image::imageops::crop_imm(&*image.pixels, x, y, wide, tall).to_image());
        Ok(Self { image: Image { pixels, ..image }, place, wraps, lost: kept.map(|it| 1.0 - it) })
    }

    /// The mean colour of its left edge, which a matching spine and back can carry on.
    pub fn edge_colour(&self) -> Colour {
        let pixels = &self.image.pixels;
        let [red, green, blue] = std::array::from_fn(|channel| {
            let edge = (0..pixels.height()).map(|y| u64::from(pixels.get_pixel(0, y)[channel]));
            (edge.sum::<u64>() / u64::from(pixels.height())) as u8
        });
        Colour::Rgb(red, green, blue)
    }

    pub fn draw(&self, sheet: &mut Frame) {
        sheet.image(&self.image, self.place);
    }

    /// Too low a resolution is not among them: preflight finds that in the finished file.
    pub fn warnings(&self, spec: &Spec) -> Vec<Problem> {
        let part = if self.wraps { "the whole cover" } else { "the front" };
        let [wide, tall] = [self.place.width, self.place.height]
            .map(|side| (side.to_inches() * spec.rules.least_image_dpi()).ceil());
        let losses = self.lost.into_iter().zip(["width", "height"]).filter(|it| it.0 > SLIGHT);
        let cut = losses.map(|(lost, side)| {
            let percent = (lost * 100.0).round();
            Problem::new(format!("{percent}% of the image's {side} is cut away to fit {part}"))
                .hint(format!("an image of {wide} × {tall} pixels fits exactly"))
                .key("cover.image")
        });
        let unused = (self.wraps && spec.cover.back_text.is_some()).then(|| {
            Problem::new("back_text is not printed, since the image covers the back")
                .hint("remove back_text, or use an image of the front alone")
                .key("cover.back_text")
        });
        cut.chain(unused).collect()
    }
}
