//! What is marked on the squares: trails, captures, choices, blocks and locks.

use super::pieces::symbol;
use crate::game::rules::{Colour, Piece};
use crate::picture::geometry::Point;
use crate::picture::palette::{FLAME, GOLD, Hue, INK, Rgb, WHITE};
use crate::picture::text::Fonts;
use crate::picture::vector::{Drawing, Shape};

/// One step of a trail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub to: Point,
    /// A pair's trail is wider, and is split into two lines.
    pub pair: bool,
}

impl Step {
    fn stroke(self, margin: f32, colour: Rgb) -> Drawing {
        let core = if self.pair { 22.0 } else { 10.0 };
        let line = Shape::line([(0.0, 0.0), self.to.floats()]);
        Drawing::default().stroke(&line, core + 2.0 * margin, colour)
    }
}

/// The piece that a choice would move, and its partner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mover(pub Piece, pub Option<Piece>);

impl Mover {
    pub const fn tag_width(self) -> i32 {
        if self.1.is_some() { 70 } else { 30 }
    }
}

pub fn trail_edge(step: Step) -> Drawing {
    step.stroke(3.0, INK)
}

pub fn trail_core(colour: Colour, step: Step) -> Drawing {
    let core = step.stroke(0.0, Hue::of(colour).main);
    core.fill(&Shape::circle(3.5), WHITE)
}

pub fn trail_split(to: Point) -> Drawing {
    Drawing::default().stroke(&Shape::line([(0.0, 0.0), to.floats()]), 8.0, INK)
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
pub fn target(fonts: &Fonts, colour: Colour, mover: Mover) -> Drawing {
    let square = Drawing::default().fill(&Shape::rounded(58.0, 58.0, 8.0), INK);
    match mover {
        Mover(piece, None) => square
            .with(sights(colour))
            .fill(&fonts.figures(piece, 30.0), WHITE),
        // The numbers stand as the pair does, so only the other two corners have brackets.
        Mover(piece, Some(partner)) => square
            .with(brackets(colour, &[90.0, 270.0]))
            .fill(&fonts.figures(piece, 25.0).at(-12.0, -11.0), WHITE)
            .fill(&fonts.figures(partner, 25.0).at(12.0, 11.0), WHITE),
    }
}

/// Four corner brackets.
pub fn sights(colour: Colour) -> Drawing {
    brackets(colour, &[0.0, 90.0, 180.0, 270.0])
}

/// A bracket in each corner that lies so many degrees clockwise from the top left.
fn brackets(colour: Colour, turns: &[f32]) -> Drawing {
    let corner = Shape::line([(-26.0, -12.0), (-26.0, -26.0), (-12.0, -26.0)]);
    let corners = Shape::union(turns.iter().map(|&degrees| corner.turned(degrees)));
    Drawing::default()
        .stroke(&corners, 12.0, INK)
        .stroke(&corners, 6.0, Hue::of(colour).main)
}

pub fn tag(fonts: &Fonts, colour: Colour, mover: Mover) -> Drawing {
    let card = Shape::rounded(mover.tag_width() as f32, 32.0, 6.0);
    let numbers = match mover {
        Mover(piece, None) => piece.to_string(),
        Mover(piece, Some(partner)) => format!("{piece}+{partner}"),
    };
    Drawing::default()
        .swell(&card, 5.0, INK)
        .swell(&card, 3.0, Hue::of(colour).main)
        .fill(&card, INK)
        .fill(&fonts.figures(numbers, 24.0), WHITE)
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
