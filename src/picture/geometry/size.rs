//! The sizes at which a piece is drawn.

use super::{Point, point};

/// How much room a piece has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Size {
    InBase,
    /// In a base whose slots are close.
    Tight,
    Alone,
    Pair,
    /// One of three or more on a card.
    Chip,
    Home,
}

impl Size {
    /// The shape's scale and the number's height. Numbers shrink less than shapes do.
    pub const fn measures(self) -> (f32, f32) {
        match self {
            Self::InBase => (1.15, 33.0),
            Self::Alone => (1.0, 29.0),
            Self::Pair => (0.76, 26.0),
            Self::Tight | Self::Chip => (0.76, 27.0),
            Self::Home => (0.6, 21.0),
        }
    }

    pub fn number_size(self) -> Point {
        let (_, height) = self.measures();
        point((0.75 * height) as i32, height as i32)
    }
}
