//! Every sprite, and how it looks. Each is drawn about its own origin, in full-size pixels.

mod absence;
mod base;
mod board;
mod choices;
mod marks;
mod pieces;
mod prizes;
mod trails;

use super::drawing::Drawing;
use super::geometry::{Plan, Point, Size, point};
use super::paint::Paint;
use super::text::{Fonts, Glyph};
use crate::game::rules::{Arms, Colour, Colours, Die, Piece};

pub use absence::ABSENCE;
pub use base::spent_die;
pub use choices::{Mover, Ring};
pub use pieces::{CHIP, ROSTER, emblem};
pub use prizes::{confetti, medal, scattered_confetti, small_medal, trophy};
pub use trails::{Flash, Step, Weight};

/// One thing that can appear on the board. Equal sprites look the same on every table. A
/// scale is in hundredths, and a tilt in degrees clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    /// All that stays put: squares, bases and home. Colours that are not `playing` are grey.
    Board {
        arms: Arms,
        playing: Colours,
        stars: bool,
        grain: bool,
    },
    /// The base of the seat to act, or of a winner.
    LitBase {
        arms: Arms,
        colour: Colour,
        winner: bool,
    },
    Emblem(Colour),
    /// A colour's shape linked to its partner's.
    Partners(Colour),
    /// The computer is playing a person's seat. With its scale.
    Robot(u8),
    /// The seat's person has left, and their pieces with them. With its scale.
    Exit(u8),
    Glyph {
        glyph: Glyph,
        size: u8,
        ink: Paint,
    },
    /// A roll that has been played or passed, and its width.
    SpentDie(Colour, Die, i32),
    /// A roll that was piled up and never played.
    LostDie(Colour, Die, i32),
    /// How many earlier rolls there is no room for.
    MoreDice(Colour, u8, i32),
    /// A roll that waits for its move or, without a face, the die that waits to be rolled; and
    /// its width.
    LiveDie(Colour, Option<Die>, i32),
    /// Marks the slot of a piece that is home. With its scale.
    Tick(Colour, u8),
    Lock,
    Piece(Colour, Piece, Size),
    /// One colour's pieces on a square too crowded to draw them one by one.
    Roster(Colour, [bool; 4]),
    /// What three or more pieces stand on, by the room that they take.
    Card(Point),
    /// The wall behind a block, and its size and tilt.
    Wall(Colour, Point, i8),
    /// The ring behind pieces that can move.
    Halo(Ring),
    /// One step of a trail. All edges go down before any core, so that the steps join up.
    TrailEdge(Step),
    TrailCore(Colour, Step),
    /// Parts the core of a pair's trail into two lines.
    TrailSplit(Point),
    TrailStart(Colour),
    /// Where one move ended and the same piece's next began.
    TrailStop,
    /// With its degrees clockwise from pointing right.
    TrailArrow(Colour, i16),
    Burst(Flash),
    /// A square on the way to a destination.
    Footstep(Colour),
    /// A destination, with its number if there is room for that, and its tilt.
    Target(Colour, Option<Mover>, i8),
    /// The number of a destination that has no room for it.
    Tag(Colour, Mover),
    /// With its place and scale.
    Medal(u8, u8),
    /// With its scale.
    Trophy(u8),
    Confetti(Colour, u8),
}

impl Sprite {
    /// What nearly every game shows, or takes long to draw.
    pub fn common() -> impl Iterator<Item = Self> {
        let arms = Arms::default();
        let across = [Colour::Red, arms.opposite(Colour::Red)];
        let board = move |playing| {
            [false, true].map(|stars| Self::Board {
                arms,
                playing,
                stars,
                grain: false,
            })
        };
        let boards = [arms.colours(), across.into_iter().collect()].map(board);
        let of_colour = move |colour| {
            let plan = Plan::of(arms);
            let pieces = Piece::ALL.map(|piece| Self::Piece(colour, piece, Size::Alone));
            let dice = Die::ALL.map(|die| {
                [
                    Self::SpentDie(colour, die, plan.base(colour).past_rolls[0].widths[0]),
                    Self::LiveDie(colour, Some(die), plan.pile[0].0),
                ]
            });
            let lit = Self::LitBase {
                arms,
                colour,
                winner: false,
            };
            [lit].into_iter().chain(pieces).chain(dice.concat())
        };
        let boards = boards.into_iter().flatten();
        boards.chain(arms.colours().iter().flat_map(of_colour))
    }

    /// The width and height of the part that nothing else should cover.
    pub fn essence(self) -> Option<Point> {
        match self {
            Self::Piece(_, _, size) => Some(size.number_size()),
            Self::SpentDie(.., width) | Self::LostDie(.., width) => Some(point(width, width)),
            Self::Roster(..) => Some(ROSTER),
            Self::Target(_, Some(_), _) => Some(point(40, 40)),
            Self::TrailArrow(_, 0 | 180 | -180) => Some(point(22, 30)),
            Self::TrailArrow(_, 90 | -90) => Some(point(30, 22)),
            Self::TrailArrow(..) => Some(point(28, 28)),
            Self::Tag(_, mover) => Some(mover.tag_size()),
            _ => None,
        }
    }

    pub fn draw(self, fonts: &Fonts) -> Drawing {
        let factor = |scale: u8| f32::from(scale) / 100.0;
        match self {
            Self::Board {
                arms,
                playing,
                stars,
                grain,
            } => board::board(Plan::of(arms), playing, stars, grain),
            Self::LitBase {
                arms,
                colour,
                winner,
            } => {
                let draw = if winner { base::celebrated } else { base::lit };
                draw(Plan::of(arms).base(colour), colour)
            }
            Self::Emblem(colour) => emblem(colour),
            Self::Partners(colour) => pieces::partners(colour),
            Self::Glyph { glyph, size, ink } => {
                Drawing::default().fill(&fonts.outline(glyph, size.into()), ink)
            }
            Self::Robot(scale) => absence::robot().scaled(factor(scale)),
            Self::Exit(scale) => absence::exit().scaled(factor(scale)),
            Self::SpentDie(colour, die, width) => base::spent_die(colour, die, width),
            Self::LostDie(colour, die, width) => base::lost_die(colour, die, width),
            Self::MoreDice(colour, count, width) => base::more_dice(fonts, colour, count, width),
            Self::LiveDie(colour, die, width) => base::live_die(fonts, colour, die, width),
            Self::Tick(colour, scale) => base::tick(colour).scaled(factor(scale)),
            Self::Lock => marks::lock(),
            Self::Piece(colour, piece, size) => pieces::piece(fonts, colour, piece, size),
            Self::Roster(colour, present) => pieces::roster(fonts, colour, present),
            Self::Card(size) => pieces::card(size),
            Self::Wall(colour, size, tilt) => marks::wall(colour, size).turned(tilt.into()),
            Self::Halo(ring) => choices::halo(ring),
            Self::TrailEdge(step) => trails::edge(step),
            Self::TrailCore(colour, step) => trails::core(colour, step),
            Self::TrailSplit(to) => trails::split(to),
            Self::TrailStart(colour) => trails::start(colour),
            Self::TrailStop => trails::stop(),
            Self::TrailArrow(colour, heading) => trails::arrow(colour, heading),
            Self::Burst(flash) => trails::burst(flash),
            Self::Footstep(colour) => choices::footstep(colour),
            Self::Target(colour, mover, tilt) => choices::target(fonts, colour, mover, tilt),
            Self::Tag(colour, mover) => choices::tag(fonts, colour, mover),
            Self::Medal(place, scale) => prizes::medal(fonts, place).scaled(factor(scale)),
            Self::Trophy(scale) => prizes::trophy(fonts).scaled(factor(scale)),
            Self::Confetti(colour, tilt) => prizes::confetti(colour, tilt),
        }
    }
}
