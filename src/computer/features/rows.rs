//! Which row of weights each feature is. Any change here calls for new weights.

use super::stack::{Cover, Measure, Threat};
use crate::game::rules::{Colour, Piece, Progress, Switch};

/// How many squares ahead a piece on the ring looks.
pub const SIGHT: u8 = 24;
/// Up to two rolls away every distance has its own feature; beyond, three share one.
pub const NEAR: u8 = 12;
const RING_GAPS: usize = (NEAR + (SIGHT - NEAR) / 3) as usize;
/// For a piece in base, distances count from its start square, which is distance 0.
const GAPS: usize = RING_GAPS + 1 + NEAR as usize;
const ENCOUNTERS: usize = GAPS * Cover::COUNT * Threat::COUNT;
/// From base to the square behind the start.
pub const PLACES: usize = 59;

/// The rules that the network is told of. `first_home_ends` has no bearing on who finishes first.
pub const SWITCHES: [Switch; 8] = [
    Switch::SafeSquares,
    Switch::Blocks,
    Switch::CaptureBonus,
    Switch::HomeBonus,
    Switch::EnterOnOne,
    Switch::ThreeTries,
    Switch::CaptureToEnter,
    Switch::Teams,
];

// Where each kind of feature begins. After the measures come those of a seat, then of a stack.
pub const SEATING: usize = Measure::COUNT;
pub const SEATINGS: usize = 8 * 4;
pub const BASE_AND_HOME: usize = SEATING + SEATINGS;
pub const SIXES: usize = BASE_AND_HOME + 5 * 5;
pub const TRIES: usize = SIXES + 2;
pub const SWITCH: usize = TRIES + 2;
pub const PIECES_TO_WIN: usize = SWITCH + SWITCHES.len();
pub const STYLE: usize = PIECES_TO_WIN + 3;
pub const PLACE: usize = STYLE + 2;
pub const SIZE_AND_COVER: usize = PLACE + 2 * PLACES;
pub const ALLY_AHEAD: usize = SIZE_AND_COVER + 4 * Cover::COUNT;
pub const ALLY_BEHIND: usize = ALLY_AHEAD + GAPS;
pub const OPPONENT_AHEAD: usize = ALLY_BEHIND + GAPS;
pub const OPPONENT_BEHIND: usize = OPPONENT_AHEAD + ENCOUNTERS;
/// The number of different features.
pub const COUNT: usize = OPPONENT_BEHIND + ENCOUNTERS;

pub const MOST_STACKS: usize = Colour::COUNT * Piece::ALL.len();

/// The features that hold of one seat or stack.
#[derive(Clone, Copy)]
pub struct Features {
    /// Room for a stack's own two, and one for every other stack: none is in sight both ways.
    rows: [u16; 2 + MOST_STACKS - 1],
    len: u16,
}

impl Features {
    pub(super) const NONE: Self = Self {
        rows: [0; _],
        len: 0,
    };

    pub fn rows(&self) -> impl Iterator<Item = usize> {
        self.rows[..usize::from(self.len)]
            .iter()
            .map(|&row| usize::from(row))
    }

    pub(super) fn push(&mut self, row: usize) {
        self.rows[usize::from(self.len)] = row as u16;
        self.len += 1;
    }
}

/// Which of the [`GAPS`] a distance ahead of a piece falls in.
pub fn gap(from: Progress, distance: u8) -> usize {
    if from == Progress::BASE {
        RING_GAPS + usize::from(distance)
    } else {
        usize::from(distance.min(NEAR) - 1 + distance.saturating_sub(NEAR).div_ceil(3))
    }
}
