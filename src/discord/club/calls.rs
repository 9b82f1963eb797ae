//! Pings those who have asked to be told when somebody wants a game.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{MissedTickBehavior, interval, sleep};

use super::panel_store::PanelStore;
use super::{Subscribers, post};
use crate::contests;
use crate::contests::contest::{Action, Contest, ContestRequest};
use crate::db::{Database, Error};
use crate::discord::api::{Call, Client};
use crate::discord::live::Live;
use crate::discord::view::{self, MOST_PINGED, Wish};
use crate::id::{ChannelId, GuildId, Install, MessageId, RequestId, UserId, Venue};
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
/// Somebody who is waiting hears of other people's lobbies at most this often.
const BETWEEN_LOBBIES: Duration = Duration::from_mins(3);
/// How often a call looks whether its wish is over.
const LOOK_EVERY: Duration = Duration::from_mins(1);

pub struct Calls {
    pub subscribers: Subscribers,
    panels: PanelStore,
    live: Arc<Live>,
    client: Arc<Client>,
    begun: Recent<(ChannelId, UserId), ()>,
    told_of_a_lobby: Recent<UserId, ()>,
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
            told_of_a_lobby: Recent::new(BETWEEN_LOBBIES),
        });
        let listener = Arc::downgrade(&calls);
        calls.live.tables.add_listener(listener.clone());
        calls.live.contests.add_listener(listener);
        calls
    }

    fn begin(self: Arc<Self>, guild: GuildId, spot: Spot) {
        tokio::spawn(async move {
            sleep(BEFORE_A_CALL).await;
            let Ok(Some(wish)) = self.wish_at(spot).await else {
                return;
            };
            let mut posted = Vec::new();
            // A late ping is worse than none, so nothing here waits for the database.
            if let Err(error) = self.call(guild, spot, &wish, &mut posted).await {
                tracing::debug!(%guild, %error, "nobody could be called to a game");
            }
            self.shrink_when_over(spot, &wish, posted).await;
        });
    }

    /// It ends as soon as the caller has company, so that no more are disturbed than need be.
    async fn call(
        &self,
        guild: GuildId,
        spot: Spot,
        wish: &Wish,
        posted: &mut Vec<MessageId>,
    ) -> Result<(), Error> {
        let (tables, subscribers) = (&self.live.tables, &self.subscribers);
        let mut people = Vec::from_iter(self.also_waiting(wish).await?);
        // A lobby in any other channel may be private.
        let is_public = wish.lobby.is_none()
            || (self.panels.load(guild).await?).is_some_and(|it| it.channel == wish.channel);
        let has_audience = is_public
            && subscribers.is_anybody_due(guild, tables.now()).await?
            && (subscribers.allow_call(guild, wish.person.id, tables.now())).await?;
        let mut pace = interval(BETWEEN_MESSAGES);
        pace.set_missed_tick_behavior(MissedTickBehavior::Delay);
        while posted.len() < MOST_MESSAGES {
            pace.tick().await;
            if !self.stands(spot, wish).await? {
                break;
            }
            let now = tables.now();
            if has_audience {
                let room = (MOST_PINGED - people.len()) as u64;
                people.extend(subscribers.take_due(guild, now, room).await?);
            }
            if people.is_empty() {
                break;
            }
            let word = |restrictions| view::call(wish, &people, restrictions);
            let Ok(message) = post(&self.client, wish.channel, now.0, word).await else {
                break;
            };
            posted.push(message);
            people.clear();
        }
        Ok(())
    }

    async fn shrink_when_over(&self, spot: Spot, wish: &Wish, posted: Vec<MessageId>) {
        while !posted.is_empty() && self.stands(spot, wish).await.unwrap_or(true) {
            sleep(LOOK_EVERY).await;
        }
        let (channel, message) = (wish.channel, &view::past_call(wish));
        for id in posted {
            self.client.budget.spend_unhurried().await;
            let edit = Call::Edit {
                channel,
                id,
                message,
            };
            self.client.call_with_retries(edit).await.ok();
            sleep(BETWEEN_MESSAGES).await;
        }
    }

    async fn stands(&self, spot: Spot, wish: &Wish) -> Result<bool, Error> {
        let current = self.wish_at(spot).await?;
        Ok(current.is_some_and(|it| it.person.id == wish.person.id))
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
    async fn also_waiting(&self, wish: &Wish) -> Result<Option<UserId>, Error> {
        let queued = self.wish_at(Spot::Queue(wish.channel)).await?;
        Ok(queued.map(|it| it.person.id).filter(|user| {
            *user != wish.person.id
                && self.told_of_a_lobby.get(user).is_none()
                && self.told_of_a_lobby.replace(*user, ()).is_none()
        }))
    }

    /// A game that begins answers its people's pings, and ends their wait unless they are alone.
    async fn note_begun(&self, guild: GuildId, table: &Table) -> Result<(), Error> {
        let people: Vec<_> = table.players().people().map(|(_, it)| it).collect();
        for person in &people {
            self.subscribers.note_answered(guild, person.id).await?;
        }
        if people.len() < 2 {
            return Ok(());
        }
        let contests = &self.live.contests;
        for queue in contests.running_in_server(guild).await? {
            let waiting = queue.pickup().map(|it| it.without_a_table(&queue.matches));
            let waiting = waiting.unwrap_or_default();
            for person in queue.entrants.people_in(&waiting) {
                if table.has_a_seat_for(person.id) {
                    let leave = ContestRequest {
                        id: RequestId(table.id.0),
                        person: person.clone(),
                        moderator: false,
                        action: Action::Leave { confirmed: true },
                    };
                    contests.act(queue.id, &leave).await?;
                }
            }
        }
        Ok(())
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
            // At worst they are pinged less often, or a roll call drops them.
            tokio::spawn(async move { self.note_begun(guild, &table).await });
        } else if table.version == 1 && table.has_a_lone_host() {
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

fn wish_of_host(table: &Table) -> Option<Wish> {
    let lobby = table.lobby().filter(|_| table.has_a_lone_host())?;
    Some(Wish {
        person: lobby.host()?.clone(),
        language: table.language(),
        channel: table.parent.unwrap_or(table.venue.channel),
        lobby: Some(table.venue.channel),
    })
}
