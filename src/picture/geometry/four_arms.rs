//! The square board: a cross on a grid of fifteen, with a base in each corner.

use super::{Arm, Base, CELL, Home, Plan, Point, Side, Size, Tray, point};
use crate::game::rules::Arms;
use crate::picture::vector::{self, Shape};

const PLATE: Point = point(328, 56);

pub fn plan() -> Plan {
    Plan {
        arms: Arms::Four,
        sides: (0..4).map(side).collect(),
        hub: None,
        pile: [(116, 1), (100, 2), (88, 3), (72, 4), (56, 3)],
        trophy_scale: 100,
        most_trail_steps: usize::MAX,
        most_bytes: usize::MAX,
    }
}

/// Red's side, turned by that many right angles.
fn side(quarters: usize) -> Side {
    let turned = |x, y| point(x, y).turned(quarters);
    let arm = Arm {
        root: turned(-2 * CELL, 0),
        out: turned(-CELL, 0),
        across: turned(0, -CELL),
        pair: point(15, 14),
        tilt: 0,
    };
    let triangle = |left: f32, tip: f32| {
        let corners = [(left, left - tip), (tip, 0.0), (left, tip - left)];
        let grown = vector::inset(&corners, -4.0);
        Shape::rounded_polygon(&grown, 8.0).turned(90.0 * quarters as f32)
    };
    let home = Home {
        outline: triangle(-84.0, -9.0),
        well: triangle(-73.0, -25.0),
        slots: [(-69, -39), (-69, 0), (-69, 39), (-32, 0)].map(|(x, y)| turned(x, y)),
    };
    let base = base(turned(-9 * CELL / 2, -9 * CELL / 2), &arm);
    Side { arm, base, home }
}

/// The name is along the outer edge, and the dice land between the slots.
fn base(middle: Point, arm: &Arm) -> Base {
    let plate = middle + point(0, 136 * middle.y.signum());
    let yard = middle - point(0, 33 * middle.y.signum());
    let rounded = |place: Point, size: Point, radius| {
        let ((x, y), (width, height)) = (place.floats(), size.floats());
        Shape::rounded(width, height, radius).at(x, y)
    };
    let tray = |x, y, widths| Tray {
        middle: yard + point(x, y),
        widths,
    };
    Base {
        panel: rounded(middle, point(352, 352), 18.0),
        yard: rounded(yard, point(PLATE.x, 262), 10.0),
        plate: rounded(plate, PLATE, 10.0),
        name: (plate, PLATE),
        slots: [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(x, y)| yard + point(112 * x, 83 * y)),
        waiting: Size::InBase,
        door: arm.place(4, 1) + arm.across.sixtieths(52),
        past_rolls: [
            tray(0, 0, &[80, 80, 80, 68, 56]),
            tray(0, -97, &[56, 56, 46]),
        ],
        stage: yard,
        medal: yard,
        medal_scale: 100,
        last_roll: tray(-106, 0, &[80]),
    }
}
