//! A game in play, and what people do in it.

use serde::{Deserialize, Serialize};

use super::step::Step;
use super::{
    Action, Answer, Conduct, CutShort, Ended, Finished, Latecomers, Milestones, News, Options,
    Phase, Refusal, Request, Seat, Seats, Wait,
};
use crate::computer;
use crate::game::dice::Dice;
use crate::game::rules::{Colour, Event, Game, Illegal, Outcome, PerColour};
use crate::id::UserId;
use crate::time::Moment;

pub(super) const MISSES_UNTIL_AWAY: u8 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub seats: Seats<InPlay>,
    pub game: Game,
    pub commitment: String,
    pub salt: String,
    pub wait: Wait,
    pub milestones: Milestones,
    pub news: Vec<News>,
    pub latecomers: Latecomers,
    /// Whoever made the latest request, and so needs no ping if the turn stays with them.
    pub last_present: Option<Colour>,
    /// As in its table's remarks.
    pub was_restored: bool,
}

/// What a game in play keeps about a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct InPlay {
    pub auto_roll: bool,
    /// Turns in a row that ran out of time, or were played while its person was away.
    pub missed: u8,
    /// The step of the game at which its person was last asked to act. Schema 5 does not say.
    pub last_asked: Option<usize>,
    /// When this seat's vote to end the game lapses.
    pub stop_vote: Option<Moment>,
    /// Its person has asked to be forgotten, so the result will leave them out.
    #[serde(default)]
    pub forgotten: bool,
    #[serde(flatten)]
    pub conduct: Conduct,
}

impl InPlay {
    /// A person's, as the game begins.
    pub(super) fn new(options: Options, conduct: Conduct) -> Self {
        Self {
            auto_roll: options.rolls_automatically(),
            last_asked: Some(0),
            conduct,
            ..Self::default()
        }
    }

    pub(super) const fn miss_the_beginning(&mut self) {
        self.missed = MISSES_UNTIL_AWAY;
        self.conduct.note_missed_beginning();
    }
}

impl AsRef<Conduct> for InPlay {
    fn as_ref(&self) -> &Conduct {
        &self.conduct
    }
}

impl Seat<InPlay> {
    pub const fn is_away(&self) -> bool {
        self.status.missed >= MISSES_UNTIL_AWAY
    }
}

impl Play {
    pub(super) fn begin(
        seats: Seats<InPlay>,
        salt: String,
        step: &mut Step<'_>,
    ) -> Result<Box<Self>, Refusal> {
        let dice = Dice {
            salt,
            seed: step.seed.clone(),
        };
        let first = dice.first(seats.colours()).ok_or(Refusal::NotSeated)?;
        let mut play = Box::new(Self {
            game: Game::new(step.options.rules, seats.colours(), first)?,
            seats,
            commitment: dice.seed.commitment(),
            salt: dice.salt,
            wait: Wait::Automatic,
            milestones: Milestones {
                began: step.version,
                news_from: 0,
            },
            news: Vec::new(),
            latecomers: Latecomers::default(),
            last_present: None,
            was_restored: step.remarks.was_restored,
        });
        let first_person = play.contestants().map(|seat| seat.colour).next();
        play.last_present = first_person.filter(|_| play.is_alone());
        step.ping = None;
        play.carry_on(0, step);
        if !play.is_alone() {
            step.owe_ping(None);
        }
        Ok(play)
    }

    /// Whether that seat is a person's, and still has a game to play.
    pub fn is_contested_by(&self, seat: &Seat<InPlay>) -> bool {
        seat.user().is_some()
            && !self.is_vacated(seat)
            && self.game.state().playing().contains(seat.colour)
    }

    /// The seats of the people who still have a game to play.
    pub fn contestants(&self) -> impl Iterator<Item = &Seat<InPlay>> {
        self.seats.iter().filter(|seat| self.is_contested_by(seat))
    }

    /// The people's seats that the computer is playing: for the absent, and for a team's leavers.
    pub fn played_by_computer(&self) -> impl Iterator<Item = &Seat<InPlay>> {
        let playing = self.game.state().playing();
        self.seats.iter().filter(move |seat| {
            playing.contains(seat.colour) && (seat.is_away() || self.is_vacated(seat))
        })
    }

    /// Whether only one person still has a game to play.
    pub fn is_alone(&self) -> bool {
        self.contestants().count() == 1
    }

    pub(super) fn act(
        &mut self,
        request: &Request,
        step: &mut Step<'_>,
    ) -> Result<Answer, Refusal> {
        let user = request.person.id;
        let from = self.game.step();
        self.seats.rename(&request.person);
        let seat = self.seats.of(user);
        let colour = seat.map(|seat| seat.colour);
        let is_done = seat.is_ok_and(|seat| !self.is_contested_by(seat));
        let is_a_substitute = seat.is_ok_and(Seat::is_taken_over);
        // Nobody judges their own game: a moderator with a seat has one vote.
        let is_a_judge = request.moderator && self.seats.users().all(|other| other != user);
        self.last_present = colour.ok().or(self.last_present);
        let changed = |()| Answer::Changed;
        let event = match request.action {
            Action::Roll { step: Some(seen) }
            | Action::Move {
                step: Some(seen), ..
            } if seen != from => return Err(Refusal::StaleStep),
            Action::Roll { .. } | Action::Move { .. } | Action::Leave if is_done => {
                return Err(Illegal::NotPlaying(colour?).into());
            }
            Action::Roll { .. } => self.next_roll(colour?, step),
            Action::Move { selection, .. } => {
                Event::Move(colour?, selection.choice(self.game.state()))
            }
            Action::Leave if is_a_substitute => {
                self.hand_back(colour?);
                self.carry_on(from, step);
                return Ok(Answer::Changed);
            }
            Action::Leave if self.latecomers.withdraw(user).is_some() => {
                return Ok(Answer::Changed);
            }
            Action::Leave => Event::Leave(colour?),
            Action::Join(wanted) => {
                return self
                    .ask_for_seat(&request.person, wanted, step)
                    .map(changed);
            }
            Action::AskForSeat => {
                return self.ask_for_seat(&request.person, None, step).map(changed);
            }
            Action::Admit(asker) => return self.admit(user, asker, step).map(changed),
            Action::Remove(other) if is_a_judge && step.policy.has_open_seats => {
                return self.remove(other, step).map(changed);
            }
            Action::Remove(_) => return Err(Refusal::RemoveInPlay),
            Action::Stop if is_a_judge => {
                self.cut_short(CutShort::Moderator(request.person.clone()), step);
                return Ok(Answer::Changed);
            }
            Action::Finish if !self.can_finish() => return Err(Illegal::NoPlaceWon.into()),
            Action::Stop | Action::Finish if is_a_substitute => return Err(Refusal::NoVote),
            Action::Stop | Action::Finish => return self.vote(user, step).map(changed),
            Action::Hint => return self.hint(user, step),
            Action::ToggleAutoRoll => {
                let is_asked = self.wait.seat() == colour.ok();
                let status = self.seats.status_of_mut(user)?;
                status.auto_roll ^= true;
                if is_asked {
                    status.conduct.note_answer();
                }
                self.carry_on(from, step);
                return Ok(Answer::Changed);
            }
            _ => return Err(Refusal::AlreadyBegun),
        };
        self.seats.status_of_mut(user)?.conduct.note_answer();
        self.take(user, event, step).map(changed)
    }

    /// Takes that person's roll, move or leaving, and carries the game on.
    pub(super) fn take(
        &mut self,
        user: UserId,
        event: Event,
        step: &mut Step<'_>,
    ) -> Result<(), Refusal> {
        let from = self.game.step();
        let is_leaving = matches!(event, Event::Leave(_));
        let outcome = self
            .apply(event)
            .map_err(|illegal| match (illegal, event) {
                (Illegal::WhichDie(piece), Event::Move(_, choice)) if choice.partner.is_some() => {
                    Refusal::WhichDieForPair(piece)
                }
                _ => illegal.into(),
            })?;
        let status = self.seats.status_of_mut(user)?;
        status.missed = 0;
        if status.conduct.owner.is_some() && matches!(outcome, Outcome::Moved { forced: false, .. })
        {
            status.conduct.note_chosen_for(from);
        }
        status.stop_vote.take_if(|_| is_leaving);
        step.ping.take_if(|ping| ping.seat.is_none());
        // Before anything more is played: with nobody left, computers would play it to the end.
        self.judge_vote(step);
        self.carry_on(from, step);
        Ok(())
    }

    /// The phase after a change: still in play, or ended with the seed revealed.
    pub(super) fn into_phase(mut self: Box<Self>, step: &mut Step<'_>) -> Phase {
        self.judge_vote(step);
        if !self.game.is_over() {
            self.drop_lapsed_requests(step.now);
            return Phase::Play(self);
        }
        step.restart_clock();
        step.ping = None;
        let was_given_up = matches!(
            step.cut_short,
            Some(CutShort::Abandoned | CutShort::Replaced(_))
        );
        if self.seats.players().people().count() > 1 && !was_given_up {
            step.owe_ping(None);
        }
        let forgotten: Vec<_> = self.forgotten().collect();
        let mut ended = Ended {
            finished: Finished {
                id: step.id,
                options: step.options,
                seats: self.seats.with_status(|seat| seat.status.conduct.clone()),
                dice: self.dice(step),
                game: self.game,
                was_restored: self.was_restored,
                hides_salt: step.removals.cover_the_salt(),
                removed: step.removals.removed.clone(),
            },
            milestones: self.milestones,
            cut_short: step.cut_short.take(),
            ratings: PerColour::default(),
            rivalry: None,
        };
        for user in forgotten {
            ended.forget(user);
        }
        Phase::Ended(Box::new(ended))
    }

    pub(super) fn dice(&self, step: &Step<'_>) -> Dice {
        Dice {
            salt: self.salt.clone(),
            seed: step.seed.clone(),
        }
    }

    fn hint(&mut self, user: UserId, step: &Step<'_>) -> Result<Answer, Refusal> {
        let state = self.game.state();
        let colour = self.seats.of(user)?.colour;
        step.options.allow_hints(self.seats.players())?;
        if colour != state.turn() {
            return Err(Illegal::OutOfTurn(state.turn()).into());
        }
        let hint = computer::hint(state).ok_or(Illegal::MustRoll)?;
        let conduct = &mut self.seats.status_of_mut(user)?.conduct;
        conduct.note_hint(self.game.step());
        Ok(Answer::Hint(hint))
    }
}
