//! One table of a bracket: a card that lists its seats, or a chip that only gives its state.

use super::{BracketSeat, BracketTable};
use crate::game::rules::{Colour, Die};
use crate::picture::art;
use crate::picture::drawing::Drawing;
use crate::picture::paint::{Hue, INK, SLATE, WHITE};
use crate::picture::poster::Line;
use crate::picture::text::Fonts;
use crate::picture::vector::Shape;

/// The height of the strip with the table's number.
const HEADER: f32 = 36.0;
const FRAME: f32 = 4.0;
/// Where a seat's mark is centred, and where its name starts.
const MARK: f32 = 24.0;
const NAME: f32 = 46.0;

/// The size of a round's cards.
pub struct Card {
    pub width: f32,
    pub seat_height: f32,
    pub seats: usize,
}

impl Card {
    pub fn height(&self) -> f32 {
        HEADER + self.floor_height() + FRAME
    }

    fn floor_height(&self) -> f32 {
        self.seat_height * self.seats as f32 + 2.0 * FRAME
    }

    /// With its top left corner at the origin. A live table is white, like the base that has the
    /// turn, and carries a die.
    pub fn draw(&self, fonts: &Fonts, table: &BracketTable, number: usize, hue: Hue) -> Drawing {
        let hue = if is_open(table) { SLATE } else { hue };
        let middle = self.width / 2.0;
        let frame = Shape::rounded(self.width, self.height(), 14.0).at(middle, self.height() / 2.0);
        let floor = Shape::rounded(self.width - 2.0 * FRAME, self.floor_height(), 10.0)
            .at(middle, HEADER + self.floor_height() / 2.0);
        let die = table.live.then(|| die().at(MARK, HEADER / 2.0));
        let seats = table.seats.iter().enumerate().map(|(row, seat)| {
            let y = HEADER + FRAME + self.seat_height * (row as f32 + 0.5);
            self.seat(fonts, seat, table.live).at(0.0, y.round())
        });
        let pairs = table.pairs.then(|| self.pairs(table, hue));
        Drawing::default()
            .fill(&frame, hue.main)
            .fill(&floor, if table.live { WHITE } else { SLATE.deep })
            .fill(
                &fonts.figures(number, 23.0).at(middle, HEADER / 2.0),
                hue.text,
            )
            .with(die.unwrap_or_default())
            .with(pairs.unwrap_or_default())
            .with(seats.collect())
    }

    /// A link behind each two partners' marks, and a line between the pairs.
    fn pairs(&self, table: &BracketTable, hue: Hue) -> Drawing {
        let link = Shape::rounded(34.0, self.seat_height + 34.0, 17.0);
        let rule = Shape::rounded(self.width - NAME - 4.0 * FRAME, 2.0, 0.0);
        let pairs = (0u8..).zip(table.seats.chunks_exact(2)).map(|(pair, _)| {
            let top = HEADER + FRAME + 2.0 * self.seat_height * f32::from(pair);
            let rule = (pair > 0).then(|| rule.at((self.width + NAME) / 2.0 - 2.0 * FRAME, top));
            Drawing::default()
                .stroke(&link.at(MARK, top + self.seat_height), 3.0, hue.frame)
                .fill(&rule.unwrap_or_default(), hue.frame)
        });
        pairs.collect()
    }

    fn seat(&self, fonts: &Fonts, seat: &BracketSeat, on_white: bool) -> Drawing {
        let (strong, faint) = if on_white {
            (INK, SLATE.main)
        } else {
            (WHITE, SLATE.tint)
        };
        let room = self.width - NAME - 2.0 * FRAME;
        let mark = Drawing::default();
        let (mark, name, ink) = match seat {
            BracketSeat::Open => {
                let blank = Shape::line([(NAME + 8.0, 0.0), (NAME + room.min(400.0) / 2.0, 0.0)]);
                return mark
                    .stroke(&Shape::circle(9.0).at(MARK, 0.0), 3.0, SLATE.main)
                    .stroke(&blank, 12.0, SLATE.main);
            }
            BracketSeat::Playing(name) => (mark.fill(&Shape::circle(6.0), faint), name, strong),
            BracketSeat::Through(name) => {
                let disc = mark.fill(&Shape::circle(14.0), Hue::of(Colour::Green).main);
                (disc.stroke(&tick(), 5.0, INK), name, strong)
            }
            BracketSeat::Medal(place, name) => (art::small_medal(fonts, *place), name, strong),
            BracketSeat::Out(name) => {
                let bar = Shape::line([(-8.0, -8.0), (8.0, 8.0)]);
                let cross = Shape::union([bar.turned(90.0), bar]);
                let red = Hue::of(Colour::Red).frame;
                (mark.stroke(&cross, 5.0, red), name, faint)
            }
        };
        let name = Line::name(fonts, name, room, self.seat_height);
        mark.at(MARK, 0.0).fill(&name.starting_at(NAME, 0.0), ink)
    }
}

/// About the origin: a die while the table is live, a tick once it is decided, or else a frame.
pub fn chip(table: &BracketTable, hue: Hue) -> Drawing {
    let is_decided = |seat: &_| !matches!(seat, BracketSeat::Open | BracketSeat::Playing(_));
    let square = Shape::rounded(32.0, 32.0, 7.0);
    let chip = Drawing::default();
    if table.live {
        die()
    } else if table.seats.iter().all(is_decided) {
        chip.fill(&square, hue.main).stroke(&tick(), 5.0, hue.text)
    } else {
        chip.fill(&square, SLATE.main)
            .fill(&Shape::rounded(24.0, 24.0, 4.0), SLATE.deep)
    }
}

fn is_open(table: &BracketTable) -> bool {
    table.seats.iter().all(|seat| *seat == BracketSeat::Open)
}

fn die() -> Drawing {
    art::spent_die(Colour::Blue, Die::ALL[4], 30)
}

fn tick() -> Shape {
    Shape::line([(-7.0, 1.0), (-2.0, 6.0), (7.0, -5.0)])
}
