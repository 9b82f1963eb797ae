//! Finds the repeats in a tile's rows.
//!
//! Three sources cover flat art: the pixel to the left, the row above, and the last edge that
//! looked the same. Only edges are indexed, so flat areas pass at the speed of a comparison. No
//! copy reads outside the tile, whose neighbours are not known.

use std::mem;

use super::STRIDE;
use crate::picture::palette::Palette;

/// The shortest and longest copies that deflate can express, and the most rows that it can reach
/// back.
pub const SHORTEST: usize = 3;
pub const LONGEST: usize = 258;
const MOST_ROWS_BACK: usize = 32_768 / STRIDE - 1;
/// A far source takes more bits to name, so it must beat a nearer one by more than this.
const MARGIN: usize = 3;
/// A stretch like the row above that is this long is not worth trying to beat.
const LONG_ENOUGH: usize = 16;
/// The pixels compared at once.
const STEP: usize = size_of::<u64>();
/// The pixels by which an edge is recognised.
const PATTERN: usize = 6;
const HASH_BITS: u32 = 11;

#[derive(Clone, Copy, Debug)]
pub enum Token {
    Literal(u8),
    /// The distance is measured in the whole picture.
    Copy {
        length: u16,
        distance: u16,
    },
}

impl Token {
    pub const fn copy(length: usize, distance: usize) -> Self {
        Self::Copy {
            length: length as u16,
            distance: distance as u16,
        }
    }

    const fn pixels(self) -> usize {
        match self {
            Self::Literal(_) => 1,
            Self::Copy { length, .. } => length as usize,
        }
    }
}

/// How many pixels at each end of a row are like those above: none, or at least [`SHORTEST`].
/// They get no tokens, so that one copy can cover them and their like in the next tile.
#[derive(Clone, Copy, Debug, Default)]
pub struct Margins {
    pub left: u16,
    pub right: u16,
}

/// Hands `write` each row's margins, and the tokens between them.
pub fn describe(tile: &[u8], width: usize, mut write: impl FnMut(Margins, &[Token])) {
    let mut matcher = Matcher::new(tile, width);
    for row in 0..tile.len() / width {
        let (margins, tokens) = matcher.describe(row);
        write(margins, tokens);
    }
}

struct Matcher {
    /// A row that matches nothing, the tile's rows, and padding to read a step from any pixel.
    pixels: Vec<u8>,
    width: usize,
    /// The column and row at which each pattern last began a token.
    edges: [(u16, u16); 1 << HASH_BITS],
    tokens: Vec<Token>,
}

impl Matcher {
    fn new(tile: &[u8], width: usize) -> Self {
        let mut pixels = Vec::with_capacity(width + tile.len() + STEP);
        pixels.resize(width, Palette::UNUSED);
        pixels.extend_from_slice(tile);
        pixels.extend([0; STEP]);
        Self {
            pixels,
            width,
            edges: [(0, 0); 1 << HASH_BITS],
            tokens: Vec::with_capacity(width),
        }
    }

    /// A row's margins, and the tokens between them. Rows are described in order.
    fn describe(&mut self, row: usize) -> (Margins, &[Token]) {
        let Self {
            pixels,
            width,
            edges,
            tokens,
        } = self;
        let (pixels, width) = (pixels.as_slice(), *width);
        let y = row + 1;
        let mut margins = Margins::default();
        let mut x = 0;
        tokens.clear();
        while x < width {
            let at = y * width + x;
            let above = shared(pixels, at, at - width, width - x);
            if above >= SHORTEST && (x == 0 || x + above == width) {
                let margin = if x == 0 {
                    &mut margins.left
                } else {
                    &mut margins.right
                };
                *margin = above as u16;
                x += above;
                continue;
            }
            if above >= LONG_ENOUGH {
                tokens.push(Token::copy(above.min(LONGEST), STRIDE));
                x += above.min(LONGEST);
                continue;
            }
            let room = LONGEST.min(width - x);
            let run = shared(pixels, at, at - 1, if x == 0 { 0 } else { room });
            let (near, distance) = if above > run + 1 {
                (above, STRIDE)
            } else {
                (run, 1)
            };

            let seen = mem::replace(&mut edges[hash(pixels, at)], (x as u16, y as u16));
            let (seen_x, seen_y) = (usize::from(seen.0), usize::from(seen.1));
            let source = seen_y * width + seen_x;
            let far = shared(pixels, at, source, room.min(width - seen_x));
            if far > near + MARGIN && y - seen_y <= MOST_ROWS_BACK {
                let before = (LONGEST - far).min(seen_x);
                let length = far + take_back(tokens, pixels, at, source, before);
                tokens.push(Token::copy(length, (y - seen_y) * STRIDE + x - seen_x));
                x += far;
            } else if near >= SHORTEST {
                tokens.push(Token::copy(near, distance));
                x += near;
            } else {
                tokens.push(Token::Literal(pixels[at]));
                x += 1;
            }
        }
        (margins, tokens)
    }
}

/// Removes the last tokens for as long as a copy from `source` to `at` could start earlier and
/// cover them, by at most `room` pixels. Gives the pixels that they stood for.
#[inline(always)]
fn take_back(
    tokens: &mut Vec<Token>,
    pixels: &[u8],
    at: usize,
    source: usize,
    room: usize,
) -> usize {
    let mut taken = 0;
    while let Some(length) = tokens.last().map(|token| token.pixels())
        && let start = taken + length
        && start <= room
        && shared(pixels, at - start, source - start, length) == length
    {
        tokens.pop();
        taken = start;
    }
    taken
}

/// How many pixels are alike from those two places on, up to `room`.
#[inline(always)]
fn shared(pixels: &[u8], one: usize, other: usize, room: usize) -> usize {
    let mut length = 0;
    loop {
        let difference = step(pixels, one + length) ^ step(pixels, other + length);
        if difference != 0 {
            return room.min(length + difference.trailing_zeros() as usize / 8);
        }
        length += STEP;
        while let Some(next) = long_step(pixels, one + length)
            && length < room
            && Some(next) == long_step(pixels, other + length)
        {
            length += next.len();
        }
        if length >= room {
            return room;
        }
    }
}

#[inline(always)]
fn step(pixels: &[u8], at: usize) -> u64 {
    let bytes = pixels.get(at..at + STEP).and_then(<[u8]>::first_chunk);
    bytes.map_or(0, |&bytes| u64::from_le_bytes(bytes))
}

/// Flat areas pass quicker in these.
#[inline(always)]
fn long_step(pixels: &[u8], at: usize) -> Option<&[u8; 32]> {
    pixels.get(at..)?.first_chunk()
}

#[inline(always)]
fn hash(pixels: &[u8], at: usize) -> usize {
    let pattern = step(pixels, at) << (8 * (STEP - PATTERN));
    (pattern.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - HASH_BITS)) as usize
}
