//! The way in to every table. Each live table has one owner, which takes its requests and deadlines
//! in order, commits each change, and only then tells of it.

mod decide;
mod heartbeat;
mod listener;
mod owner;

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::{Mutex, RwLock};
use tokio::sync::oneshot;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use self::decide::Proposal;
use self::heartbeat::Heartbeats;
pub use self::listener::{Listener, Notice, Unseen};
use self::owner::{Mail, Owner};
use crate::db::{Database, Error};
use crate::game::dice::Seed;
use crate::id::{ChannelId, GameId, GuildId, RequestId, UserId, Venue};
use crate::mailboxes::Mailboxes;
use crate::tables::store::{LeagueStore, TableStore};
use crate::tables::table::{
    Answer, Finished, Invite, Opening, Options, Refusal, Request, Ruling, StartOptions, Table,
};
use crate::time::{Clock, Moment};

/// What the tables need from outside. The simulation replaces each part.
pub struct Services {
    pub database: Database,
    pub clock: Clock,
    /// Draws a secret seed, or logs why the system cannot.
    pub seeds: Box<dyn Fn() -> Option<Seed> + Send + Sync>,
}

/// Every table. One is in memory only while it has something to do.
pub struct Tables {
    pub heartbeats: Heartbeats,
    services: Services,
    store: TableStore,
    listeners: RwLock<Vec<Weak<dyn Listener>>>,
    owners: Mailboxes<Mail>,
    /// What each owner last told of, so that a look at its table need not replay the game.
    last_told: Mutex<HashMap<ChannelId, Arc<Table>>>,
    tasks: TaskTracker,
    closing: CancellationToken,
}

/// What a request came to. Any change has been committed, and the listener has heard of it.
pub struct Reply {
    pub answer: Result<Answer, Unfulfilled>,
    /// The channel's table afterwards.
    pub table: Option<Arc<Table>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfulfilled {
    Refused(Refusal),
    /// An earlier delivery of this request was carried out.
    Repeated,
    /// A fault, which has been logged. Nothing was changed.
    Failed,
}

impl Tables {
    pub fn start(services: Services, listener: Weak<dyn Listener>) -> Arc<Self> {
        let tables = Arc::new(Self {
            heartbeats: Heartbeats::default(),
            store: TableStore(services.database.clone()),
            services,
            listeners: RwLock::new(vec![listener]),
            owners: Mailboxes::default(),
            last_told: Mutex::default(),
            tasks: TaskTracker::new(),
            closing: CancellationToken::new(),
        });
        tables.tasks.spawn(heartbeat::keep(tables.clone()));
        tables
    }

    pub fn add_listener(&self, listener: Weak<dyn Listener>) {
        self.listeners.write().push(listener);
    }

    pub async fn act(self: &Arc<Self>, venue: Venue, request: Request) -> Reply {
        self.ask(venue, Proposal::Act(request)).await
    }

    /// Opens a table in a channel that is free, or whose paused game is the one to replace.
    pub async fn open(
        self: &Arc<Self>,
        venue: Venue,
        opening: Opening,
        requested: StartOptions,
        replacing: Option<GameId>,
    ) -> Reply {
        self.open_inviting(venue, opening, requested, replacing, None)
            .await
    }

    /// The same, with a seat kept for any friend.
    pub async fn open_inviting(
        self: &Arc<Self>,
        venue: Venue,
        opening: Opening,
        requested: StartOptions,
        replacing: Option<GameId>,
        invite: Option<Invite>,
    ) -> Reply {
        let proposal = Proposal::Open {
            opening,
            requested,
            replacing,
            invite,
        };
        self.ask(venue, proposal).await
    }

    /// Opens a rematch of that game, or says "ready" in the one that is already open.
    pub async fn rematch(
        self: &Arc<Self>,
        venue: Venue,
        opening: Opening,
        of: GameId,
        may_ping: bool,
    ) -> Reply {
        self.ask(
            venue,
            Proposal::Rematch {
                opening,
                of,
                may_ping,
            },
        )
        .await
    }

    /// Says that somebody is in the channel, which brings them back if they were away.
    pub async fn present(
        self: &Arc<Self>,
        venue: Venue,
        request: RequestId,
        user: UserId,
    ) -> Reply {
        self.ask(venue, Proposal::Present { request, user }).await
    }

    /// Carries out a ruling of whoever opened that game's table.
    pub async fn rule(self: &Arc<Self>, venue: Venue, game: GameId, ruling: Ruling) -> Reply {
        self.ask(venue, Proposal::Rule(game, ruling)).await
    }

    /// Closes or pauses a table whose players cannot see it.
    pub fn report(self: &Arc<Self>, venue: Venue, unseen: Unseen) {
        self.send(venue, Mail::Report(unseen));
    }

    /// Answers [`Notice::Overdue`]: the player has had this table before them for their whole turn.
    pub fn time_out(self: &Arc<Self>, table: &Table) {
        self.send(table.venue, Mail::TimeOut(table.id, table.version));
    }

    /// Gives the player back that much of their turn, in which they could not see it.
    pub fn give_back(self: &Arc<Self>, table: &Table, lost: Duration) {
        self.send(table.venue, Mail::GiveBack(table.id, table.since, lost));
    }

    pub fn now(&self) -> Moment {
        self.services.clock.now()
    }

    /// `None` is a fault, which has been logged.
    pub fn draw_seed(&self) -> Option<Seed> {
        (self.services.seeds)()
    }

    /// Closes every table in a server.
    pub fn close_server(self: &Arc<Self>, guild: GuildId) {
        let tables = self.clone();
        self.tasks.spawn(async move {
            match tables.store.in_server(guild).await {
                Ok(venues) => {
                    for venue in venues {
                        tables.report(venue, Unseen::ForGood);
                    }
                }
                Err(error) => {
                    tracing::warn!(%guild, %error, "cannot close a server's tables; they will expire");
                }
            }
        });
    }

    /// Brings a table into memory, where its clock runs and the listener hears of it.
    pub fn load(self: &Arc<Self>, venue: Venue) {
        self.send(venue, Mail::Load);
    }

    /// Deletes a person's figures, and takes them out of every finished game and every table.
    pub async fn forget(&self, user: UserId) -> Result<(), Error> {
        for channel in self.store.forget(user, self.now()).await? {
            self.owners.send_if_running(channel, Mail::Reload);
        }
        Ok(())
    }

    /// The channel's lobby or game in play as last committed, without waiting for its owner.
    pub async fn peek(&self, venue: Venue) -> Result<Option<Arc<Table>>, Error> {
        let told = self.last_told.lock().get(&venue.channel).cloned();
        let table = match told {
            Some(table) if self.store.holds(&table).await? => Some(table),
            _ => self.store.load(venue.channel).await?.map(|it| it.shared()),
        };
        Ok(table.filter(|table| !table.is_over()))
    }

    /// That finished game of the channel, or else its last.
    pub async fn finished(
        &self,
        channel: ChannelId,
        game: Option<GameId>,
    ) -> Result<Option<Finished>, Error> {
        self.store.finished(channel, game).await
    }

    /// The lobbies and games in play that were opened because that channel was busy, oldest first.
    pub async fn opened_from(&self, venue: Venue) -> Result<Vec<Arc<Table>>, Error> {
        self.peek_at_each(self.store.opened_from(venue).await?)
            .await
    }

    /// A few of the server's lobbies and games, those that have stirred last. Oldest first.
    pub async fn lately_active(&self, guild: GuildId) -> Result<Vec<Arc<Table>>, Error> {
        self.peek_at_each(self.store.lately_active(guild).await?)
            .await
    }

    async fn peek_at_each(&self, venues: Vec<Venue>) -> Result<Vec<Arc<Table>>, Error> {
        let mut tables = Vec::new();
        for venue in venues {
            tables.extend(self.peek(venue).await?);
        }
        tables.sort_by_key(|table| table.id);
        Ok(tables)
    }

    /// The server's defaults, or the bot's own outside a server.
    pub async fn defaults(&self, venue: Venue) -> Result<Options, Error> {
        match venue.guild {
            Some(guild) => self.store.defaults(guild).await,
            None => Ok(Options::default()),
        }
    }

    pub async fn save_defaults(&self, guild: GuildId, options: Options) -> Result<(), Error> {
        self.store.save_defaults(guild, options).await
    }

    pub fn league(&self) -> LeagueStore {
        self.store.league()
    }

    /// The lobbies and the games in play or paused, on every shard.
    pub async fn count_live(&self) -> Result<u64, Error> {
        self.store.count_live().await
    }

    pub fn count_in_memory(&self) -> usize {
        self.owners.count()
    }

    /// Takes nothing new, and waits for everything in flight.
    pub async fn close(&self) {
        self.closing.cancel();
        self.owners.close();
        self.tasks.close();
        self.tasks.wait().await;
    }

    async fn ask(self: &Arc<Self>, venue: Venue, proposal: Proposal) -> Reply {
        let (sender, reply) = oneshot::channel();
        self.send(venue, Mail::Decide(proposal.into(), sender));
        reply.await.unwrap_or(Reply {
            answer: Err(Unfulfilled::Failed),
            table: None,
        })
    }

    fn send(self: &Arc<Self>, venue: Venue, mail: Mail) {
        self.owners.send(venue.channel, mail, |inbox| {
            self.tasks.spawn(Owner::new(self.clone(), venue).run(inbox));
        });
    }

    fn tell(&self, notice: Notice) {
        match &notice {
            Notice::Loaded(table) | Notice::Changed { table, .. } | Notice::GivenBack(table) => {
                self.last_told
                    .lock()
                    .insert(table.venue.channel, table.clone());
            }
            Notice::Removed(channel) | Notice::Unloaded(channel) => {
                self.last_told.lock().remove(channel);
            }
            _ => {}
        }
        for listener in self.listeners.read().iter().filter_map(Weak::upgrade) {
            listener.hear(notice.clone());
        }
    }
}
