//! The one Huffman code in which every tile is written (RFC 1951, section 3.2).

use std::sync::LazyLock;

use super::bits::{Bits, Writer};
use super::matcher::{LONGEST, Token};

/// The sizes of the two alphabets: literals and lengths, and distances.
pub const SYMBOLS: usize = 286;
pub const DISTANCES: usize = 30;
const END_OF_BLOCK: usize = 256;
/// The calls of `put` that the header takes.
pub const HEADER_WORDS: usize = 4 + 19 + SYMBOLS + DISTANCES;

/// Each symbol's length in bits, as a hexadecimal digit. Every symbol has a code, so any picture
/// can be written. When the art drifts from what these suit, a test prints better ones.
pub const SYMBOL_LENGTHS: &str = "\
    4477fc888c7898889c889fffe669787fafffa98889abbaadccf9888989baabcd\
    f9989b8baaa8999aa98989b99ccdfffffecfdffcffffffffffffffffffffffff\
    ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff\
    ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff\
    e65665566555555565556676665885";
pub const DISTANCE_LENGTHS: &str = "3eeddba9787687868d618445565666";

pub static CODE: LazyLock<Code> = LazyLock::new(|| Code {
    symbols: canonical(&lengths(SYMBOL_LENGTHS)),
    distances: canonical(&lengths(DISTANCE_LENGTHS)),
});

pub struct Code {
    symbols: Vec<Bits>,
    distances: Vec<Bits>,
}

impl Code {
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
                let (length, length_extra) = length_symbol(length);
                let (distance, distance_extra) = distance_symbol(distance);
                let length = self.symbols[length].then(length_extra);
                length.then(self.distances[distance].then(distance_extra))
            }
        }
    }

    pub fn end_of_block(&self) -> Bits {
        self.symbols[END_OF_BLOCK]
    }
}

pub fn length_symbol(length: usize) -> (usize, Bits) {
    if length == LONGEST {
        return (SYMBOLS - 1, Bits::default());
    }
    let (symbol, extra) = bucket(length - 3, 2);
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
