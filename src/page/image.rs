//! A picture from the author's file.

use std::io::Cursor;
use std::sync::Arc;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgb, RgbImage};

/// Upright, opaque pixels. Cloning shares them.
#[derive(Clone, Debug)]
pub struct Image {
    pub pixels: Arc<RgbImage>,
    /// It came as a JPEG, so lossless storage would only make the PDF large.
    pub lossy: bool,
}

impl Image {
    /// Reads a PNG or JPEG, turns it as its camera asked, and lays it on white.
    pub fn decode(bytes: &[u8]) -> Result<Self, ImageError> {
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
        let lossy = reader.format() == Some(ImageFormat::Jpeg);
        let mut decoder = reader.into_decoder()?;
        image::Limits::default().reserve(decoder.total_bytes())?;
        let orientation = decoder.orientation()?;
        let mut image = DynamicImage::from_decoder(decoder)?;
        image.apply_orientation(orientation);
        let pixels = if image.has_alpha() { on_white(image) } else { image.into_rgb8() };
        Ok(Self { pixels: Arc::new(pixels), lossy })
    }
}

fn on_white(image: DynamicImage) -> RgbImage {
    let image = image.into_rgba8();
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [red, green, blue, alpha] = image.get_pixel(x, y).0.map(u32::from);
        Rgb([red, green, blue].map(|value| (255 - (255 - value) * alpha / 255) as u8))
    })
}
