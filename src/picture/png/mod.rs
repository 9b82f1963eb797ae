//! The board as a PNG file, put together from tiles that are compressed one by one.
//!
//! A general compressor takes in whole rows, and hardly a row of the board is the same on two
//! tables. Most tiles are. So each tile is compressed on its own (`tile`, and `matcher` or
//! `shifts`) in a fixed code (`code`, `format`), and a file is the rows of its tiles, joined bit to
//! bit. Where the ends of neighbouring rows only repeat the row above, one copy covers both.

mod bits;
mod code;
mod format;
mod matcher;
mod shifts;
#[cfg(test)]
mod tests;
mod tile;

use std::sync::Arc;

use super::Theme;
use super::geometry::SIDE;
use super::palette::PALETTE;
use bits::Writer;
pub use format::Format;
use tile::Cursor;
pub use tile::Tile;

/// PNG puts a byte before each row to name its filter. Ours is always 0, for none, so the left
/// tiles take it in as a column of blank pixels at -1.
const FILTER_COLUMN: i32 = -1;
const STRIDE: usize = (SIDE - FILTER_COLUMN) as usize;

const USUAL_MOST_BYTES: usize = 48_000;
const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// Eight bits a pixel, from a palette; the only compression and filtering there are; no interlace.
const INDEXED: [u8; 5] = [8, 3, 0, 0, 0];
/// Deflate with a 32 KB window (RFC 1950).
const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];

/// The file, from a tile for each of the format's areas.
pub fn assemble(format: &Format, tiles: &[Arc<Tile>], theme: Theme) -> Vec<u8> {
    let pixels = zlib_stream(format, tiles);
    let side = SIDE.to_be_bytes();
    let mut file = Vec::with_capacity(pixels.len() + 1024);
    file.extend(SIGNATURE);
    chunk(&mut file, b"IHDR", &[&side[..], &side, &INDEXED].concat());
    chunk(&mut file, b"PLTE", &PALETTE.bytes(theme));
    chunk(&mut file, b"IDAT", &pixels);
    chunk(&mut file, b"IEND", &[]);
    file
}

fn zlib_stream(format: &Format, tiles: &[Arc<Tile>]) -> Vec<u8> {
    let code = &format.code;
    let mut out = Writer::with_capacity(USUAL_MOST_BYTES);
    out.put_from(&ZLIB_HEADER, 0..8 * ZLIB_HEADER.len());
    code.write_header(&mut out);
    let mut cursors: Vec<_> = tiles.iter().map(|tile| Cursor::new(tile)).collect();
    let mut as_above = 0;
    for row in format.rows() {
        for &tile in row {
            let (margins, bytes, bits) = cursors[tile].next_row();
            as_above += usize::from(margins.left);
            if !bits.is_empty() {
                code.copy_above(std::mem::take(&mut as_above), &mut out);
                out.put_from(bytes, bits);
            }
            as_above += usize::from(margins.right);
        }
    }
    code.copy_above(as_above, &mut out);
    out.put(code.end_of_block());
    let mut stream = out.finish();
    stream.extend(tile::adler32(tiles.iter().map(|tile| &**tile)).to_be_bytes());
    stream
}

fn chunk(file: &mut Vec<u8>, kind: &[u8; 4], body: &[u8]) {
    file.extend((body.len() as u32).to_be_bytes());
    let start = file.len();
    file.extend(kind);
    file.extend(body);
    let checksum = crc32fast::hash(&file[start..]);
    file.extend(checksum.to_be_bytes());
}
