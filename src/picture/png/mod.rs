//! A canvas as a PNG file.
//!
//! General compressors spend most of their time indexing the board's flat areas. The one here
//! knows that it is looking at rows of flat art (`matcher`), and is several times faster for it.

mod deflate;
mod huffman;
mod matcher;

use super::palette::PALETTE;
use super::stamp::Canvas;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// Eight bits a pixel, from a palette; then the only compression and filtering; not interlaced.
const INDEXED: [u8; 5] = [8, 3, 0, 0, 0];

pub fn encode(canvas: &Canvas) -> Vec<u8> {
    let side = (canvas.side() as u32).to_be_bytes();
    let pixels = deflate::zlib(canvas.scanlines(), canvas.side() + 1);
    let mut file = Vec::with_capacity(pixels.len() + 1024);
    file.extend(SIGNATURE);
    chunk(&mut file, b"IHDR", &[&side[..], &side, &INDEXED].concat());
    chunk(&mut file, b"PLTE", &PALETTE.bytes());
    chunk(&mut file, b"IDAT", &pixels);
    chunk(&mut file, b"IEND", &[]);
    file
}

fn chunk(file: &mut Vec<u8>, kind: &[u8; 4], body: &[u8]) {
    file.extend((body.len() as u32).to_be_bytes());
    let start = file.len();
    file.extend(kind);
    file.extend(body);
    let checksum = crc32fast::hash(&file[start..]);
    file.extend(checksum.to_be_bytes());
}
