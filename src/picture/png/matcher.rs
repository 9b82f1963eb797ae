//! Finds the repeats in a picture's rows.
//!
//! Three sources cover flat art: the row above, the pixel to the left, and the last edge that
//! looked the same. Only edges are indexed, so flat areas pass at the speed of a comparison.

/// The longest and the furthest copy that deflate can express.
pub const LONGEST: usize = 258;
const FURTHEST: usize = 32_768;
/// A shorter copy takes more bits than its pixels would.
const SHORTEST: usize = 4;
const WORD: usize = size_of::<u64>();
const HASH_BITS: u32 = 13;

/// Hears how to rebuild the data, from its start to its end.
pub trait Sink {
    fn literal(&mut self, byte: u8);
    /// `length` is from 3 to 258.
    fn copy(&mut self, length: usize, distance: usize);
}

/// Describes `data`, whose rows are `stride` bytes long.
pub fn describe(data: &[u8], stride: usize, sink: &mut impl Sink) {
    let mut edges = [0u32; 1 << HASH_BITS];
    let mut at = 0;
    while at < data.len() {
        let (length, distance) = best_copy(data, at, stride, &mut edges);
        if length < SHORTEST {
            sink.literal(data[at]);
            at += 1;
        } else {
            sink.copy(length, distance);
            at += length;
        }
    }
}

fn best_copy(
    data: &[u8],
    at: usize,
    stride: usize,
    edges: &mut [u32; 1 << HASH_BITS],
) -> (usize, usize) {
    if at == 0 || at + WORD > data.len() {
        return (0, 0);
    }
    let here = word(data, at);
    let slot = &mut edges[hash(here)];
    let seen = at - std::mem::replace(slot, at as u32) as usize;
    let reachable = |distance| {
        if distance <= at.min(FURTHEST) {
            distance
        } else {
            1
        }
    };
    let measure = |distance: usize| {
        let length = match here ^ word(data, at - distance) {
            0 => shared(data, at, distance),
            difference => difference.trailing_zeros() as usize / 8,
        };
        (length, distance)
    };
    // Nearer sources take fewer bits to name, so a further one has to be longer.
    let mut best = measure(1);
    for distance in [stride, seen] {
        let other = measure(reachable(distance));
        if other.0 > best.0 + 1 {
            best = other;
        }
    }
    best
}

/// How many bytes from `at` on repeat those `distance` before them.
fn shared(data: &[u8], at: usize, distance: usize) -> usize {
    let ahead = &data[at..data.len().min(at + LONGEST + 14)];
    let (ahead, _) = ahead.as_chunks::<16>();
    let (behind, _) = data[at - distance..].as_chunks::<16>();
    let mut length = 0;
    for (&one, &other) in ahead.iter().zip(behind) {
        if one != other {
            let difference = u128::from_le_bytes(one) ^ u128::from_le_bytes(other);
            length += difference.trailing_zeros() as usize / 8;
            break;
        }
        length += 16;
    }
    length.min(LONGEST)
}

fn word(data: &[u8], at: usize) -> u64 {
    data[at..]
        .first_chunk()
        .map_or(0, |&bytes| u64::from_le_bytes(bytes))
}

fn hash(word: u64) -> usize {
    ((word << 16).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - HASH_BITS)) as usize
}
