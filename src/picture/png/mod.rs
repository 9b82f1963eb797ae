//! The board as a PNG file, put together from tiles that are compressed one by one.
//!
//! A general compressor takes in whole rows, and hardly a row of the board is the same on two
//! tables. Most tiles are. So each tile is compressed on its own (`matcher`, `tile`) in one fixed
//! code (`code`), and a file is the rows of its tiles, joined bit to bit. Where the ends of
//! neighbouring rows only repeat the row above, one copy covers both.

mod bits;
mod code;
mod matcher;
#[cfg(test)]
mod tests;
mod tile;

use std::sync::Arc;

use super::geometry::SIDE;
use super::palette::PALETTE;
use super::stamp::Area;
use bits::Writer;
use code::CODE;
use tile::Cursor;
pub use tile::Tile;

/// PNG puts a byte before each row to name its filter. Ours is always 0, for none, so the left
/// tiles take it in as a column of blank pixels at -1.
const FILTER_COLUMN: i32 = -1;
const STRIDE: usize = (SIDE - FILTER_COLUMN) as usize;

/// The edges of the tiles: three columns, each with its own rows. They part what changes
/// separately: names, slots, dice and rows of squares. Pieces reach a little out of their squares,
/// so the middle column is a little wider than its squares, and thin tiles along the seams keep one
/// row's changes from spoiling the next row's tile.
const COLUMNS: [i32; 4] = [FILTER_COLUMN, 366, 558, SIDE];
/// The top half's edges. The bottom half mirrors them.
const ROWS: [&[i32]; 3] = [SIDE_ROWS, MIDDLE_ROWS, SIDE_ROWS];
const SIDE_ROWS: &[i32] = &[0, 24, 84, 102, 182, 268, 352, 366, 378, 426, 438];
const MIDDLE_ROWS: &[i32] = &[
    0, 66, 78, 126, 138, 186, 198, 246, 258, 306, 318, 366, 378, 426, 438,
];

const USUAL_MOST_BYTES: usize = 48_000;
const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// Eight bits a pixel, from a palette; the only compression and filtering there are; no interlace.
const INDEXED: [u8; 5] = [8, 3, 0, 0, 0];
/// Deflate with a 32 KB window (RFC 1950).
const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];

/// Something for each tile, column by column from the top.
pub struct Tiles<T>([Vec<(Area, T)>; 3]);

impl<T: Default> Default for Tiles<T> {
    fn default() -> Self {
        Self([0, 1, 2].map(|column| areas(column).map(|area| (area, T::default())).collect()))
    }
}

impl<T> Tiles<T> {
    pub fn touched_by(&mut self, reach: &Area) -> impl Iterator<Item = &mut T> {
        let columns = self.0.iter_mut().zip(COLUMNS.windows(2));
        let columns =
            columns.filter(|(_, edges)| edges[0] < reach.x.end && reach.x.start < edges[1]);
        columns.flat_map(|(tiles, _)| {
            let first = tiles.partition_point(|(area, _)| area.y.end <= reach.y.start);
            let touched = tiles[first..]
                .iter_mut()
                .take_while(|(area, _)| area.y.start < reach.y.end);
            touched.map(|(_, value)| value)
        })
    }
}

/// The file, from the tile that `tile` makes of each area and its contents.
pub fn assemble<T>(contents: Tiles<T>, mut tile: impl FnMut(Area, T) -> Arc<Tile>) -> Vec<u8> {
    let columns = contents.0.map(|column| {
        column
            .into_iter()
            .map(|(area, content)| tile(area, content))
            .collect::<Vec<_>>()
    });
    let pixels = zlib_stream(&columns);
    let side = SIDE.to_be_bytes();
    let mut file = Vec::with_capacity(pixels.len() + 1024);
    file.extend(SIGNATURE);
    chunk(&mut file, b"IHDR", &[&side[..], &side, &INDEXED].concat());
    chunk(&mut file, b"PLTE", &PALETTE.bytes());
    chunk(&mut file, b"IDAT", &pixels);
    chunk(&mut file, b"IEND", &[]);
    file
}

fn areas(column: usize) -> impl Iterator<Item = Area> {
    let upper = ROWS[column].iter().copied();
    let edges = upper.clone().chain(upper.rev().map(|edge| SIDE - edge));
    edges
        .clone()
        .zip(edges.skip(1))
        .map(move |(top, bottom)| Area {
            x: COLUMNS[column]..COLUMNS[column + 1],
            y: top..bottom,
        })
}

fn zlib_stream(columns: &[Vec<Arc<Tile>>; 3]) -> Vec<u8> {
    let tiles = || columns.iter().flatten().map(|tile| &**tile);
    let code = &*CODE;
    let mut out = Writer::with_capacity(USUAL_MOST_BYTES);
    out.put_from(&ZLIB_HEADER, 0..8 * ZLIB_HEADER.len());
    code.write_header(&mut out);
    let mut cursors = columns.each_ref().map(|tiles| Cursor::new(tiles));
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
