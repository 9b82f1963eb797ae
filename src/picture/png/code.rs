//! The Huffman code in which all of a board's tiles are written (RFC 1951, section 3.2).

use super::STRIDE;
use super::bits::{Bits, Writer};
use super::matcher::{LONGEST, SHORTEST, Token};

/// The sizes of the two alphabets: literals and lengths, and distances.
pub const SYMBOLS: usize = 286;
pub const DISTANCES: usize = 30;
const END_OF_BLOCK: usize = 256;

pub struct Code {
    symbols: Vec<Bits>,
    distances: Vec<Bits>,
    copy_lengths: [Bits; LONGEST + 1],
    one_row_back: Bits,
}

impl Code {
    /// From each symbol's and each distance's length in bits, as a hexadecimal digit. Every symbol
    /// has a code, so any picture can be written.
    pub fn new([symbols, distances]: [&str; 2]) -> Self {
        let symbols = canonical(&lengths(symbols));
        let distances = canonical(&lengths(distances));
        let with_extra = |codes: &[Bits], (symbol, extra): (usize, Bits)| codes[symbol].then(extra);
        Self {
            copy_lengths: std::array::from_fn(|length| {
                with_extra(&symbols, length_symbol(length.max(SHORTEST)))
            }),
            one_row_back: with_extra(&distances, distance_symbol(STRIDE)),
            symbols,
            distances,
        }
    }

    /// Opens the stream's only block.
    pub fn write_header(&self, out: &mut Writer) {
        // The last block, with a code of its own.
        out.put(Bits::new(0b101, 3));
        out.put(Bits::new(SYMBOLS - 257, 5));
        out.put(Bits::new(DISTANCES - 1, 5));
        // The lengths go plainly, in four bits each: of the 19 symbols that can describe them,
        // the three for repeats, which come first, are not used.
        out.put(Bits::new(19 - 4, 4));
        for symbol in 0..19 {
            out.put(Bits::new(if symbol < 3 { 0 } else { 4 }, 3));
        }
        let plain = canonical(&[4; 16]);
        for code in self.symbols.iter().chain(&self.distances) {
            out.put(plain[code.count as usize]);
        }
    }

    /// At most 48 bits.
    #[inline(always)]
    pub fn bits(&self, token: Token) -> Bits {
        match token {
            Token::Literal(byte) => self.symbols[usize::from(byte)],
            Token::Copy { length, distance } => {
                let (distance, extra) = distance_symbol(distance.into());
                self.copy_lengths[usize::from(length)].then(self.distances[distance].then(extra))
            }
        }
    }

    /// Repeats that many pixels of the row above: none, or at least [`SHORTEST`].
    #[inline(always)]
    pub fn copy_above(&self, pixels: usize, out: &mut Writer) {
        for length in copies(pixels) {
            out.put(self.copy_lengths[length].then(self.one_row_back));
        }
    }

    pub fn end_of_block(&self) -> Bits {
        self.symbols[END_OF_BLOCK]
    }
}

/// The lengths of the fewest copies that cover that many pixels.
pub fn copies(mut pixels: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let length = match pixels {
            0 => return None,
            1..=LONGEST => pixels,
            _ => LONGEST.min(pixels - SHORTEST),
        };
        pixels -= length;
        Some(length)
    })
}

pub fn length_symbol(length: usize) -> (usize, Bits) {
    if length == LONGEST {
        return (SYMBOLS - 1, Bits::default());
    }
    let (symbol, extra) = bucket(length - SHORTEST, 2);
    (END_OF_BLOCK + 1 + symbol, extra)
}

pub fn distance_symbol(distance: usize) -> (usize, Bits) {
    bucket(distance - 1, 1)
}

/// Deflate splits lengths and distances like floating-point numbers: the symbol holds the
/// magnitude and the `precision` bits after the leading one, and the rest follow as they are.
fn bucket(value: usize, precision: u32) -> (usize, Bits) {
    let extra = (value | 1 << precision).ilog2() - precision;
    let symbol = ((extra as usize) << precision) + (value >> extra);
    (symbol, Bits::new(value & ((1 << extra) - 1), extra))
}

pub fn lengths(digits: &str) -> Vec<u32> {
    digits
        .chars()
        .filter_map(|digit| digit.to_digit(16))
        .collect()
}

/// The codes that a decoder derives from these lengths, each from 1 to 15.
fn canonical(lengths: &[u32]) -> Vec<Bits> {
    let mut next = [0usize; 17];
    for &length in lengths {
        next[length as usize + 1] += 1;
    }
    for length in 1..next.len() {
        next[length] = (next[length - 1] + next[length]) << 1;
    }
    let codes = lengths.iter().map(|&length| {
        let code = next[length as usize];
        next[length as usize] += 1;
        // Codes, unlike everything else, are written from their highest bit.
        Bits::new(code.reverse_bits() >> (usize::BITS - length), length)
    });
    codes.collect()
}
