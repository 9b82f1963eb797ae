//! The four colours, and small collections keyed by them.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoStaticStr};

/// A side of the board, in clockwise order, which is also turn order.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    EnumIter,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Colour {
    Red,
    Green,
    Yellow,
    Blue,
}

impl Colour {
    pub const ALL: [Self; 4] = [Self::Red, Self::Green, Self::Yellow, Self::Blue];

    pub const fn index(self) -> usize {
        self as usize
    }

    /// The name in JSON, commands and dice streams.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// The colour that many sides further clockwise.
    pub const fn clockwise(self, sides: usize) -> Self {
        Self::ALL[(self.index() + sides) % 4]
    }

    /// The colour across the board: the partner in a team game.
    pub const fn opposite(self) -> Self {
        self.clockwise(2)
    }
}

/// A set of colours, which iterates clockwise from red.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Colour>", into = "Vec<Colour>")]
pub struct Colours(u8);

impl Colours {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b1111);

    pub const fn contains(self, colour: Colour) -> bool {
        self.0 & (1 << colour.index()) != 0
    }

    #[must_use]
    pub const fn with(self, colour: Colour) -> Self {
        Self(self.0 | 1 << colour.index())
    }

    #[must_use]
    pub const fn without(self, colour: Colour) -> Self {
        Self(self.0 & !(1 << colour.index()))
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = Colour> + Clone {
        Colour::ALL
            .into_iter()
            .filter(move |&colour| self.contains(colour))
    }
}

impl FromIterator<Colour> for Colours {
    fn from_iter<I: IntoIterator<Item = Colour>>(colours: I) -> Self {
        colours.into_iter().fold(Self::NONE, Self::with)
    }
}

impl From<Vec<Colour>> for Colours {
    fn from(colours: Vec<Colour>) -> Self {
        colours.into_iter().collect()
    }
}

impl From<Colours> for Vec<Colour> {
    fn from(colours: Colours) -> Self {
        colours.iter().collect()
    }
}

/// One value for each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PerColour<T>(pub [T; 4]);

impl<T> PerColour<T> {
    pub fn from_fn(value: impl FnMut(Colour) -> T) -> Self {
        Self(Colour::ALL.map(value))
    }
}

impl<T> Index<Colour> for PerColour<T> {
    type Output = T;

    fn index(&self, colour: Colour) -> &T {
        &self.0[colour.index()]
    }
}

impl<T> IndexMut<Colour> for PerColour<T> {
    fn index_mut(&mut self, colour: Colour) -> &mut T {
        &mut self.0[colour.index()]
    }
}
