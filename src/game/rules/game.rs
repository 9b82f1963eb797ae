//! A game as the list of its events, each checked as it is added.

use std::collections::VecDeque;

use super::{
    Choice, Colour, Colours, Die, Ending, Impossible, Move, Pass, PerColour, Piece, Position,
    Rolls, Rules, State,
};

/// Something done in a game. The colour is the seat that acted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    Roll(Colour, Die),
    Move(Colour, Choice),
    Leave(Colour),
    Stop,
    /// The players end the game early, and those without a place are placed by what they have to go.
    Finish,
}

/// The result of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// A roll that is kept. A move follows, or after a 6 under `roll_first` another roll.
    Rolled {
        seat: Colour,
        die: Die,
    },
    Passed {
        seat: Colour,
        die: Die,
        why: Pass,
        /// Under `roll_first`, the earlier rolls that are lost with this one.
        lost: Rolls,
    },
    Moved {
        seat: Colour,
        die: Die,
        played: Move,
        /// There was nothing to decide.
        forced: bool,
        /// Under `roll_first`, the rolls that were still unspent when this move ended the turn.
        lost: Rolls,
    },
    Left {
        seat: Colour,
    },
    Stopped,
    FinishedEarly,
}

impl Outcome {
    /// The seat whose roll it used up, by a move or for want of one.
    pub const fn spender(self) -> Option<Colour> {
        match self {
            Self::Moved { seat, .. } | Self::Passed { seat, .. } => Some(seat),
            _ => None,
        }
    }
}

/// Why an event cannot happen now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("the game is already over")]
    Over,
    #[error("it is {0}'s turn")]
    OutOfTurn(Colour),
    #[error("the {0} that was rolled has yet to be played")]
    MustMove(Die),
    #[error("there is no roll to play")]
    MustRoll,
    #[error("piece {piece} cannot move with a {die}")]
    CannotMove { piece: Piece, die: Die, why: Pass },
    #[error("{0} is not playing")]
    NotPlaying(Colour),
    #[error("these rules do not let two pieces move together")]
    NoPairs,
    #[error("pieces {0} and {1} are not a pair on one ring square")]
    NotAPair(Piece, Piece),
    #[error("a pair moves only on an even roll")]
    OddRoll,
    #[error("there is no {0} to play")]
    NotRolled(Die),
    #[error("more than one of the unspent rolls could move piece {0}")]
    WhichDie(Piece),
    #[error("nobody has won a place yet")]
    NoPlaceWon,
}

/// One seat's running counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub rolls: u32,
    pub sixes: u32,
    pub captures: u32,
    pub losses: u32,
    /// Moves with more than one option.
    pub choices: u32,
}

/// A game with its whole history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    opening: State,
    state: State,
    events: Vec<Event>,
    /// The latest outcomes, so that showing them needs no replay.
    recent: VecDeque<Outcome>,
    tallies: PerColour<Tally>,
}

impl Game {
    const RECENT: usize = 64;
    const GROWTH: usize = 32;

    pub fn new(rules: Rules, seats: Colours, first: Colour) -> Result<Self, Impossible> {
        State::new(Position::opening(rules, seats)?, first).map(Self::from)
    }

    pub const fn opening(&self) -> &State {
        &self.opening
    }

    pub const fn state(&self) -> &State {
        &self.state
    }

    pub const fn rules(&self) -> Rules {
        self.state.position().rules()
    }

    pub const fn seats(&self) -> Colours {
        self.state.position().seats()
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The number of events so far, which names this moment of the game.
    pub fn step(&self) -> usize {
        self.events.len()
    }

    /// The outcomes from that step on, oldest first. More than [`Self::RECENT`] take a replay.
    pub fn since(&self, step: usize) -> impl DoubleEndedIterator<Item = Outcome> + Clone {
        let forgotten = self.step() - self.recent.len();
        let mut older = Vec::new();
        if step < forgotten {
            let replayed = self.history().take(forgotten).skip(step);
            older.extend(replayed.map(|(outcome, _)| outcome));
        }
        let recent = self.recent.iter().skip(step.saturating_sub(forgotten));
        older.into_iter().chain(recent.copied())
    }

    pub fn tally(&self, seat: Colour) -> Tally {
        self.tallies[seat]
    }

    pub fn has_left(&self, seat: Colour) -> bool {
        self.state.has_left(seat)
    }

    /// The turns that a seat has begun.
    pub fn turns(&self, seat: Colour) -> u32 {
        self.state.turns(seat)
    }

    /// Under a limit, the turns that the seat to act still has, this one included.
    pub fn turns_left(&self) -> Option<u32> {
        self.state.turns_left(self.state.turn())
    }

    /// What a seat has left to go. Partners both have their team's.
    pub fn to_go(&self, seat: Colour) -> u32 {
        self.state.position().left_to_go(seat)
    }

    /// Every seat, best first, as the game would place them now.
    pub fn standings(&self) -> Vec<Colour> {
        self.state.standings()
    }

    /// The place that the rules give the player who took that seat, once decided.
    pub fn place(&self, seat: Colour) -> Option<u8> {
        self.state.player_place(seat)
    }

    /// Every seat's [`Self::place`].
    pub fn medals(&self) -> PerColour<Option<u8>> {
        PerColour::from_fn(|seat| self.place(seat))
    }

    pub fn ending(&self) -> Option<Ending> {
        self.state
            .ending()
            .or(self.was_stopped().then_some(Ending::Stopped))
    }

    pub fn was_stopped(&self) -> bool {
        self.events.last() == Some(&Event::Stop)
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// The record's places, best first: every seat once all are placed, and until then those
    /// that have won a place.
    pub fn places(&self) -> Vec<Colour> {
        let has_place = |&seat: &Colour| {
            self.state.is_over() || (self.state.place(seat).is_some() && !self.has_left(seat))
        };
        let mut placed: Vec<_> = self.seats().iter().filter(has_place).collect();
        placed.sort_by_key(|&seat| self.state.place(seat));
        placed
    }

    /// Adds an event, or leaves the game as it was.
    pub fn apply(&mut self, event: Event) -> Result<Outcome, Illegal> {
        let outcome = match event {
            _ if self.is_over() => return Err(Illegal::Over),
            Event::Roll(seat, _) | Event::Move(seat, _) if seat != self.state.turn() => {
                return Err(Illegal::OutOfTurn(self.state.turn()));
            }
            Event::Roll(seat, die) => self.roll(seat, die)?,
            Event::Move(seat, choice) => self.play(seat, choice)?,
            Event::Leave(seat) => self.leave(seat)?,
            Event::Stop => Outcome::Stopped,
            Event::Finish => self.finish()?,
        };
        // A live game is copied at each click, and doubling the copy would waste half its memory.
        if self.events.len() == self.events.capacity() {
            self.events.reserve_exact(Self::GROWTH);
        }
        self.events.push(match outcome {
            Outcome::Moved { seat, played, .. } => Event::Move(seat, self.as_recorded(played)),
            _ => event,
        });
        if self.recent.len() == Self::RECENT {
            self.recent.pop_front();
        }
        self.recent.push_back(outcome);
        Ok(outcome)
    }

    /// Every event's outcome, with the state after it.
    pub fn history(&self) -> impl Iterator<Item = (Outcome, State)> {
        let mut again = Self::from(self.opening);
        self.events
            .iter()
            .map_while(move |&event| Some((again.apply(event).ok()?, again.state)))
    }

    fn roll(&mut self, seat: Colour, die: Die) -> Result<Outcome, Illegal> {
        if let Some(pending) = self.state.pending_roll() {
            return Err(Illegal::MustMove(pending));
        }
        self.tallies[seat].rolls += 1;
        self.tallies[seat].sixes += u32::from(die == Die::SIX);
        let earlier = self.state.unspent();
        Ok(match self.state.roll(die) {
            Some(why) => Outcome::Passed {
                seat,
                die,
                why,
                lost: earlier,
            },
            None => Outcome::Rolled { seat, die },
        })
    }

    fn play(&mut self, seat: Colour, choice: Choice) -> Result<Outcome, Illegal> {
        let played = self.state.resolve(choice)?;
        for (victim, _) in played.captures() {
            self.tallies[seat].captures += 1;
            self.tallies[victim].losses += 1;
        }
        let forced = self.state.forced().is_some();
        self.tallies[seat].choices += u32::from(!forced);
        let others = self.state.unspent().without(played.die);
        self.state.play_unchecked(played);
        let are_kept = self.state.unspent() == others;
        Ok(Outcome::Moved {
            seat,
            die: played.die,
            played,
            forced,
            lost: if are_kept { Rolls::NONE } else { others },
        })
    }

    /// However a move was asked for, it is kept in one form: with its die only under `roll_first`.
    fn as_recorded(&self, played: Move) -> Choice {
        Choice {
            die: self.rules().roll_first.then_some(played.die),
            ..played.choice()
        }
    }

    fn leave(&mut self, seat: Colour) -> Result<Outcome, Illegal> {
        if !self.state.playing().contains(seat) || self.has_left(seat) {
            return Err(Illegal::NotPlaying(seat));
        }
        self.state.leave(seat);
        Ok(Outcome::Left { seat })
    }

    fn finish(&mut self) -> Result<Outcome, Illegal> {
        if !self.state.has_winner() {
            return Err(Illegal::NoPlaceWon);
        }
        self.state.finish();
        Ok(Outcome::FinishedEarly)
    }
}

impl From<State> for Game {
    fn from(opening: State) -> Self {
        Self {
            opening,
            state: opening,
            events: Vec::new(),
            recent: VecDeque::new(),
            tallies: PerColour::default(),
        }
    }
}
