//! The board as a PNG file, put together from tiles that are compressed one by one.
//!
//! A general compressor takes in whole rows, and hardly a row of the board is the same on two
//! tables. Most tiles are. So each tile is compressed on its own (`matcher`, `tile`) in a fixed
//! code (`code`, `format`), and a file is the rows of its tiles, joined bit to bit. Where the ends
//! of neighbouring rows only repeat the row above, one copy covers both.

mod bits;
mod code;
mod format;
mod matcher;
#[cfg(test)]
mod tests;
mod tile;

use std::sync::Arc;

use super::Theme;
use super::geometry::SIDE;
use super::palette::PALETTE;
use super::stamp::Area;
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

/// Something for each tile, column by column from the top.
pub struct Tiles<T> {
    format: &'static Format,
    columns: Vec<Vec<(Area, T)>>,
}

impl<T: Default> Tiles<T> {
    pub fn new(format: &'static Format) -> Self {
        let empty = |area: &Area| (area.clone(), T::default());
        let columns = format.columns.iter();
        let columns = columns.map(|areas| areas.iter().map(empty).collect());
        Self {
            format,
            columns: columns.collect(),
        }
    }

    pub fn touched_by(&mut self, reach: &Area) -> impl Iterator<Item = &mut T> {
        let is_reached =
            |(area, _): &(Area, T)| area.x.start < reach.x.end && reach.x.start < area.x.end;
        let columns = self.columns.iter_mut();
        let columns = columns.filter(move |tiles| tiles.first().is_some_and(is_reached));
        columns.flat_map(|tiles| {
            let first = tiles.partition_point(|(area, _)| area.y.end <= reach.y.start);
            let touched = tiles[first..]
                .iter_mut()
                .take_while(|(area, _)| area.y.start < reach.y.end);
            touched.map(|(_, value)| value)
        })
    }
}

/// The file, from the tile that `tile` makes of each area and its contents.
pub fn assemble<T>(
    contents: Tiles<T>,
    theme: Theme,
    mut tile: impl FnMut(Area, T) -> Arc<Tile>,
) -> Vec<u8> {
    let columns = contents.columns.into_iter().map(|column| {
        let tiles = column.into_iter();
        tiles.map(|(area, content)| tile(area, content)).collect()
    });
    let pixels = zlib_stream(&columns.collect::<Vec<_>>(), contents.format);
    let side = SIDE.to_be_bytes();
    let mut file = Vec::with_capacity(pixels.len() + 1024);
    file.extend(SIGNATURE);
    chunk(&mut file, b"IHDR", &[&side[..], &side, &INDEXED].concat());
    chunk(&mut file, b"PLTE", &PALETTE.bytes(theme));
    chunk(&mut file, b"IDAT", &pixels);
    chunk(&mut file, b"IEND", &[]);
    file
}

fn zlib_stream(columns: &[Vec<Arc<Tile>>], format: &Format) -> Vec<u8> {
    let tiles = || columns.iter().flatten().map(|tile| &**tile);
    let code = &format.code;
    let mut out = Writer::with_capacity(USUAL_MOST_BYTES);
    out.put_from(&ZLIB_HEADER, 0..8 * ZLIB_HEADER.len());
    code.write_header(&mut out);
    let mut cursors: Vec<_> = columns.iter().map(|tiles| Cursor::new(tiles)).collect();
    let mut as_above = 0;
    for _ in 0..SIDE {
        for cursor in &mut cursors {
            let (margins, bytes, bits) = cursor.next_row();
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
    stream.extend(tile::adler32(tiles()).to_be_bytes());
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
