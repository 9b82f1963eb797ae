//! What bars the way: blocks and locks.

use crate::game::rules::Colour;
use crate::picture::drawing::Drawing;
use crate::picture::geometry::Point;
use crate::picture::paint::{Hue, INK, WHITE};
use crate::picture::vector::Shape;

/// Courses of bricks.
pub fn wall(colour: Colour, size: Point) -> Drawing {
    const BRICK: (f32, f32) = (24.0, 18.0);
    let (width, height) = size.floats();
    let (right, bottom) = (width / 2.0, height / 2.0);
    let bricks = (-4..4i8).flat_map(|course| {
        (-4..4i8).filter_map(move |brick| {
            let left = BRICK.0 * (f32::from(brick) + f32::from(course % 2) / 2.0);
            let top = BRICK.1 * f32::from(course);
            let (left, right) = ((left + 1.0).max(-right), (left + BRICK.0 - 1.0).min(right));
            let (top, bottom) = ((top + 1.0).max(-bottom), (top + BRICK.1 - 1.0).min(bottom));
            let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
            (left < right && top < bottom).then(|| Shape::polygon(corners))
        })
    });
    Drawing::default()
        .fill(&Shape::rounded(width + 6.0, height + 6.0, 0.0), INK)
        .fill(&Shape::rounded(width, height, 0.0), Hue::of(colour).tint)
        .fill(&Shape::union(bricks), Hue::of(colour).deep)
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
