//! The empty board: the ring, the columns, home, and the arrows that show the way round.

use super::base;
use crate::game::rules::{Colour, Colours, Square};
use crate::picture::drawing::Drawing;
use crate::picture::geometry::{Arm, Plan, Point, SIDE};
use crate::picture::paint::{GROUND, Hue, LIP, Paint, SLATE, SQUARES, STAR, TABLE};
use crate::picture::vector::{Shape, inset};

/// Half of the gap between two squares.
const GAP: f32 = 2.0;
/// Every row of a curve costs bytes, and there are 72 squares.
const CORNER: f32 = 3.0;

pub fn board(plan: &Plan, playing: Colours, stars: bool, grain: bool) -> Drawing {
    let side = SIDE as f32;
    let table = Drawing::default()
        .fill(&Shape::rounded(side, side, 0.0), TABLE)
        .fill(&Shape::rounded(side - 12.0, side - 12.0, 12.0), GROUND)
        .fill(&plan.hub.clone().unwrap_or_default(), SLATE.deep);
    let sides = plan.arms.colours().iter().map(|colour| {
        let hue = playing.contains(colour).then(|| Hue::of(colour));
        let turn_off = plan.arms.square(colour, plan.arms.turn_off());
        let squares = (0..plan.arms.side_length()).filter_map(|step| {
            let square = plan.arms.ahead(turn_off?, step);
            Some(ring_square(plan, square, step, (colour, hue), stars))
        });
        base::unlit(plan.base(colour), colour, hue.unwrap_or(SLATE), grain)
            .with(home_stretch(plan, colour, hue.unwrap_or(SLATE)))
            .with(squares.collect())
    });
    table.with(sides.collect())
}

/// The square that many steps past the one where that colour turns off. The colour has no hue if
/// it is not playing.
fn ring_square(
    plan: &Plan,
    square: Square,
    step: u8,
    (colour, hue): (Colour, Option<Hue>),
    stars: bool,
) -> Drawing {
    let (arm, ..) = plan.locate(square);
    let here = plan.square(square);
    let onwards = heading(plan.square(plan.arms.ahead(square, 1)) - here);
    let start = hue.filter(|_| square == plan.arms.start(colour));
    // One is in the far corner of each arm, and the others are on its straight stretches.
    let has_chevron = step > 2 && (plan.arms.side_length() - 1 - step).is_multiple_of(4);
    let turns_inwards = step == plan.arms.column_length() + 1;
    let mark = match (step, hue, start) {
        (_, _, Some(hue)) if stars => star(hue.text),
        (_, _, Some(hue)) => arrow(hue.text).turned(onwards),
        _ if stars && plan.arms.is_starred(square) => star(STAR),
        (0, Some(hue), _) => arrow(hue.shade).turned(heading(plan.column(colour, 0) - here)),
        _ if has_chevron && !turns_inwards => chevron().turned(onwards),
        _ => Drawing::default(),
    };
    let plain = (SQUARES[usize::from(square.number() % 2)], LIP);
    let (face, lip) = start.map_or(plain, |hue| (hue.main, hue.shade));
    let (x, y) = here.floats();
    tile(arm, face, lip).with(mark).at(x, y)
}

/// A colour's column and its home.
fn home_stretch(plan: &Plan, colour: Colour, hue: Hue) -> Drawing {
    let side = plan.side(colour);
    let column = (0..plan.arms.column_length()).map(|step| {
        let (x, y) = plan.column(colour, step).floats();
        tile(&side.arm, hue.column, hue.shade).at(x, y)
    });
    Drawing::default()
        .fill(&side.home.outline, hue.frame)
        .fill(&side.home.well, hue.floor)
        .with(column.collect())
}

/// A square. An upright one has a lip along its lower edge, which makes it look raised.
fn tile(arm: &Arm, face: Paint, lip: Paint) -> Drawing {
    if arm.tilt != 0 {
        let corners = [(1, 1), (1, -1), (-1, -1), (-1, 1)]
            .map(|(out, across)| (arm.out * out + arm.across * across).sixtieths(30).floats());
        let square = Shape::polygon(inset(&corners, GAP));
        return Drawing::default().fill(&square, face);
    }
    let (x, y) = (arm.out + arm.across).floats();
    let (width, height) = (x.abs() - 2.0 * GAP, y.abs() - 2.0 * GAP);
    let top = Shape::rounded(width, height - 4.0, CORNER).at(0.0, -2.0);
    Drawing::default()
        .fill(&Shape::rounded(width, height, CORNER), lip)
        .fill(&top, face)
}

fn star(colour: Paint) -> Drawing {
    Drawing::default().swell(&Shape::star(5, 19.0, 8.5), 2.0, colour)
}

/// Points right, as does the chevron.
fn arrow(colour: Paint) -> Drawing {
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
        LIP,
    )
}

/// The degrees clockwise from pointing right.
fn heading(step: Point) -> f32 {
    let (x, y) = step.floats();
    y.atan2(x).to_degrees().round()
}
