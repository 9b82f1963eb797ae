//! The die, the pieces and the places where a piece can stand.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize};

use crate::game::whole;

/// A number that is not one of the values its type allows.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{what} must be from {least} to {most}, not {value}")]
pub struct OutOfRange {
    what: &'static str,
    least: i64,
    most: i64,
    value: i64,
}

fn within(what: &'static str, least: i64, most: i64, value: i64) -> Result<i8, OutOfRange> {
    match i8::try_from(value) {
        Ok(small) if (least..=most).contains(&value) => Ok(small),
        _ => Err(OutOfRange {
            what,
            least,
            most,
            value,
        }),
    }
}

/// A roll, from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Die(u8);

impl Die {
    pub const ONE: Self = Self(1);
    pub const SIX: Self = Self(6);
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    pub const fn pips(self) -> u8 {
        self.0
    }

    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    pub const fn is_even(self) -> bool {
        self.0.is_multiple_of(2)
    }
}

impl<'de> Deserialize<'de> for Die {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        whole::checked(deserializer)
    }
}

impl TryFrom<i64> for Die {
    type Error = OutOfRange;

    fn try_from(pips: i64) -> Result<Self, OutOfRange> {
        within("a roll", 1, 6, pips).map(|pips| Self(pips.unsigned_abs()))
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One of a colour's pieces, numbered 1 to 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Piece(u8);

impl Piece {
    pub const ALL: [Self; 4] = [Self(1), Self(2), Self(3), Self(4)];

    pub const fn number(self) -> u8 {
        self.0
    }

    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

impl<'de> Deserialize<'de> for Piece {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        whole::checked(deserializer)
    }
}

impl TryFrom<i64> for Piece {
    type Error = OutOfRange;

    fn try_from(number: i64) -> Result<Self, OutOfRange> {
        within("a piece's number", 1, 4, number).map(|number| Self(number.unsigned_abs()))
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A square of the ring, numbered clockwise from red's start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(super) u8);

impl Square {
    pub const fn number(self) -> u8 {
        self.0
    }
}

/// How far a piece has come, counted from its own start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Progress(pub(super) i8);

impl Progress {
    pub const BASE: Self = Self(-1);
    pub const START: Self = Self(0);
    pub const HOME: Self = Self(56);
    /// The ring square behind the start, which only a piece going round again reaches.
    pub const BEHIND_START: Self = Self(57);
    /// Not in the game. No format can name it.
    pub const OFF: Self = Self(-2);

    pub const fn value(self) -> i8 {
        self.0
    }

    /// What a piece has to go when places are decided by that. Entering costs a whole 6, and a
    /// piece that is off the board counts as in base.
    pub const fn to_go(self) -> u32 {
        match self {
            Self::BASE | Self::OFF => Self::START.to_go() + Die::SIX.0 as u32,
            _ => self.steps_to_home() as u32,
        }
    }

    /// The steps left to the home triangle by an open column, entering counted as one.
    pub const fn steps_to_home(self) -> u8 {
        match self {
            Self::BEHIND_START => Self::BASE.steps_to_home(),
            Self(steps) => (Self::HOME.0 - steps) as u8,
        }
    }
}

impl<'de> Deserialize<'de> for Progress {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        whole::checked(deserializer)
    }
}

impl TryFrom<i64> for Progress {
    type Error = OutOfRange;

    fn try_from(value: i64) -> Result<Self, OutOfRange> {
        within("a piece's progress", -1, 57, value).map(Self)
    }
}

/// Where on the board a piece stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    /// Its colour is not seated, has left, or has finished without it.
    Off,
    Base,
    Ring(Square),
    /// A square of its own column, from 0 at the ring.
    Column(u8),
    Home,
}
