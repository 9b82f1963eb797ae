//! What a proposal comes to in a channel, whether or not the channel has a table.

use super::{Tables, Unfulfilled};
use crate::blocking::off_the_workers;
use crate::db::Error;
use crate::game::rules::Illegal;
use crate::id::{GameId, RequestId, UserId, Venue};
use crate::tables::table::{
    Action, Answer, CutShort, Invite, Opening, Play, Refusal, Request, Ruling, SeededTable,
    StartOptions, Surroundings, Table,
};

/// A request to a channel, of any of the kinds that [`super::Tables`] takes.
pub enum Proposal {
    Act(Request),
    Open {
        opening: Opening,
        requested: StartOptions,
        replacing: Option<GameId>,
        invite: Option<Invite>,
    },
    Rematch {
        opening: Opening,
        of: GameId,
        may_ping: bool,
    },
    Present {
        request: RequestId,
        user: UserId,
    },
    Rule(GameId, Ruling),
}

impl Proposal {
    /// `None` if nobody is waiting to be shown its effect. Such a proposal can safely be repeated.
    pub const fn request(&self) -> Option<RequestId> {
        match self {
            Self::Act(request) => Some(request.id),
            Self::Open { opening, .. } | Self::Rematch { opening, .. } => Some(opening.request),
            Self::Present { request, .. } => Some(*request),
            Self::Rule(..) => None,
        }
    }

    pub fn was_handled_by(&self, table: Option<&SeededTable>) -> bool {
        let both = table.zip(self.request());
        both.is_some_and(|(table, request)| table.has_handled(request))
    }
}

pub enum Decision {
    /// The next table if it changes, and the answer once that is committed.
    Final(Option<SeededTable>, Result<Answer, Unfulfilled>),
    /// This change only clears the way. Once it is committed, the proposal is decided again.
    Preliminary(SeededTable),
}

impl Decision {
    const FAILED: Self = Self::Final(None, Err(Unfulfilled::Failed));

    fn refused(refusal: Refusal) -> Self {
        Self::Final(None, Err(Unfulfilled::Refused(refusal)))
    }
}

/// A channel as its owner knows it.
pub struct Channel<'a> {
    pub tables: &'a Tables,
    pub venue: Venue,
    pub table: Option<&'a SeededTable>,
}

impl Channel<'_> {
    pub async fn decide(&self, proposal: &Proposal) -> Result<Decision, Error> {
        if proposal.was_handled_by(self.table) {
            return Ok(Decision::Final(None, Err(Unfulfilled::Repeated)));
        }
        Ok(match proposal {
            Proposal::Act(request) => self.act(request).await?,
            Proposal::Open {
                opening,
                requested,
                replacing,
                invite,
            } => {
                self.open(opening, *requested, *replacing, invite.as_ref())
                    .await?
            }
            Proposal::Rematch {
                opening,
                of,
                may_ping,
            } => self.rematch(opening, *of, *may_ping).await?,
            Proposal::Present { request, user } => {
                Decision::Final(self.with_present(*user, *request), Ok(Answer::Unchanged))
            }
            &Proposal::Rule(game, ruling) => {
                let table = self.table.filter(|table| table.id == game);
                let now = self.tables.now();
                let next = table.and_then(|table| stepping(table, || table.ruled(ruling, now)));
                Decision::Final(next, Ok(Answer::Unchanged))
            }
        })
    }

    async fn act(&self, request: &Request) -> Result<Decision, Error> {
        let Some(mut table) = self.table.cloned() else {
            let refusal = request
                .game
                .map_or(Refusal::NoGame, |_| Illegal::Over.into());
            return Ok(Decision::refused(refusal));
        };
        // The server may have changed its mind since the table was opened.
        if table.lobby().is_some() || request.action == Action::Hint {
            let defaults = self.tables.defaults(self.venue).await?;
            table = table.with_hints_forbidden(defaults.hints_forbidden);
        }
        let (next, answer) = stepping(&table, || table.decide(request, self.tables.now()));
        Ok(Decision::Final(next, answer.map_err(Unfulfilled::Refused)))
    }

    async fn open(
        &self,
        opening: &Opening,
        requested: StartOptions,
        replacing: Option<GameId>,
        invite: Option<&Invite>,
    ) -> Result<Decision, Error> {
        let Some(surroundings) = self.surroundings().await? else {
            return Ok(Decision::FAILED);
        };
        let new = SeededTable::open(opening, requested, &surroundings);
        let new = match invite {
            Some(invite) => new.and_then(|new| new.inviting(invite)),
            None => new,
        };
        Ok(match self.table_in_use().filter(|_| new.is_ok()) {
            None => self.opened(new),
            // Resuming a paused game would take away the chance to replace it.
            Some(old) if old.may_be_replaced_by(opening.host.id, surroundings.now) => old
                .cut_short(CutShort::Replaced(opening.host.clone()), surroundings.now)
                .filter(|_| replacing == Some(old.id))
                .map_or(
                    Decision::refused(Refusal::ChannelTaken { may_replace: true }),
                    Decision::Preliminary,
                ),
            Some(_) => self.refuse_host(opening, Refusal::ChannelTaken { may_replace: false }),
        })
    }

    async fn rematch(
        &self,
        opening: &Opening,
        of: GameId,
        may_ping: bool,
    ) -> Result<Decision, Error> {
        if let Some(table) = self.table_in_use() {
            if table.lobby().and_then(|lobby| lobby.rematch_of) != Some(of) {
                return Ok(self.refuse_host(opening, Refusal::EarlierGame));
            }
            let ready = Request {
                id: opening.request,
                person: opening.host.clone(),
                moderator: false,
                game: None,
                action: Action::Ready { seen: 1 },
            };
            return self.act(&ready).await;
        }
        let Some(last) = self.tables.finished(self.venue.channel, Some(of)).await? else {
            return Ok(Decision::refused(Refusal::NoFinishedGame));
        };
        let Some(surroundings) = self.surroundings().await? else {
            return Ok(Decision::FAILED);
        };
        let new = SeededTable::rematch(opening, &last, &surroundings);
        Ok(self.opened(new.map(|new| if may_ping { new } else { new.without_ping() })))
    }

    fn opened(&self, new: Result<SeededTable, Refusal>) -> Decision {
        let last = self.table.map(|last| &**last);
        new.map_or_else(Decision::refused, |new| {
            Decision::Final(Some(new.following(last)), Ok(Answer::Changed))
        })
    }

    /// Refuses to open a table, and notes that whoever asked is present at the one in use.
    fn refuse_host(&self, opening: &Opening, refusal: Refusal) -> Decision {
        let next = self.with_present(opening.host.id, opening.request);
        Decision::Final(next, Err(Unfulfilled::Refused(refusal)))
    }

    fn with_present(&self, user: UserId, request: RequestId) -> Option<SeededTable> {
        self.table?.with_present(user, request, self.tables.now())
    }

    fn table_in_use(&self) -> Option<&SeededTable> {
        self.table.filter(|table| !table.is_over())
    }

    /// `None` if no seed can be drawn.
    async fn surroundings(&self) -> Result<Option<Surroundings>, Error> {
        let defaults = self.tables.defaults(self.venue).await?;
        Ok(self.tables.draw_seed().map(|seed| Surroundings {
            venue: self.venue,
            defaults,
            seed,
            now: self.tables.now(),
        }))
    }
}

/// Runs a step of that table. With computers at it, they think for milliseconds, and play the whole
/// rest of the game once its last person has finished or left.
pub fn stepping<T>(table: &Table, step: impl FnOnce() -> T) -> T {
    let has_a_computer = |play: &Play| {
        let is_handed_over = |colour| play.game.rules().teams && play.game.has_left(colour);
        let mut seats = play.seats.iter();
        seats.any(|seat| {
            seat.user().is_none() || seat.is_taken_over() || is_handed_over(seat.colour)
        })
    };
    if table.play().is_some_and(has_a_computer) {
        off_the_workers(step)
    } else {
        step()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::time::Duration;

    use super::*;
    use crate::tables::table::tests::begun;

    #[tokio::test(flavor = "multi_thread", worker_threads = 1)]
    async fn other_tasks_run_while_a_game_with_computers_is_stepped() {
        let requested = StartOptions {
            computers: Some(2),
            ..StartOptions::default()
        };
        let stepped = tokio::spawn(async move {
            let (sender, other_task) = mpsc::channel();
            tokio::spawn(async move { sender.send(()) });
            // Only a failing test waits this long.
            let wait = || other_task.recv_timeout(Duration::from_secs(20));
            stepping(&begun(1, 1, requested), wait)
        });
        assert_eq!(stepped.await.unwrap(), Ok(()));
    }
}
