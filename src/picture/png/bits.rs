//! Short strings of bits, and a writer that packs them as deflate does: the first bit lowest.

/// At most [`Bits::MOST`] bits.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bits {
    value: u64,
    pub count: u32,
}

impl Bits {
    /// What fits in a word beside the seven bits that a writer may be holding.
    pub const MOST: u32 = 56;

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

    pub fn word(self) -> Word {
        Word(self.value << 8 | u64::from(self.count))
    }
}

/// [`Bits`] in half the memory.
#[derive(Clone, Copy, Debug)]
pub struct Word(u64);

impl Word {
    pub fn bits(self) -> Bits {
        Bits {
            value: self.0 >> 8,
            count: u32::from(self.0 as u8),
        }
    }
}

pub struct Writer {
    bytes: Vec<u8>,
    written: usize,
    pending: Bits,
}

impl Writer {
    /// A writer that starts with those bytes and has room for that many calls of [`Self::put`].
    pub fn new(start: &[u8], puts: usize) -> Self {
        let mut bytes = start.to_vec();
        bytes.resize(start.len() + puts * size_of::<Word>(), 0);
        Self {
            bytes,
            written: start.len(),
            pending: Bits::default(),
        }
    }

    /// Stores a whole word each time and keeps the bytes that are complete, to spare a branch.
    pub fn put(&mut self, bits: Bits) {
        let Bits { value, count } = self.pending.then(bits);
        self.bytes[self.written..][..8].copy_from_slice(&value.to_le_bytes());
        self.written += count as usize / 8;
        self.pending = Bits {
            value: value >> (count & !7),
            count: count % 8,
        };
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes
            .truncate(self.written + usize::from(self.pending.count > 0));
        self.bytes
    }
}
