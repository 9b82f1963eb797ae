//! Finds the repeats in a tile's rows.
//!
//! Three sources cover flat art: the pixel to the left, the row above, and the last edge that
//! looked the same. Only edges are indexed, so flat areas pass at the speed of a comparison. No
//! copy reads outside the tile, whose neighbours are not known.

use std::mem;

use super::STRIDE;

/// The longest copy that deflate can express, and the most rows that it can reach back.
pub const LONGEST: usize = 258;
const MOST_ROWS_BACK: usize = 32_768 / STRIDE - 1;
const SHORTEST: usize = 3;
/// A far source takes more bits to name, so it must beat a nearer one by more than this.
const MARGIN: usize = 3;
/// The pixels compared at once.
const STEP: usize = size_of::<u128>();
const HASH_BITS: u32 = 11;

#[derive(Clone, Copy, Debug)]
pub enum Token {
    Literal(u8),
    /// The distance is measured in the whole picture.
    Copy {
        length: usize,
        distance: usize,
    },
}

pub struct Matcher {
    /// The tile's rows, then enough padding to read a whole step from any pixel.
    pixels: Vec<u8>,
    width: usize,
    /// The column and row at which each pattern last began a token.
    edges: [(u16, u16); 1 << HASH_BITS],
}

impl Matcher {
    pub fn new(pixels: &[u8], width: usize) -> Self {
        Self {
            pixels: [pixels, &[0; STEP]].concat(),
            width,
            edges: [(0, 0); 1 << HASH_BITS],
        }
    }

    /// Gives the tokens of a row. Rows are described in order.
    pub fn describe(&mut self, y: usize, mut emit: impl FnMut(Token)) {
        let mut x = 0;
        while x < self.width {
            let (token, length) = match self.best_copy(x, y) {
                (..SHORTEST, _) => (Token::Literal(self.pixels[y * self.width + x]), 1),
                (length, distance) => (Token::Copy { length, distance }, length),
            };
            emit(token);
            x += length;
        }
    }

    /// A length, which may be too short to use, and its distance.
    #[inline(always)]
    fn best_copy(&mut self, x: usize, y: usize) -> (usize, usize) {
        let pixels = self.pixels.as_slice();
        let width = self.width;
        let from = |x: usize, y: usize| &pixels[y * width + x..];
        let ahead = from(x, y);
        // A long stretch like the row above is the commonest case, and not worth trying to beat.
        if y > 0 && step(ahead, 0) == step(from(x, y - 1), 0) {
            return (shared(ahead, from(x, y - 1), width - x), STRIDE);
        }
        let (seen_x, seen_y) = mem::replace(&mut self.edges[hash(ahead)], (x as u16, y as u16));
        let (seen_x, seen_y) = (usize::from(seen_x), usize::from(seen_y));

        let run = if x > 0 {
            shared(ahead, from(x - 1, y), width - x)
        } else {
            0
        };
        let mut length = run;
        let mut distance = 1;
        let further = [
            (y > 0).then(|| (x, y - 1)),
            (x + y > 0 && y - seen_y <= MOST_ROWS_BACK).then_some((seen_x, seen_y)),
        ];
        for (source_x, source_y) in further.into_iter().flatten() {
            let source = from(source_x, source_y);
            let room = width - x.max(source_x);
            // Most sources fail just where they would have to do better, so look there first.
            if ahead[length..][..=MARGIN] == source[length..][..=MARGIN] {
                let found = shared(ahead, source, room);
                if found > length + MARGIN {
                    (length, distance) = (found, (y - source_y) * STRIDE + x - source_x);
                }
            }
        }
        (length, distance)
    }
}

/// How many pixels the two have in common at their start, up to `room`.
#[inline(always)]
fn shared(one: &[u8], other: &[u8], room: usize) -> usize {
    let room = room.min(LONGEST);
    let mut length = 0;
    loop {
        let same = (step(one, length) ^ step(other, length)).trailing_zeros() as usize / 8;
        length += same;
        if same < STEP || length >= room {
            return length.min(room);
        }
    }
}

#[inline(always)]
fn step(pixels: &[u8], at: usize) -> u128 {
    let bytes = pixels.get(at..).and_then(<[u8]>::first_chunk);
    bytes.map_or(0, |&bytes| u128::from_le_bytes(bytes))
}

/// Of the first seven pixels.
#[inline(always)]
fn hash(pixels: &[u8]) -> usize {
    let pattern = (step(pixels, 0) as u64) << 8;
    (pattern.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - HASH_BITS)) as usize
}
