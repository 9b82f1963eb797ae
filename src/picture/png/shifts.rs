//! Finds the repeats in a tile that has only hard edges.
//!
//! There, nearly every stretch of a row is like the row above, moved a little to one side. So each
//! pixel is compared with eight sources at once, and a copy lasts while any of them still matches.

use std::ops::Range;

use super::STRIDE;
use super::matcher::{LONGEST, Margins, SHORTEST, Token};
use crate::picture::palette::Palette;

/// How far back each source lies in the whole picture, the cheapest to name first: the pixel above,
/// the one to the left, and those beside the one above.
const DISTANCES: [usize; 8] = [
    STRIDE,
    1,
    STRIDE - 1,
    STRIDE + 1,
    STRIDE - 2,
    STRIDE + 2,
    STRIDE - 3,
    STRIDE + 3,
];
/// How far to the side a source can lie.
const REACH: usize = 3;
/// The sources that lie inside the tile, for the first pixels of a row and the last. A set of
/// sources has a bit for each, in the order above.
const NEAR_THE_LEFT: [u8; REACH] = [0b0101_0101, 0b0101_1111, 0b0111_1111];
const NEAR_THE_RIGHT: [u8; REACH] = [0b1011_1111, 0b1010_1111, 0b1010_1011];
/// The pixels that are compared together. No tile is narrower.
const BLOCK: usize = 16;
/// The pixels whose sources are followed together.
const STEP: usize = size_of::<u64>();
const EACH_BYTE: u64 = u64::MAX / 0xff;

/// Hands `write` each row's margins, and the tokens between them.
pub fn describe(tile: &[u8], width: usize, mut write: impl FnMut(Margins, &[Token])) {
    // The first two rows have sources before the tile's start, where nothing may match.
    let opening = &tile[..tile.len().min(2 * width)];
    let opening = [&vec![Palette::UNUSED; REACH + width], opening].concat();
    let mut alike = vec![0; width + STEP];
    let mut tokens = Vec::with_capacity(width);
    for start in (0..tile.len()).step_by(width) {
        let rows = match start.checked_sub(REACH + width) {
            Some(before) => &tile[before..start + width],
            None => &opening[start..][..REACH + 2 * width],
        };
        let (above, row) = rows[REACH..].split_at(width);
        let (left, mut x) = (unchanged_start(above, row), width);
        tokens.clear();
        if left < width {
            let right = unchanged_end(above, row);
            // The last copy may need some of the margin to be long enough, but must leave enough.
            let end = width - right + right.saturating_sub(SHORTEST).min(SHORTEST - 1);
            compare(rows, left..end, &mut alike);
            x = left;
            while x < width - right {
                let (length, sources) = longest(&alike[x..]);
                let length = length.min(LONGEST);
                tokens.push(if length >= SHORTEST {
                    let source = sources.trailing_zeros() as usize % DISTANCES.len();
                    Token::copy(length, DISTANCES[source])
                } else {
                    Token::Literal(row[x])
                });
                x += if length >= SHORTEST { length } else { 1 };
            }
        }
        let margins = Margins {
            left: left as u16,
            right: (width - x) as u16,
        };
        write(margins, &tokens);
    }
}

/// The width of a row's left margin.
fn unchanged_start(above: &[u8], row: &[u8]) -> usize {
    let last = row.len() - BLOCK;
    let mut x = 0;
    while x < last && difference(above, row, x) == 0 {
        x = last.min(x + BLOCK);
    }
    margin(x + difference(above, row, x).trailing_zeros() as usize / 8)
}

fn unchanged_end(above: &[u8], row: &[u8]) -> usize {
    let last = row.len() - BLOCK;
    let mut x = last;
    while x > 0 && difference(above, row, x) == 0 {
        x = x.saturating_sub(BLOCK);
    }
    margin(last - x + difference(above, row, x).leading_zeros() as usize / 8)
}

const fn margin(unchanged: usize) -> usize {
    if unchanged >= SHORTEST { unchanged } else { 0 }
}

#[inline(always)]
fn difference(above: &[u8], row: &[u8], x: usize) -> u128 {
    u128::from_le_bytes(block(above, x)) ^ u128::from_le_bytes(block(row, x))
}

#[inline(always)]
fn block(pixels: &[u8], at: usize) -> [u8; BLOCK] {
    pixels[at..].first_chunk().copied().unwrap_or_default()
}

/// Notes which sources are like each pixel in that part of a row, and that none is after it.
/// `rows` has [`REACH`] pixels, the row above, and the row itself.
fn compare(rows: &[u8], part: Range<usize>, alike: &mut [u8]) {
    let width = alike.len() - STEP;
    // Whole blocks, and slices of one length, so that the loop is vectorised to its end.
    let length = part.len().next_multiple_of(BLOCK).min(width);
    let start = part.start.min(width - length);
    let back = |pixels: usize| &rows[REACH + width + start - pixels..][..length];
    let source = |bit: usize| match DISTANCES[bit] {
        1 => back(1),
        distance => back(distance + width - STRIDE),
    };
    let sources: [_; DISTANCES.len()] = std::array::from_fn(source);
    let (row, bits) = (back(0), &mut alike[start..][..length]);
    for x in 0..length {
        let bit = |source: usize| u8::from(sources[source][x] == row[x]) << source;
        bits[x] = (0..sources.len()).fold(0, |bits, source| bits | bit(source));
    }
    for x in 0..REACH {
        alike[x] &= NEAR_THE_LEFT[x];
        alike[width - REACH + x] &= NEAR_THE_RIGHT[x];
    }
    alike[part.end] = 0;
}

/// For how many pixels some source keeps matching, and which sources last that long.
#[inline(always)]
fn longest(alike: &[u8]) -> (usize, u8) {
    let (mut length, mut sources) = (0, u8::MAX);
    for step in alike.as_chunks::<STEP>().0 {
        // A source that fails at one pixel is struck from all the later ones.
        let mut failed = !u64::from_le_bytes(*step);
        failed |= failed << 8;
        failed |= failed << 16;
        failed |= failed << 32;
        let left = !failed & (u64::from(sources) * EACH_BYTE);
        if left >> 56 == 0 {
            let empty_bytes = left.wrapping_sub(EACH_BYTE) & !left & (EACH_BYTE << 7);
            let lasted = empty_bytes.trailing_zeros() as usize / 8;
            let before_each = left << 8 | u64::from(sources);
            return (length + lasted, (before_each >> (8 * lasted)) as u8);
        }
        (length, sources) = (length + STEP, (left >> 56) as u8);
    }
    (length, sources)
}
