//! The pieces, alone and in stacks, set out so that every number can be read.

use super::Layout;
use crate::game::rules::{Colour, Move, Piece, Position, Progress};
use crate::picture::art::{CHIP, ROSTER, Ring, Sprite};
use crate::picture::geometry::{self, Arm, Plan, Point, Size, point};

/// More would reach the pieces that wait in the base beside the square.
const MOST_CHIPS: usize = 6;
/// How much wider a wall is than the card before it.
const WALL: i32 = 18;

/// The pieces that stand in one place.
pub struct Stack {
    pub place: Point,
    /// The size of a piece that is alone there.
    size: Size,
    arm: Arm,
    /// The direction to the base beside it, or none along the middle of an arm.
    outwards: Point,
    is_block: bool,
    pub pieces: Vec<(Colour, Piece)>,
    /// Where it is drawn: a little off its place, if it needs the room.
    pub middle: Point,
}

impl Stack {
    /// `None` for a piece that is off the board.
    fn of_one(plan: &Plan, colour: Colour, piece: Piece, progress: Progress) -> Option<Self> {
        let place = plan.place(colour, piece, progress)?;
        let (&arm, line) = plan.line(colour, progress);
        Some(Self {
            place,
            size: match progress {
                Progress::BASE => plan.base(colour).waiting,
                Progress::HOME => Size::Home,
                _ => Size::Alone,
            },
            arm,
            outwards: (arm.across * line).nearest_axis(),
            is_block: false,
            pieces: vec![(colour, piece)],
            middle: place,
        })
    }

    /// A piece or a pair in mid-move, above whatever stands there.
    pub fn lifted(plan: &Plan, moving: Move) -> Option<Self> {
        let colour = moving.colour;
        Some(Self {
            size: Size::Alone,
            pieces: moving.pieces().map(|piece| (colour, piece)).collect(),
            ..Self::of_one(plan, colour, moving.piece, moving.to)?
        })
    }

    pub fn ring(&self) -> Ring {
        match self.outline() {
            Some(size) if self.is_block => Ring::Box(size + point(WALL, WALL)),
            Some(size) => Ring::Box(size),
            None if self.pieces.len() > 1 => Ring::Pair(self.arm.tilt),
            None if self.size == Size::Tight => Ring::Tight,
            None => Ring::Piece,
        }
    }

    /// A pair's wall lies on its square, and a card's stands upright with it.
    pub fn wall(&self) -> Option<(Sprite, Point)> {
        let (size, tilt) = match self.outline() {
            Some(size) => (size + point(WALL, WALL), 0),
            None => (point(70, 70), self.arm.tilt),
        };
        self.is_block
            .then(|| (Sprite::Wall(self.pieces[0].0, size, tilt), self.middle))
    }

    /// The width and height of three or more.
    fn outline(&self) -> Option<Point> {
        let strips = || point(ROSTER.x, ROSTER.y * self.colours().count() as i32);
        self.card()
            .or_else(|| (self.pieces.len() > MOST_CHIPS).then(strips))
    }

    /// The size of the box that holds its numbers.
    fn numbers(&self) -> Point {
        match (self.card(), self.pieces.len()) {
            (Some(card), _) => card - point(CHIP, CHIP) + Size::Chip.number_size(),
            (_, 1) => self.size.number_size(),
            (_, 2) => point(self.arm.pair.x, self.arm.pair.y.abs()) * 2 + Size::Pair.number_size(),
            _ => self.outline().unwrap_or_default(),
        }
    }

    fn colours(&self) -> impl Iterator<Item = &[(Colour, Piece)]> {
        self.pieces.chunk_by(|one, other| one.0 == other.0)
    }

    /// The width and height of the card on which three or more stand.
    fn card(&self) -> Option<Point> {
        let grid = self.grid()?;
        Some(point(grid.x * CHIP, grid.y * CHIP))
    }

    /// Two pieces along the track, and as many as it takes across.
    fn grid(&self) -> Option<Point> {
        let count = self.pieces.len();
        let across = count.div_ceil(2) as i32;
        let is_level = self.outwards.x == 0;
        let grid = if is_level { (2, across) } else { (across, 2) };
        (3..=MOST_CHIPS)
            .contains(&count)
            .then_some(point(grid.0, grid.1))
    }

    pub fn arrange(&self, layout: &mut Layout) {
        let (size, offsets) = match (self.pieces.len(), self.grid()) {
            (1, _) => (self.size, vec![Point::default()]),
            (2, _) => (Size::Pair, vec![self.arm.pair * -1, self.arm.pair]),
            (count, Some(grid)) => (Size::Chip, chips(grid, count)),
            _ => return self.rosters(layout),
        };
        layout.extend(self.card().map(|card| (Sprite::Card(card), self.middle)));
        for (&(colour, piece), offset) in self.pieces.iter().zip(offsets) {
            layout.push((Sprite::Piece(colour, piece, size), self.middle + offset));
        }
    }

    /// One strip for each colour.
    fn rosters(&self, layout: &mut Layout) {
        let colours: Vec<_> = self.colours().collect();
        let top = self.middle - point(0, ROSTER.y * (colours.len() as i32 - 1) / 2);
        for (row, own) in (0..).zip(colours) {
            let colour = own[0].0;
            let present = Piece::ALL.map(|piece| own.contains(&(colour, piece)));
            let place = top + point(0, ROSTER.y * row);
            layout.push((Sprite::Roster(colour, present), place));
        }
    }
}

/// In the order of drawing. A stack's numbers lie nearer its edge than a lone piece's, so larger
/// stacks go on top. Otherwise nearer pieces overlap further ones.
pub fn stacks(position: &Position, except: &[(Colour, Piece)]) -> Vec<Stack> {
    let plan = Plan::of(position.arms());
    let mut stacks: Vec<Stack> = Vec::new();
    for colour in position.seats().iter() {
        for (piece, progress) in Piece::ALL.into_iter().zip(position.pieces(colour)) {
            let alone = Stack::of_one(plan, colour, piece, progress);
            let Some(alone) = alone.filter(|_| !except.contains(&(colour, piece))) else {
                continue;
            };
            let square = position.square(colour, progress);
            match stacks.iter_mut().find(|stack| stack.place == alone.place) {
                Some(stack) => stack.pieces.push((colour, piece)),
                None => stacks.push(Stack {
                    is_block: square.is_some_and(|on| position.is_block(on)),
                    ..alone
                }),
            }
        }
    }
    stacks.sort_by_key(|stack| (stack.pieces.len(), stack.place.y));
    make_room(&mut stacks);
    stacks
}

/// Three or more are larger than a square. They grow into the base beside them, and part from any
/// neighbour whose numbers they would cover.
fn make_room(stacks: &mut [Stack]) {
    // Parting two can close another gap, so it is done a few times.
    const ROUNDS: usize = 6;
    for stack in stacks.iter_mut() {
        if let Some(size) = stack.outline() {
            let outwards = stack.outwards;
            let beyond = |size: i32| (size / 2 - CHIP).max(0);
            let shift = point(outwards.x * beyond(size.x), outwards.y * beyond(size.y));
            stack.middle = geometry::inside(stack.place + shift, size);
        }
    }
    let count = stacks.len();
    for upper in (0..ROUNDS).flat_map(|_| 0..count) {
        let (under, [over, ..]) = stacks.split_at_mut(upper) else {
            continue;
        };
        let Some(size) = over.outline() else {
            continue;
        };
        for other in under {
            let numbers = (other.middle, other.numbers());
            // A lone piece has often just come from there, and an arrow needs room.
            let margin = if other.pieces.len() == 1 { 26 } else { 4 };
            let reach = (over.middle, size + point(margin, margin));
            let Some(overlap) = geometry::overlap(reach, numbers) else {
                continue;
            };
            let away = over.middle - other.middle;
            let half = if overlap.x < overlap.y {
                point(away.x.signum() * (overlap.x + 1) / 2, 0)
            } else {
                point(0, away.y.signum() * (overlap.y + 1) / 2)
            };
            over.middle = geometry::inside(over.middle + half, size);
            other.middle = geometry::inside(other.middle - half, numbers.1);
        }
    }
}

/// In reading order. A last row that is not full is centred.
fn chips(grid: Point, count: usize) -> Vec<Point> {
    let offset = |index: i32, of: i32| CHIP * (2 * index + 1 - of) / 2;
    let place = |index: i32| {
        let row = index / grid.x;
        let in_row = grid.x.min(count as i32 - row * grid.x);
        point(offset(index % grid.x, in_row), offset(row, grid.y))
    };
    (0..count as i32).map(place).collect()
}
