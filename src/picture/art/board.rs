//! The empty board: the ring, the columns, home, and the arrows that show the way round.

use super::base;
use crate::game::rules::{Arms, Colour, Colours};
use crate::picture::geometry::{self, CELL, Point, SIDE};
use crate::picture::palette::{CREAM, Hue, INK, Rgb, SAND, SLATE};
use crate::picture::vector::{Drawing, Shape};

/// A square's face: the cell less the gap around it.
const FACE: f32 = CELL as f32 - 4.0;
/// Every row of a curve costs bytes, and there are 72 squares.
const CORNER: f32 = 3.0;

pub fn board(playing: Colours, stars: bool) -> Drawing {
    let table = Drawing::default().fill(&Shape::rounded(SIDE as f32, SIDE as f32, 0.0), INK);
    let sides = Arms::Four.colours().iter().map(|colour| {
        let hue = playing.contains(colour).then(|| Hue::of(colour));
        base::unlit(colour, hue.unwrap_or(SLATE))
            .with(home_stretch(colour, hue.unwrap_or(SLATE)))
            .with(ring_quarter(colour, hue, stars))
    });
    table.with(sides.collect())
}

/// The thirteen squares from the one where that colour turns off. It has no hue if it is not
/// playing.
fn ring_quarter(colour: Colour, hue: Option<Hue>, stars: bool) -> Drawing {
    let turn_off = Arms::Four.start(colour).number() + Arms::Four.ring_length() - 2;
    let squares = (0..13).map(|step| {
        let square = geometry::ring_square(turn_off + step);
        let here = geometry::square(square);
        let onwards = heading(geometry::square(geometry::ring_square(square.number() + 1)) - here);
        let start = hue.filter(|_| square == Arms::Four.start(colour));
        let mark = match (step, hue, start) {
            (_, _, Some(hue)) if stars => star(hue.text),
            (_, _, Some(hue)) => arrow(hue.text).turned(onwards),
            _ if stars && Arms::Four.is_starred(square) => star(SLATE.main),
            (0, Some(hue), _) => {
                arrow(hue.shade).turned(heading(geometry::column(colour, 0) - here))
            }
            (4 | 8 | 12, ..) => chevron().turned(onwards),
            _ => Drawing::default(),
        };
        let (x, y) = here.floats();
        let face = start.map_or(tile(CREAM, SAND), |hue| tile(hue.main, hue.shade));
        face.with(mark).at(x, y)
    });
    squares.collect()
}

/// A colour's column and its triangle.
fn home_stretch(colour: Colour, hue: Hue) -> Drawing {
    let column = (0..5).map(|step| {
        let (x, y) = geometry::column(colour, step).floats();
        tile(hue.main, hue.shade).at(x, y)
    });
    let triangle = Shape::polygon([(-84.0, -75.0), (-9.0, 0.0), (-84.0, 75.0)]);
    let well = Shape::polygon([(-73.0, -48.0), (-25.0, 0.0), (-73.0, 48.0)]);
    let home = Drawing::default()
        .swell(&triangle, 4.0, hue.main)
        .swell(&well, 4.0, hue.shade)
        .turned(90.0 * colour.index() as f32);
    home.with(column.collect())
}

/// A square with a lip along its lower edge, which makes it look raised.
fn tile(face: Rgb, lip: Rgb) -> Drawing {
    Drawing::default()
        .fill(&Shape::rounded(FACE, FACE, CORNER), lip)
        .fill(
            &Shape::rounded(FACE, FACE - 4.0, CORNER).at(0.0, -2.0),
            face,
        )
}

fn star(colour: Rgb) -> Drawing {
    Drawing::default().swell(&Shape::star(5, 19.0, 8.5), 2.0, colour)
}

/// Points right, as does the chevron.
fn arrow(colour: Rgb) -> Drawing {
    Drawing::default()
        .stroke(&Shape::line([(-14.0, 0.0), (12.0, 0.0)]), 8.0, colour)
        .stroke(
            &Shape::line([(2.0, -12.0), (14.0, 0.0), (2.0, 12.0)]),
            8.0,
            colour,
        )
}

fn chevron() -> Drawing {
    Drawing::default().stroke(
        &Shape::line([(-4.0, -9.0), (5.0, 0.0), (-4.0, 9.0)]),
        6.0,
        SAND,
    )
}

/// The degrees clockwise from pointing right.
fn heading(step: Point) -> f32 {
    let (x, y) = step.floats();
    y.atan2(x).to_degrees().round()
}
