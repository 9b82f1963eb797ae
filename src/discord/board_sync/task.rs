//! One task for each table, which makes its writes to Discord one at a time.

use std::collections::VecDeque;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until};
use tokio_util::task::TaskTracker;

use super::screen::{Chore, Errand, Posted, Screen};
use super::writes::{answer, do_chore, edit, post};
use crate::discord::api::{Client, Responder};
use crate::discord::view::Hindrances;
use crate::id::{ChannelId, GameId, MessageId};
use crate::tables::store::{Board, Store};
use crate::tables::table::Table;

/// What is shown is stored only once a table falls quiet, which spares a write for each click.
const SAVE_AFTER: Duration = Duration::from_secs(25);

/// GatewayEvent for a table's courier.
pub enum Parcel {
    /// The table as the store has it.
    Loaded(Arc<Table>, Board),
    /// The table as just committed, and the interaction to answer by showing it.
    Show(Arc<Table>, Option<Responder>),
    /// An interaction came from the channel.
    Heard(Hindrances),
    /// A button of that game was pressed on that message.
    Clicked {
        game: GameId,
        message: MessageId,
        button: Age,
    },
    /// A message was posted, with the buttons of that game if it is one of ours.
    Appeared(MessageId, Option<GameId>),
    Deleted(MessageId),
}

/// How a button that was pressed stands to its game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Age {
    Current,
    /// It is a board's, from an earlier step.
    Stale,
    /// It is the lobby's, and play has begun.
    FromLobby,
}

/// Why a table cannot be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// For good: the channel or the server is gone.
    Gone,
    /// For now: the thread is archived, or the bot has no access.
    Unreachable,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Status {
    live: Option<MessageId>,
    busy: bool,
}

/// A handle to a table's courier. The task ends once every handle is gone and its work is done.
#[derive(Clone)]
pub struct Courier {
    parcels: mpsc::UnboundedSender<Parcel>,
    status: watch::Receiver<Status>,
}

impl Courier {
    pub fn spawn(
        channel: ChannelId,
        client: Arc<Client>,
        store: Arc<dyn Store>,
        troubles: mpsc::UnboundedSender<Trouble>,
        tasks: &TaskTracker,
    ) -> Self {
        // Admission bounds the interactions in this queue, and the rest is taken without waiting.
        let (parcels, inbox) = mpsc::unbounded_channel();
        let (report, status) = watch::channel(Status::default());
        let round = Round {
            channel,
            client,
            store,
            troubles,
            report,
            screen: None,
            heard: None,
            waiting: VecDeque::new(),
            saved: None,
            save_at: Instant::now(),
        };
        tasks.spawn(round.run(inbox));
        Self { parcels, status }
    }

    pub fn send(&self, parcel: Parcel) {
        self.parcels.send(parcel).ok();
    }

    pub fn live_message(&self) -> Option<MessageId> {
        self.status.borrow().live
    }

    /// Whether it has anything left to send or to store.
    pub fn is_busy(&self) -> bool {
        self.status.borrow().busy
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    /// `budgeted` unless an interaction's token will do.
    Errand {
        errand: Errand,
        budgeted: bool,
    },
    Save,
}

struct Round {
    channel: ChannelId,
    client: Arc<Client>,
    store: Arc<dyn Store>,
    troubles: mpsc::UnboundedSender<Trouble>,
    report: watch::Sender<Status>,
    screen: Option<Screen>,
    /// What the latest interaction said, kept for a table that is yet to be opened.
    heard: Option<Hindrances>,
    waiting: VecDeque<Responder>,
    saved: Option<Board>,
    save_at: Instant,
}

impl Round {
    async fn run(mut self, mut inbox: mpsc::UnboundedReceiver<Parcel>) {
        loop {
            while let Ok(parcel) = inbox.try_recv() {
                self.take(parcel);
            }
            let plan = self.plan();
            let live = self
                .screen
                .as_ref()
                .and_then(|screen| Some(screen.live.as_ref()?.id));
            self.report.send_replace(Status {
                live,
                busy: plan.is_some() || !self.waiting.is_empty(),
            });
            // Boxed, so that ten thousand idle tables do not each hold room for a request.
            if let Some(responder) = self.waiting.pop_front() {
                Box::pin(self.answer(responder)).await;
            } else if inbox.is_closed() && inbox.is_empty() {
                return Box::pin(self.finish()).await;
            } else if let Some(task) = self.await_turn(plan, &mut inbox).await {
                Box::pin(self.perform(task)).await;
            }
        }
    }

    /// Waits until the planned task is due and paid for, or until news changes the plan. So a
    /// reminder that goes stale in the budget's queue is never sent.
    async fn await_turn(
        &mut self,
        plan: Option<(Task, Instant)>,
        inbox: &mut mpsc::UnboundedReceiver<Parcel>,
    ) -> Option<Task> {
        let client = self.client.clone();
        let mut turn = pin!(async {
            let Some((task, due)) = plan else {
                return std::future::pending().await;
            };
            ready(&client, task, due).await;
            task
        });
        loop {
            tokio::select! {
                biased;
                parcel = inbox.recv() => self.take(parcel?),
                task = &mut turn => return Some(task),
            }
            if !self.waiting.is_empty() || self.plan() != plan {
                return None;
            }
        }
    }

    /// Sends what is due soon, and stores what is shown. The next process repairs the rest.
    async fn finish(&mut self) {
        let cut_off = Instant::now() + Duration::from_secs(2);
        while let Some((task @ Task::Errand { .. }, due)) =
            self.plan().filter(|&(_, due)| due < cut_off)
        {
            if tokio::time::timeout_at(cut_off, ready(&self.client, task, due))
                .await
                .is_err()
            {
                break;
            }
            self.perform(task).await;
        }
        self.save().await;
    }

    fn take(&mut self, parcel: Parcel) {
        match (parcel, &mut self.screen) {
            (Parcel::Loaded(table, _), Some(screen)) if screen.table.id == table.id => {
                screen.follow(table)
            }
            (Parcel::Loaded(table, board), _) => {
                self.screen = Some(Screen::restored(table, board));
                self.saved = Some(board);
            }
            (Parcel::Show(table, responder), screen) => {
                let opened = || Screen::blank(table.clone());
                screen.get_or_insert_with(opened).follow(table.clone());
                self.waiting.extend(responder);
            }
            (Parcel::Heard(hindrances), _) => self.heard = Some(hindrances),
            (
                Parcel::Clicked {
                    game,
                    message,
                    button,
                },
                Some(screen),
            ) if screen.table.id == game => screen.clicked(message, button),
            (Parcel::Appeared(message, game), Some(screen)) => {
                screen.appeared(message, game == Some(screen.table.id))
            }
            (Parcel::Deleted(message), Some(screen)) => screen.deleted(message),
            (Parcel::Clicked { .. } | Parcel::Appeared(..) | Parcel::Deleted(_), _) => {}
        }
        if let Some(screen) = &mut self.screen
            && let Some(hindrances) = self.heard.take()
        {
            screen.heard_from(hindrances);
        }
    }

    fn plan(&self) -> Option<(Task, Instant)> {
        let screen = self.screen.as_ref()?;
        let errand = screen
            .next_errand(self.saved.and_then(|saved| saved.message))
            .map(|(errand, due)| {
                let target = match (errand, screen.chores.peek().map(|(_, chore)| chore)) {
                    (Errand::Edit, _) => screen.live.as_ref().and_then(Posted::fresh_token),
                    (Errand::Chore, Some(Chore::Rewrite(old, _))) => old.fresh_token(),
                    (Errand::Chore, Some(Chore::Locate(token))) => Some(token),
                    (Errand::Post | Errand::Chore, _) => None,
                };
                (
                    Task::Errand {
                        errand,
                        budgeted: target.is_none(),
                    },
                    due,
                )
            });
        errand.or((self.saved != Some(screen.board())).then_some((Task::Save, self.save_at)))
    }

    async fn perform(&mut self, task: Task) {
        let (Task::Errand { errand, .. }, Some(screen)) = (task, &mut self.screen) else {
            return self.save().await;
        };
        let done = match errand {
            Errand::Post => post(&self.client, screen).await,
            Errand::Edit => edit(&self.client, screen).await,
            Errand::Chore => do_chore(&self.client, screen).await,
        };
        if let Err(failure) = done {
            tracing::debug!(channel = %self.channel, ?failure, "a write to Discord failed");
            if let Some(trouble) = screen.failed(errand, failure) {
                self.troubles.send(trouble).ok();
            }
        }
        self.after_write().await;
    }

    async fn answer(&mut self, responder: Responder) {
        let claim = responder.claim().await;
        if let Some(screen) = &mut self.screen {
            answer(&self.client, screen, claim).await;
        }
        self.after_write().await;
    }

    /// A new live message is stored at once: the next process could not find it again.
    async fn after_write(&mut self) {
        self.save_at = Instant::now() + SAVE_AFTER;
        if self
            .screen
            .as_ref()
            .and_then(|screen| screen.board().message)
            != self.saved.and_then(|saved| saved.message)
        {
            self.save().await;
        }
    }

    async fn save(&mut self) {
        let Some(board) = self
            .screen
            .as_ref()
            .map(Screen::board)
            .filter(|&board| self.saved != Some(board))
        else {
            return;
        };
        match self.store.save_board(self.channel, board).await {
            Ok(()) => self.saved = Some(board),
            Err(error) => {
                tracing::warn!(channel = %self.channel, %error, "cannot store which board is shown")
            }
        }
        self.save_at = Instant::now() + SAVE_AFTER;
    }
}

async fn ready(client: &Client, task: Task, due: Instant) {
    if due > Instant::now() {
        sleep_until(due).await;
    }
    if matches!(task, Task::Errand { budgeted: true, .. }) {
        client.budget.spend().await;
    }
}
