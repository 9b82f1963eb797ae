//! A game in play: what people do, and everything that then happens by itself.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::{Action, Answer, Phase, Refusal, Request, Seat, Table, Wait};
use crate::computer::{self, Level};
use crate::game::dice::Dice;
use crate::game::rules::{Colour, Event, Game, Illegal, Outcome};
use crate::id::{GameId, UserId};
use crate::time::Moment;

/// How many turns one picture may gather, so that its text can tell them all.
const TURNS_IN_A_BEAT: usize = 7;
/// Some forty ordinary games' worth. Going round again lets a game last for ever, and its row and
/// its record must not.
const MOST_EVENTS: usize = 50_000;
const SHORTEST_VOTE: Duration = Duration::from_mins(10);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Play {
    #[serde(with = "super::packed")]
    pub game: Game,
    pub dice: Dice,
    pub wait: Wait,
    /// The version of the table at which play began. At 1, no lobby was ever shown.
    pub began: u64,
    /// The step from which the latest events run.
    pub news_from: usize,
    /// The seat whose turn the computer has just played for lack of time.
    pub timed_out: Option<Colour>,
}

impl Play {
    /// Whether that seat is a person's, and still has a game to play.
    pub fn is_contested_by(&self, seat: &Seat) -> bool {
        seat.person().is_some()
            && !self.game.has_left(seat.colour)
            && self.game.state().playing().contains(seat.colour)
    }

    /// The next roll. Taking it changes nothing: it is fixed by the rolls before it.
    fn next_roll(&self, seat: Colour) -> Event {
        Event::Roll(seat, self.dice.roll(seat, self.game.tally(seat).rolls))
    }

    /// Rolls or moves for the seat to act, as the computer at that level would.
    fn play_for(&mut self, level: Level, id: GameId) -> Result<Outcome, Illegal> {
        let state = self.game.state();
        // Seeded by what everybody can see, so that `easy` learns nothing of the dice.
        let mut whim =
            Xoshiro256PlusPlus::seed_from_u64(id.0.wrapping_add(self.game.step() as u64));
        let chosen = state.pending_roll().and_then(|_| {
            state
                .moves()
                .forced()
                .or_else(|| computer::choose(level, state, &mut whim))
        });
        let event = chosen.map_or_else(
            || self.next_roll(state.turn()),
            |chosen| Event::Move(state.turn(), chosen.choice()),
        );
        self.game.apply(event)
    }

    /// Plays the rest of the present turn.
    pub(super) fn finish_turn(&mut self, id: GameId) {
        let seat = self.game.state().turn();
        while self.game.state().turn() == seat && self.play_for(Level::Normal, id).is_ok() {}
    }

    /// Whether the events from that step are all that one picture should show: a colour is
    /// about to move in a second turn, or there are turns enough.
    fn fills_a_beat(&self, from: usize) -> bool {
        let state = self.game.state();
        let acts = self.game.since(from).filter_map(|outcome| match outcome {
            Outcome::Moved { seat, .. } => Some((seat, true)),
            Outcome::Passed { seat, .. } => Some((seat, false)),
            _ => None,
        });
        let acts: Vec<_> = acts.collect();
        let mid_turn = acts.last().is_some_and(|&(seat, _)| seat == state.turn());
        let moves_again = state.pending_roll().is_some() && acts.contains(&(state.turn(), true));
        !mid_turn
            && (moves_again
                || acts.chunk_by(|one, next| one.0 == next.0).count() >= TURNS_IN_A_BEAT)
    }

    fn needs(&self, seat: &Seat) -> bool {
        let state = self.game.state();
        let has_a_say = if state.pending_roll().is_some() {
            state.moves().forced().is_none()
        } else {
            !seat.auto_roll
        };
        has_a_say && self.is_contested_by(seat) && !seat.is_away()
    }

    /// What the game waits for if nothing is played now.
    pub(super) fn wait_as_it_stands(&self, seats: &[Seat]) -> Wait {
        let seat = self.game.state().turn();
        let is_needed = seats
            .iter()
            .any(|one| one.colour == seat && self.needs(one));
        if is_needed {
            Wait::Person {
                seat,
                reminded: false,
            }
        } else {
            Wait::Automatic
        }
    }

    /// Plays everything that needs nobody, and says what the table then waits for.
    fn play_on(&mut self, seats: &[Seat], from: usize, id: GameId) -> Wait {
        while let Some(seat) = seats
            .iter()
            .find(|seat| seat.colour == self.game.state().turn() && !self.game.is_over())
        {
            if self.game.step() >= MOST_EVENTS && self.game.apply(Event::Stop).is_ok() {
                break;
            }
            let mut people = seats
                .iter()
                .filter(|seat| self.is_contested_by(seat))
                .peekable();
            // With only computers left there is nobody to pace it for.
            if people.peek().is_some() {
                let wait = if people.all(Seat::is_away) {
                    Wait::Paused
                } else {
                    self.wait_as_it_stands(seats)
                };
                if wait != Wait::Automatic || self.fills_a_beat(from) {
                    return wait;
                }
            }
            if self
                .play_for(seat.level().unwrap_or(Level::Normal), id)
                .is_err()
            {
                break;
            }
        }
        Wait::Over
    }
}

impl Table {
    pub(super) fn act_in_play(
        &mut self,
        request: &Request,
        now: Moment,
    ) -> Result<Answer, Refusal> {
        let user = request.person.id;
        let play = self.play().ok_or(Refusal::NotBegun)?;
        let from = play.game.step();
        let colour = self
            .seat_of(user)
            .map(|seat| seat.colour)
            .ok_or(Refusal::NotSeated);
        let event = match request.action {
            Action::Show => return Ok(Answer::Unchanged),
            _ if request.is_lobby_button() => return Err(Refusal::AlreadyBegun),
            _ if play.game.is_over() => return Err(Illegal::Over.into()),
            Action::Roll { step: Some(step) }
            | Action::Move {
                step: Some(step), ..
            } if step != from => return Err(Refusal::StaleStep),
            Action::Roll { .. } | Action::Move { .. }
                if colour.is_ok_and(|colour| play.game.has_left(colour)) =>
            {
                return Err(Illegal::NotPlaying(colour?).into());
            }
            Action::Roll { .. } => play.next_roll(colour?),
            Action::Move { piece, .. } => Event::Move(colour?, piece.into()),
            Action::Leave => Event::Leave(colour?),
            Action::Stop if request.moderator || self.vote_to_stop(user, now)? => Event::Stop,
            Action::Stop => return Ok(Answer::Changed),
            Action::Hint => return self.hint(user),
            Action::ToggleAutoRoll => {
                self.seat_of_mut(user)?.auto_roll ^= true;
                self.play_on(from, now);
                return Ok(Answer::Changed);
            }
            _ => return Err(Refusal::AlreadyBegun),
        };
        let play = self.play_mut().ok_or(Refusal::NotBegun)?;
        play.game.apply(event)?;
        play.timed_out = None;
        if let Ok(seat) = self.seat_of_mut(user) {
            seat.missed = 0;
            seat.stop_vote.take_if(|_| matches!(event, Event::Leave(_)));
        }
        self.ping.take_if(|ping| ping.seat.is_none());
        self.play_on(from, now);
        Ok(Answer::Changed)
    }

    /// Carries the game on from the events since that step, and sets the clock.
    pub(super) fn play_on(&mut self, from: usize, now: Moment) {
        let Phase::Play(play) = &mut self.phase else {
            return;
        };
        let wait = play.play_on(&self.seats, from, self.id);
        if play.game.step() > from {
            play.news_from = from;
        }
        // Somebody else's leaving or switching gives the player to act no extra time.
        let by_a_bystander =
            |outcome| matches!(outcome, Outcome::Left { seat } if Some(seat) != play.wait.seat());
        if wait.seat().is_some()
            && wait.seat() == play.wait.seat()
            && play.game.since(from).all(by_a_bystander)
        {
            return;
        }
        play.wait = wait;
        self.since = now;
        self.drop_lapsed_votes(now);
        self.ping
            .take_if(|ping| ping.seat.is_some() || matches!(wait, Wait::Paused | Wait::Over));
        if wait.seat().is_some() && self.options.turn.is_long() {
            self.owe_ping(wait.seat());
        }
    }

    /// The votes to stop, and how many it takes.
    pub fn stop_votes(&self) -> (usize, usize) {
        let Some(play) = self.play() else {
            return (0, 1);
        };
        // Somebody who has finished may be long gone, so they count only if they vote.
        let voters = self.seats.iter().filter(|seat| {
            !seat.is_away() && (play.is_contested_by(seat) || seat.stop_vote.is_some())
        });
        (
            voters
                .clone()
                .filter(|seat| seat.stop_vote.is_some())
                .count(),
            voters.count() / 2 + 1,
        )
    }

    /// Counts a vote, and says whether it carries.
    fn vote_to_stop(&mut self, user: UserId, now: Moment) -> Result<bool, Refusal> {
        let lapses = now + SHORTEST_VOTE.max(self.options.turn.duration() * 2);
        self.drop_lapsed_votes(now);
        let seat = self.seat_of_mut(user)?;
        let (colour, voted_before) = (seat.colour, seat.stop_vote.replace(lapses).is_some());
        if self.play().is_some_and(|play| play.game.has_left(colour)) {
            return Err(Illegal::NotPlaying(colour).into());
        }
        match self.stop_votes() {
            (votes, needed) if votes >= needed => Ok(true),
            _ if voted_before => Err(Refusal::AlreadyVoted),
            _ => Ok(false),
        }
    }

    fn drop_lapsed_votes(&mut self, now: Moment) {
        for seat in &mut self.seats {
            seat.stop_vote.take_if(|lapses| *lapses <= now);
        }
    }

    fn hint(&mut self, user: UserId) -> Result<Answer, Refusal> {
        let people = self.seats.iter().filter_map(Seat::person).count();
        let game = &self.play().ok_or(Refusal::NotBegun)?.game;
        let colour = self.seat_of(user).ok_or(Refusal::NotSeated)?.colour;
        if self.options.hints_forbidden {
            return Err(Refusal::HintsForbidden);
        } else if people > 1 && !self.options.hints {
            return Err(Refusal::HintsOff);
        } else if colour != game.state().turn() {
            return Err(Illegal::OutOfTurn(game.state().turn()).into());
        }
        let (step, hint) = (
            game.step(),
            computer::hint(game.state()).ok_or(Illegal::MustRoll)?,
        );
        let hints = &mut self.seat_of_mut(user)?.hints;
        hints.push(step);
        hints.dedup();
        Ok(Answer::Hint(hint))
    }
}
