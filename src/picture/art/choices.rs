//! How an open choice looks. A piece is a solid shape in its colour, so the marks of where it
//! could go are pale and square, with a broken outline.

use crate::game::rules::{Colour, Piece};
use crate::picture::drawing::Drawing;
use crate::picture::geometry::{Point, point};
use crate::picture::paint::{Hue, INK, WHITE};
use crate::picture::text::Fonts;
use crate::picture::vector::Shape;

/// The piece that a choice would move, and its partner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mover(pub Piece, pub Option<Piece>);

impl Mover {
    pub const fn tag_size(self) -> Point {
        point(if self.1.is_some() { 76 } else { 40 }, 42)
    }
}

/// What a halo goes round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ring {
    Piece,
    /// A piece in a base whose slots are close.
    Tight,
    /// With the tilt of its square.
    Pair(i8),
    /// Three or more, of that size.
    Box(Point),
}

pub fn halo(ring: Ring) -> Drawing {
    let grown = |by: f32| match ring {
        Ring::Piece => Shape::circle(36.0 + by),
        Ring::Tight => Shape::circle(24.0 + by),
        Ring::Pair(tilt) => {
            Shape::rounded(76.0 + 2.0 * by, 76.0 + 2.0 * by, 8.0 + by).turned(tilt.into())
        }
        Ring::Box(size) => {
            let (width, height) = size.floats();
            Shape::rounded(width + 4.0 + 2.0 * by, height + 4.0 + 2.0 * by, 8.0 + by)
        }
    };
    Drawing::default()
        .fill(&grown(9.0), INK)
        .fill(&grown(6.0), WHITE)
        .fill(&grown(0.0), INK)
}

pub fn footstep(colour: Colour) -> Drawing {
    Drawing::default()
        .fill(&Shape::rounded(18.0, 18.0, 0.0), WHITE)
        .fill(&Shape::rounded(12.0, 12.0, 0.0), Hue::of(colour).deep)
}

pub fn target(fonts: &Fonts, colour: Colour, mover: Option<Mover>, tilt: i8) -> Drawing {
    let numbers = match mover {
        None => Shape::default(),
        Some(Mover(piece, None)) => fonts.figures(piece, 26.0),
        // The numbers stand as the pair does.
        Some(Mover(piece, Some(partner))) => Shape::union([
            fonts.figures(piece, 23.0).at(-10.0, -7.0),
            fonts.figures(partner, 23.0).at(10.0, 7.0),
        ]),
    };
    let square = slip(colour, (60.0, 60.0), 6.0).turned(tilt.into());
    square.fill(&numbers, Hue::of(colour).deep)
}

pub fn tag(fonts: &Fonts, colour: Colour, mover: Mover) -> Drawing {
    let numbers = match mover {
        Mover(piece, None) => piece.to_string(),
        Mover(piece, Some(partner)) => format!("{piece}+{partner}"),
    };
    let size = mover.tag_size().floats();
    slip(colour, size, 4.0).fill(&fonts.figures(numbers, 24.0), Hue::of(colour).deep)
}

/// A pale rectangle whose outline has two gaps in each side.
fn slip(colour: Colour, (width, height): (f32, f32), outline: f32) -> Drawing {
    let hue = Hue::of(colour);
    let gaps = [-1.0, 1.0].map(|side: f32| {
        let at = |length: f32| side * (length / 5.0).round();
        let gap = 2.0 * (outline * 0.7).round();
        Shape::union([
            Shape::rounded(gap, height, 0.0).at(at(width), 0.0),
            Shape::rounded(width, gap, 0.0).at(0.0, at(height)),
        ])
    });
    let inside = Shape::rounded(width - 2.0 * outline, height - 2.0 * outline, 0.0);
    Drawing::default()
        .fill(&Shape::rounded(width, height, 0.0), hue.deep)
        .fill(&Shape::union(gaps), WHITE)
        .fill(&inside, WHITE)
}
