//! What a game does by itself: computers' turns, auto-rolls, and rolls and moves without a choice.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::step::Step;
use super::{CutShort, InPlay, Play, Seat, Wait};
use crate::computer::{self, Level};
use crate::game::rules::{Colour, Event, Illegal, Outcome};

/// How many turns are played before people get a moment to take them in.
const MOST_TURNS_AT_ONCE: usize = 7;
/// Somebody alone would rather choose than watch, and their next prompt shows all that they missed.
const MOST_TURNS_AT_ONCE_ALONE: usize = 48;
/// Some forty ordinary games' worth. Going round again lets a game last for ever, and its row and
/// its record must not.
const MOST_EVENTS: usize = 50_000;

impl Play {
    /// Carries the game on from the events since that step of it, and sets the clock.
    pub(super) fn carry_on(&mut self, from: usize, step: &mut Step<'_>) {
        let wait = self.play_until_a_wait(from, step);
        if self.game.step() > from {
            self.milestones.news_from = from;
        }
        let Some(wait) = wait else { return };
        // Somebody else's leaving or switching gives the player to act no extra time.
        if wait.seat().is_some() && wait.seat() == self.wait.seat() {
            return;
        }
        step.ping
            .take_if(|ping| ping.seat.is_some() || wait == Wait::Paused);
        self.wait_for(wait, step);
    }

    /// The next roll. Taking it changes nothing: it is fixed by the rolls before it.
    pub(super) fn next_roll(&self, seat: Colour, step: &Step<'_>) -> Event {
        Event::Roll(
            seat,
            self.dice(step).roll(seat, self.game.tally(seat).rolls),
        )
    }

    /// Plays the rest of the present turn.
    pub(super) fn finish_turn(&mut self, step: &Step<'_>) {
        let seat = self.game.state().turn();
        while self.game.state().turn() == seat
            && !self.game.is_over()
            && self.play_as(Level::Normal, step).is_ok()
        {}
    }

    /// What the game waits for if nothing is played now.
    pub fn wait_as_it_stands(&self) -> Wait {
        let seat = self.game.state().turn();
        if self.seats.get(seat).is_some_and(|seat| self.needs(seat)) {
            Wait::Person {
                seat,
                reminded: false,
            }
        } else {
            Wait::Automatic
        }
    }

    /// Plays everything that needs nobody, and says what the game then waits for, unless it is over.
    fn play_until_a_wait(&mut self, from: usize, step: &mut Step<'_>) -> Option<Wait> {
        while !self.game.is_over() {
            // With only computers left there is nobody to pace it for.
            if self.contestants().next().is_some() && self.game.step() < MOST_EVENTS {
                let wait = if self.contestants().all(Seat::is_away) {
                    Wait::Paused
                } else {
                    self.wait_as_it_stands()
                };
                if wait != Wait::Automatic || self.has_played_enough(from) {
                    return Some(wait);
                }
            }
            let turn = self.game.state().turn();
            let level = self.seats.get(turn).and_then(|seat| seat.player.level());
            if self.game.step() >= MOST_EVENTS
                || self.play_as(level.unwrap_or(Level::Normal), step).is_err()
            {
                self.cut_short(CutShort::TooLong, step);
            } else if self.game.state().turn() != turn && !self.game.is_over() {
                self.note_turn_played_for(turn);
            }
        }
        None
    }

    /// Rolls or moves for the seat to act, as the computer at that level would.
    fn play_as(&mut self, level: Level, step: &Step<'_>) -> Result<Outcome, Illegal> {
        let state = self.game.state();
        // Seeded by what everybody can see, so that `easy` learns nothing of the dice.
        let mut rng =
            Xoshiro256PlusPlus::seed_from_u64(step.id.0.wrapping_add(self.game.step() as u64));
        let chosen = state
            .forced()
            .or_else(|| computer::choose(level, state, &mut rng));
        let event = chosen.map_or_else(
            || self.next_roll(state.turn(), step),
            |chosen| Event::Move(state.turn(), chosen.choice()),
        );
        let at = self.game.step();
        let outcome = self.apply(event)?;
        if let Outcome::Moved {
            seat,
            forced: false,
            ..
        } = outcome
        {
            self.note_chosen_for(seat, at);
        }
        Ok(outcome)
    }

    fn note_chosen_for(&mut self, colour: Colour, step: usize) {
        let seat = self.seats.get(colour);
        if let Some(is_away) = seat
            .filter(|seat| seat.player.level().is_none())
            .map(Seat::is_away)
            && let Some(status) = self.seats.status_mut(colour)
        {
            status.conduct.note_chosen_for(step);
            // They would have been asked, had they been there.
            if is_away {
                status.conduct.note_silence();
            }
        }
    }

    /// Whether the events from that step are as much as people can take in at once: a colour is
    /// about to move in a second turn, or there are turns enough.
    fn has_played_enough(&self, from: usize) -> bool {
        let state = self.game.state();
        let rolls = self.game.since(from).filter_map(|outcome| match outcome {
            Outcome::Moved { seat, .. } => Some((seat, true)),
            Outcome::Passed { seat, .. } => Some((seat, false)),
            _ => None,
        });
        let rolls: Vec<_> = rolls.collect();
        if rolls.last().is_some_and(|&(seat, _)| seat == state.turn()) {
            return false;
        }
        let moves_again = state.must_move() && rolls.contains(&(state.turn(), true));
        let turns = rolls.chunk_by(|one, next| one.0 == next.0).count();
        if self.is_alone() {
            turns >= MOST_TURNS_AT_ONCE_ALONE
        } else {
            moves_again || turns >= MOST_TURNS_AT_ONCE
        }
    }

    fn needs(&self, seat: &Seat<InPlay>) -> bool {
        let state = self.game.state();
        let has_a_say = if state.must_move() {
            state.forced().is_none()
        } else {
            !seat.status.auto_roll && !state.rolls_on()
        };
        has_a_say && self.is_contested_by(seat) && !seat.is_away()
    }
}
