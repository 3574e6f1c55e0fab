//! Frames as the pages of a PDF. The only module that knows printpdf.

mod content;
mod finish;
mod resources;

use printpdf::{PdfDocument, PdfPage, PdfSaveOptions, Pt, Rect};
use rayon::prelude::*;

use crate::page::Frame;
use resources::Resources;

/// One page for each frame, with the fonts embedded whole. The same frames give the same bytes.
pub fn pdf(frames: &[Frame]) -> Vec<u8> {
    let mut document = PdfDocument::new("");
    let resources = Resources::of(frames);
    resources.add_to(&mut document);
    document.pages = frames.par_iter().map(|frame| page(frame, &resources)).collect();
    let options = PdfSaveOptions { optimize: false, subset_fonts: false, ..Default::default() };
    finish::save(document.to_lopdf_document(&options, &mut Vec::new()))
}

fn page(frame: &Frame, resources: &Resources) -> PdfPage {
    let size = Rect::from_wh(Pt(frame.width.to_pt() as f32), Pt(frame.height.to_pt() as f32));
    PdfPage {
        media_box: size.clone(),
        trim_box: size.clone(),
        crop_box: size,
        ops: content::operations(frame, resources),
    }
}
