//! How past moves look: lines, their ends, and the bursts of captures.

use crate::game::rules::Colour;
use crate::picture::drawing::Drawing;
use crate::picture::geometry::Point;
use crate::picture::paint::{FLAME, GOLD, Hue, INK, Paint, WHITE};
use crate::picture::vector::Shape;

/// One step of a trail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub to: Point,
    pub weight: Weight,
    /// It runs over squares of its own colour, so it is paler.
    pub in_column: bool,
}

/// From the widest line to the narrowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Weight {
    /// Split into two lines.
    Pair,
    /// A move of its seat's latest turn.
    Latest,
    Earlier,
}

/// The size of a capture's burst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flash {
    /// It shows all round a piece.
    Large,
    /// The same, in a base whose slots are close.
    Tight,
    Small,
    /// For a capture that is too old for a line.
    Spark,
}

impl Step {
    fn stroke(self, width: f32, colour: Paint) -> Drawing {
        let (x, y) = self.to.floats();
        // A whole number of pixels to each side, so that the edges step with those of the squares.
        let steepness = y.abs() / x.hypot(y);
        let width = match steepness {
            ..0.4 => width,
            _ => 2.0 * steepness * (width / 2.0 / steepness).round(),
        };
        Drawing::default().stroke(&Shape::line([(0.0, 0.0), (x, y)]), width, colour)
    }
}

pub fn edge(step: Step) -> Drawing {
    match step.weight {
        Weight::Pair => step.stroke(28.0, INK),
        Weight::Latest => step.stroke(16.0, INK),
        Weight::Earlier => step.stroke(10.0, INK),
    }
}

pub fn core(colour: Colour, step: Step) -> Drawing {
    let width = match step.weight {
        Weight::Pair => 22.0,
        Weight::Latest => 10.0,
        Weight::Earlier => 6.0,
    };
    let hue = Hue::of(colour);
    step.stroke(width, if step.in_column { hue.tint } else { hue.main })
}

pub fn split(to: Point) -> Drawing {
    Drawing::default().stroke(&Shape::line([(0.0, 0.0), to.floats()]), 6.0, INK)
}

pub fn start(colour: Colour) -> Drawing {
    Drawing::default()
        .fill(&Shape::circle(13.0), INK)
        .fill(&Shape::circle(10.0), Hue::of(colour).main)
}

pub fn stop() -> Drawing {
    Drawing::default()
        .fill(&Shape::circle(9.0), INK)
        .fill(&Shape::circle(6.0), WHITE)
}

pub fn arrow(colour: Colour, heading: i16) -> Drawing {
    let head = Shape::polygon([(8.0, 0.0), (-6.0, 12.0), (-6.0, -12.0)]).turned(heading.into());
    Drawing::default()
        .swell(&head, 4.0, INK)
        .swell(&head, 1.0, Hue::of(colour).tint)
}

pub fn burst(flash: Flash) -> Drawing {
    let flash = match flash {
        Flash::Large => Shape::star(11, 54.0, 35.0),
        Flash::Tight => Shape::star(11, 39.0, 26.0),
        Flash::Small => Shape::star(8, 27.0, 15.0),
        Flash::Spark => Shape::star(6, 19.0, 10.0),
    };
    Drawing::default()
        .swell(&flash, 2.5, INK)
        .fill(&flash, FLAME)
        .fill(&flash.scaled(0.5), GOLD.main)
}
