//! One task for each table, which makes its writes to Discord one at a time.

use std::collections::VecDeque;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{Instant, sleep_until, timeout_at};

use super::screen::{ButtonState, Effect, Event, Plan, Screen};
use super::send::send;
use super::{Board, Boards};
use crate::discord::api::responder::{Claim, Stage};
use crate::discord::api::{Client, Responder};
use crate::discord::view::{self, Note, Restrictions};
use crate::id::{GameId, MessageId, Venue};
use crate::tables::table::Table;

/// A requested change waits this long for the interaction whose response can show it for free.
const ANSWER_EXPECTED_WITHIN: Duration = Duration::from_millis(250);
/// What is shown is stored only once a table falls quiet, which spares a write for each click.
const SAVE_AFTER: Duration = Duration::from_secs(25);
/// How long a task that is ending still waits for its writes to become due.
const FINISH_WITHIN: Duration = Duration::from_secs(2);

/// News for a table's task.
pub enum Input {
    /// The table as the store has it.
    Loaded(Arc<Table>),
    Changed {
        table: Arc<Table>,
        was_requested: bool,
    },
    /// The channel no longer has a table.
    Removed,
    /// The table has left memory, so the task can end once its work is done.
    Unloaded,
    /// An interaction to answer by showing the table.
    Answer(Responder),
    /// An interaction came from the channel.
    Interacted(Restrictions),
    /// A button of that game was pressed on that message.
    Clicked {
        game: GameId,
        message: MessageId,
        button: ButtonState,
    },
    /// A message was posted, with the buttons of that game if it is one of ours.
    Appeared(MessageId, Option<GameId>),
    Deleted(MessageId),
}

/// What a task does when no interaction is waiting.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Job {
    Write(Plan),
    Save(Instant),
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
    waiting: VecDeque<Responder>,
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
            held_until: Instant::now(),
            saved: None,
            save_at: Instant::now(),
        }
    }

    pub async fn run(mut self, mut inbox: UnboundedReceiver<Input>) {
        // The work is boxed, so that ten thousand idle tables do not each hold room for a request.
        loop {
            while let Ok(input) = inbox.try_recv() {
                self.take(input).await;
            }
            self.publish_live_message();
            let job = self.next_job();
            if let Some(responder) = self.waiting.pop_front() {
                Box::pin(self.answer(responder)).await;
            } else if inbox.is_closed() && inbox.is_empty() {
                return Box::pin(self.finish()).await;
            } else if job.is_none() && self.presence != Presence::InMemory {
                if Box::pin(self.end(&inbox)).await {
                    return;
                }
            } else {
                match self.wait_for(job, &mut inbox).await {
                    Some(Job::Write(plan)) => Box::pin(self.write(Event::Due(plan.write))).await,
                    Some(Job::Save(_)) => Box::pin(self.save()).await,
                    None => {}
                }
            }
        }
    }

    /// Says whether the task may end, which it may not if an input has just arrived.
    async fn end(&mut self, inbox: &UnboundedReceiver<Input>) -> bool {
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
    async fn wait_for(
        &mut self,
        job: Option<Job>,
        inbox: &mut UnboundedReceiver<Input>,
    ) -> Option<Job> {
        let client = self.boards.client.clone();
        let mut started = pin!(async {
            match job {
                Some(Job::Write(plan)) => ready(&client, plan).await,
                Some(Job::Save(due)) => sleep_until(due).await,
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
            self.write(Event::Due(plan.write)).await;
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
                Event::Changed(table)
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
                Event::Changed(table)
            }
            Input::Removed => return self.presence = Presence::Removed,
            Input::Unloaded if self.presence == Presence::Removed => return,
            Input::Unloaded => return self.presence = Presence::Unloaded,
            Input::Answer(responder) => return self.waiting.push_back(responder),
            Input::Interacted(restrictions) => Event::Interacted(restrictions),
            Input::Clicked { game: clicked, .. } if game != Some(clicked) => return,
            Input::Clicked {
                message, button, ..
            } => Event::Clicked(message, button),
            Input::Appeared(message, its) if its == game => Event::OursAppeared(message),
            Input::Appeared(message, _) => Event::OtherAppeared(message),
            Input::Deleted(message) => Event::Deleted(message),
        };
        if let Some(screen) = &mut self.screen {
            // None of these has an effect at once: they only change the plan.
            screen.step(event, Instant::now());
        }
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
        let write = screen.plan(self.saved_message(), Instant::now()).map(held);
        write
            .map(Job::Write)
            .or((!is_saved).then_some(Job::Save(self.save_at)))
    }

    fn live_message(&self) -> Option<MessageId> {
        self.screen.as_ref()?.live_message()
    }

    fn saved_message(&self) -> Option<MessageId> {
        self.saved?.message
    }

    async fn answer(&mut self, responder: Responder) {
        self.held_until = Instant::now();
        let claim = responder.claim().await;
        let clicked = claim.interaction.click.as_ref().map(|click| click.message);
        let event = Event::Answer {
            token: claim.interaction.token.clone(),
            clicked,
            stage: claim.stage,
        };
        if claim.stage == Stage::Deferred && clicked.is_none() {
            self.end_deferred_command(claim);
        }
        self.write(event).await;
    }

    /// A deferred command was promised a private message, which the board cannot be.
    fn end_deferred_command(&self, claim: Claim) {
        let Some(screen) = &self.screen else {
            return;
        };
        let table = screen.table();
        let link = screen
            .live_message()
            .filter(|_| !screen.can_post())
            .map(|live| view::link(table.venue, live));
        let language = claim.interaction.language(table.options.language);
        let note = Note::Done.with_link(language, link.as_deref());
        self.boards
            .tasks
            .spawn(async move { claim.reply(&note).await });
    }

    /// Steps the screen with that event, and then with the result of each request that it asks for.
    async fn write(&mut self, mut event: Event) {
        while let Some(screen) = &mut self.screen
            && let Some(effect) = screen.step(event, Instant::now())
        {
            match effect {
                Effect::Send(request) => {
                    let result = send(&self.boards.client, self.venue.channel, &request).await;
                    event = Event::Finished(request, result);
                }
                Effect::Report(unseen) => {
                    self.boards.tables.report(self.venue, unseen);
                    break;
                }
            }
        }
        self.save_at = Instant::now() + SAVE_AFTER;
        self.publish_live_message();
        // A new live message is stored at once: the next process could not find it again.
        if self.live_message() != self.saved_message() {
            self.save().await;
        }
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
