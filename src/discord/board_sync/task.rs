//! One task for each table, which makes its writes to Discord one at a time.

use std::collections::VecDeque;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until, timeout_at};
use tokio_util::task::TaskTracker;

use super::screen::{ButtonState, ChannelProblem, Effect, Event, Plan, Screen};
use super::send::send;
use crate::discord::api::responder::{Claim, Stage};
use crate::discord::api::{Client, Responder};
use crate::discord::view::{self, Note, Restrictions};
use crate::id::{ChannelId, GameId, MessageId};
use crate::tables::store::{Board, Store};
use crate::tables::table::Table;

/// What is shown is stored only once a table falls quiet, which spares a write for each click.
const SAVE_AFTER: Duration = Duration::from_secs(25);
/// How long a task that is ending still waits for its writes to become due.
const FINISH_WITHIN: Duration = Duration::from_secs(2);

/// News for a table's task.
pub enum Input {
    /// The table as the store has it.
    Loaded(Arc<Table>, Board),
    /// The table as just committed, and the interaction to answer by showing it.
    Show(Arc<Table>, Option<Responder>),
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

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Status {
    live: Option<MessageId>,
    busy: bool,
}

/// A handle to a table's task, which ends once every handle is gone and its work is done.
#[derive(Clone)]
pub struct BoardSync {
    inputs: mpsc::UnboundedSender<Input>,
    status: watch::Receiver<Status>,
}

impl BoardSync {
    pub fn spawn(
        channel: ChannelId,
        client: Arc<Client>,
        store: Arc<dyn Store>,
        problems: mpsc::UnboundedSender<ChannelProblem>,
        tasks: &TaskTracker,
    ) -> Self {
        // Admission bounds the interactions in this queue, and the rest is taken without waiting.
        let (inputs, inbox) = mpsc::unbounded_channel();
        let (report, status) = watch::channel(Status::default());
        let task = Task {
            channel,
            client,
            store,
            problems,
            tasks: tasks.clone(),
            report,
            screen: None,
            reported: None,
            waiting: VecDeque::new(),
            saved: None,
            save_at: Instant::now(),
        };
        tasks.spawn(task.run(inbox));
        Self { inputs, status }
    }

    pub fn send(&self, input: Input) {
        self.inputs.send(input).ok();
    }

    pub fn live_message(&self) -> Option<MessageId> {
        self.status.borrow().live
    }

    /// Whether it has anything left to send or to store.
    pub fn is_busy(&self) -> bool {
        self.status.borrow().busy
    }
}

/// What a task does when no interaction is waiting.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Job {
    Write(Plan),
    Save(Instant),
}

struct Task {
    channel: ChannelId,
    client: Arc<Client>,
    store: Arc<dyn Store>,
    problems: mpsc::UnboundedSender<ChannelProblem>,
    tasks: TaskTracker,
    report: watch::Sender<Status>,
    screen: Option<Screen>,
    /// What the latest interaction said, kept for a table that is yet to be opened.
    reported: Option<Restrictions>,
    waiting: VecDeque<Responder>,
    saved: Option<Board>,
    save_at: Instant,
}

impl Task {
    async fn run(mut self, mut inbox: mpsc::UnboundedReceiver<Input>) {
        loop {
            while let Ok(input) = inbox.try_recv() {
                self.take(input);
            }
            let job = self.next_job();
            self.report.send_replace(Status {
                live: self.live_message(),
                busy: job.is_some() || !self.waiting.is_empty(),
            });
            // Boxed, so that ten thousand idle tables do not each hold room for a request.
            if let Some(responder) = self.waiting.pop_front() {
                Box::pin(self.answer(responder)).await;
            } else if inbox.is_closed() && inbox.is_empty() {
                return Box::pin(self.finish()).await;
            } else {
                match self.wait_for(job, &mut inbox).await {
                    Some(Job::Write(plan)) => Box::pin(self.write(Event::Due(plan.write))).await,
                    Some(Job::Save(_)) => Box::pin(self.save()).await,
                    None => {}
                }
            }
        }
    }

    /// Gives the job back once it may start, or nothing if an input changes the plan first. So a
    /// reminder that goes stale while it waits for the request budget is never sent.
    async fn wait_for(
        &mut self,
        job: Option<Job>,
        inbox: &mut mpsc::UnboundedReceiver<Input>,
    ) -> Option<Job> {
        let client = self.client.clone();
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
                input = inbox.recv() => self.take(input?),
                () = &mut started => return job,
            }
            if !self.waiting.is_empty() || self.next_job() != job {
                return None;
            }
        }
    }

    /// Sends what is due soon, and stores what is shown. The next process repairs the rest.
    async fn finish(&mut self) {
        let cut_off = Instant::now() + FINISH_WITHIN;
        while let Some(Job::Write(plan)) = self.next_job()
            && plan.due < cut_off
            && timeout_at(cut_off, ready(&self.client, plan)).await.is_ok()
        {
            self.write(Event::Due(plan.write)).await;
        }
        self.save().await;
    }

    fn take(&mut self, input: Input) {
        let now = Instant::now();
        let game = self.screen.as_ref().map(|screen| screen.table().id);
        let event = match input {
            Input::Loaded(table, _) if game == Some(table.id) => Some(Event::Changed(table)),
            Input::Loaded(table, board) => {
                self.screen = Some(Screen::restored(table, board, now));
                self.saved = Some(board);
                None
            }
            Input::Show(table, responder) => {
                self.screen
                    .get_or_insert_with(|| Screen::blank(table.clone(), now));
                self.waiting.extend(responder);
                Some(Event::Changed(table))
            }
            Input::Interacted(restrictions) => {
                self.reported = Some(restrictions);
                None
            }
            Input::Clicked {
                game: clicked,
                message,
                button,
            } => (game == Some(clicked)).then_some(Event::Clicked(message, button)),
            Input::Appeared(message, its) if its == game => Some(Event::OursAppeared(message)),
            Input::Appeared(message, _) => Some(Event::OtherAppeared(message)),
            Input::Deleted(message) => Some(Event::Deleted(message)),
        };
        if let Some(screen) = &mut self.screen {
            // None of these has an effect at once: they only change the plan.
            for event in event
                .into_iter()
                .chain(self.reported.take().map(Event::Interacted))
            {
                screen.step(event, now);
            }
        }
    }

    fn next_job(&self) -> Option<Job> {
        let screen = self.screen.as_ref()?;
        let is_saved = self.saved == Some(screen.board());
        screen
            .plan(self.saved_message(), Instant::now())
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
        self.tasks.spawn(async move { claim.reply(&note).await });
    }

    /// Steps the screen with that event, and then with the result of each request that it asks for.
    async fn write(&mut self, mut event: Event) {
        while let Some(screen) = &mut self.screen
            && let Some(effect) = screen.step(event, Instant::now())
        {
            match effect {
                Effect::Send(request) => {
                    let result = send(&self.client, self.channel, &request).await;
                    event = Event::Finished(request, result);
                }
                Effect::Report(problem) => {
                    self.problems.send(problem).ok();
                    break;
                }
            }
        }
        self.save_at = Instant::now() + SAVE_AFTER;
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
        match self.store.save_board(self.channel, board).await {
            Ok(()) => self.saved = Some(board),
            Err(error) => {
                tracing::warn!(channel = %self.channel, %error, "cannot store which board is shown");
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
