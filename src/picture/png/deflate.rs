//! Writes the matcher's findings as a zlib stream of one deflate block (RFC 1950 and 1951).

use super::huffman::{self, Bits};
use super::matcher::{self, LONGEST, Sink};

/// Deflate with a 32 KB window.
const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
const END_OF_BLOCK: usize = 256;
/// The sizes of the two alphabets: literals and lengths, and distances.
const SYMBOLS: usize = 286;
const DISTANCES: usize = 30;

/// Compresses `data`, whose rows are `stride` bytes long.
pub fn zlib(data: &[u8], stride: usize) -> Vec<u8> {
    let mut block = Block::new();
    matcher::describe(data, stride, &mut block);
    let mut stream = block.write();
    stream.extend(zlib_rs::adler32::adler32(1, data).to_be_bytes());
    stream
}

/// A literal or a copy, in a form that is written without asking which it is.
#[derive(Clone, Copy)]
struct Token {
    /// A literal's byte, or 256 plus a copy's length.
    head: u16,
    /// A copy's distance symbol. `DISTANCES` for a literal, which has none.
    distance: u8,
    distance_extra: u16,
}

const HEADS: usize = 256 + LONGEST + 1;

struct Block {
    tokens: Vec<Token>,
    head_uses: [u32; HEADS],
    distance_uses: [u32; DISTANCES],
}

impl Sink for Block {
    fn literal(&mut self, byte: u8) {
        self.head_uses[usize::from(byte)] += 1;
        self.tokens.push(Token {
            head: byte.into(),
            distance: DISTANCES as u8,
            distance_extra: 0,
        });
    }

    fn copy(&mut self, length: usize, distance: usize) {
        let (symbol, extra) = bucket(distance - 1, 1);
        self.head_uses[256 + length] += 1;
        self.distance_uses[symbol] += 1;
        self.tokens.push(Token {
            head: 256 + length as u16,
            distance: symbol as u8,
            distance_extra: extra.value as u16,
        });
    }
}

impl Block {
    fn new() -> Self {
        Self {
            tokens: Vec::with_capacity(1 << 16),
            head_uses: [0; HEADS],
            distance_uses: [0; DISTANCES],
        }
    }

    fn write(&self) -> Vec<u8> {
        let mut symbol_uses = [0; SYMBOLS];
        symbol_uses[END_OF_BLOCK] = 1;
        for (head, uses) in self.head_uses.iter().enumerate() {
            symbol_uses[head_symbol(head).0] += uses;
        }
        let symbols = huffman::codes(symbol_uses);
        let distances = huffman::codes(self.distance_uses);

        let heads: [Bits; HEADS] = std::array::from_fn(|head| {
            let (symbol, extra) = head_symbol(head);
            symbols[symbol].then(extra)
        });
        let tails: [(Bits, u32); DISTANCES + 1] = std::array::from_fn(|symbol| {
            let extra_bits = (symbol as u32 / 2).saturating_sub(1);
            distances
                .get(symbol)
                .map(|&code| (code, extra_bits))
                .unwrap_or_default()
        });

        let mut out = Writer::new(self.tokens.len());
        out.header(symbols.iter().chain(&distances));
        for token in &self.tokens {
            let (code, extra_bits) = tails[usize::from(token.distance)];
            let extra = Bits::new(token.distance_extra.into(), extra_bits);
            out.put(heads[usize::from(token.head)].then(code).then(extra));
        }
        out.put(symbols[END_OF_BLOCK]);
        out.finish()
    }
}

/// The symbol and extra bits for a token's head.
fn head_symbol(head: usize) -> (usize, Bits) {
    match head.checked_sub(256) {
        None => (head, Bits::default()),
        Some(LONGEST) => (SYMBOLS - 1, Bits::default()),
        Some(length) => {
            let (symbol, extra) = bucket(length.saturating_sub(3), 2);
            (END_OF_BLOCK + 1 + symbol, extra)
        }
    }
}

/// Deflate splits lengths and distances like floating-point numbers: the symbol holds the
/// magnitude and the `precision` bits after the leading one, and the rest follow as they are.
fn bucket(value: usize, precision: u32) -> (usize, Bits) {
    let extra = (value | 1 << precision).ilog2() - precision;
    let symbol = ((extra as usize) << precision) + (value >> extra);
    (symbol, Bits::new(value & ((1 << extra) - 1), extra))
}

struct Writer {
    bytes: Vec<u8>,
    written: usize,
    pending: Bits,
}

impl Writer {
    fn new(tokens: usize) -> Self {
        Self {
            // A token takes at most 48 bits, and the headers take less than 256 bytes.
            bytes: vec![0; 6 * tokens + 256],
            written: 0,
            pending: Bits::default(),
        }
    }

    fn header<'a>(&mut self, codes: impl Iterator<Item = &'a Bits>) {
        for byte in ZLIB_HEADER {
            self.put(Bits::new(byte.into(), 8));
        }
        // The last block, with codes of its own.
        self.put(Bits::new(0b101, 3));
        self.put(Bits::new(SYMBOLS - 257, 5));
        self.put(Bits::new(DISTANCES - 1, 5));
        // The codes' lengths go plainly, in four bits each: of the 19 symbols that describe
        // them, the three for repeats, which come first, are not used.
        self.put(Bits::new(19 - 4, 4));
        for symbol in 0..19 {
            self.put(Bits::new(if symbol < 3 { 0 } else { 4 }, 3));
        }
        let lengths = huffman::canonical([4; 16]);
        codes.for_each(|code| self.put(lengths[code.count as usize]));
    }

    /// Stores a whole word each time and keeps the bytes that are complete, to spare a branch.
    fn put(&mut self, bits: Bits) {
        let Bits { value, count } = self.pending.then(bits);
        self.bytes[self.written..][..8].copy_from_slice(&value.to_le_bytes());
        self.written += count as usize / 8;
        self.pending = Bits {
            value: value >> (count & !7),
            count: count % 8,
        };
    }

    fn finish(mut self) -> Vec<u8> {
        self.bytes
            .truncate(self.written + usize::from(self.pending.count > 0));
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use zlib_rs::{InflateConfig, ReturnCode};

    use super::*;

    fn assert_round_trip(data: &[u8], stride: usize) {
        let mut room = vec![0; data.len() + 1];
        let stream = zlib(data, stride);
        let (read, status) =
            zlib_rs::decompress_slice(&mut room, &stream, InflateConfig::default());
        assert_eq!((status, &*read), (ReturnCode::Ok, data));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn any_mix_of_runs_and_noise_inflates_to_itself(
            runs in prop::collection::vec((any::<u8>(), prop_oneof![1..3usize, 1..600usize]), 0..60),
            repeats in 1..4usize,
            stride in 1..1_000usize,
        ) {
            let data: Vec<u8> = runs.iter().flat_map(|&(byte, count)| vec![byte; count]).collect();
            assert_round_trip(&data.repeat(repeats), stride);
        }
    }

    #[test]
    fn a_repeat_at_the_edge_of_the_window_inflates_to_itself() {
        let motif: Vec<u8> = (1..=40).collect();
        for distance in 32_766..=32_770 {
            let gap = vec![0; distance - motif.len()];
            assert_round_trip(&[&motif[..], &gap, &motif, &gap, &motif].concat(), 100);
        }
    }
}
