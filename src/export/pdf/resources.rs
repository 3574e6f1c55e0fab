//! The fonts and images of a document, named in order of first use so that names never vary.

use std::sync::Arc;

use image::codecs::jpeg::JpegEncoder;
use printpdf::{
    DictItem, ExternalStream, ExternalXObject, FontId, ParsedFont, PdfDocument, PdfFont, XObject,
    XObjectId,
};

use crate::page::{Font, Frame, Image, Item};

#[derive(Default)]
pub struct Resources<'a> {
    fonts: Vec<&'a Arc<Font>>,
    images: Vec<&'a Image>,
}

impl<'a> Resources<'a> {
    pub fn of(frames: &'a [Frame]) -> Self {
        let mut found = Self::default();
        for (_, item) in frames.iter().flat_map(Frame::items) {
            match item {
                Item::Text(text) if found.font_index(&text.run.font) == found.fonts.len() => {
                    found.fonts.push(&text.run.font);
                }
                Item::Image(image, ..) if found.image_index(image) == found.images.len() => {
                    found.images.push(image);
                }
                _ => {}
            }
        }
        found
    }

    fn font_index(&self, font: &Arc<Font>) -> usize {
        self.fonts.iter().take_while(|known| !Arc::ptr_eq(known, font)).count()
    }

    fn image_index(&self, image: &Image) -> usize {
        self.images.iter().take_while(|known| !Arc::ptr_eq(&known.pixels, &image.pixels)).count()
    }

    pub fn font(&self, font: &Arc<Font>) -> FontId {
        FontId(format!("T{}", self.font_index(font)))
    }

    pub fn image(&self, image: &Image) -> XObjectId {
        XObjectId(format!("I{}", self.image_index(image)))
    }

    pub fn add_to(&self, document: &mut PdfDocument) {
        for font in &self.fonts {
            // A font that only the shaper can read is left out, which preflight then reports.
            if let Some(mut parsed) = ParsedFont::from_bytes(font.bytes(), 0, &mut Vec::new()) {
                parsed.font_name = Some(font.name().to_owned());
                document.resources.fonts.map.insert(self.font(font), PdfFont::new(parsed));
            }
        }
        for image in &self.images {
            let object =
                ExternalXObject { stream: stream(image), width: None, height: None, dpi: None };
            document.resources.xobjects.map.insert(self.image(image), XObject::External(object));
        }
    }
}

fn stream(image: &Image) -> ExternalStream {
    let name = |name: &str| DictItem::Name(name.into());
    let mut entries = vec![
        ("Type", name("XObject")),
        ("Subtype", name("Image")),
        ("Width", DictItem::Int(image.pixels.width().into())),
        ("Height", DictItem::Int(image.pixels.height().into())),
        ("ColorSpace", name("DeviceRGB")),
        ("BitsPerComponent", DictItem::Int(8)),
    ];
    let mut content = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut content, 96);
    if image.lossy && encoder.encode_image(&*image.pixels).is_ok() {
        entries.push(("Filter", name("DCTDecode")));
    } else {
        content.clone_from(image.pixels.as_raw());
    }
    let dict = entries.into_iter().map(|(key, value)| (key.to_owned(), value)).collect();
    ExternalStream { dict, content, compress: true }
}
