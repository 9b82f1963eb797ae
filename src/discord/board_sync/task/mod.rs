//! One task for each table, which writes to its live message one request at a time.

mod input;
mod writing;

use std::collections::VecDeque;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep_until, timeout_at};

pub use self::input::Input;
use super::screen::{Effect, Event, Plan, Screen};
use super::{Board, Boards};
use crate::discord::api::Client;
use crate::discord::responder::Responder;
use crate::id::{MessageId, Venue};
use crate::mailboxes::Inbox;
use crate::tables::table::Table;

/// A requested change waits this long for the interaction whose response can show it for free.
const ANSWER_EXPECTED_WITHIN: Duration = Duration::from_millis(250);
/// What is shown is stored only once a table falls quiet, which spares a write for each click.
const SAVE_AFTER: Duration = Duration::from_secs(25);
/// How long a task that is ending still waits for its writes to become due.
const FINISH_WITHIN: Duration = Duration::from_secs(2);

/// An interaction that has yet to be answered.
enum Waiting {
    Press(Responder),
    IfBehind(Responder),
}

/// What a task does when no interaction is waiting.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Job {
    Write(Plan),
    Save(Instant),
    /// Only stays in memory, with a token that will be needed.
    KeepToken(Instant),
}

/// What the tables last said of this one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Presence {
    InMemory,
    Unloaded,
    Removed,
}

pub(super) struct Task {
    boards: Arc<Boards>,
    venue: Venue,
    presence: Presence,
    screen: Option<Screen>,
    /// Admission bounds these.
    waiting: VecDeque<Waiting>,
    /// What arrived during a request, and must be taken after its outcome.
    unread: VecDeque<Input>,
    /// No write that nobody asked for starts before this.
    held_until: Instant,
    saved: Option<Board>,
    save_at: Instant,
}

impl Task {
    pub fn new(boards: Arc<Boards>, venue: Venue) -> Self {
        Self {
            boards,
            venue,
            presence: Presence::InMemory,
            screen: None,
            waiting: VecDeque::new(),
            unread: VecDeque::new(),
            held_until: Instant::now(),
            saved: None,
            save_at: Instant::now(),
        }
    }

    pub async fn run(mut self, mut inbox: Inbox<Input>) {
        // The work is boxed, so that ten thousand idle tables do not each hold room for a request.
        loop {
            while let Some(input) = self.unread.pop_front().or_else(|| inbox.try_recv()) {
                self.take(input).await;
            }
            self.publish_live_message();
            let job = self.next_job();
            let is_cleaning_up = self.screen.as_ref().is_some_and(Screen::is_cleaning_up);
            if let Some(waiting) = self.waiting.pop_front() {
                Box::pin(self.answer(waiting)).await;
            } else if inbox.is_finished() {
                return Box::pin(self.finish()).await;
            } else if job.is_none() && !is_cleaning_up && self.presence != Presence::InMemory {
                if Box::pin(self.end(&inbox)).await {
                    return;
                }
            } else {
                match self.wait_for(job, &mut inbox).await {
                    Some(Job::Write(plan)) => {
                        Box::pin(self.write(plan.write, Some(&mut inbox))).await
                    }
                    Some(Job::Save(_)) => Box::pin(self.save()).await,
                    Some(Job::KeepToken(_)) | None => {}
                }
            }
        }
    }

    /// Says whether the task may end, which it may not if an input has just arrived.
    async fn end(&mut self, inbox: &Inbox<Input>) -> bool {
        let channel = self.venue.channel;
        if self.presence == Presence::Removed {
            // If this fails, the next start deletes it.
            self.boards
                .store
                .delete_unused_boards(Some(channel))
                .await
                .ok();
            self.saved = None;
        }
        self.boards.inboxes.remove_if_empty(channel, inbox, || {
            self.boards.live.lock().remove(&channel);
        })
    }

    fn publish_live_message(&self) {
        let mut live = self.boards.live.lock();
        match self.screen.as_ref().map(Screen::board) {
            Some(Board {
                game,
                message: Some(message),
                ..
            }) => live.insert(self.venue.channel, (game, message)),
            _ => live.remove(&self.venue.channel),
        };
    }

    /// Gives the job back once it may start, or nothing if an input changes the plan first. So a
    /// reminder that goes stale while it waits for the request budget is never sent.
    async fn wait_for(&mut self, job: Option<Job>, inbox: &mut Inbox<Input>) -> Option<Job> {
        let client = self.boards.client.clone();
        let mut started = pin!(async {
            match job {
                Some(Job::Write(plan)) => ready(&client, plan).await,
                Some(Job::Save(due) | Job::KeepToken(due)) => sleep_until(due).await,
                None => std::future::pending().await,
            }
        });
        loop {
            tokio::select! {
                biased;
                input = inbox.recv() => self.take(input?).await,
                () = &mut started => return job,
            }
            if !self.waiting.is_empty()
                || self.next_job() != job
                || self.presence != Presence::InMemory
            {
                return None;
            }
        }
    }

    /// Sends what is due soon, and stores what is shown. The next process repairs the rest.
    async fn finish(&mut self) {
        let cut_off = Instant::now() + FINISH_WITHIN;
        while let Some(Job::Write(plan)) = self.next_job()
            && plan.due < cut_off
            && timeout_at(cut_off, ready(&self.boards.client, plan))
                .await
                .is_ok()
        {
            self.write(plan.write, None).await;
        }
        self.save().await;
    }

    async fn take(&mut self, input: Input) {
        let game = self.screen.as_ref().map(|screen| screen.table().id);
        let event = match input {
            Input::Loaded(table) => {
                self.presence = Presence::InMemory;
                if game != Some(table.id) {
                    return Box::pin(self.restore(table)).await;
                }
                self.changed(table)
            }
            Input::Changed {
                table,
                was_requested,
            } => {
                let now = Instant::now();
                self.presence = Presence::InMemory;
                if was_requested {
                    self.held_until = now + ANSWER_EXPECTED_WITHIN;
                }
                self.screen
                    .get_or_insert_with(|| Screen::blank(table.clone(), now));
                self.changed(table)
            }
            Input::GivenBack(table) => {
                self.step(self.changed(table));
                Event::GivenBack
            }
            Input::Overdue => Event::Overdue,
            Input::Removed => return self.presence = Presence::Removed,
            Input::Unloaded if self.presence == Presence::Removed => return,
            Input::Unloaded => return self.presence = Presence::Unloaded,
            Input::Answer(responder) => {
                // A flood of presses that change nothing must not keep a player waiting.
                let is_press = |waiting: &Waiting| matches!(waiting, Waiting::Press(_));
                let place = self.waiting.partition_point(is_press);
                return self.waiting.insert(place, Waiting::Press(responder));
            }
            Input::AnswerIfBehind(responder) => {
                return self.waiting.push_back(Waiting::IfBehind(responder));
            }
            Input::Answered(token, acknowledged) => Event::Answered(token, acknowledged),
            Input::CleanedUp(cleanup, failure) => Event::CleanedUp(cleanup, failure),
            Input::Interacted(restrictions) => Event::Interacted(restrictions),
            Input::Clicked { game: clicked, .. } if game != Some(clicked) => return,
            Input::Clicked {
                message, button, ..
            } => Event::Clicked(message, button),
            Input::Appeared(message, its) if its == game => Event::OursAppeared(message),
            Input::Appeared(message, _) => Event::OtherAppeared(message),
            Input::Deleted(message) => Event::Deleted(message),
        };
        self.step(event);
    }

    fn changed(&self, table: Arc<Table>) -> Event {
        let waited = self.boards.tables.now() - table.since;
        Event::Changed { table, waited }
    }

    /// Steps the screen, and tells the table what concerns it. Gives any request to be made,
    /// which only an answer, a planned write or another request's outcome calls for.
    fn step(&mut self, event: Event) -> Option<Effect> {
        let screen = self.screen.as_mut()?;
        let tables = &self.boards.tables;
        let mut request = None;
        for effect in screen.step(event, Instant::now()) {
            let table = screen.table();
            match effect {
                Effect::Send(_) | Effect::CleanUp(_) => request = Some(effect),
                Effect::GiveBack(lost) => tables.give_back(table, lost),
                Effect::TimeOut => tables.time_out(table),
                Effect::Report(unseen) => tables.report(self.venue, unseen),
            }
        }
        request
    }

    /// Takes up a table where the last task or process left it.
    async fn restore(&mut self, table: Arc<Table>) {
        let load = || self.boards.store.load_board(self.venue.channel, table.id);
        self.saved = self.boards.retry(load).await;
        self.screen = self
            .saved
            .map(|board| Screen::restored(table, board, Instant::now()));
    }

    fn next_job(&self) -> Option<Job> {
        let screen = self.screen.as_ref()?;
        let is_saved = self.saved == Some(screen.board()) || self.presence == Presence::Removed;
        let held = |plan: Plan| Plan {
            due: plan.due.max(self.held_until),
            ..plan
        };
        let now = Instant::now();
        let write = screen.plan(self.saved_message(), now).map(held);
        let keep_token = screen
            .token_useful_until(now)
            .filter(|_| self.presence == Presence::Unloaded);
        write
            .map(Job::Write)
            .or((!is_saved).then_some(Job::Save(self.save_at)))
            .or(keep_token.map(Job::KeepToken))
    }

    fn live_message(&self) -> Option<MessageId> {
        self.screen.as_ref()?.live_message()
    }

    fn saved_message(&self) -> Option<MessageId> {
        self.saved?.message
    }

    async fn save(&mut self) {
        let board = self.screen.as_ref().map(Screen::board);
        let Some(board) = board.filter(|&board| self.saved != Some(board)) else {
            return;
        };
        match self
            .boards
            .store
            .save_board(self.venue.channel, board)
            .await
        {
            Ok(()) => self.saved = Some(board),
            Err(error) => {
                tracing::warn!(channel = %self.venue.channel, %error, "cannot store which board is shown");
            }
        }
        self.save_at = Instant::now() + SAVE_AFTER;
    }
}

/// Waits until a write is due, and for its place in the request budget.
async fn ready(client: &Client, plan: Plan) {
    if plan.due > Instant::now() {
        sleep_until(plan.due).await;
    }
    if plan.needs_budget {
        client.budget.spend().await;
    }
}
