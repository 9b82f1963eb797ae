//! Every sprite, and how it looks. Each is drawn about its own origin, in full-size pixels.

mod base;
mod board;
mod marks;
mod pieces;
mod prizes;

use super::geometry::Point;
use super::palette::Rgb;
use super::text::{Fonts, Glyph};
use super::vector::Drawing;
use crate::game::rules::{Colour, Colours, Die, Piece};

pub use base::{BIG_DIE, PLATE_WIDTH, SMALL_DIE, spent_die};
pub use marks::{Mover, Step};
pub use pieces::{ROSTER_HEIGHT, Size, emblem};
pub use prizes::{confetti, medal, scattered_confetti, trophy};

/// One thing that can appear on the board. Equal sprites look the same on every table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    /// All that stays put: squares, bases and home. Colours that are not `playing` are grey.
    Board {
        playing: Colours,
        stars: bool,
    },
    /// The base of the seat to act, or of a winner.
    LitBase {
        colour: Colour,
        winner: bool,
    },
    Emblem(Colour),
    /// A colour's shape linked to its partner's.
    Partners(Colour),
    Glyph {
        glyph: Glyph,
        size: u8,
        ink: Rgb,
    },
    /// A roll that has been played or passed.
    SpentDie(Colour, Die),
    /// A roll that was piled up and never played.
    LostDie(Colour, Die),
    /// A roll that waits for its move or, without a face, the die that waits to be rolled; and
    /// its width.
    LiveDie(Colour, Option<Die>, i32),
    /// Marks the slot of a piece that is home.
    Tick(Colour),
    Lock,
    Piece(Colour, Piece, Size),
    /// One colour's pieces on a square too crowded to draw them one by one.
    Roster(Colour, [bool; 4]),
    /// The wall behind a block.
    Wall(Colour),
    /// The ring behind pieces that can move.
    Halo {
        wide: bool,
    },
    /// One step of a trail. All edges go down before any core, so that the steps join up.
    TrailEdge(Step),
    TrailCore(Colour, Step),
    /// Parts the core of a pair's trail into two lines.
    TrailSplit(Point),
    TrailStart(Colour),
    Burst,
    /// A square on the way to a destination.
    Footstep(Colour),
    /// A destination with nothing on it.
    Target(Colour, Mover),
    /// The frame and the number of a destination that has pieces on it.
    Sights(Colour),
    Tag(Colour, Mover),
    Medal(u8),
    Trophy,
    Confetti(Colour, u8),
}

impl Sprite {
    /// What nearly every game shows, or takes long to draw.
    pub fn common() -> impl Iterator<Item = Self> {
        let across = [Colour::Red, Colour::Yellow].into_iter().collect();
        let boards = [Colours::ALL, across]
            .into_iter()
            .flat_map(|playing| [false, true].map(|stars| Self::Board { playing, stars }));
        boards.chain(Colour::ALL.into_iter().flat_map(|colour| {
            let pieces = Piece::ALL.map(|piece| Self::Piece(colour, piece, Size::Alone));
            let dice = Die::ALL.map(|die| {
                [
                    Self::SpentDie(colour, die),
                    Self::LiveDie(colour, Some(die), BIG_DIE),
                ]
            });
            let winner = false;
            [Self::LitBase { colour, winner }]
                .into_iter()
                .chain(pieces)
                .chain(dice.concat())
        }))
    }

    pub fn draw(self, fonts: &Fonts) -> Drawing {
        match self {
            Self::Board { playing, stars } => board::board(playing, stars),
            Self::LitBase { colour, winner } => base::lit(colour, winner),
            Self::Emblem(colour) => emblem(colour),
            Self::Partners(colour) => pieces::partners(colour),
            Self::Glyph { glyph, size, ink } => {
                Drawing::default().fill(&fonts.outline(glyph, size.into()), ink)
            }
            Self::SpentDie(colour, die) => base::spent_die(colour, die),
            Self::LostDie(colour, die) => base::lost_die(colour, die),
            Self::LiveDie(colour, die, width) => base::live_die(fonts, colour, die, width),
            Self::Tick(colour) => base::tick(colour),
            Self::Lock => marks::lock(),
            Self::Piece(colour, piece, size) => pieces::piece(fonts, colour, piece, size),
            Self::Roster(colour, present) => pieces::roster(fonts, colour, present),
            Self::Wall(colour) => marks::wall(colour),
            Self::Halo { wide } => marks::halo(wide),
            Self::TrailEdge(step) => marks::trail_edge(step),
            Self::TrailCore(colour, step) => marks::trail_core(colour, step),
            Self::TrailSplit(to) => marks::trail_split(to),
            Self::TrailStart(colour) => marks::trail_start(colour),
            Self::Burst => marks::burst(),
            Self::Footstep(colour) => marks::footstep(colour),
            Self::Target(colour, mover) => marks::target(fonts, colour, mover),
            Self::Sights(colour) => marks::sights(colour),
            Self::Tag(colour, mover) => marks::tag(fonts, colour, mover),
            Self::Medal(place) => prizes::medal(fonts, place),
            Self::Trophy => prizes::trophy(fonts),
            Self::Confetti(colour, tilt) => prizes::confetti(colour, tilt),
        }
    }
}
