//! Keeps one message for each table, contest, signpost and panel, which always comes to match it.
//! `listeners` hears of their changes, `screen` decides what to send, `send` makes the requests,
//! and `task` runs those two for one message.

mod listeners;
mod renaming;
mod screen;
mod send;
mod store;
mod subject;
mod task;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::sleep;
use tokio_util::task::TaskTracker;

pub use self::screen::{ButtonState, Event};
use self::store::{Bookmark, LiveStore};
pub use self::subject::{Place, Subject};
use self::task::{Errand, Origin, Presence, Task};
use super::contest_threads::ContestThreads;
use crate::contests::Contests;
use crate::contests::contest::News;
use crate::db::Error;
use crate::discord::api::{Call, Client};
use crate::discord::responder::{Notes, Responder};
use crate::discord::view::Message;
use crate::id::{ChannelId, ContestId, GuildId, MessageId, Venue};
use crate::locks::Locks;
use crate::mailboxes::Mailboxes;
use crate::recent::Recent;
use crate::tables::store::RenameStore;
use crate::tables::{Services, Tables};

/// Longer than a running contest goes unheard.
const NEWS_KEPT_FOR: Duration = Duration::from_mins(5);
const RETRY_AFTER: Duration = Duration::from_secs(1);

/// Every live message.
pub struct Live {
    pub tables: Arc<Tables>,
    pub contests: Arc<Contests>,
    client: Arc<Client>,
    notes: Arc<Notes>,
    store: LiveStore,
    renames: RenameStore,
    renaming: Locks<GuildId>,
    inboxes: Mailboxes<Errand, Place>,
    /// Readable while a task is waiting for Discord.
    showing: Mutex<BTreeMap<Place, (Subject, Option<MessageId>)>>,
    /// It only spares asking the store, at every change, whether the news has been posted.
    latest_news: Recent<ContestId, News>,
    tasks: TaskTracker,
}

impl Live {
    /// Starts the tables and the contests too, since they and this need each other.
    pub fn start(services: Services, client: Arc<Client>, notes: Arc<Notes>) -> Arc<Self> {
        let database = services.database.clone();
        let threads = Arc::new(ContestThreads(client.clone()));
        Arc::new_cyclic(|live| {
            let tables = Tables::start(services, live.clone() as _);
            Self {
                contests: Contests::start(
                    tables.clone(),
                    database.clone(),
                    threads,
                    live.clone() as _,
                ),
                tables,
                client,
                notes,
                renames: RenameStore(database.clone()),
                renaming: Locks::default(),
                store: LiveStore(database),
                inboxes: Mailboxes::default(),
                showing: Mutex::default(),
                latest_news: Recent::new(NEWS_KEPT_FOR),
                tasks: TaskTracker::new(),
            }
        })
    }

    /// Passes an event to that message, if its subject is in memory.
    pub fn tell(&self, place: Place, event: Event) {
        match event {
            // Another message buries each of the channel's own.
            Event::Appeared(id, of) => self.tell_all(place.channel, || Event::Appeared(id, of)),
            event => self.inboxes.send_if_running(place, Errand::Event(event)),
        }
    }

    /// Answers an interaction by showing that message.
    pub fn answer(&self, place: Place, responder: Responder) {
        self.inboxes
            .send_if_running(place, Errand::Answer(responder));
    }

    /// The same for a press that changed nothing, which is only acknowledged if the message is
    /// known to be current.
    pub fn answer_if_behind(&self, place: Place, responder: Responder) {
        self.inboxes
            .send_if_running(place, Errand::AnswerIfBehind(responder));
    }

    /// The same for a press that many make at once. A message takes one write at a time, so
    /// whoever would have to wait for several gets that private answer instead.
    pub fn answer_unless_crowded(&self, place: Place, responder: Responder, instead: Message) {
        self.inboxes
            .send_if_running(place, Errand::AnswerUnlessCrowded(responder, instead));
    }

    pub fn note_deleted(&self, channel: ChannelId, message: MessageId) {
        self.tell_all(channel, || Event::Deleted(message));
    }

    /// Passes an event to each of the channel's live messages.
    fn tell_all(&self, channel: ChannelId, event: impl Fn() -> Event) {
        let places = Place { channel, slot: 0 }..=Place {
            channel,
            slot: u64::MAX,
        };
        self.inboxes.send_to_each(places, || Errand::Event(event()));
    }

    /// Tells a contest's tables where its message now is, since their results link to it.
    fn relink(&self, contest: Place, message: MessageId) {
        let showing = self.showing.lock();
        let linking = showing
            .iter()
            .filter(|(_, (subject, _))| subject.links_to() == Some(contest));
        let places: Vec<_> = linking.map(|(&place, _)| place).collect();
        drop(showing);
        for place in places {
            self.tell(place, Event::Linked(message));
        }
    }

    /// Cancels every contest whose channel has gone, alone or with its server.
    pub fn note_gone(self: &Arc<Self>, is_gone: impl Fn(Venue) -> bool) {
        for (subject, _) in self.showing.lock().values() {
            if let Subject::Contest(contest) = subject
                && is_gone(subject.venue())
            {
                self.abandon(contest.id);
            }
        }
    }

    /// That place's message, if its subject is in memory.
    pub fn message_at(&self, place: Place) -> Option<MessageId> {
        self.showing.lock().get(&place)?.1
    }

    pub async fn message_of(&self, subject: &Subject) -> Option<MessageId> {
        let known = self.showing.lock().get(&subject.place()).cloned();
        match known {
            Some((shown, Some(message))) if shown.id() == subject.id() => Some(message),
            _ => self.store.load(subject).await.ok()?.message,
        }
    }

    /// Takes over a message that was posted elsewhere, and shows that subject as it is.
    pub async fn adopt(&self, subject: &Subject, message: MessageId) {
        let bookmark = Bookmark {
            subject: subject.id(),
            message: Some(message),
            shown: subject.version(),
            in_doubt: false,
        };
        self.retry(|| self.store.save(subject.place(), bookmark))
            .await;
    }

    /// Shows a subject that has a message, and says whether it has.
    pub async fn show_if_posted(self: &Arc<Self>, subject: Subject) -> Result<bool, Error> {
        let is_posted = self.store.load(&subject).await?.message.is_some();
        if is_posted {
            self.show(subject, Presence::Unloaded, Origin::Store);
        }
        Ok(is_posted)
    }

    /// Deletes the message in that slot. If it cannot be, it stays as it is.
    pub async fn take_down(&self, channel: ChannelId, slot: u64) {
        let place = Place { channel, slot };
        let stored = self.store.message_in(place).await.ok().flatten();
        if let Some(id) = self.message_at(place).or(stored) {
            self.client.budget.spend_unhurried().await;
            self.client
                .call_with_retries(Call::Delete { channel, id })
                .await
                .ok();
        }
    }

    /// Stops the contests and the tables, and waits until their last changes are shown.
    pub async fn close(&self) {
        self.contests.close().await;
        self.tables.close().await;
        self.tasks.close();
        self.inboxes.close();
        self.tasks.wait().await;
    }

    fn show(self: &Arc<Self>, subject: Subject, presence: Presence, origin: Origin) {
        let place = subject.place();
        let errand = Errand::Show {
            subject,
            presence,
            origin,
        };
        self.inboxes.send(place, errand, |inbox| {
            self.tasks.spawn(Task::new(self.clone(), place).run(inbox));
        });
    }

    fn abandon(self: &Arc<Self>, contest: ContestId) {
        let live = self.clone();
        self.tasks
            .spawn(async move { live.retry(|| live.contests.abandon(contest)).await });
    }

    /// Repeats a use of the database until it works, or until the bot is closing.
    pub async fn retry<T, F>(&self, attempt: impl Fn() -> F) -> Option<T>
    where
        F: Future<Output = Result<T, Error>>,
    {
        loop {
            match attempt().await {
                Ok(value) => return Some(value),
                Err(_) if self.tasks.is_closed() => return None,
                Err(error) => tracing::debug!(%error, "a live message must wait for the database"),
            }
            sleep(RETRY_AFTER).await;
        }
    }
}
