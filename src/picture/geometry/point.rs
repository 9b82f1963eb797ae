//! Places and boxes, in pixels from the middle of the picture.

use std::ops::{Add, Mul, Sub};

use super::SIDE;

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
    /// Turned clockwise about the middle by that many right angles.
    pub fn turned(self, quarters: usize) -> Self {
        (0..quarters).fold(self, |Self { x, y }, _| point(-y, x))
    }

    /// That many sixtieths of a step.
    pub const fn sixtieths(self, count: i32) -> Self {
        point(self.x * count / 60, self.y * count / 60)
    }

    /// One pixel up, down, left or right, whichever is nearest to this step's direction.
    pub const fn nearest_axis(self) -> Self {
        if self.x.abs() > self.y.abs() {
            point(self.x.signum(), 0)
        } else {
            point(0, self.y.signum())
        }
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

impl Mul<i32> for Point {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        point(self.x * times, self.y * times)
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
