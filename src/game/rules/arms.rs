//! The board's shape. Whatever depends on it is asked of [`Arms`].

use serde::{Deserialize, Deserializer, Serialize};

use super::{Colour, Colours, Progress, Spot, Square};
use crate::game::whole;

/// The shape of the board, by its number of arms, which is also its number of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(into = "u8")]
pub enum Arms {
    #[default]
    Four = 4,
    Six = 6,
}

/// A number of arms that no board has.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("arms must be 4 or 6, not {0}")]
pub struct NoSuchBoard(i64);

impl Arms {
    /// From the smallest to the largest.
    pub const ALL: [Self; 2] = [Self::Four, Self::Six];

    /// The smallest board for that many players.
    pub fn seating(players: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|arms| players <= arms.count())
    }

    pub const fn count(self) -> usize {
        self as usize
    }

    /// The ring squares from one start to the next. More arms are shorter, so that the way home
    /// is equally long on every board.
    pub const fn side_length(self) -> u8 {
        match self {
            Self::Four => 13,
            Self::Six => 9,
        }
    }

    pub const fn ring_length(self) -> u8 {
        self.side_length() * self as u8
    }

    /// The squares between the ring and home.
    pub const fn column_length(self) -> u8 {
        self.turn_off().steps_to_home() - 1
    }

    /// The ring square from which a piece turns into its column, two short of a lap.
    pub const fn turn_off(self) -> Progress {
        Progress(self.ring_length() as i8 - 2)
    }

    pub const fn colours(self) -> Colours {
        Colours::first(self.count())
    }

    /// That many colours, as far apart as they can be.
    pub fn spread(self, seats: usize) -> Colours {
        let colour = |seat| self.clockwise(Colour::Red, seat * self.count() / seats);
        (0..seats).map(colour).collect()
    }

    /// The colour that many sides further clockwise.
    pub const fn clockwise(self, colour: Colour, sides: usize) -> Colour {
        Colour::ALL[(colour.index() + sides) % self.count()]
    }

    /// The colour across the board.
    pub const fn opposite(self, colour: Colour) -> Colour {
        self.clockwise(colour, self.count() / 2)
    }

    /// How many sides clockwise one colour is from another.
    pub const fn sides_between(self, from: Colour, to: Colour) -> usize {
        let lap = if to.index() < from.index() {
            self.count()
        } else {
            0
        };
        lap + to.index() - from.index()
    }

    /// The ring, clockwise from red's start.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.ring_length()).map(Square)
    }

    pub const fn start(self, colour: Colour) -> Square {
        Square(self.side_length() * colour as u8)
    }

    /// The square that many steps clockwise, which are at most one lap.
    pub const fn ahead(self, from: Square, steps: u8) -> Square {
        // The search comes here for every piece, and a remainder would cost it a division.
        let number = from.0 + steps;
        Square(match number.checked_sub(self.ring_length()) {
            Some(wrapped) => wrapped,
            None => number,
        })
    }

    /// The steps clockwise from one square to another.
    pub const fn distance(self, from: Square, to: Square) -> u8 {
        self.ahead(to, self.ring_length() - from.0).0
    }

    /// Whether a square carries a star when `safe_squares` is on.
    pub const fn is_starred(self, square: Square) -> bool {
        const STARS: [u64; 2] = [Arms::Four.stars(8), Arms::Six.stars(5)];
        let stars = match self {
            Self::Four => STARS[0],
            Self::Six => STARS[1],
        };
        stars & 1 << square.0 != 0
    }

    /// A bit for each start, and for the square that far past it.
    const fn stars(self, past_start: u8) -> u64 {
        let (mut stars, mut start) = (0, 0);
        while start < self.ring_length() {
            stars |= (1 | 1 << past_start) << start;
            start += self.side_length();
        }
        stars
    }

    /// Where a colour's piece with that progress stands.
    pub const fn spot(self, colour: Colour, at: Progress) -> Spot {
        match (at, self.square(colour, at)) {
            (_, Some(square)) => Spot::Ring(square),
            (Progress::OFF, _) => Spot::Off,
            (Progress::BASE, _) => Spot::Base,
            (Progress::HOME, _) => Spot::Home,
            _ => Spot::Column((at.0 - self.turn_off().0 - 1) as u8),
        }
    }

    /// As [`Self::spot`], for a piece on the ring.
    pub const fn square(self, colour: Colour, at: Progress) -> Option<Square> {
        let steps = match at {
            Progress::BEHIND_START => self.ring_length() - 1,
            Progress(steps) if 0 <= steps && steps <= self.turn_off().0 => steps as u8,
            _ => return None,
        };
        Some(self.ahead(self.start(colour), steps))
    }

    /// The next place on the way, or `None` for a piece that has nowhere to go.
    pub const fn next(self, at: Progress, column_locked: bool) -> Option<Progress> {
        self.advance(at, 1, column_locked)
    }

    /// The place up to six steps on, or `None` if the way ends sooner. Entering is one step.
    pub const fn advance(self, at: Progress, steps: u8, column_locked: bool) -> Option<Progress> {
        let from = match at {
            Progress::OFF => return None,
            Progress::BEHIND_START => -1,
            Progress(from) => from,
        };
        let (to, turn_off) = (from + steps as i8, self.turn_off().0);
        if column_locked && from <= turn_off && turn_off < to {
            Some(match to - self.ring_length() as i8 {
                -1 => Progress::BEHIND_START,
                next_lap => Progress(next_lap),
            })
        } else if to <= Progress::HOME.0 {
            Some(Progress(to))
        } else {
            None
        }
    }
}

impl<'de> Deserialize<'de> for Arms {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        whole::checked(deserializer)
    }
}

impl TryFrom<i64> for Arms {
    type Error = NoSuchBoard;

    fn try_from(count: i64) -> Result<Self, NoSuchBoard> {
        let found = Self::ALL.into_iter().find(|&arms| arms as i64 == count);
        found.ok_or(NoSuchBoard(count))
    }
}

impl From<Arms> for u8 {
    fn from(arms: Arms) -> Self {
        arms as Self
    }
}
