//! What a roll allows, and why it may allow nothing.

use std::iter;

use super::{Colour, Die, Piece, Position, Progress, Square};

/// Which move a player picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Choice {
    pub piece: Piece,
    /// The roll to spend, under rules that let several wait.
    pub die: Option<Die>,
    /// The other piece of a pair that moves together.
    pub partner: Option<Piece>,
}

impl From<Piece> for Choice {
    fn from(piece: Piece) -> Self {
        Self {
            piece,
            die: None,
            partner: None,
        }
    }
}

/// A legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The piece's colour, which in a team game may be the partner's.
    pub colour: Colour,
    pub piece: Piece,
    pub from: Progress,
    pub to: Progress,
    /// One bit for each captured piece, four to a colour.
    captured: u16,
}

impl Move {
    /// What a player picks to make this move.
    pub fn choice(self) -> Choice {
        self.piece.into()
    }

    pub const fn is_capture(self) -> bool {
        self.captured != 0
    }

    pub fn captures(self) -> impl Iterator<Item = (Colour, Piece)> {
        let without_lowest = |&bits: &u16| Some(bits & bits.wrapping_sub(1));
        iter::successors(Some(self.captured), without_lowest)
            .take_while(|&bits| bits != 0)
            .map(|bits| bits.trailing_zeros() as usize)
            .map(|bit| (Colour::ALL[bit / 4], Piece::ALL[bit % 4]))
    }

    /// Every place that the piece touches, `from` and `to` included.
    pub fn path(self) -> impl Iterator<Item = Progress> {
        let stays_on_ring = self.to.square(self.colour).is_some();
        iter::successors(Some(self.from), move |&at| {
            if at == self.to {
                None
            } else {
                at.next(stays_on_ring)
            }
        })
    }
}

/// The legal move of each of a colour's pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Moves([Option<Move>; 4]);

impl Moves {
    /// One move for each piece that can move, lowest number first.
    pub fn iter(&self) -> impl Iterator<Item = Move> + Clone + use<> {
        self.0.into_iter().flatten()
    }

    /// As [`Self::iter`], but pieces that stand together count once.
    pub fn distinct(&self) -> impl Iterator<Item = Move> + Clone + use<> {
        let all = *self;
        self.iter().filter(move |one| {
            !all.iter()
                .any(|other| other.from == one.from && other.piece < one.piece)
        })
    }

    /// The move to make when there is nothing to choose between.
    pub fn forced(&self) -> Option<Move> {
        let mut distinct = self.distinct();
        distinct.next().filter(|_| distinct.next().is_none())
    }
}

/// Why a roll, or one piece, has no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pass {
    // Declared from the most telling reason to the least.
    ThirdSix,
    Blocked {
        by: Colour,
    },
    /// The roll would overshoot the home triangle.
    TooHigh {
        needs: u8,
    },
    /// The roll does not bring a piece out of base.
    InBase,
    Home,
}

impl Position {
    /// What that seat may do with a roll.
    pub fn moves(&self, seat: Colour, die: Die) -> Moves {
        let obstacles = Obstacles::new(self, seat);
        Moves(Piece::ALL.map(|piece| obstacles.walk(piece, die).ok()))
    }

    /// One piece's move, or why it has none.
    pub fn try_move(&self, seat: Colour, piece: Piece, die: Die) -> Result<Move, Pass> {
        Obstacles::new(self, seat).walk(piece, die)
    }

    /// The most telling reason why a roll has no move, or `None` if it has one.
    pub(super) fn why_no_move(&self, seat: Colour, die: Die) -> Option<Pass> {
        let obstacles = Obstacles::new(self, seat);
        Piece::ALL
            .into_iter()
            .try_fold(Pass::Home, |telling, piece| {
                Some(match (telling, obstacles.walk(piece, die).err()?) {
                    // The piece furthest from home sets the highest roll that would have done.
                    (Pass::TooHigh { needs: one }, Pass::TooHigh { needs: other }) => {
                        Pass::TooHigh {
                            needs: one.max(other),
                        }
                    }
                    (one, other) => one.min(other),
                })
            })
    }
}

/// Where one colour's opponents and their blocks stand, with a bit for each square of the ring.
struct Obstacles<'a> {
    position: &'a Position,
    colour: Colour,
    locked: bool,
    opponents: u64,
    blocks: u64,
}

const fn bit(square: Square) -> u64 {
    1 << square.number()
}

impl<'a> Obstacles<'a> {
    fn new(position: &'a Position, seat: Colour) -> Self {
        let colour = position.moved_by(seat);
        let mut opponents = 0;
        let mut pairs = 0;
        for other in position.opponents(colour) {
            let squares = position
                .pieces(other)
                .into_iter()
                .filter_map(|at| at.square(other));
            for square in squares.filter(|&square| !position.is_safe(square)) {
                pairs |= opponents & bit(square);
                opponents |= bit(square);
            }
        }
        let blocks = if position.rules().blocks { pairs } else { 0 };
        Self {
            position,
            colour,
            locked: position.is_locked(colour),
            opponents,
            blocks,
        }
    }

    fn walk(&self, piece: Piece, die: Die) -> Result<Move, Pass> {
        let from = self.position.progress(self.colour, piece);
        let enters = die == Die::SIX || (die == Die::ONE && self.position.rules().enter_on_one);
        let steps = match from {
            Progress::HOME | Progress::OFF => return Err(Pass::Home),
            Progress::BASE if enters => 1,
            Progress::BASE => return Err(Pass::InBase),
            _ => die.pips(),
        };
        let mut to = from;
        for _ in 0..steps {
            to = to.next(self.locked).ok_or(Pass::TooHigh {
                needs: from.steps_to_home(),
            })?;
            if let Some((by, _)) = self
                .met(self.blocks, to)
                .and_then(|square| self.position.occupants(square).next())
            {
                return Err(Pass::Blocked { by });
            }
        }
        let captured = self.met(self.opponents, to).map_or(0, |square| {
            self.position
                .occupants(square)
                .map(|(colour, piece)| 1 << (4 * colour.index() + piece.index()))
                .sum()
        });
        Ok(Move {
            colour: self.colour,
            piece,
            from,
            to,
            captured,
        })
    }

    fn met(&self, squares: u64, at: Progress) -> Option<Square> {
        at.square(self.colour)
            .filter(|&square| squares & bit(square) != 0)
    }
}
