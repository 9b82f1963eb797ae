//! The pieces. Each colour has the shape of its symbol in the text: a heart, a clover, a
//! crescent, a diamond, a square and a flame.

use crate::game::rules::{Colour, Piece};
use crate::picture::drawing::Drawing;
use crate::picture::geometry::{Point, Size, point};
use crate::picture::paint::{Hue, INK, WHITE};
use crate::picture::text::Fonts;
use crate::picture::vector::Shape;

/// The size of the longest roster.
pub const ROSTER: Point = point(112, 27);
/// The room that a piece has on a card.
pub const CHIP: i32 = 40;

pub fn piece(fonts: &Fonts, colour: Colour, piece: Piece, size: Size) -> Drawing {
    let hue = Hue::of(colour);
    let (scale, height) = size.measures();
    if size == Size::Chip {
        let number = fonts.figures(piece, height);
        return Drawing::default()
            .fill(&chip(colour), hue.main)
            .fill(&number, hue.text);
    }
    let body = match colour {
        Colour::Yellow => Shape::circle(MOON),
        _ => symbol(colour),
    }
    .scaled(scale);
    let mut token = Drawing::default();
    if matches!(size, Size::InBase | Size::Alone) {
        token = token
            .swell(&body.at(0.0, 3.0), 5.5, INK)
            .swell(&body, 5.5, INK)
            .swell(&body, 3.0, WHITE);
    } else {
        token = token.swell(&body, 3.5, INK).swell(&body, 1.8, WHITE);
    }
    // A crescent has no middle for a number, so it is drawn on its full moon.
    let (token, (x, y)) = match colour {
        Colour::Yellow => {
            let crescent = symbol(colour).scaled(scale);
            (
                token.fill(&body, hue.tint).fill(&crescent, hue.shade),
                (3.0, -2.0),
            )
        }
        Colour::Red => (token.fill(&body, hue.main), (0.0, -1.0)),
        Colour::Orange => (token.fill(&body, hue.main), (0.0, 4.0)),
        _ => (token.fill(&body, hue.main), (0.0, 0.0)),
    };
    token.fill(
        &fonts.figures(piece, height).at(x * scale, y * scale),
        hue.text,
    )
}

/// A colour's shape, swollen to fill its room, so that a large number has a plain ground.
fn chip(colour: Colour) -> Shape {
    let mirrored = |half: &[(f32, f32)]| {
        let other = half.iter().rev().map(|&(x, y)| (-x, y));
        Shape::polygon(half.iter().copied().chain(other))
    };
    let leaf = |(x, y)| Shape::rounded(20.0, 20.0, 8.0).at(x, y);
    match colour {
        Colour::Red => Shape::traced(|path| {
            path.move_to(0.0, -16.0);
            path.cubic_to(8.0, -22.0, 19.0, -19.0, 19.0, -6.0);
            path.cubic_to(19.0, 9.0, 12.0, 16.0, 0.0, 20.0);
            path.cubic_to(-12.0, 16.0, -19.0, 9.0, -19.0, -6.0);
            path.cubic_to(-19.0, -19.0, -8.0, -22.0, 0.0, -16.0);
            path.close();
        }),
        Colour::Green => {
            let leaves = [(-9.0, -9.0), (9.0, -9.0), (9.0, 9.0), (-9.0, 9.0)].map(leaf);
            Shape::union(leaves.into_iter().chain([Shape::rounded(28.0, 28.0, 0.0)]))
        }
        Colour::Yellow => Shape::circle(19.0),
        Colour::Blue => mirrored(&[(5.0, -19.0), (19.0, -5.0), (19.0, 5.0), (5.0, 19.0)]),
        Colour::Purple => Shape::rounded(36.0, 36.0, 0.0),
        Colour::Orange => Shape::traced(|path| {
            path.move_to(0.0, -21.0);
            for (x, y) in [(9.0, -13.0), (16.0, -18.0)] {
                path.line_to(x, y);
            }
            path.cubic_to(22.0, 4.0, 19.0, 19.0, 0.0, 19.0);
            path.cubic_to(-19.0, 19.0, -22.0, 4.0, -16.0, -18.0);
            path.line_to(-9.0, -13.0);
            path.close();
        }),
    }
}

pub fn card(size: Point) -> Drawing {
    let (width, height) = size.floats();
    Drawing::default().fill(&Shape::rounded(width + 4.0, height + 4.0, 8.0), INK)
}

/// A colour's shape on its own, about 40 pixels wide.
pub fn emblem(colour: Colour) -> Drawing {
    let shape = symbol(colour).scaled(0.64);
    Drawing::default()
        .swell(&shape, 4.0, INK)
        .swell(&shape, 2.0, WHITE)
        .fill(&shape, Hue::of(colour).main)
}

pub fn partners(colour: Colour) -> Drawing {
    let link = Shape::rounded(76.0, 42.0, 21.0);
    Drawing::default()
        .swell(&link, 2.0, WHITE)
        .fill(&link, INK)
        .with(emblem(colour.partner()).scaled(0.8).at(16.0, 0.0))
        .with(emblem(colour).scaled(0.8).at(-15.0, 0.0))
}

/// A strip with a colour's shape and the numbers of those of its pieces that are present.
pub fn roster(fonts: &Fonts, colour: Colour, present: [bool; 4]) -> Drawing {
    const PITCH: f32 = 21.0;
    let hue = Hue::of(colour);
    let pieces = Piece::ALL
        .into_iter()
        .filter(|piece| present[piece.index()]);
    let numbers: Vec<_> = pieces.map(|piece| fonts.figures(piece, 20.0)).collect();
    // Set well apart, or pieces 1 and 2 would read as twelve.
    let width = 28.0 + PITCH * numbers.len() as f32;
    let place = |(order, number): (u8, Shape)| {
        number.at(37.0 + PITCH * f32::from(order) - width / 2.0, 0.0)
    };
    let strip = Shape::rounded(width, ROSTER.y as f32 - 2.0, 7.0);
    Drawing::default()
        .swell(&strip, 2.0, INK)
        .fill(&strip, hue.main)
        .fill(
            &symbol(colour).scaled(0.34).at(14.0 - width / 2.0, 0.0),
            hue.text,
        )
        .fill(&Shape::union((0..).zip(numbers).map(place)), hue.text)
}

const MOON: f32 = 25.0;

/// About 54 pixels wide.
pub fn symbol(colour: Colour) -> Shape {
    match colour {
        Colour::Red => heart(),
        Colour::Green => clover(),
        Colour::Yellow => crescent(),
        Colour::Blue => diamond(),
        Colour::Purple => Shape::rounded(44.0, 44.0, 3.0),
        Colour::Orange => flame(),
    }
}

fn heart() -> Shape {
    Shape::traced(|path| {
        path.move_to(0.0, -18.5);
        path.cubic_to(7.0, -28.0, 27.5, -26.0, 27.5, -8.0);
        path.cubic_to(27.5, 7.0, 12.0, 19.0, 0.0, 27.0);
        path.cubic_to(-12.0, 19.0, -27.5, 7.0, -27.5, -8.0);
        path.cubic_to(-27.5, -26.0, -7.0, -28.0, 0.0, -18.5);
        path.close();
    })
}

fn clover() -> Shape {
    let leaves = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
        .map(|(x, y)| Shape::circle(13.0).at(12.0 * x, 12.0 * y));
    Shape::union(leaves.into_iter().chain([Shape::circle(12.0)]))
}

fn crescent() -> Shape {
    let arc = |centre: f32, radius: f32, from: f32, to: f32| {
        (0..=32u8).map(move |step| {
            let angle = (from + (to - from) * f32::from(step) / 32.0).to_radians();
            (centre + radius * angle.cos(), radius * angle.sin())
        })
    };
    // The moon, less a circle that crosses its edge 50 degrees either side of the opening.
    Shape::polygon(arc(0.0, MOON, 50.0, 310.0).chain(arc(9.0, 20.4, 290.0, 70.0))).turned(-35.0)
}

fn diamond() -> Shape {
    Shape::rounded(44.0, 44.0, 6.0).turned(45.0)
}

fn flame() -> Shape {
    Shape::traced(|path| {
        path.move_to(-3.0, -34.0);
        path.quad_to(10.0, -27.0, 12.0, -12.0);
        path.quad_to(19.0, -15.0, 23.0, -24.0);
        path.cubic_to(27.0, 4.0, 21.0, 25.0, 0.0, 27.0);
        path.cubic_to(-21.0, 25.0, -26.0, 4.0, -24.0, -19.0);
        path.quad_to(-19.0, -12.0, -12.0, -10.0);
        path.quad_to(-3.0, -20.0, -3.0, -34.0);
        path.close();
    })
}
