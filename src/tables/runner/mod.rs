//! One owner for each live table. It takes that table's actions and deadlines in order, commits
//! each, and only then asks for it to be shown.

mod decide;
mod heartbeat;
mod owner;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use heartbeat::Pulse;

use crate::discord::api::{Client, Interaction, Responder};
use crate::discord::board_sync::{BoardSync, ChannelProblem, Input};
use crate::discord::commands::intent::{Intent, Query};
use crate::discord::dispatch::Admission;
use crate::discord::view::Note;
use crate::game::dice::Seed;
use crate::id::{ChannelId, GuildId, Venue};
use crate::language::Language;
use crate::tables::store::{Store, Which};
use crate::tables::table::{StartOptions, Table};
use crate::time::Clock;

/// What the tables need from outside. The simulation replaces each part.
pub struct Services {
    pub store: Arc<dyn Store>,
    pub client: Arc<Client>,
    pub clock: Clock,
    /// Draws a secret seed, if the system can.
    pub seeds: Box<dyn Fn() -> Option<Seed> + Send + Sync>,
    /// Where questions go that are not a table's to answer.
    pub enquiries: mpsc::UnboundedSender<Enquiry>,
}

/// A question, with what the channel's table had to add.
pub struct Enquiry {
    pub query: Query,
    pub responder: Responder,
    /// The channel's lobby or game in play.
    pub table: Option<Arc<Table>>,
    /// The language of that table or else of the server.
    pub local_language: Option<Language>,
}

/// The way in to every table. A table is in memory only while it has something to do.
pub struct Hub {
    pub services: Services,
    pub pulse: Pulse,
    pub tasks: TaskTracker,
    admission: Admission,
    owners: Mutex<BTreeMap<ChannelId, Handle>>,
    closing: CancellationToken,
}

struct Handle {
    /// Admission bounds it. Jobs are boxed because a channel sets aside room for 32 at a time.
    jobs: mpsc::UnboundedSender<Box<Job>>,
    board_sync: BoardSync,
}

enum Job {
    Interact(Responder, Intent),
    /// Opens a lobby for an interaction that came from another channel, and says whether it did.
    Open(Arc<Interaction>, StartOptions, oneshot::Sender<bool>),
    ChannelProblem(ChannelProblem),
    /// Only brings the table into memory, where its clock and its board sync run.
    Rouse,
}

impl Hub {
    pub fn start(services: Services) -> Arc<Self> {
        let hub = Arc::new(Self {
            services,
            pulse: Pulse::default(),
            tasks: TaskTracker::new(),
            admission: Admission::default(),
            owners: Mutex::default(),
            closing: CancellationToken::new(),
        });
        hub.tasks.spawn(heartbeat::keep(hub.clone()));
        hub
    }

    /// Takes an interaction. It is answered whatever happens.
    pub fn submit(self: &Arc<Self>, interaction: Interaction, intent: Intent) {
        let (venue, language) = (interaction.venue, interaction.language(None));
        let admitted = self.admission.admit(interaction.person.id, venue.channel);
        let responder = |ticket| {
            Responder::new(
                interaction,
                ticket,
                self.services.client.clone(),
                &self.tasks,
            )
        };
        let refused = match admitted {
            Ok(ticket) => match self.send(venue, Job::Interact(responder(Some(ticket)), intent)) {
                Some(Job::Interact(responder, _)) => Some((responder, Note::Restarting)),
                _ => None,
            },
            Err(note) => Some((responder(None), note)),
        };
        if let Some((responder, note)) = refused {
            metrics::counter!("ludo_turned_away_total").increment(1);
            self.tasks.spawn(responder.reply(note.message(language)));
        }
    }

    /// Opens a lobby in a new thread, and says whether it did.
    pub async fn open_in(
        self: &Arc<Self>,
        thread: Venue,
        interaction: Arc<Interaction>,
        requested: StartOptions,
    ) -> bool {
        let (report, opened) = oneshot::channel();
        self.send(thread, Job::Open(interaction, requested, report));
        opened.await.unwrap_or(false)
    }

    /// Passes on news of a channel's messages, if its table is in memory.
    pub fn tell_board_sync(&self, channel: ChannelId, input: Input) {
        if let Some(handle) = self.owners().get(&channel) {
            handle.board_sync.send(input);
        }
    }

    /// Closes or pauses a channel's table.
    pub fn report(self: &Arc<Self>, venue: Venue, problem: ChannelProblem) {
        self.send(venue, Job::ChannelProblem(problem));
    }

    /// Closes every table in a server that the bot has left.
    pub fn removed_from(self: &Arc<Self>, guild: GuildId) {
        let hub = self.clone();
        self.tasks.spawn(async move {
            match hub.services.store.find(Which::In(guild)).await {
                Ok(venues) => venues.into_iter().for_each(|venue| hub.report(venue, ChannelProblem::Gone)),
                Err(error) => tracing::warn!(%guild, %error, "cannot close a server's tables; they will expire"),
            }
        });
    }

    pub fn tables_in_memory(&self) -> usize {
        self.owners().len()
    }

    /// Takes nothing new, and waits for everything in flight.
    pub async fn close(&self) {
        {
            let mut owners = self.owners();
            self.closing.cancel();
            owners.clear();
        }
        self.tasks.close();
        self.tasks.wait().await;
    }

    /// Queues a job with the channel's owner, starting one if need be. Gives it back when closing.
    fn send(self: &Arc<Self>, venue: Venue, job: Job) -> Option<Job> {
        let mut owners = self.owners();
        if self.closing.is_cancelled() {
            return Some(job);
        }
        // An owner that has died must not take its channel with it.
        if owners
            .get(&venue.channel)
            .is_some_and(|handle| handle.jobs.is_closed())
        {
            owners.remove(&venue.channel);
        }
        let handle = owners
            .entry(venue.channel)
            .or_insert_with(|| owner::spawn(self.clone(), venue));
        handle
            .jobs
            .send(Box::new(job))
            .err()
            .map(|unsent| *unsent.0)
    }

    fn owners(&self) -> MutexGuard<'_, BTreeMap<ChannelId, Handle>> {
        self.owners.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
