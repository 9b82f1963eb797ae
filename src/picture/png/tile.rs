//! One rectangle of the picture, compressed so that it can stand beside any others.

use std::ops::Range;
use std::slice;

use super::bits::Writer;
use super::matcher::Margins;
use super::{Format, STRIDE};
use crate::picture::geometry::SIDE;
use crate::picture::stamp::Canvas;

const USUAL_MOST_BYTES: usize = 4096;
const ADLER_MODULUS: u64 = 65_521;
/// The bytes in the whole picture.
const TOTAL: u64 = STRIDE as u64 * SIDE as u64;

#[derive(Debug)]
pub struct Tile {
    bytes: Box<[u8]>,
    /// Each row's margins, and how many bits of `bytes` stand between them.
    rows: Box<[(Margins, u16)]>,
    /// The tile's share of the two sums in the picture's Adler-32: its bytes, and its bytes
    /// weighted by how far they lie from the picture's end.
    sums: [u64; 2],
}

impl Tile {
    pub fn new(canvas: &Canvas, format: &Format) -> Self {
        let code = &format.code;
        let mut out = Writer::with_capacity(USUAL_MOST_BYTES);
        let mut rows = Vec::with_capacity(canvas.area().y.len());
        format.describe(canvas, |margins, tokens| {
            let start = out.position();
            tokens.iter().for_each(|&token| out.put(code.bits(token)));
            rows.push((margins, (out.position() - start) as u16));
        });
        Self {
            rows: rows.into(),
            // A copy, since shrinking in place would leave the heap full of holes.
            bytes: out.finish().as_slice().into(),
            sums: sums(canvas),
        }
    }

    pub fn heap_bytes(&self) -> usize {
        self.bytes.len() + size_of_val(&*self.rows)
    }
}

/// Reads down a tile, row by row.
pub struct Cursor<'a> {
    rows: slice::Iter<'a, (Margins, u16)>,
    bytes: &'a [u8],
    bit: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(tile: &'a Tile) -> Self {
        Self {
            rows: tile.rows.iter(),
            bytes: &tile.bytes,
            bit: 0,
        }
    }

    /// The next row's margins, the tile's bytes, and which bits of those stand between the margins.
    #[inline(always)]
    pub fn next_row(&mut self) -> (Margins, &'a [u8], Range<usize>) {
        let (margins, bits) = self.rows.next().copied().unwrap_or_default();
        let start = self.bit;
        self.bit += usize::from(bits);
        (margins, self.bytes, start..self.bit)
    }
}

fn sums(canvas: &Canvas) -> [u64; 2] {
    let area = canvas.area();
    let mut sums = [0, 0];
    let mut above = None;
    let mut own = 0;
    for (y, row) in area.y.clone().zip(canvas.rows()) {
        if above.replace(row) != Some(row) {
            own = u64::from(zlib_rs::adler32::adler32(0, row));
        }
        let following = (SIDE - 1 - y) as u64 * STRIDE as u64 + (SIDE - area.x.end) as u64;
        sums[0] += own & 0xffff;
        sums[1] += (own >> 16) + (own & 0xffff) * following;
    }
    sums
}

/// The checksum of the picture that these tiles make up (RFC 1950, section 8.2).
pub fn adler32<'a>(tiles: impl Iterator<Item = &'a Tile>) -> u32 {
    let add =
        |[plain, weighted]: [u64; 2], tile: &Tile| [plain + tile.sums[0], weighted + tile.sums[1]];
    let [plain, weighted] = tiles
        .fold([1, TOTAL], add)
        .map(|sum| (sum % ADLER_MODULUS) as u32);
    weighted << 16 | plain
}
