//! The task that moves one contest on: it counts results, finds threads and opens tables. It can
//! be stopped between any two steps, since each one starts from what is stored.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Duration;

use tokio::time::{Instant, timeout_at};

use super::{Contests, Progress, RETRY, ThreadError};
use crate::contests::contest::{Cancelled, Contest, Match, Stage};
use crate::db::Error;
use crate::id::{ChannelId, ContestId, GameId};
use crate::mailboxes::Inbox;
use crate::tables::Unfulfilled;
use crate::tables::table::{Finished, Refusal, Ruling, Table};

/// Nothing tells of a table that is set aside as damaged, or of another process's change.
const LOOK_EVERY: Duration = Duration::from_mins(1);
/// The wait after a new thread is refused, while tables take turns in the old ones.
const AFTER_REFUSAL: Duration = Duration::from_mins(1);
/// How often a pick-up game that has no thread looks whether the channel is free.
const LOOK_FOR_ROOM_EVERY: Duration = Duration::from_secs(5);
/// A pick-up game does not wait longer than this for a thread, if the channel is free.
const LONGEST_WAIT_FOR_A_THREAD: Duration = Duration::from_secs(10);
/// A game that has been paused for this long gives the channel up to people who have no thread.
const ABANDONED_AFTER: Duration = Duration::from_mins(1);
/// Time to hear that a game was stopped because the contest's channel or server has gone.
const BEFORE_A_TITLE_FOR_A_STOPPED_GAME: Duration = Duration::from_secs(10);

pub struct Driver {
    contests: Arc<Contests>,
    id: ContestId,
    /// Whether the next thread may have been made already, by this process or the last.
    thread_may_exist: bool,
    open_thread_at: Instant,
    reopen_thread_at: Instant,
    /// When each stopped game that would make a champion is to be counted.
    held_back: HashMap<GameId, Instant>,
}

/// Why a driver stops before it has nothing left to do.
enum Halt {
    /// The contest has ended, or is no longer stored.
    Done,
    Store(Error),
    TableNotStored,
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Store(error)
    }
}

impl Driver {
    pub fn new(contests: Arc<Contests>, id: ContestId) -> Self {
        Self {
            contests,
            id,
            thread_may_exist: true,
            open_thread_at: Instant::now(),
            reopen_thread_at: Instant::now(),
            held_back: HashMap::new(),
        }
    }

    pub async fn run(mut self, mut inbox: Inbox<()>) {
        loop {
            while inbox.try_recv().is_some() {}
            let caught_up = self.catch_up().await;
            let drivers = &self.contests.drivers;
            let next = match caught_up {
                Ok(next) => next,
                Err(Halt::Done) if drivers.remove_if_empty(self.id, &inbox, || ()) => return,
                Err(Halt::Done) => continue,
                Err(Halt::Store(error)) => {
                    tracing::warn!(contest = %self.id, %error, "a contest must wait for the database");
                    Instant::now() + RETRY
                }
                Err(Halt::TableNotStored) => Instant::now() + RETRY,
            };
            if timeout_at(next, inbox.recv()).await == Ok(None) {
                return;
            }
        }
    }

    /// Does all that can be done now, and says when to look again.
    async fn catch_up(&mut self) -> Result<Instant, Halt> {
        let mut contest = self.change(|_| ()).await?;
        let games: Vec<_> = contest.matches.iter().map(|table| table.game).collect();
        for game in games {
            contest = self.follow(contest, game).await?;
        }
        self.held_back
            .retain(|&game, _| contest.matches.get(game).is_some());
        let held_back = self.held_back.values().copied();
        let mut next = held_back.fold(Instant::now() + LOOK_EVERY, Instant::min);
        while let Some(game) = contest.matches.first_planned().map(|table| table.game) {
            let free_thread = contest.matches.free_thread();
            let not_before = free_thread.map_or(self.open_thread_at, |_| self.reopen_thread_at);
            let is_too_long = not_before > Instant::now() + LONGEST_WAIT_FOR_A_THREAD;
            let needs_the_channel = contest
                .pickup()
                .is_some_and(|it| !it.has_threads || is_too_long);
            contest = match free_thread {
                _ if needs_the_channel => {
                    let channel = contest.channel;
                    let in_use = self.contests.tables.peek(contest.venue(channel)).await?;
                    // The last table there may have closed, and yet to be counted.
                    if in_use.is_some_and(|table| !self.is_abandoned(&table))
                        || contest
                            .matches
                            .iter()
                            .any(|it| it.stage.thread() == Some(channel))
                    {
                        next = next.min(Instant::now() + LOOK_FOR_ROOM_EVERY);
                        break;
                    }
                    self.place(channel).await?
                }
                _ if not_before > Instant::now() => {
                    next = next.min(not_before);
                    break;
                }
                Some(thread) => self.reuse_thread(contest, thread).await?,
                None => self.open_thread(contest).await?,
            };
            contest = self.follow(contest, game).await?;
        }
        let is_placed = |stage| matches!(stage, Stage::Placed(_));
        if contest.matches.iter().any(|table| is_placed(table.stage)) {
            return Ok(Instant::now());
        }
        let now = self.contests.tables.now();
        let due = contest
            .wake_at()
            .map(|due| Instant::now() + (due - now).min(LOOK_EVERY));
        Ok(due.map_or(next, |due| due.min(next)))
    }

    /// Brings what the contest says of one table up to date, and opens it if it is yet to be.
    async fn follow(&mut self, contest: Contest, game: GameId) -> Result<Contest, Halt> {
        let Some(table) = contest.matches.get(game) else {
            return Ok(contest);
        };
        let now = self.contests.tables.now();
        match (table.stage, self.contests.progress(&contest, table).await?) {
            (_, Progress::Ended(finished)) if self.holds_back(&contest, &finished) => Ok(contest),
            (_, Progress::Ended(finished)) => {
                self.change(|contest| contest.decide(game, Some(&finished), now))
                    .await
            }
            (Stage::Open(_), Progress::Absent) => {
                self.change(|contest| contest.decide(game, None, now)).await
            }
            (Stage::Placed(thread), Progress::Absent) => self.open_table(game, thread).await,
            (_, Progress::InUse(in_use)) => self.agree_on_seats(&contest, table, &in_use).await,
            (Stage::Planned, Progress::Absent) => Ok(contest),
        }
    }

    /// Frees the seats of those who have withdrawn, and takes in those who have left the table.
    async fn agree_on_seats(
        &self,
        contest: &Contest,
        planned: &Match,
        table: &Table,
    ) -> Result<Contest, Halt> {
        for user in contest.to_remove(table) {
            self.rule(contest, planned, Ruling::Remove(user)).await?;
        }
        for user in contest.to_unseat(planned, table) {
            self.rule(contest, planned, Ruling::Unseat(user)).await?;
        }
        let now = self.contests.tables.now();
        let step = |contest: &mut Contest| {
            contest.matches.note_open(table.id);
            contest.note_progress(table, now);
        };
        let mut after = contest.clone();
        step(&mut after);
        if after.is_walkover(table) {
            self.rule(contest, planned, Ruling::Walkover).await?;
        }
        if after == *contest {
            return Ok(after);
        }
        self.change(step).await
    }

    fn holds_back(&mut self, contest: &Contest, finished: &Finished) -> bool {
        let now = self.contests.tables.now();
        let mut after = contest.clone();
        after.decide(finished.id, Some(finished), now);
        after.advance(now);
        if !finished.result().is_stopped() || after.champions().is_empty() {
            return false;
        }
        let until = Instant::now() + BEFORE_A_TITLE_FOR_A_STOPPED_GAME;
        *self.held_back.entry(finished.id).or_insert(until) > Instant::now()
    }

    async fn rule(&self, contest: &Contest, table: &Match, ruling: Ruling) -> Result<(), Halt> {
        if let Some(thread) = table.stage.thread() {
            let tables = &self.contests.tables;
            let reply = tables.rule(contest.venue(thread), table.game, ruling).await;
            reply.answer.or(Err(Halt::TableNotStored))?;
        }
        Ok(())
    }

    async fn open_table(&self, game: GameId, thread: ChannelId) -> Result<Contest, Halt> {
        // Held so that nobody is seated just after they have been removed or forgotten.
        let alone = self.contests.locks.lock(self.id).await;
        let contest = self.contests.store.load(self.id).await?;
        let contest = contest.ok_or(Halt::Done)?;
        let table = contest.matches.get(game);
        let answer = match table.and_then(|table| contest.opening(table)) {
            Some((opening, options)) => {
                let tables = &self.contests.tables;
                let venue = contest.venue(thread);
                let mut abandoned = None;
                if thread == contest.channel {
                    abandoned = tables.peek(venue).await?.filter(|it| self.is_abandoned(it));
                }
                let opened = tables.open(venue, opening, options, abandoned.map(|it| it.id));
                let reply = opened.await;
                // An earlier try may have landed after all.
                let is_open = reply.table.is_some_and(|table| table.id == game);
                if is_open {
                    Ok(())
                } else {
                    reply.answer.map(drop)
                }
            }
            None => Err(Unfulfilled::Refused(Refusal::TooFewReady)),
        };
        drop(alone);
        match answer {
            Ok(()) => self.change(|contest| contest.matches.note_open(game)).await,
            Err(Unfulfilled::Refused(Refusal::ChannelTaken { .. })) => {
                self.change(|contest| contest.matches.lose_thread(thread))
                    .await
            }
            Err(Unfulfilled::Refused(_)) => {
                let now = self.contests.tables.now();
                self.change(|contest| contest.decide(game, None, now)).await
            }
            Err(Unfulfilled::Failed | Unfulfilled::Repeated) => Err(Halt::TableNotStored),
        }
    }

    fn is_abandoned(&self, table: &Table) -> bool {
        let idle_for = self.contests.tables.now() - table.since;
        table.is_paused() && table.policy.gives_way && idle_for >= ABANDONED_AFTER
    }

    async fn reuse_thread(&mut self, contest: Contest, thread: ChannelId) -> Result<Contest, Halt> {
        match self.contests.threads.reopen(thread).await {
            Ok(()) => self.change(|contest| contest.matches.place(thread)).await,
            Err(ThreadError::Refused | ThreadError::ChannelGone) => {
                self.change(|contest| contest.matches.lose_thread(thread))
                    .await
            }
            Err(ThreadError::TryAfter(wait)) => {
                self.reopen_thread_at = Instant::now() + wait;
                Ok(contest)
            }
        }
    }

    async fn open_thread(&mut self, contest: Contest) -> Result<Contest, Halt> {
        let may_exist = std::mem::replace(&mut self.thread_may_exist, true);
        match self.contests.threads.open(&contest, may_exist).await {
            Ok(thread) => {
                let placed = self.place(thread).await?;
                self.thread_may_exist = false;
                Ok(placed)
            }
            Err(ThreadError::TryAfter(wait)) => {
                self.open_thread_at = Instant::now() + wait;
                Ok(contest)
            }
            Err(ThreadError::ChannelGone) => {
                self.change(|contest| contest.cancel(Cancelled::CalledOff))
                    .await
            }
            Err(ThreadError::Refused) => {
                self.open_thread_at = Instant::now() + AFTER_REFUSAL;
                self.change(|contest| {
                    if !contest.matches.has_a_thread() {
                        contest.run_out_of_threads();
                    }
                })
                .await
            }
        }
    }

    /// Gives a new thread to the table that has waited longest.
    async fn place(&self, thread: ChannelId) -> Result<Contest, Halt> {
        let placed = self.change(|contest| {
            contest.matches.add_thread(thread);
            contest.matches.place(thread);
        });
        placed.await
    }

    /// Changes the contest, and tells the listeners how it stands.
    async fn change(&self, step: impl Fn(&mut Contest)) -> Result<Contest, Halt> {
        let changed = self.contests.change(self.id, step).await?;
        let (contest, ()) = changed.ok_or(Halt::Done)?;
        // First, because a contest is deleted once its end has been shown.
        for table in contest.matches.iter().filter(|_| contest.is_over()) {
            self.rule(&contest, table, Ruling::CallOff).await?;
        }
        for listener in self
            .contests
            .listeners
            .read()
            .iter()
            .filter_map(Weak::upgrade)
        {
            listener.hear(Arc::new(contest.clone()));
        }
        if contest.is_over() {
            return Err(Halt::Done);
        }
        Ok(contest)
    }
}
