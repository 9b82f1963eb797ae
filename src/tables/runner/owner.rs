//! The task that owns one channel's table.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{Instant, sleep};

use super::decide::{Case, Verdict};
use super::{Enquiry, Handle, Hub, Job};
use crate::discord::api::{Interaction, Responder};
use crate::discord::board_sync::{BoardSync, ButtonState, ChannelProblem, Input};
use crate::discord::commands::intent::Intent;
use crate::discord::dispatch::double_tap::Taps;
use crate::discord::view::{self, Note};
use crate::game::rules::Illegal;
use crate::id::Venue;
use crate::language::Language;
use crate::tables::store::{Board, Error};
use crate::tables::table::{Answer, Refusal, Table};
use crate::time::Moment;

/// A table leaves memory once nothing has happened for this long and nothing is due as soon.
const IDLE: Duration = Duration::from_mins(2);
/// The wait before a deadline is tried again, while the database or the gateway is down.
const RETRY: Duration = Duration::from_secs(2);
/// Each retry means that another process wrote first.
const ATTEMPTS: usize = 4;

pub(super) fn spawn(hub: Arc<Hub>, venue: Venue) -> Handle {
    let ((jobs, inbox), (report, problems)) =
        (mpsc::unbounded_channel(), mpsc::unbounded_channel());
    let board_sync = BoardSync::spawn(
        venue.channel,
        hub.services.client.clone(),
        hub.services.store.clone(),
        report,
        &hub.tasks,
    );
    let now = hub.services.clock.now();
    let owner = Owner {
        hub: hub.clone(),
        venue,
        board_sync: board_sync.clone(),
        table: None,
        is_current: false,
        stored_board: None,
        taps: Taps::default(),
        active_at: now,
        not_before: now,
    };
    hub.tasks.spawn(owner.run(inbox, problems));
    Handle { jobs, board_sync }
}

struct Owner {
    hub: Arc<Hub>,
    venue: Venue,
    board_sync: BoardSync,
    table: Option<Arc<Table>>,
    /// Whether `table` is believed to be what the store has.
    is_current: bool,
    /// What the store said of its board, for as long as the board sync has yet to hear of it.
    stored_board: Option<Board>,
    taps: Taps,
    active_at: Moment,
    not_before: Moment,
}

impl Owner {
    async fn run(
        mut self,
        mut jobs: mpsc::UnboundedReceiver<Box<Job>>,
        mut problems: mpsc::UnboundedReceiver<ChannelProblem>,
    ) {
        loop {
            // The work is boxed, so that ten thousand waiting tables do not each hold room for it.
            tokio::select! {
                biased;
                Some(problem) = problems.recv() => Box::pin(self.work(Job::ChannelProblem(problem))).await,
                job = jobs.recv() => match job {
                    Some(job) => Box::pin(self.work(*job)).await,
                    None => return,
                },
                () = sleep(self.alarm() - self.now()) => {
                    if !self.is_idle() {
                        Box::pin(self.tick()).await;
                    } else {
                        // Under the lock, so that no job can arrive between the look and the leaving.
                        let mut owners = self.hub.owners();
                        if jobs.is_empty() {
                            owners.remove(&self.venue.channel);
                            return;
                        }
                    }
                }
            }
        }
    }

    fn now(&self) -> Moment {
        self.hub.services.clock.now()
    }

    fn alarm(&self) -> Moment {
        let due = match &self.table {
            _ if !self.is_current => self.now(),
            Some(table) => table.wake_at().min(self.active_at + IDLE),
            None => self.active_at + RETRY,
        };
        due.max(self.not_before)
    }

    fn is_idle(&self) -> bool {
        let now = self.now();
        let has_nothing_to_do =
            |table: &Arc<Table>| now - self.active_at >= IDLE && table.wake_at() - now >= IDLE;
        self.is_current
            && !self.board_sync.is_busy()
            && self.table.as_ref().is_none_or(has_nothing_to_do)
    }

    async fn tick(&mut self) {
        let now = self.now();
        let is_due = self
            .table
            .as_ref()
            .is_some_and(|table| table.wake_at() <= now)
            && self.hub.pulse.is_beating(self.venue, now);
        let done = match &self.table {
            _ if !self.is_current => self.load().await.map(drop),
            Some(table) if is_due => self
                .commit(table.woken(now))
                .await
                .map(|()| self.show(None)),
            Some(table) if table.wake_at() > now => return self.active_at = now,
            _ => return self.not_before = now + RETRY,
        };
        if let Err(error @ (Error::Database(_) | Error::TimedOut | Error::Damaged(_))) = done {
            tracing::warn!(channel = %self.venue.channel, %error, "a deadline must wait for the database");
            self.not_before = self.now() + RETRY;
        }
    }

    async fn work(&mut self, job: Job) {
        match job {
            Job::Interact(responder, intent) => self.interact(responder, &intent).await,
            Job::Open(interaction, requested, report) => {
                let opened = matches!(
                    self.settle(&interaction, &Intent::Open(requested)).await,
                    Ok(Verdict::Table(_))
                );
                self.show(None);
                report.send(opened).ok();
            }
            Job::ChannelProblem(problem) => {
                if let Err(error) = self.suffer(problem).await {
                    tracing::warn!(channel = %self.venue.channel, %error, "cannot close or pause a table; its clock will");
                }
            }
            Job::Rouse => {}
        }
    }

    async fn suffer(&mut self, problem: ChannelProblem) -> Result<(), Error> {
        self.load().await?;
        let next = self.table.as_ref().and_then(|table| match problem {
            ChannelProblem::Gone => table.stopped(self.now()),
            ChannelProblem::Unreachable => table.paused(self.now()),
        });
        if next.is_some() {
            self.commit(next).await?;
            self.show(None);
        }
        Ok(())
    }

    async fn interact(&mut self, responder: Responder, intent: &Intent) {
        let (interaction, now) = (responder.interaction.clone(), self.now());
        self.active_at = now;
        if self
            .table
            .as_ref()
            .is_some_and(|table| table.has_handled(interaction.token.interaction))
        {
            return responder.abandon();
        }
        if self.taps.is_repeat(&interaction, now) {
            self.hub.tasks.spawn(responder.acknowledge());
            return;
        }
        let verdict = self.settle(&interaction, intent).await.unwrap_or_else(|error| {
            tracing::error!(channel = %self.venue.channel, %error, "cannot act on an interaction");
            Verdict::Note(Note::NothingChanged)
        });
        if matches!(verdict, Verdict::Table(Answer::Changed) | Verdict::Ask(_)) {
            self.taps.note(&interaction, now);
        }
        self.board_sync
            .send(Input::Interacted(interaction.restrictions));
        if let (&Intent::Act(Some(game), _), Some(click)) = (intent, &interaction.click) {
            let button = match verdict {
                Verdict::Refused(Refusal::AlreadyBegun) => ButtonState::FromLobby,
                Verdict::Refused(Refusal::StaleStep | Refusal::Illegal(Illegal::Over)) => {
                    ButtonState::Stale
                }
                _ => ButtonState::Current,
            };
            self.board_sync.send(Input::Clicked {
                game,
                message: click.message,
                button,
            });
        }
        self.answer(responder, verdict).await;
    }

    async fn answer(&self, responder: Responder, verdict: Verdict) {
        if let Verdict::Table(Answer::Changed | Answer::Unchanged) = verdict {
            return self.show(Some(responder));
        }
        // Even a refusal can have brought somebody back.
        self.show(None);
        let local_language = self.local_language().await;
        let (table, language) = (
            self.table.as_deref(),
            responder.interaction.language(local_language),
        );
        let link = self.link();
        let message = match (verdict, table) {
            (Verdict::Duplicate, _) => return responder.abandon(),
            (Verdict::Ask(query), _) => {
                let table = self.table.clone().filter(|table| !table.is_over());
                self.hub
                    .services
                    .enquiries
                    .send(Enquiry {
                        query,
                        responder,
                        table,
                        local_language,
                    })
                    .ok();
                return;
            }
            (Verdict::Refused(refusal), _) => {
                view::refusal(language, refusal, table, link.as_deref())
            }
            (Verdict::Note(note), _) => note.with_link(
                language,
                link.as_deref().filter(|_| note == Note::UnknownControl),
            ),
            (Verdict::Table(Answer::Hint(hint)), Some(table)) => view::hint(language, table, &hint),
            (Verdict::Busy(requested), Some(table)) => view::busy(
                language,
                table,
                link.as_deref(),
                requested,
                responder.interaction.can_open_thread,
            ),
            (Verdict::Table(_) | Verdict::Busy(_) | Verdict::Again, _) => {
                Note::Unavailable.message(language)
            }
        };
        self.hub.tasks.spawn(responder.reply(message));
    }

    fn link(&self) -> Option<String> {
        let game = self.table.as_ref()?.id;
        let stored = || {
            self.stored_board
                .filter(|board| board.game == game)?
                .message
        };
        Some(view::link(
            self.venue,
            self.board_sync.live_message().or_else(stored)?,
        ))
    }

    async fn local_language(&self) -> Option<Language> {
        match self.table.as_ref().filter(|table| !table.is_over()) {
            Some(table) => Some(table.language()),
            None if self.is_current => self.hub.services.defaults(self.venue).await.ok()?.language,
            None => None,
        }
    }

    /// Decides an intent against the stored table, and commits what it changes.
    async fn settle(
        &mut self,
        interaction: &Interaction,
        intent: &Intent,
    ) -> Result<Verdict, Error> {
        for _ in 0..ATTEMPTS {
            let was_remembered = self.is_current;
            if !was_remembered {
                self.load().await?;
            }
            let case = Case {
                services: &self.hub.services,
                venue: self.venue,
                table: self.table.as_deref(),
                interaction,
            };
            let (next, verdict) = case.decide(intent).await?;
            if next.is_none() {
                // A write is checked against the store, and so is an answer that makes none.
                if was_remembered && self.load().await.unwrap_or(false) {
                    continue;
                }
                return Ok(verdict);
            }
            match self.commit(next).await {
                Ok(()) if matches!(verdict, Verdict::Again) => self.show(None),
                Ok(()) => return Ok(verdict),
                Err(Error::Conflict) => {}
                Err(error) => {
                    // It may be only the database's answer that was lost.
                    self.load().await?;
                    let landed = self
                        .table
                        .as_ref()
                        .is_some_and(|table| table.has_handled(interaction.token.interaction));
                    return if landed { Ok(verdict) } else { Err(error) };
                }
            }
        }
        Err(Error::Conflict)
    }

    /// Reads the table from the store, and says whether it differs from the one in memory.
    async fn load(&mut self) -> Result<bool, Error> {
        let stored = self.hub.services.store.load(self.venue.channel).await?;
        self.is_current = true;
        self.stored_board = stored.as_ref().map(|&(_, board)| board);
        if stored.as_ref().map(|(table, _)| table) == self.table.as_deref() {
            return Ok(false);
        }
        self.table = stored.map(|(table, board)| {
            let table = Arc::new(table);
            self.board_sync.send(Input::Loaded(table.clone(), board));
            table
        });
        Ok(true)
    }

    async fn commit(&mut self, next: Option<Table>) -> Result<(), Error> {
        let started = Instant::now();
        self.is_current = false;
        self.hub
            .services
            .store
            .commit(self.table.as_deref(), next.as_ref())
            .await?;
        metrics::histogram!("ludo_commit_seconds").record(started.elapsed());
        self.is_current = true;
        self.table = next.map(Arc::new);
        self.active_at = self.now();
        Ok(())
    }

    fn show(&self, responder: Option<Responder>) {
        if let Some(table) = &self.table {
            self.board_sync.send(Input::Show(table.clone(), responder));
        }
    }
}
