//! A table with its secret, and how one version of it leads to the next.

use std::collections::VecDeque;
use std::ops::Deref;
use std::sync::Arc;

use super::{
    Action, Answer, Closure, CutShort, Options, Phase, Ping, Policy, Refusal, Remarks, Removals,
    Request, Table,
};
use crate::game::dice::Seed;
use crate::game::rules::{Colour, Colours, Illegal};
use crate::id::{ChannelId, GameId, Install, RequestId, UserId, Venue};
use crate::time::Moment;

/// How many requests a table remembers having handled.
const REMEMBERED_REQUESTS: usize = 8;

/// A table and the seed of its dice. Only the table's owner and the store hold one.
#[derive(Clone, Debug, PartialEq)]
pub struct SeededTable {
    pub(super) table: Arc<Table>,
    /// `None` once the table is over and has nothing left to roll.
    pub(super) seed: Option<Seed>,
}

/// One change in the making: what a lobby and a game both read and may change.
#[derive(Clone)]
pub(super) struct Step<'a> {
    pub id: GameId,
    pub venue: Venue,
    pub install: Install,
    pub parent: Option<ChannelId>,
    /// The version that this change makes.
    pub version: u64,
    pub seed: &'a Seed,
    pub now: Moment,
    pub since: Moment,
    pub options: Options,
    pub remarks: Remarks,
    pub removals: Removals,
    pub policy: Policy,
    pub ping: Option<Ping>,
    /// Set if this change ends a game before its time.
    pub cut_short: Option<CutShort>,
}

impl Step<'_> {
    pub const fn restart_clock(&mut self) {
        self.since = self.now;
    }

    pub const fn close(&mut self, why: Closure) -> Phase {
        self.restart_clock();
        self.ping = None;
        Phase::Closed(why)
    }

    pub fn into_table(self, phase: Phase, handled: VecDeque<RequestId>) -> SeededTable {
        let table = Arc::new(Table {
            id: self.id,
            venue: self.venue,
            install: self.install,
            parent: self.parent,
            policy: self.policy,
            version: self.version,
            since: self.since,
            options: self.options,
            remarks: self.remarks,
            removals: self.removals,
            phase,
            ping: self.ping,
            handled,
        });
        let seed = (!table.is_over()).then(|| self.seed.clone());
        SeededTable { table, seed }
    }

    pub const fn owe_ping(&mut self, seat: Option<Colour>) {
        self.ping = Some(Ping {
            version: self.version,
            seat,
            except: Colours::NONE,
        });
    }

    pub const fn spare_from_ping(&mut self, seats: Colours) {
        if let Some(ping) = &mut self.ping {
            ping.except = seats;
        }
    }
}

impl Deref for SeededTable {
    type Target = Table;

    fn deref(&self) -> &Table {
        &self.table
    }
}

impl SeededTable {
    /// The table without its seed, for anybody to see.
    pub fn shared(&self) -> Arc<Table> {
        self.table.clone()
    }

    /// The same table, its present wait having begun at that moment.
    pub fn waiting_since(mut self, since: Moment) -> Self {
        Arc::make_mut(&mut self.table).since = since;
        self
    }

    /// The same table under what its server now says about hints.
    pub fn with_hints_forbidden(mut self, hints_forbidden: bool) -> Self {
        Arc::make_mut(&mut self.table).options.hints_forbidden = hints_forbidden;
        self
    }

    /// The same table as the next in that one's channel. If that is a thread which was opened for
    /// a busy channel, latecomers from there can then find this table too.
    pub fn following(mut self, last: Option<&Table>) -> Self {
        if let Some(last) = last {
            let table = Arc::make_mut(&mut self.table);
            table.parent = table.parent.or(last.parent);
            // A thread keeps its name from table to table, until a removal takes that away.
            if !last.removals.cover_the_threads_name() {
                let namesake = &mut table.removals.thread_named_after;
                *namesake = namesake.or(last.removals.thread_named_after);
            }
            table.policy.has_own_thread |= last.policy.has_own_thread;
        }
        self
    }

    pub fn without_ping(mut self) -> Self {
        Arc::make_mut(&mut self.table).ping = None;
        self
    }

    /// Decides a request. Even one that is refused shows that its sender is present.
    pub fn decide(
        &self,
        request: &Request,
        now: Moment,
    ) -> (Option<Self>, Result<Answer, Refusal>) {
        let present = self.taken_back(request, now);
        let present = present.or_else(|| self.with_present(request.person.id, request.id, now));
        let current = present.as_ref().unwrap_or(self);
        match current.act(request, self.version + 1, now) {
            Ok((Some(next), answer)) => (Some(next), Ok(answer)),
            Ok((None, answer)) => (present, Ok(answer)),
            Err(refusal) => (present, Err(refusal)),
        }
    }

    /// The table once that person has shown that they are here, if it makes a difference: it
    /// brings them back if they were away, and resumes their paused game.
    pub fn with_present(&self, user: UserId, request: RequestId, now: Moment) -> Option<Self> {
        let mut play = self.play().filter(|play| play.misses(user))?.clone();
        let mut step = self.step(now)?;
        play.welcome_back(user, &mut step);
        let phase = Box::new(play).into_phase(&mut step);
        Some(self.after(step, phase, Some(request)))
    }

    /// Any request to the table takes its sender's seat back from a substitute. Being about the
    /// channel does not, since it ends the substitute's game.
    fn taken_back(&self, request: &Request, now: Moment) -> Option<Self> {
        let (user, play) = (request.person.id, self.play()?);
        let seat = play
            .on_loan()
            .find(|seat| seat.owning_user() == Some(user))?;
        let (mut play, mut step) = (Box::new(play.clone()), self.step(now)?);
        play.take_back(seat.colour, user, &mut step);
        let phase = play.into_phase(&mut step);
        Some(self.after(step, phase, Some(request.id)))
    }

    fn act(
        &self,
        request: &Request,
        version: u64,
        now: Moment,
    ) -> Result<(Option<Self>, Answer), Refusal> {
        if request.game.is_some_and(|game| game != self.id) {
            return Err(Refusal::EarlierGame);
        }
        let step = self.step(now).map(|step| Step { version, ..step });
        let (phase, answer, step) = match (&self.phase, step) {
            (Phase::Closed(_), _) => return Err(Refusal::NoGame),
            _ if request.action == Action::Show => return Ok((None, Answer::Unchanged)),
            (Phase::ReadyCheck(check), Some(mut step)) => {
                let phase = check.clone().act(request, &mut step)?;
                (phase, Answer::Changed, step)
            }
            (Phase::Lobby(lobby), Some(mut step)) => {
                let phase = lobby.clone().act(request, &mut step)?;
                (phase, Answer::Changed, step)
            }
            _ if request.is_for_the_lobby() => return Err(Refusal::AlreadyBegun),
            _ if matches!(request.action, Action::Join(_) | Action::AskForSeat)
                && self.has_a_game_for(request.person.id) =>
            {
                return Ok((None, Answer::Unchanged));
            }
            (Phase::Play(play), Some(mut step)) => {
                let mut play = play.clone();
                let answer = play.act(request, &mut step)?;
                (play.into_phase(&mut step), answer, step)
            }
            _ => return Err(Illegal::Over.into()),
        };
        Ok((Some(self.after(step, phase, Some(request.id))), answer))
    }

    /// The start of a change, unless the table is over.
    pub(super) fn step(&self, now: Moment) -> Option<Step<'_>> {
        Some(Step {
            id: self.id,
            venue: self.venue,
            install: self.install,
            parent: self.parent,
            version: self.version + 1,
            seed: self.seed.as_ref()?,
            now,
            since: self.since,
            options: self.options,
            remarks: self.remarks,
            removals: self.removals.clone(),
            policy: self.policy,
            ping: self.ping,
            cut_short: None,
        })
    }

    /// The table that a change makes, remembering the request that caused it.
    pub(super) fn after(&self, step: Step<'_>, phase: Phase, cause: Option<RequestId>) -> Self {
        let mut handled = self.handled.clone();
        handled.extend(cause.filter(|&request| !self.has_handled(request)));
        if handled.len() > REMEMBERED_REQUESTS {
            handled.pop_front();
        }
        step.into_table(phase, handled)
    }
}
