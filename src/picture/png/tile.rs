//! One rectangle of the picture, compressed so that it can stand beside any others.

use super::STRIDE;
use super::bits::{Bits, Word};
use super::code::CODE;
use super::matcher::{Margins, Matcher};
use crate::picture::geometry::SIDE;
use crate::picture::stamp::Canvas;

const ADLER_MODULUS: u64 = 65_521;
/// The bytes in the whole picture.
const TOTAL: u64 = STRIDE as u64 * SIDE as u64;

#[derive(Debug)]
pub struct Tile {
    words: Box<[Word]>,
    /// Each row's margins, and how many of the `words` stand between them.
    rows: Box<[(Margins, u16)]>,
    /// The tile's share of the two sums in the picture's Adler-32: its bytes, and its bytes
    /// weighted by how far they lie from the picture's end.
    sums: [u64; 2],
}

impl Tile {
    pub fn new(canvas: &Canvas) -> Self {
        let code = &*CODE;
        let mut matcher = Matcher::new(canvas.pixels(), canvas.area().x.len());
        let mut words = Vec::with_capacity(1024);
        let rows = (0..canvas.area().y.len()).map(|row| {
            let (margins, tokens) = matcher.describe(row);
            let before = words.len();
            let mut gathered = Bits::default();
            for &token in tokens {
                let bits = code.bits(token);
                if gathered.count + bits.count > Bits::MOST {
                    words.push(std::mem::take(&mut gathered).word());
                }
                gathered = gathered.then(bits);
            }
            words.extend((gathered.count > 0).then(|| gathered.word()));
            (margins, (words.len() - before) as u16)
        });
        Self {
            rows: rows.collect(),
            // A copy, since shrinking in place would leave the heap full of holes.
            words: words.as_slice().into(),
            sums: sums(canvas),
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = (Margins, &[Word])> {
        let mut rest = &*self.words;
        self.rows.iter().map(move |&(margins, count)| {
            let (own, later) = rest.split_at(count.into());
            rest = later;
            (margins, own)
        })
    }

    pub fn words(&self) -> usize {
        self.words.len()
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(&*self.words) + size_of_val(&*self.rows)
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
