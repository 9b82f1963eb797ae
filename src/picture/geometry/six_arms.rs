//! The six-armed board: a star round a hexagon, with a base between each two arms.
//!
//! The slanted arms rise 5 pixels in 3, which is a degree short of a regular star. Their parallel
//! edges then all step sideways in the same rows, and so compress well.
//!
//! The bases at the top and the bottom are triangles, and the other four reach into the picture's
//! corners. A triangle has no room for a large die, so the dice in play lie in the middle.

use super::{Arm, Base, Home, Plan, Point, Side, Size, Tray, point};
use crate::game::rules::Arms;
use crate::picture::vector::{Shape, inset};

/// The hexagon's corners, clockwise from the one before red's arm.
const HEXAGON: [Point; 6] = [
    point(-150, 90),
    point(-150, -90),
    point(0, -180),
    point(150, -90),
    point(150, 90),
    point(0, 180),
];
/// How far the bases reach from the middle.
const EDGE: i32 = 455;
/// How far inside its room a base's panel and its yard lie.
const GAP: f32 = 4.0;
const FRAME: f32 = 11.0;

pub fn plan() -> Plan {
    let hub = HEXAGON.map(|corner| corner.sixtieths(36).floats());
    Plan {
        arms: Arms::Six,
        sides: (0..6).map(side).collect(),
        hub: Some(Shape::rounded_polygon(&inset(&hub, 3.0), 8.0)),
        pile: [(104, 1), (76, 2), (66, 2), (62, 2), (44, 3)],
        trophy_scale: 80,
        most_trail_steps: 40,
        most_bytes: 45_000,
    }
}

fn side(index: usize) -> Side {
    let (from, to) = (HEXAGON[index], HEXAGON[(index + 1) % 6]);
    let across = (to - from).sixtieths(20);
    let (out, pair, tilt) = match index % 3 {
        // These two are longer, to reach the picture's edge.
        0 => (point(76 * from.x.signum(), 0), point(15, 14), 0),
        1 => (across.turned(3), point(20, 5), -31),
        _ => (across.turned(3), point(20, -5), 31),
    };
    let arm = Arm {
        root: (from + to + out).sixtieths(30),
        out,
        across,
        pair,
        tilt,
    };
    let door = arm.place(2, 1) + across.sixtieths(44);
    let base = match to.x {
        0 => triangle(to.y.signum(), door),
        _ => corner(point(to.x.signum(), to.y.signum()), door),
    };
    let home = home(from, to);
    Side { arm, base, home }
}

/// The part of the hexagon between one of its sides and the hub.
fn home(from: Point, to: Point) -> Home {
    let corners = [from, to, to.sixtieths(36), from.sixtieths(36)].map(Point::floats);
    let slot = |along: i32| (from + to).sixtieths(25) + (to - from).sixtieths(along);
    let mut slots = [-18, -6, 6, 18].map(slot);
    slots.sort_by_key(|slot| (slot.x, slot.y));
    Home {
        outline: Shape::polygon(inset(&corners, 2.0)),
        well: Shape::polygon(inset(&corners, 9.0)),
        slots,
    }
}

/// The base at the top, for -1, or at the bottom.
fn triangle(down: i32, door: Point) -> Base {
    let at = |x, y| point(x, y * down);
    // Its sides carry on those of the arms.
    let side = |x: i32, y: i32| at(x * (y - 180) * 3 / 5, y);
    let tray = |x, y, widths| Tray {
        middle: at(x, y),
        widths,
    };
    Base {
        panel: outline(&[at(0, 180), side(1, EDGE), side(-1, EDGE)], GAP),
        yard: outline(&[at(0, 180), side(1, 405), side(-1, 405)], FRAME),
        plate: outline(
            &[side(-1, 390), side(1, 390), side(1, EDGE), side(-1, EDGE)],
            FRAME - 1.0,
        ),
        name: (at(0, 423), point(256, 46)),
        slots: [-75, -25, 25, 75].map(|x| at(x, 366)),
        waiting: Size::Tight,
        door,
        past_rolls: [tray(0, 306, &[58, 50, 40]); 2],
        stage: Point::default(),
        medal: at(0, 300) - point(0, 6),
        medal_scale: 60,
        last_roll: tray(0, 236, &[38]),
    }
}

/// A base in the corner that lies in that direction.
fn corner(towards: Point, door: Point) -> Base {
    let at = |x, y| point(x * towards.x, y * towards.y);
    let beside_the_arms = [at(120, 380), at(270, 290), at(150, 90), at(EDGE, 90)];
    let closed = |by: &[Point]| [&beside_the_arms, by].concat();
    let tray = |x, y, widths| Tray {
        middle: at(x, y),
        widths,
    };
    let yard = [
        at(270, 290),
        at(150, 90),
        at(EDGE, 90),
        at(EDGE, 405),
        at(78, 405),
    ];
    let mut slots = [at(304, 224), at(392, 224), at(304, 146), at(392, 146)];
    slots.sort_by_key(|slot| (slot.y, slot.x));
    Base {
        panel: outline(&closed(&[at(EDGE, EDGE), at(165, EDGE)]), GAP),
        yard: outline(&yard, FRAME),
        plate: outline(
            &[at(126, 390), at(EDGE, 390), at(EDGE, EDGE), at(165, EDGE)],
            FRAME - 1.0,
        ),
        name: (at(306, 423), point(278, 46)),
        slots,
        waiting: Size::Alone,
        door,
        past_rolls: [tray(352, 334, &[72, 72, 52]); 2],
        stage: Point::default(),
        medal: at(384, 322) - point(0, 10),
        medal_scale: 90,
        last_roll: tray(290, 352, &[56]),
    }
}

fn outline(corners: &[Point], margin: f32) -> Shape {
    let corners: Vec<_> = corners.iter().map(|corner| corner.floats()).collect();
    Shape::rounded_polygon(&inset(&corners, margin), 22.0 - margin)
}
