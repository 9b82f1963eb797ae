//! What is marked on the squares: trails, captures, choices, blocks and locks.

use super::pieces::symbol;
use crate::game::rules::{Colour, Piece};
use crate::picture::geometry::Point;
use crate::picture::palette::{FLAME, GOLD, Hue, INK, WHITE};
use crate::picture::text::Fonts;
use crate::picture::vector::{Drawing, Shape};

pub fn trail_edge(step: Point) -> Drawing {
    Drawing::default().stroke(&Shape::line([(0.0, 0.0), step.floats()]), 16.0, INK)
}

pub fn trail_core(colour: Colour, step: Point) -> Drawing {
    Drawing::default()
        .stroke(
            &Shape::line([(0.0, 0.0), step.floats()]),
            10.0,
            Hue::of(colour).main,
        )
        .fill(&Shape::circle(3.5), WHITE)
}

pub fn trail_start(colour: Colour) -> Drawing {
    Drawing::default()
        .fill(&Shape::circle(17.0), INK)
        .fill(&symbol(colour).scaled(0.44), Hue::of(colour).main)
}

pub fn burst() -> Drawing {
    let flash = Shape::star(11, 54.0, 35.0);
    Drawing::default()
        .swell(&flash, 2.5, INK)
        .fill(&flash, FLAME)
        .fill(&flash.scaled(0.8), GOLD.main)
}

pub fn halo(wide: bool) -> Drawing {
    let ring = if wide {
        Shape::rounded(88.0, 88.0, 22.0)
    } else {
        Shape::circle(41.0)
    };
    Drawing::default()
        .swell(&ring, 3.0, INK)
        .fill(&ring, WHITE)
        .fill(&ring.scaled(0.87), INK)
}

pub fn footstep(colour: Colour) -> Drawing {
    Drawing::default()
        .fill(&Shape::circle(9.0), INK)
        .fill(&Shape::circle(5.5), Hue::of(colour).main)
}

/// A dark square among light ones, so that it is never taken for a piece.
pub fn target(fonts: &Fonts, colour: Colour, piece: Piece) -> Drawing {
    Drawing::default()
        .fill(&Shape::rounded(58.0, 58.0, 8.0), INK)
        .with(sights(colour))
        .fill(&fonts.figures(piece, 30.0), WHITE)
}

/// Four corner brackets.
pub fn sights(colour: Colour) -> Drawing {
    let corner = Shape::line([(-26.0, -12.0), (-26.0, -26.0), (-12.0, -26.0)]);
    let corners = Shape::union([0.0, 90.0, 180.0, 270.0].map(|degrees| corner.turned(degrees)));
    Drawing::default()
        .stroke(&corners, 12.0, INK)
        .stroke(&corners, 6.0, Hue::of(colour).main)
}

pub fn tag(fonts: &Fonts, colour: Colour, piece: Piece) -> Drawing {
    let card = Shape::rounded(30.0, 32.0, 6.0);
    Drawing::default()
        .swell(&card, 5.0, INK)
        .swell(&card, 3.0, Hue::of(colour).main)
        .fill(&card, INK)
        .fill(&fonts.figures(piece, 24.0), WHITE)
}

/// Four courses of bricks.
pub fn wall(colour: Colour) -> Drawing {
    let courses = (0..4u8).flat_map(|course| {
        let bricks: &[(f32, f32)] = match course % 2 {
            0 => &[(-24.0, 22.0), (0.0, 22.0), (24.0, 22.0)],
            _ => &[(-30.0, 10.0), (-12.0, 22.0), (12.0, 22.0), (30.0, 10.0)],
        };
        let y = 18.0 * f32::from(course) - 27.0;
        bricks
            .iter()
            .map(move |&(x, width)| Shape::rounded(width, 16.0, 0.0).at(x, y))
    });
    Drawing::default()
        .fill(&Shape::rounded(78.0, 78.0, 5.0), INK)
        .fill(&Shape::rounded(70.0, 70.0, 0.0), Hue::of(colour).tint)
        .fill(&Shape::union(courses), Hue::of(colour).deep)
}

pub fn lock() -> Drawing {
    let shackle = Shape::rounded(19.0, 28.0, 9.5).at(0.0, -5.0);
    let body = Shape::rounded(34.0, 24.0, 4.0).at(0.0, 7.0);
    Drawing::default()
        .stroke(&shackle, 11.0, INK)
        .stroke(&shackle, 5.0, WHITE)
        .swell(&body, 3.0, INK)
        .fill(&body, WHITE)
        .stroke(&Shape::line([(0.0, 4.0), (0.0, 10.0)]), 6.0, INK)
}
