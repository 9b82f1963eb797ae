//! The marks, at the end of a name's plate, of a seat whose person is not playing it.

use crate::picture::drawing::Drawing;
use crate::picture::geometry::{Point, point};
use crate::picture::paint::{INK, SLATE, WHITE};
use crate::picture::vector::Shape;

/// At full size.
pub const ABSENCE: Point = point(68, 60);

pub fn robot() -> Drawing {
    let body = Shape::union([
        Shape::rounded(46.0, 36.0, 7.0).at(0.0, 7.0),
        Shape::rounded(58.0, 14.0, 0.0).at(0.0, 7.0),
        Shape::rounded(4.0, 12.0, 0.0).at(0.0, -14.0),
        Shape::circle(5.0).at(0.0, -21.0),
    ]);
    let face = Shape::union([
        Shape::rounded(10.0, 10.0, 0.0).at(-10.0, 2.0),
        Shape::rounded(10.0, 10.0, 0.0).at(10.0, 2.0),
        Shape::rounded(22.0, 4.0, 0.0).at(0.0, 16.0),
    ]);
    backing().fill(&body, WHITE).fill(&face, INK)
}

/// An arrow out of a door.
pub fn exit() -> Drawing {
    let door = [(-2.0, -20.0), (-22.0, -20.0), (-22.0, 20.0), (-2.0, 20.0)];
    let arrow = Shape::union([
        Shape::line([(-8.0, 0.0), (22.0, 0.0)]),
        Shape::line([(12.0, -12.0), (24.0, 0.0), (12.0, 12.0)]),
    ]);
    backing()
        .stroke(&Shape::line(door), 6.0, SLATE.tint)
        .stroke(&arrow, 8.0, WHITE)
}

fn backing() -> Drawing {
    let (width, height) = ABSENCE.floats();
    Drawing::default().fill(&Shape::rounded(width, height, 8.0), INK)
}
