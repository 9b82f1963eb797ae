//! Where things are on the full-size board. Each shape of board has a [`Plan`], and the art and
//! the layout read nothing else about it.

mod four_arms;
mod point;
mod six_arms;
mod size;

use std::sync::LazyLock;

use super::vector::{self, Shape};
use crate::game::rules::{Arms, Colour, Piece, Progress, Spot, Square};
pub use point::{Point, inside, overlap, point};
pub use size::Size;

/// The side of one square.
pub const CELL: i32 = 60;
/// The side of the picture: fifteen squares and a frame.
pub const SIDE: i32 = 15 * CELL + 24;

/// One shape of board.
pub struct Plan {
    pub arms: Arms,
    /// Clockwise from red.
    sides: Vec<Side>,
    /// A place in the middle for the dice in play, where the yards have no room for them.
    pub hub: Option<Shape>,
    /// The width of each die in play, and how many lie in a row, for one, two, three… dice.
    pub pile: [(i32, usize); 5],
    /// In hundredths of its full size, as are all such scales here.
    pub trophy_scale: u8,
    /// More steps of trail than this would hide the squares.
    pub most_trail_steps: usize,
    /// A live board that would be larger has fewer steps still.
    pub most_bytes: usize,
}

/// All that belongs to one colour.
pub struct Side {
    pub arm: Arm,
    pub base: Base,
    pub home: Home,
}

/// Three lines of squares, with a colour's column in the middle.
#[derive(Clone, Copy)]
pub struct Arm {
    /// The middle of the column's square next to home.
    root: Point,
    /// The step from one row to the next, away from home.
    pub out: Point,
    /// The step from the column towards the colour's start square and its base.
    pub across: Point,
    /// From the middle of a square to the second piece of a pair, along a diagonal.
    pub pair: Point,
    /// The degrees by which its squares are turned clockwise.
    pub tilt: i8,
}

pub struct Base {
    pub panel: Shape,
    pub yard: Shape,
    pub plate: Shape,
    /// The middle and the size of the room on the plate.
    pub name: (Point, Point),
    /// Where each piece waits.
    pub slots: [Point; 4],
    /// The size of a piece that waits.
    pub waiting: Size,
    /// The place on its edge from which pieces come onto the start square.
    pub door: Point,
    /// Where past rolls lie while the seat waits, and while it has the turn.
    pub past_rolls: [Tray; 2],
    /// The middle of the dice in play, and of the trophy.
    pub stage: Point,
    pub medal: Point,
    pub medal_scale: u8,
    /// Where the last roll lies beside a prize.
    pub last_roll: Tray,
}

/// Room for a row of dice.
#[derive(Clone, Copy)]
pub struct Tray {
    pub middle: Point,
    /// The width of each of one, two, three… dice. It holds as many as there are widths.
    pub widths: &'static [i32],
}

pub struct Home {
    pub outline: Shape,
    pub well: Shape,
    /// Where each piece ends.
    pub slots: [Point; 4],
}

impl Arm {
    /// Rows count from 0 next to home. The lines are 1 on the side of the base, 0 and -1.
    pub fn place(&self, row: u8, line: i32) -> Point {
        self.root + self.out * row.into() + self.across * line
    }
}

impl Plan {
    pub fn of(arms: Arms) -> &'static Self {
        static FOUR: LazyLock<Plan> = LazyLock::new(four_arms::plan);
        static SIX: LazyLock<Plan> = LazyLock::new(six_arms::plan);
        match arms {
            Arms::Four => &FOUR,
            Arms::Six => &SIX,
        }
    }

    pub fn side(&self, colour: Colour) -> &Side {
        &self.sides[colour.index()]
    }

    pub fn base(&self, colour: Colour) -> &Base {
        &self.side(colour).base
    }

    /// A ring square's arm, row and line.
    pub fn locate(&self, square: Square) -> (&Arm, u8, i32) {
        let (length, tip) = (self.arms.side_length(), self.arms.column_length());
        let side = usize::from(square.number() / length);
        let next = &self.sides[(side + 1) % self.sides.len()].arm;
        // The ring runs in from a start, out along the next arm, and across its tip.
        match square.number() % length {
            step if step < tip => (&self.sides[side].arm, tip - 1 - step, 1),
            step if step < 2 * tip => (next, step - tip, -1),
            step => (next, tip, i32::from(step - 2 * tip) - 1),
        }
    }

    pub fn square(&self, square: Square) -> Point {
        let (arm, row, line) = self.locate(square);
        arm.place(row, line)
    }

    /// A place that far to the side of a ring square's middle. Lines through such places are
    /// parallel to the ring, round its corners too.
    pub fn in_lane(&self, on: Square, lane: i32) -> Point {
        if lane == 0 {
            return self.square(on);
        }
        let corner = [self.arms.ring_length() - 1, 0, 1]
            .map(|steps| self.square(self.arms.ahead(on, steps)).floats());
        let (x, y) = vector::beside(corner, lane as f32);
        point(x.round() as i32, y.round() as i32)
    }

    /// A square of a home column, from 0 at the ring.
    pub fn column(&self, colour: Colour, step: u8) -> Point {
        let row = self.arms.column_length() - 1 - step;
        self.side(colour).arm.place(row, 0)
    }

    /// Where a piece stands, or `None` if it is off the board.
    pub fn place(&self, colour: Colour, piece: Piece, progress: Progress) -> Option<Point> {
        Some(match self.arms.spot(colour, progress) {
            Spot::Off => return None,
            Spot::Base => self.base(colour).slots[piece.index()],
            Spot::Ring(on) => self.square(on),
            Spot::Column(step) => self.column(colour, step),
            Spot::Home => self.side(colour).home.slots[piece.index()],
        })
    }

    /// The arm and the line on which a piece stands. Off the ring, that is its own column.
    pub fn line(&self, colour: Colour, progress: Progress) -> (&Arm, i32) {
        match self.arms.square(colour, progress) {
            Some(on) => {
                let (arm, _, line) = self.locate(on);
                (arm, line)
            }
            None => (&self.side(colour).arm, 0),
        }
    }
}
