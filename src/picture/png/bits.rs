//! Short strings of bits, and a writer that packs them as deflate does: the first bit lowest.

use std::ops::Range;

/// At most [`Bits::MOST`] bits.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bits {
    value: u64,
    pub count: u32,
}

impl Bits {
    /// What fits in a word beside the seven bits that a writer may be holding.
    const MOST: u32 = 56;

    pub fn new(value: usize, count: u32) -> Self {
        Self {
            value: value as u64,
            count,
        }
    }

    pub fn then(self, next: Self) -> Self {
        Self {
            value: self.value | next.value << self.count,
            count: self.count + next.count,
        }
    }
}

pub struct Writer {
    bytes: Vec<u8>,
    pending: Bits,
}

impl Writer {
    pub fn with_capacity(bytes: usize) -> Self {
        Self {
            bytes: Vec::with_capacity(bytes),
            pending: Bits::default(),
        }
    }

    /// The bits written so far.
    pub fn position(&self) -> usize {
        8 * self.bytes.len() + self.pending.count as usize
    }

    /// Stores a whole word each time and keeps the bytes that are complete, to spare a branch.
    #[inline(always)]
    pub fn put(&mut self, bits: Bits) {
        let Bits { value, count } = self.pending.then(bits);
        let complete = self.bytes.len() + count as usize / 8;
        self.bytes.extend_from_slice(&value.to_le_bytes());
        self.bytes.truncate(complete);
        self.pending = Bits {
            value: value >> (count & !7),
            count: count % 8,
        };
    }

    /// Copies those bits of what another writer has finished.
    #[inline(always)]
    pub fn put_from(&mut self, source: &[u8], bits: Range<usize>) {
        let mut at = bits.start;
        while at < bits.end {
            let count = Bits::MOST.min((bits.end - at) as u32);
            let value = word_at(source, at / 8) >> (at % 8) & ((1 << count) - 1);
            self.put(Bits { value, count });
            at += count as usize;
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes
            .extend((self.pending.count > 0).then_some(self.pending.value as u8));
        self.bytes
    }
}

/// The eight bytes from there on, with zeros for any beyond the end.
#[inline(always)]
fn word_at(bytes: &[u8], at: usize) -> u64 {
    let rest = &bytes[at..];
    match rest.first_chunk() {
        Some(&word) => u64::from_le_bytes(word),
        None => rest
            .iter()
            .rfold(0, |word, &byte| word << 8 | u64::from(byte)),
    }
}
