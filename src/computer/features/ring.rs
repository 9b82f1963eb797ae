//! An index of the ring, so that looking ahead visits only the occupied squares.

use std::iter;

use crate::game::rules::{Arms, Square};

const MOST_SQUARES: usize = Arms::Six.ring_length() as usize;

/// What stands on each square.
pub struct Ring {
    length: u8,
    /// A bit for each square, twice round.
    occupied: u128,
    /// A bit for each stack.
    stacks: [u32; MOST_SQUARES],
    pieces: [u8; MOST_SQUARES],
}

impl Ring {
    pub const fn new(arms: Arms) -> Self {
        Self {
            length: arms.ring_length(),
            occupied: 0,
            stacks: [0; _],
            pieces: [0; _],
        }
    }

    pub fn add(&mut self, square: Square, stack: usize, size: u8) {
        self.occupied |= (1 | 1 << self.length) << square.number();
        self.stacks[usize::from(square.number())] |= 1 << stack;
        self.pieces[usize::from(square.number())] += size;
    }

    pub fn pieces_on(&self, square: Square) -> u8 {
        self.pieces[usize::from(square.number())]
    }

    pub fn stacks_on(&self, square: Square) -> impl Iterator<Item = usize> {
        set_bits(self.stacks[usize::from(square.number())]).map(usize::from)
    }

    /// The distances at which something stands, nearest first.
    pub fn occupied_ahead(
        &self,
        from: Square,
        nearest: u8,
        furthest: u8,
    ) -> impl Iterator<Item = u8> {
        let in_sight = (2 << furthest) - (1 << nearest);
        set_bits((self.occupied >> from.number()) as u32 & in_sight)
    }
}

fn set_bits(mut bits: u32) -> impl Iterator<Item = u8> {
    iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as u8);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
