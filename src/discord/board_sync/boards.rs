//! Listens to the tables, and runs a task for each one in memory.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::sleep;
use tokio_util::task::TaskTracker;

use super::store::BoardStore;
use super::task::{Input, Task};
use crate::db::Error;
use crate::discord::api::Client;
use crate::discord::responder::Notes;
use crate::id::{ChannelId, GameId, MessageId, Shard};
use crate::mailboxes::Mailboxes;
use crate::tables::table::Table;
use crate::tables::{Listener, Notice, Services, Tables};

const RETRY_AFTER: Duration = Duration::from_secs(1);

/// The live message of every table.
pub struct Boards {
    pub tables: Arc<Tables>,
    pub(super) client: Arc<Client>,
    notes: Arc<Notes>,
    pub(super) store: BoardStore,
    pub(super) inboxes: Mailboxes<Input>,
    /// Readable while a table's task is waiting for Discord.
    pub(super) live: Mutex<HashMap<ChannelId, (GameId, MessageId)>>,
    pub(super) tasks: TaskTracker,
}

impl Boards {
    /// Starts the tables too, since each needs the other.
    pub fn start(services: Services, client: Arc<Client>, notes: Arc<Notes>) -> Arc<Self> {
        Arc::new_cyclic(|boards| Self {
            store: BoardStore(services.database.clone()),
            tables: Tables::start(services, boards.clone() as _),
            client,
            notes,
            inboxes: Mailboxes::default(),
            live: Mutex::default(),
            tasks: TaskTracker::new(),
        })
    }

    /// Passes an input to the channel's task, if its table is in memory.
    pub fn tell(&self, channel: ChannelId, input: Input) {
        self.inboxes.send_if_running(channel, input);
    }

    /// Whether that is the live message of a table in memory.
    pub fn is_live(&self, channel: ChannelId, message: MessageId) -> bool {
        let live = self.live.lock();
        live.get(&channel).is_some_and(|&(_, live)| live == message)
    }

    pub async fn live_message(&self, table: &Table) -> Option<MessageId> {
        let channel = table.venue.channel;
        let known = self.live.lock().get(&channel).copied();
        match known {
            Some((game, message)) if game == table.id => Some(message),
            _ => self.store.load_board(channel, table.id).await.ok()?.message,
        }
    }

    /// Closes the tables, and waits until their last changes are shown.
    pub async fn close(&self) {
        self.tables.close().await;
        self.tasks.close();
        self.inboxes.close();
        self.tasks.wait().await;
    }

    /// Repeats a use of the database until it works, or until the bot is closing.
    pub(super) async fn retry<T, F>(&self, attempt: impl Fn() -> F) -> Option<T>
    where
        F: Future<Output = Result<T, Error>>,
    {
        loop {
            match attempt().await {
                Ok(value) => return Some(value),
                Err(_) if self.tasks.is_closed() => return None,
                Err(error) => tracing::debug!(%error, "the boards must wait for the database"),
            }
            sleep(RETRY_AFTER).await;
        }
    }

    fn send(self: &Arc<Self>, table: &Table, input: Input) {
        self.inboxes.send(table.venue.channel, input, |inbox| {
            self.tasks
                .spawn(Task::new(self.clone(), table.venue).run(inbox));
        });
    }

    /// Loads the tables whose boards a crash or an outage left behind, which repairs them.
    async fn catch_up(self: Arc<Self>, shard: Shard) {
        let behind = self.retry(|| self.store.boards_behind(shard)).await;
        for venue in behind.unwrap_or_default() {
            self.tables.load(venue);
        }
        self.retry(|| self.store.delete_unused_boards(None)).await;
    }
}

impl Listener for Boards {
    fn hear(self: Arc<Self>, notice: Notice) {
        if let Notice::Loaded(table) | Notice::Changed { table, .. } = &notice {
            self.notes
                .delete_old_hints(table.venue.channel, Some(table));
        }
        match notice {
            Notice::Loaded(table) => self.send(&table, Input::Loaded(table.clone())),
            Notice::Changed {
                table,
                was_requested,
            } => {
                let input = Input::Changed {
                    table: table.clone(),
                    was_requested,
                };
                self.send(&table, input);
            }
            Notice::GivenBack(table) => self.send(&table, Input::GivenBack(table.clone())),
            Notice::Overdue(table) => {
                self.send(&table, Input::Loaded(table.clone()));
                self.tell(table.venue.channel, Input::Overdue);
            }
            Notice::Removed(channel) => self.tell(channel, Input::Removed),
            Notice::Unloaded(channel) => self.tell(channel, Input::Unloaded),
            Notice::ServedAgain(shard) => drop(self.tasks.spawn(self.clone().catch_up(shard))),
        }
    }
}
