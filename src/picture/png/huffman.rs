//! Prefix codes as deflate defines them (RFC 1951, section 3.2.2).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const LONGEST: u32 = 15;

/// Some bits, the first to be written lowest.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bits {
    pub value: u64,
    pub count: u32,
}

impl Bits {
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

/// A code for each symbol that is used, shorter the more often it is.
pub fn codes<const N: usize>(mut uses: [u32; N]) -> [Bits; N] {
    // A code needs two symbols to be complete.
    for count in &mut uses[..2] {
        *count = (*count).max(1);
    }
    loop {
        let lengths = depths(&uses);
        if lengths.iter().all(|&length| length <= LONGEST) {
            return canonical(lengths);
        }
        // Evening out the counts flattens the tree.
        uses = uses.map(|count| count.div_ceil(4));
    }
}

/// The codes that a decoder derives from these lengths.
pub fn canonical<const N: usize>(lengths: [u32; N]) -> [Bits; N] {
    let mut next = [0usize; LONGEST as usize + 2];
    for &length in lengths.iter().filter(|&&length| length > 0) {
        next[length as usize + 1] += 1;
    }
    for length in 1..next.len() {
        next[length] = (next[length - 1] + next[length]) << 1;
    }
    lengths.map(|length| {
        let code = next[length as usize];
        next[length as usize] += 1;
        Bits::new(
            code.reverse_bits().unbounded_shr(usize::BITS - length),
            length,
        )
    })
}

/// Each symbol's depth in the Huffman tree, or 0 if it is not used.
fn depths<const N: usize>(uses: &[u32; N]) -> [u32; N] {
    let used = (0..N).filter(|&symbol| uses[symbol] > 0);
    let mut roots: BinaryHeap<_> = used.map(|symbol| Reverse((uses[symbol], symbol))).collect();
    let mut parents = vec![None; N];
    while let (Some(Reverse(one)), Some(Reverse(other))) = (roots.pop(), roots.pop()) {
        let parent = parents.len();
        parents.push(None);
        (parents[one.1], parents[other.1]) = (Some(parent), Some(parent));
        roots.push(Reverse((one.0 + other.0, parent)));
    }
    std::array::from_fn(|symbol| {
        std::iter::successors(parents[symbol], |&node| parents[node]).count() as u32
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lopsided_counts_still_give_a_complete_code_of_legal_length() {
        let codes = codes::<30>(std::array::from_fn(|symbol| 1 << symbol));
        assert!(codes.iter().all(|code| (1..=LONGEST).contains(&code.count)));
        let space: u32 = codes.iter().map(|code| 1 << (LONGEST - code.count)).sum();
        assert_eq!(space, 1 << LONGEST);
    }
}
