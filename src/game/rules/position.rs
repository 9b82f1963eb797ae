//! Where the pieces stand. A position that breaks the rules cannot be built.

use super::{
    Arms, Colour, Colours, Move, PerColour, Piece, Progress, Rules, RulesError, Spot, Square,
};

/// The pieces on the board, under some rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    seats: Colours,
    pieces: PerColour<[Progress; 4]>,
    captured: Colours,
}

/// A position as somebody describes it, not yet checked.
#[derive(Clone, Copy, Debug, Default)]
pub struct Setup {
    pub rules: Rules,
    /// `None` for a colour that is not seated.
    pub pieces: PerColour<Option<[Progress; 4]>>,
    /// The colours that have captured.
    pub captured: Colours,
}

/// Why a game cannot stand as described.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("a game needs at least two colours, not {0}")]
    TooFewSeats(usize),
    #[error("teams needs all four colours")]
    TeamsNeedFourSeats,
    #[error(r#"{0} is only on the board with six arms: add "arms": 6 to the rules"#)]
    NotOnBoard(Colour),
    #[error("{0} is not in this game")]
    NotSeated(Colour),
    #[error("{0} has a piece at 57, which is only reached under capture_to_enter")]
    BehindStart(Colour),
    #[error("{0} has more pieces home than pieces_to_win")]
    TooManyHome(Colour),
    #[error("{0} and {1} cannot both stand on square {2}")]
    SharedSquare(Colour, Colour, u8),
    #[error("{0} has finished, so it cannot be {0}'s turn")]
    Finished(Colour),
    #[error("turns_left must be from 1 to the turn_limit of {limit}, not {left}")]
    TurnsLeft { left: u32, limit: u32 },
    #[error("the game is already over")]
    Over,
}

impl Position {
    /// The position in which a game begins.
    pub fn opening(rules: Rules, seats: Colours) -> Result<Self, Impossible> {
        let pieces = Piece::ALL.map(|piece| {
            if piece.number() <= rules.start_out {
                Progress::START
            } else {
                Progress::BASE
            }
        });
        Self::try_from(Setup {
            rules,
            pieces: PerColour::from_fn(|colour| seats.contains(colour).then_some(pieces)),
            captured: Colours::NONE,
        })
    }

    pub const fn rules(&self) -> Rules {
        self.rules
    }

    pub const fn arms(&self) -> Arms {
        self.rules.arms
    }

    /// [`Arms::spot`] on this board.
    pub const fn spot(&self, colour: Colour, at: Progress) -> Spot {
        self.arms().spot(colour, at)
    }

    /// [`Arms::square`] on this board.
    pub const fn square(&self, colour: Colour, at: Progress) -> Option<Square> {
        self.arms().square(colour, at)
    }

    /// Every colour that began the game.
    pub const fn seats(&self) -> Colours {
        self.seats
    }

    pub fn pieces(&self, colour: Colour) -> [Progress; 4] {
        self.pieces[colour]
    }

    pub fn progress(&self, colour: Colour, piece: Piece) -> Progress {
        self.pieces[colour][piece.index()]
    }

    pub fn home_count(&self, colour: Colour) -> usize {
        self.pieces[colour]
            .iter()
            .filter(|&&at| at == Progress::HOME)
            .count()
    }

    /// Whether that colour has as many pieces home as it needs.
    pub fn has_finished(&self, colour: Colour) -> bool {
        self.home_count(colour) >= usize::from(self.rules.pieces_to_win)
    }

    /// Whether two colours are the same or partners.
    pub fn are_allied(&self, one: Colour, other: Colour) -> bool {
        one == other || self.ally(one) == other
    }

    /// A colour's partner in a team game, and otherwise itself.
    const fn ally(&self, colour: Colour) -> Colour {
        if self.rules.teams {
            colour.partner()
        } else {
            colour
        }
    }

    /// That colour and, in a team game, its partner.
    pub fn side(&self, colour: Colour) -> impl Iterator<Item = Colour> {
        Colours::NONE.with(colour).with(self.ally(colour)).iter()
    }

    /// What that colour's side has left to go, counting each colour's `pieces_to_win` nearest home.
    pub fn left_to_go(&self, colour: Colour) -> u32 {
        let of_one = |ally: Colour| {
            let mut distances = self.pieces[ally].map(Progress::to_go);
            let counted = usize::from(self.rules.pieces_to_win);
            if counted < distances.len() {
                distances.sort_unstable();
            }
            distances.into_iter().take(counted).sum::<u32>()
        };
        self.side(colour).map(of_one).sum()
    }

    /// Whether that colour has ever captured.
    pub(super) const fn has_captured(&self, colour: Colour) -> bool {
        self.captured.contains(colour)
    }

    pub fn opponents(&self, colour: Colour) -> impl Iterator<Item = Colour> {
        self.seats.without(colour).without(self.ally(colour)).iter()
    }

    /// The colour whose pieces a seat moves: its partner's once its own are home.
    pub fn moved_by(&self, seat: Colour) -> Colour {
        if self.rules.teams && self.has_finished(seat) {
            seat.partner()
        } else {
            seat
        }
    }

    pub fn is_safe(&self, square: Square) -> bool {
        self.rules.safe_squares && self.arms().is_starred(square)
    }

    /// Whether `capture_to_enter` still keeps that colour out of its column.
    pub fn is_locked(&self, colour: Colour) -> bool {
        let can_be_captured = |other| {
            self.pieces[other]
                .iter()
                .any(|&at| matches!(self.spot(other, at), Spot::Base | Spot::Ring(_)))
        };
        self.rules.capture_to_enter
            && !self.has_captured(colour)
            && !self.has_captured(self.ally(colour))
            && self.opponents(colour).any(can_be_captured)
    }

    /// The pieces on a ring square.
    pub fn occupants(&self, square: Square) -> impl Iterator<Item = (Colour, Piece)> {
        self.seats
            .iter()
            .flat_map(|colour| Piece::ALL.map(|piece| (colour, piece)))
            .filter(move |&(colour, piece)| {
                self.square(colour, self.progress(colour, piece)) == Some(square)
            })
    }

    /// Whether the pieces on that square bar their opponents.
    pub fn is_block(&self, square: Square) -> bool {
        self.rules.blocks && !self.is_safe(square) && self.occupants(square).nth(1).is_some()
    }

    /// Whether two different pieces of a colour stand on one ring square.
    pub(super) fn are_pair(&self, colour: Colour, one: Piece, other: Piece) -> bool {
        let at = self.progress(colour, one);
        one != other && at == self.progress(colour, other) && self.square(colour, at).is_some()
    }

    /// The lowest-numbered piece that makes a pair with that one.
    pub fn partner(&self, colour: Colour, piece: Piece) -> Option<Piece> {
        Piece::ALL
            .into_iter()
            .find(|&other| self.are_pair(colour, piece, other))
    }

    /// Plays a move without checking that [`Self::moves`] gave it for this position.
    pub fn play_unchecked(&mut self, chosen: Move) {
        for piece in chosen.pieces() {
            self.pieces[chosen.colour][piece.index()] = chosen.to;
        }
        for (colour, piece) in chosen.captures() {
            self.pieces[colour][piece.index()] = Progress::BASE;
            self.captured = self.captured.with(chosen.colour);
        }
        if chosen.to == Progress::HOME {
            self.clear_if_finished(chosen.colour);
        }
    }

    /// The position after one of [`Self::moves`].
    #[must_use]
    pub fn after(mut self, chosen: Move) -> Self {
        self.play_unchecked(chosen);
        self
    }

    /// Numbers each colour's pieces by their progress.
    pub(super) fn renumber(&mut self) {
        for pieces in &mut self.pieces.0 {
            pieces.sort_unstable_by_key(|at| at.value());
        }
    }

    pub(super) fn remove(&mut self, colour: Colour) {
        self.pieces[colour] = [Progress::OFF; 4];
    }

    fn clear_if_finished(&mut self, colour: Colour) {
        if self.has_finished(colour) {
            self.pieces[colour] = self.pieces[colour].map(|at| {
                if at == Progress::HOME {
                    at
                } else {
                    Progress::OFF
                }
            });
        }
    }

    fn check_pieces(&self, colour: Colour) -> Result<(), Impossible> {
        if self.home_count(colour) > usize::from(self.rules.pieces_to_win) {
            return Err(Impossible::TooManyHome(colour));
        }
        if !self.rules.capture_to_enter && self.pieces[colour].contains(&Progress::BEHIND_START) {
            return Err(Impossible::BehindStart(colour));
        }
        let squares = self.pieces[colour]
            .into_iter()
            .filter_map(|at| self.square(colour, at));
        for square in squares.filter(|&square| !self.is_safe(square)) {
            if let Some((other, _)) = self
                .occupants(square)
                .find(|&(other, _)| !self.are_allied(colour, other))
            {
                return Err(Impossible::SharedSquare(colour, other, square.number()));
            }
        }
        Ok(())
    }
}

impl TryFrom<Setup> for Position {
    type Error = Impossible;

    fn try_from(setup: Setup) -> Result<Self, Impossible> {
        let rules = setup.rules.checked()?;
        let seats: Colours = Colour::ALL
            .into_iter()
            .filter(|&colour| setup.pieces[colour].is_some())
            .collect();
        if seats.len() < 2 {
            return Err(Impossible::TooFewSeats(seats.len()));
        }
        let on_board = rules.arms.colours();
        if let Some(stranger) = seats.iter().find(|&colour| !on_board.contains(colour)) {
            return Err(Impossible::NotOnBoard(stranger));
        }
        if rules.teams && seats != on_board {
            return Err(Impossible::TeamsNeedFourSeats);
        }
        if let Some(stranger) = setup
            .captured
            .iter()
            .find(|&colour| !seats.contains(colour))
        {
            return Err(Impossible::NotSeated(stranger));
        }
        let pieces =
            PerColour::from_fn(|colour| setup.pieces[colour].unwrap_or([Progress::OFF; 4]));
        let mut position = Self {
            rules,
            seats,
            pieces,
            captured: setup.captured,
        };
        seats
            .iter()
            .for_each(|colour| position.clear_if_finished(colour));
        seats
            .iter()
            .try_for_each(|colour| position.check_pieces(colour))?;
        Ok(position)
    }
}
