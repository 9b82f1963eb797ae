//! The colours, and small collections keyed by them.

use std::iter;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, de};
use strum::{Display, EnumIter, EnumString, IntoStaticStr, VariantNames};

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
    Display,
    EnumString,
    IntoStaticStr,
    EnumIter,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Colour {
    Red,
    Green,
    Yellow,
    Blue,
    Purple,
    Orange,
}

impl Colour {
    /// Those of the largest board. [`Arms::colours`](super::Arms::colours) has those of a given one.
    pub const ALL: [Self; 6] = [
        Self::Red,
        Self::Green,
        Self::Yellow,
        Self::Blue,
        Self::Purple,
        Self::Orange,
    ];
    pub const COUNT: usize = Self::ALL.len();

    pub const fn index(self) -> usize {
        self as usize
    }

    /// The name in JSON, commands and dice streams.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// The partner in a team game, which only the square board has.
    pub const fn partner(self) -> Self {
        Self::ALL[(self.index() + 2) % 4]
    }
}

/// People type these, so any letter case will do.
impl<'de> Deserialize<'de> for Colour {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        name.parse()
            .map_err(|_| de::Error::unknown_variant(&name, Self::VARIANTS))
    }
}

/// A set of colours, which iterates clockwise from red.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Colour>", into = "Vec<Colour>")]
pub struct Colours(u8);

impl Colours {
    pub const NONE: Self = Self(0);

    /// That many colours, clockwise from red.
    pub(super) const fn first(count: usize) -> Self {
        Self((1 << count) - 1)
    }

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
        let mut bits = self.0;
        iter::from_fn(move || {
            let lowest = Colour::ALL.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(*lowest)
        })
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct PerColour<T>(pub [T; Colour::COUNT]);

impl<T> PerColour<T> {
    pub fn from_fn(value: impl FnMut(Colour) -> T) -> Self {
        Self(Colour::ALL.map(value))
    }
}

/// The first colours' values, and the default for the rest.
impl<T: Default> FromIterator<T> for PerColour<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut values = values.into_iter().fuse();
        Self::from_fn(|_| values.next().unwrap_or_default())
    }
}

/// Lists that were stored before there were six colours have four values.
impl<'de, T: Default + Deserialize<'de>> Deserialize<'de> for PerColour<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let values = Vec::deserialize(deserializer)?;
        match values.len() {
            4 | Colour::COUNT => Ok(values.into_iter().collect()),
            length => Err(de::Error::invalid_length(
                length,
                &"a value for each colour",
            )),
        }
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
