//! Where things are on the full-size board, in pixels from its centre.

use std::ops::{Add, Sub};

use crate::game::rules::{Arms, Colour, Piece, Progress, Spot, Square};

/// The side of one square.
pub const CELL: i32 = 60;
/// The side of the picture: fifteen squares and a frame.
pub const SIDE: i32 = 15 * CELL + 24;

/// A place, or a step between two. `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

pub const fn point(x: i32, y: i32) -> Point {
    Point { x, y }
}

impl Point {
    /// The matching place on that colour's side of the board, given the place on red's.
    pub fn on_side(self, colour: Colour) -> Self {
        (0..colour.index()).fold(self, |Self { x, y }, _| point(-y, x))
    }

    pub fn floats(self) -> (f32, f32) {
        (self.x as f32, self.y as f32)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

/// The nearest place at which a box of that size lies wholly in the picture.
pub fn inside(place: Point, size: Point) -> Point {
    let along = |place: i32, size: i32| place.clamp((size - SIDE) / 2, (SIDE - size) / 2);
    point(along(place.x, size.x), along(place.y, size.y))
}

/// How far two boxes, each a middle and a size, reach into each other.
pub fn overlap(one: (Point, Point), other: (Point, Point)) -> Option<Point> {
    let (apart, sizes) = (one.0 - other.0, one.1 + other.1);
    let overlap = point(sizes.x / 2 - apart.x.abs(), sizes.y / 2 - apart.y.abs());
    (overlap.x > 0 && overlap.y > 0).then_some(overlap)
}

/// The square with that number, going round as often as needed.
pub fn ring_square(number: u8) -> Square {
    let arms = Arms::Four;
    arms.ahead(arms.start(Colour::Red), number % arms.ring_length())
}

pub fn square(square: Square) -> Point {
    let number = i32::from(square.number());
    let (across, down) = match number % 13 {
        step @ 0..=4 => (step - 6, -1),
        step @ 5..=10 => (-1, 3 - step),
        step => (step - 11, -7),
    };
    point(across * CELL, down * CELL)
        .on_side(Arms::Four.clockwise(Colour::Red, number as usize / 13))
}

/// A place that far to the side of a ring square's middle. Lines through such places are parallel
/// to the ring, round its corners too.
pub fn in_lane(on: Square, lane: i32) -> Point {
    let here = square(on);
    let sideways = |step: Point| {
        let (x, y) = step.floats();
        (-y / x.hypot(y), x / x.hypot(y))
    };
    let before = sideways(here - square(ring_square(on.number() + Arms::Four.ring_length() - 1)));
    let after = sideways(square(ring_square(on.number() + 1)) - here);
    let reach = lane as f32 / (1.0 + before.0 * after.0 + before.1 * after.1);
    let along = |before: f32, after: f32| ((before + after) * reach).round() as i32;
    here + point(along(before.0, after.0), along(before.1, after.1))
}

/// The direction from a square to the base beside it, or none along the middle of an arm.
pub fn off_the_arm(place: Point) -> Point {
    if place.x.abs() > place.y.abs() {
        point(0, place.y.signum())
    } else {
        point(place.x.signum(), 0)
    }
}

/// The place on the edge of a base from which its pieces come onto the start square.
pub fn door(colour: Colour) -> Point {
    square(Arms::Four.start(colour)) + point(0, -52).on_side(colour)
}

/// A square of a home column, from 0 at the ring.
pub fn column(colour: Colour, step: u8) -> Point {
    point((i32::from(step) - 6) * CELL, 0).on_side(colour)
}

pub fn base(colour: Colour) -> Point {
    point(-9 * CELL / 2, -9 * CELL / 2).on_side(colour)
}

/// The name's plate, along the outer edge of the base.
pub fn plate(colour: Colour) -> Point {
    let base = base(colour);
    base + point(0, 136 * base.y.signum())
}

/// The middle of the tray in which pieces wait and dice land.
pub fn yard(colour: Colour) -> Point {
    let base = base(colour);
    base - point(0, 33 * base.y.signum())
}

/// Where a piece waits, from the middle of its yard.
pub fn slot(piece: Piece) -> Point {
    let (x, y) = [(-1, -1), (1, -1), (-1, 1), (1, 1)][piece.index()];
    point(112 * x, 83 * y)
}

/// Where a piece stands, or `None` if it is off the board.
pub fn place(colour: Colour, piece: Piece, progress: Progress) -> Option<Point> {
    Some(match Arms::Four.spot(colour, progress) {
        Spot::Off => return None,
        Spot::Base => yard(colour) + slot(piece),
        Spot::Ring(on) => square(on),
        Spot::Column(step) => column(colour, step),
        Spot::Home => {
            let (x, y) = [(-69, -39), (-69, 0), (-69, 39), (-32, 0)][piece.index()];
            point(x, y).on_side(colour)
        }
    })
}
