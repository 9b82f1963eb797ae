//! Pings those who have asked to be told when somebody wants a game.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{MissedTickBehavior, interval, sleep};

use super::panel_store::PanelStore;
use super::{Subscribers, post};
use crate::contests::{self, contest::Contest};
use crate::db::{Database, Error};
use crate::discord::api::Client;
use crate::discord::live::Live;
use crate::discord::view::{self, MOST_PINGED, Wish};
use crate::id::{ChannelId, GuildId, Install, UserId, Venue};
use crate::recent::Recent;
use crate::tables::table::Table;
use crate::tables::{self, Notice};

/// Time to think better of it, or for a host to add computers, before anybody is disturbed.
const BEFORE_A_CALL: Duration = Duration::from_secs(8);
/// A channel takes five messages in five seconds.
const BETWEEN_MESSAGES: Duration = Duration::from_millis(1200);
/// Enough for a thousand people within half a minute. Any others come first in the next call.
const MOST_MESSAGES: usize = 15;
/// A queue is heard of again and again, and a wish that is older than this has had its call.
const FRESH_FOR: Duration = Duration::from_mins(1);

pub struct Calls {
    pub subscribers: Subscribers,
    panels: PanelStore,
    live: Arc<Live>,
    client: Arc<Client>,
    begun: Recent<(ChannelId, UserId), ()>,
}

/// Where somebody is waiting for company.
#[derive(Clone, Copy)]
enum Spot {
    Queue(ChannelId),
    Lobby(Venue),
}

impl Calls {
    pub(super) fn start(live: Arc<Live>, client: Arc<Client>, database: Database) -> Arc<Self> {
        let calls = Arc::new(Self {
            subscribers: Subscribers(database.clone()),
            panels: PanelStore(database),
            live,
            client,
            begun: Recent::new(FRESH_FOR),
        });
        let listener = Arc::downgrade(&calls);
        calls.live.tables.add_listener(listener.clone());
        calls.live.contests.add_listener(listener);
        calls
    }

    fn begin(self: Arc<Self>, guild: GuildId, spot: Spot) {
        tokio::spawn(async move {
            sleep(BEFORE_A_CALL).await;
            // A late ping is worse than none, so nothing here waits for the database.
            if let Err(error) = self.call(guild, spot).await {
                tracing::debug!(%guild, %error, "nobody could be called to a game");
            }
        });
    }

    /// It ends as soon as the caller has company, so that no more are disturbed than need be.
    async fn call(&self, guild: GuildId, spot: Spot) -> Result<(), Error> {
        let (tables, subscribers) = (&self.live.tables, &self.subscribers);
        let Some(wish) = self.wish_at(spot).await? else {
            return Ok(());
        };
        let mut people = self.also_waiting(&wish).await?;
        // A lobby in any other channel may be private.
        let is_public = wish.lobby.is_none()
            || self
                .panels
                .load(guild)
                .await?
                .is_some_and(|it| it.channel == wish.channel);
        let has_audience = is_public && subscribers.is_anybody_due(guild, tables.now()).await?;
        if !has_audience && people.is_empty()
            || !subscribers
                .allow_call(guild, wish.person.id, tables.now())
                .await?
        {
            return Ok(());
        }
        let mut pace = interval(BETWEEN_MESSAGES);
        pace.set_missed_tick_behavior(MissedTickBehavior::Delay);
        for _ in 0..MOST_MESSAGES {
            pace.tick().await;
            let current = self.wish_at(spot).await?;
            if current.is_none_or(|it| it.person.id != wish.person.id) {
                break;
            }
            let now = tables.now();
            if has_audience {
                let room = (MOST_PINGED - people.len()) as u64;
                people.extend(subscribers.take_due(guild, now, room).await?);
            }
            let word = |restrictions| view::call(&wish, &people, restrictions);
            if people.is_empty() || post(&self.client, wish.channel, now.0, word).await.is_err() {
                break;
            }
            people.clear();
        }
        Ok(())
    }

    async fn wish_at(&self, spot: Spot) -> Result<Option<Wish>, Error> {
        Ok(match spot {
            Spot::Queue(channel) => self
                .live
                .contests
                .queue_in(channel)
                .await?
                .and_then(|it| wish_in(&it)),
            Spot::Lobby(venue) => self
                .live
                .tables
                .peek(venue)
                .await?
                .and_then(|it| wish_of_host(&it)),
        })
    }

    /// Somebody alone in the channel's queue has asked for a game too, and is told of a new lobby.
    async fn also_waiting(&self, wish: &Wish) -> Result<Vec<UserId>, Error> {
        let queued = self.wish_at(Spot::Queue(wish.channel)).await?;
        let queued = queued
            .map(|it| it.person.id)
            .filter(|&it| it != wish.person.id);
        Ok(queued.into_iter().collect())
    }

    fn note_answered(self: Arc<Self>, guild: GuildId, table: Arc<Table>) {
        tokio::spawn(async move {
            for (_, person) in table.players().people() {
                // At worst they are pinged less often until their next game.
                self.subscribers.note_answered(guild, person.id).await.ok();
            }
        });
    }
}

impl tables::Listener for Calls {
    fn hear(self: Arc<Self>, notice: Notice) {
        let Notice::Changed { table, .. } = notice else {
            return;
        };
        let Some(guild) = table.venue.guild.filter(|_| table.install == Install::Bot) else {
            return;
        };
        if table
            .milestones()
            .is_some_and(|it| it.began == table.version)
        {
            self.note_answered(guild, table);
        } else if table.version == 1 && wish_of_host(&table).is_some() {
            self.begin(guild, Spot::Lobby(table.venue));
        }
    }
}

impl contests::Listener for Calls {
    fn hear(self: Arc<Self>, contest: Arc<Contest>) {
        let alone = contest.pickup().and_then(|pickup| pickup.alone());
        if alone.is_some_and(|(_, since)| self.live.tables.now() - since < FRESH_FOR)
            && let Some(wish) = wish_in(&contest)
            && let key = (wish.channel, wish.person.id)
            && self.begun.get(&key).is_none()
        {
            self.begun.replace(key, ());
            self.begin(contest.guild, Spot::Queue(contest.channel));
        }
    }
}

fn wish_in(queue: &Contest) -> Option<Wish> {
    let (entrant, _) = queue.pickup()?.alone()?;
    Some(Wish {
        person: queue.entrants.person(entrant)?.clone(),
        language: queue.settings.language,
        channel: queue.channel,
        lobby: None,
    })
}

/// A host who has computers, an invited friend or a rematch is not looking for just anybody.
fn wish_of_host(table: &Table) -> Option<Wish> {
    let lobby = table.lobby().filter(|it| it.seats.len() == 1)?;
    if lobby.rematch_of.is_some() || !lobby.invitations.is_empty() {
        return None;
    }
    Some(Wish {
        person: lobby.host()?.clone(),
        language: table.language(),
        channel: table.parent.unwrap_or(table.venue.channel),
        lobby: Some(table.venue.channel),
    })
}
