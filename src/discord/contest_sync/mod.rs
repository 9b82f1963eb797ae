//! Keeps one message for each contest, which always comes to match it, and finds its tables their
//! threads. `plan` decides what to send, and `task` sends it.

mod plan;
mod task;
mod threads;

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use self::plan::Input;
use self::threads::ContestThreads;
pub use self::threads::new_thread;
use crate::contests::contest::Contest;
use crate::contests::{Contests, Listener};
use crate::db::Database;
use crate::discord::api::Client;
use crate::id::{ContestId, MessageId, Venue};
use crate::mailboxes::Mailboxes;
use crate::tables::Tables;

/// The message of every contest.
pub struct ContestMessages {
    pub contests: Arc<Contests>,
    client: Arc<Client>,
    inboxes: Mailboxes<Input, ContestId>,
    /// Where each contest with a task has its message.
    places: Mutex<HashMap<ContestId, (Venue, Option<MessageId>)>>,
    tasks: TaskTracker,
    closing: CancellationToken,
}

impl ContestMessages {
    /// Starts the contests too, since each needs the other.
    pub fn start(tables: Arc<Tables>, client: Arc<Client>, database: Database) -> Arc<Self> {
        let threads = Arc::new(ContestThreads(client.clone()));
        Arc::new_cyclic(|messages| Self {
            contests: Contests::start(tables, database, threads, messages.clone() as _),
            client,
            inboxes: Mailboxes::default(),
            places: Mutex::default(),
            tasks: TaskTracker::new(),
            closing: CancellationToken::new(),
        })
    }

    /// Passes an input to the contest's task. One that starts later writes the message anyway.
    pub fn tell(&self, contest: ContestId, input: Input) {
        self.inboxes.send_if_running(contest, input);
    }

    pub fn note_deleted(&self, message: MessageId) {
        for contest in self.whose_place(|(_, its)| its == Some(message)) {
            self.tell(contest, Input::Sought);
        }
    }

    /// Cancels every contest whose channel has gone, alone or with its server.
    pub fn note_gone(&self, is_gone: impl Fn(Venue) -> bool) {
        for contest in self.whose_place(|(its, _)| is_gone(its)) {
            self.tell(contest, Input::ChannelGone);
        }
    }

    fn whose_place(&self, is_it: impl Fn((Venue, Option<MessageId>)) -> bool) -> Vec<ContestId> {
        let places = self.places.lock();
        let found = places.iter().filter(|&(_, &place)| is_it(place));
        found.map(|(&contest, _)| contest).collect()
    }

    /// Stops the contests and their messages where they are. The next process repairs them.
    pub async fn close(&self) {
        self.contests.close().await;
        self.closing.cancel();
        self.inboxes.close();
        self.tasks.close();
        self.tasks.wait().await;
    }
}

impl Listener for ContestMessages {
    fn hear(self: Arc<Self>, contest: Arc<Contest>) {
        let input = Input::Changed(contest.clone());
        self.inboxes.send(contest.id, input, |inbox| {
            let task = task::run(self.clone(), contest, inbox);
            let closing = self.closing.clone();
            self.tasks.spawn(closing.run_until_cancelled_owned(task));
        });
    }
}
