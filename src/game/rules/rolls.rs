//! The rolls that wait to be played.

use std::iter;

use super::Die;

/// Some rolls, without the order in which they came.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rolls([u8; 6]);

impl Rolls {
    pub const NONE: Self = Self([0; _]);
    pub const EVERY_FACE: Self = Self([1; _]);
    /// The most that can wait at once: 6, 6 and another, and two more for each of the 23 extra
    /// rolls that one turn's captures and finishes can earn.
    pub const MOST: usize = 49;

    pub fn len(self) -> usize {
        self.0.into_iter().map(usize::from).sum()
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub const fn contains(self, die: Die) -> bool {
        self.0[die.index()] > 0
    }

    #[must_use]
    pub const fn with(mut self, die: Die) -> Self {
        self.0[die.index()] = self.0[die.index()].saturating_add(1);
        self
    }

    /// These rolls less one of that face.
    #[must_use]
    pub const fn without(mut self, die: Die) -> Self {
        self.0[die.index()] = self.0[die.index()].saturating_sub(1);
        self
    }

    /// Every roll, highest first.
    pub fn iter(self) -> impl Iterator<Item = Die> + Clone {
        self.faces()
            .flat_map(move |die| iter::repeat_n(die, self.0[die.index()].into()))
    }

    /// As [`Self::iter`], but equal rolls count once.
    pub fn faces(self) -> impl Iterator<Item = Die> + Clone {
        Die::ALL
            .into_iter()
            .rev()
            .filter(move |&die| self.contains(die))
    }
}

impl From<Die> for Rolls {
    fn from(die: Die) -> Self {
        Self::NONE.with(die)
    }
}

impl FromIterator<Die> for Rolls {
    fn from_iter<I: IntoIterator<Item = Die>>(dice: I) -> Self {
        dice.into_iter().fold(Self::NONE, Self::with)
    }
}
