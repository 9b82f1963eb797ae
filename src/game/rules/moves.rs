//! What a roll allows, and why it may allow nothing.

use std::iter;
use std::ops::ControlFlow;

use super::{Arms, Colour, Die, Piece, Position, Progress, Rolls, Square};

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
    /// The other piece of a pair, which has the higher number.
    pub partner: Option<Piece>,
    /// The roll that the move spends. A pair goes half of it.
    pub die: Die,
    pub from: Progress,
    pub to: Progress,
    /// One bit for each captured piece, four to a colour.
    captured: u32,
    arms: Arms,
}

impl Move {
    /// What a player picks to make this move.
    pub const fn choice(self) -> Choice {
        Choice {
            piece: self.piece,
            die: Some(self.die),
            partner: self.partner,
        }
    }

    /// The piece that moves, or both of a pair.
    pub fn pieces(self) -> impl Iterator<Item = Piece> + Clone {
        iter::once(self.piece).chain(self.partner)
    }

    /// Whether two moves in one position differ at most in which of a stack's pieces they take.
    pub fn is_like(self, other: Self) -> bool {
        self.from == other.from
            && self.die == other.die
            && self.partner.is_some() == other.partner.is_some()
    }

    pub const fn is_capture(self) -> bool {
        self.captured != 0
    }

    pub fn captures(self) -> impl Iterator<Item = (Colour, Piece)> {
        let without_lowest = |&bits: &u32| Some(bits & bits.wrapping_sub(1));
        iter::successors(Some(self.captured), without_lowest)
            .take_while(|&bits| bits != 0)
            .map(|bits| bits.trailing_zeros() as usize)
            .map(|bit| (Colour::ALL[bit / 4], Piece::ALL[bit % 4]))
    }

    /// The ring square that it leaves, if any.
    pub const fn origin(self) -> Option<Square> {
        self.arms.square(self.colour, self.from)
    }

    /// The ring square on which it ends, if any.
    pub const fn landing(self) -> Option<Square> {
        self.arms.square(self.colour, self.to)
    }

    /// Every place that the piece touches, `from` and `to` included.
    pub fn path(self) -> impl Iterator<Item = Progress> {
        let stays_on_ring = self.landing().is_some();
        iter::successors(Some(self.from), move |&at| {
            if at == self.to {
                None
            } else {
                self.arms.next(at, stays_on_ring)
            }
        })
    }
}

/// The legal moves of a colour's pieces and pairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Moves {
    slots: [Option<Move>; Self::MOST],
    len: usize,
}

impl Moves {
    pub(super) const NONE: Self = Self {
        slots: [None; _],
        len: 0,
    };
    /// Four pieces with six faces, and their six pairs with the three even ones.
    const MOST: usize = 4 * 6 + 6 * 3;

    /// Every move, lowest piece first. A piece's moves alone come before those with a partner,
    /// and higher rolls before lower.
    pub fn iter(&self) -> impl Iterator<Item = Move> + Clone + use<> {
        self.slots.into_iter().take(self.len).flatten()
    }

    /// As [`Self::iter`], but of moves that are [alike](Move::is_like) only the first.
    pub fn distinct(&self) -> impl Iterator<Item = Move> + Clone + use<> {
        let mut distinct = Self::NONE;
        for &one in self.listed() {
            if !distinct.listed().any(|other| other.is_like(one)) {
                distinct.push(one);
            }
        }
        distinct.iter()
    }

    /// The only distinct move, if there is just one.
    pub fn forced(&self) -> Option<Move> {
        let first = *self.listed().next()?;
        self.listed().all(|one| one.is_like(first)).then_some(first)
    }

    fn listed(&self) -> impl Iterator<Item = &Move> {
        self.slots[..self.len].iter().flatten()
    }

    fn push(&mut self, one: Move) {
        self.slots[self.len] = Some(one);
        self.len += 1;
    }
}

impl Default for Moves {
    fn default() -> Self {
        Self::NONE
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

impl Pass {
    /// The more telling of two reasons.
    fn or(self, other: Self) -> Self {
        match (self, other) {
            // The piece furthest from home sets the highest roll that would have done.
            (Self::TooHigh { .. }, Self::TooHigh { .. }) => self.max(other),
            _ => self.min(other),
        }
    }
}

impl Position {
    /// What that seat may do with a roll, or with any one of several.
    pub fn moves(&self, seat: Colour, rolls: impl Into<Rolls>) -> Moves {
        let mut moves = Moves::NONE;
        _ = self.attempt_all(seat, rolls.into(), |attempt| {
            if let Ok(one) = attempt {
                moves.push(one);
            }
            ControlFlow::Continue(())
        });
        moves
    }

    /// The most telling reason why none of the rolls has a move, or `None` if one has.
    pub(super) fn why_no_move(&self, seat: Colour, rolls: Rolls) -> Option<Pass> {
        let mut telling = Pass::Home;
        let search = self.attempt_all(seat, rolls, |attempt| match attempt {
            Ok(_) => ControlFlow::Break(()),
            Err(why) => {
                telling = telling.or(why);
                ControlFlow::Continue(())
            }
        });
        search.is_continue().then_some(telling)
    }

    /// The move of one piece or pair, or why it has none. A pair and its roll are not checked.
    pub(super) fn try_move(
        &self,
        seat: Colour,
        piece: Piece,
        partner: Option<Piece>,
        die: Die,
    ) -> Result<Move, Pass> {
        let lower = partner.map_or(piece, |partner| partner.min(piece));
        let higher = partner.map(|partner| partner.max(piece));
        Obstacles::new(self, seat).walk(lower, higher, die)
    }

    /// Tries every piece and pair with every face, in the order of [`Moves::iter`].
    fn attempt_all(
        &self,
        seat: Colour,
        rolls: Rolls,
        mut visit: impl FnMut(Result<Move, Pass>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let obstacles = Obstacles::new(self, seat);
        for piece in Piece::ALL {
            for die in rolls.faces() {
                visit(obstacles.walk(piece, None, die))?;
            }
            if !self.rules().pairs {
                continue;
            }
            let is_partner =
                |&other: &Piece| piece < other && self.are_pair(obstacles.colour, piece, other);
            for partner in Piece::ALL.into_iter().filter(is_partner) {
                for die in rolls.faces().filter(|die| die.is_even()) {
                    visit(obstacles.walk(piece, Some(partner), die))?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}

/// Where one colour's opponents and their blocks stand, with a bit for each square of the ring.
struct Obstacles<'a> {
    position: &'a Position,
    colour: Colour,
    locked: bool,
    opponents: u64,
    blocks: u64,
    /// The blocks of three or more, which bar a pair too.
    large_blocks: u64,
}

const fn bit(square: Square) -> u64 {
    1 << square.number()
}

impl<'a> Obstacles<'a> {
    fn new(position: &'a Position, seat: Colour) -> Self {
        let colour = position.moved_by(seat);
        let mut opponents = 0;
        let mut blocks = 0;
        let mut large_blocks = 0;
        for other in position.opponents(colour) {
            let squares = position
                .pieces(other)
                .into_iter()
                .filter_map(|at| position.square(other, at));
            for square in squares.filter(|&square| !position.is_safe(square)) {
                if position.rules().blocks {
                    large_blocks |= blocks & bit(square);
                    blocks |= opponents & bit(square);
                }
                opponents |= bit(square);
            }
        }
        Self {
            position,
            colour,
            locked: position.is_locked(colour),
            opponents,
            blocks,
            large_blocks,
        }
    }

    fn walk(&self, piece: Piece, partner: Option<Piece>, die: Die) -> Result<Move, Pass> {
        let from = self.position.progress(self.colour, piece);
        let enters = die == Die::SIX || (die == Die::ONE && self.position.rules().enter_on_one);
        let steps = match from {
            Progress::HOME | Progress::OFF => return Err(Pass::Home),
            Progress::BASE if enters => 1,
            Progress::BASE => return Err(Pass::InBase),
            _ if partner.is_some() => die.pips() / 2,
            _ => die.pips(),
        };
        let barriers = partner.map_or(self.blocks, |_| self.large_blocks);
        let after = |steps| self.position.arms().advance(from, steps, self.locked);
        // Most positions have no block, and the search spends much of its time here.
        if barriers != 0
            && let Some(square) = (1..=steps).find_map(|step| self.met(barriers, after(step)?))
            && let Some((by, _)) = self.position.occupants(square).next()
        {
            return Err(Pass::Blocked { by });
        }
        let to = after(steps).ok_or(Pass::TooHigh {
            needs: from.steps_to_home(),
        })?;
        let captured = self.met(self.opponents, to).map_or(0, |square| {
            self.position
                .occupants(square)
                .map(|(colour, piece)| 1 << (4 * colour.index() + piece.index()))
                .sum()
        });
        Ok(Move {
            colour: self.colour,
            piece,
            partner,
            die,
            from,
            to,
            captured,
            arms: self.position.arms(),
        })
    }

    fn met(&self, squares: u64, at: Progress) -> Option<Square> {
        self.position
            .square(self.colour, at)
            .filter(|&square| squares & bit(square) != 0)
    }
}
