//! Takes out of printpdf's document what KDP forbids or what varies between runs, and saves it.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use lopdf::{Document, Object, Stream, StringFormat};
use rayon::prelude::*;
use sha2::{Digest, Sha256};

pub fn save(mut document: Document) -> Vec<u8> {
    // The information dictionary is metadata, and its empty entries claim PDF/X.
    if let Some(Object::Reference(info)) = document.trailer.remove(b"Info") {
        document.objects.remove(&info);
    }
    for page in document.get_pages().into_values() {
        if let Ok(page) = document.get_dictionary_mut(page) {
            // With bleed the page is larger than the trim, and KDP goes by the page alone.
            for key in ["Annots", "TrimBox", "CropBox"] {
                page.remove(key.as_bytes());
            }
        }
    }
    let mut streams: Vec<_> =
        document.objects.values_mut().filter_map(|object| object.as_stream_mut().ok()).collect();
    streams.par_iter_mut().with_max_len(1).for_each(|stream| compress(stream));
    let digest =
        streams.iter().fold(Sha256::new(), |hash, stream| hash.chain_update(&stream.content));
    let id = Object::String(digest.finalize()[..16].to_vec(), StringFormat::Hexadecimal);
    document.trailer.set("ID", vec![id.clone(), id]);
    // The trailer's count comes from this, and strict readers compare it with the last object.
    document.max_id = document.objects.keys().last().map_or(0, |id| id.0);
    let mut bytes = Vec::new();
    document.save_to(&mut bytes).expect("writing to memory cannot fail");
    bytes
}

/// lopdf's own method takes the highest level, which is several times slower and saves little.
fn compress(stream: &mut Stream) {
    if stream.dict.has(b"Filter") {
        return;
    }
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(3));
    let packed = encoder.write_all(&stream.content).and_then(|()| encoder.finish());
    stream.set_content(packed.expect("writing to memory cannot fail"));
    stream.dict.set("Filter", "FlateDecode");
}
