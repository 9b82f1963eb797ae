//! Opens the tables that ping somebody who did not ask for it, and bounds how often they and a
//! contest's invitations do. Past a bound the invitation stands, and only the ping is left out.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use super::requests::{opening, request};
use crate::discord::api::Interaction;
use crate::id::{ChannelId, GameId, UserId, Venue};
use crate::locks::Locks;
use crate::recent::Recent;
use crate::tables::table::{Action, Invite, Opening, Person, Refusal, StartOptions, Table};
use crate::tables::{Reply, Tables, Unfulfilled};

const HOUR: Duration = Duration::from_hours(1);
const BETWEEN_PINGS_OF_ONE_FRIEND: Duration = Duration::from_mins(15);
const MOST_SENT_IN_AN_HOUR: usize = 10;
const MOST_RECEIVED_IN_AN_HOUR: usize = 6;
/// As long as the note that offers a thread stays on the screen.
const OFFER_LIFE: Duration = Duration::from_mins(15);

pub struct Invitations {
    tables: Arc<Tables>,
    /// Held from reading a host's pings to adding one.
    hosts: Locks<UserId>,
    sent: Pings,
    received: Pings,
    /// The games whose players have been called to a rematch.
    rematches: Recent<GameId, ()>,
    /// Whom a `/ludo start` in a busy channel named. The ids of the buttons that then offer a
    /// thread, or the channel, have no room for a person.
    waiting: Recent<(UserId, ChannelId), Option<Person>>,
}

/// For each person, when they and another were last the two ends of a ping.
struct Pings(Recent<UserId, Vec<(Instant, UserId)>>);

impl Pings {
    fn in_the_last_hour(&self, user: UserId) -> Vec<(Instant, UserId)> {
        let mut pings = self.0.get(&user).unwrap_or_default();
        pings.retain(|(at, _)| at.elapsed() < HOUR);
        pings
    }

    fn add(&self, user: UserId, other: UserId) {
        let mut pings = self.in_the_last_hour(user);
        pings.push((Instant::now(), other));
        self.0.replace(user, pings);
    }
}

impl Invitations {
    pub fn new(tables: Arc<Tables>) -> Self {
        Self {
            tables,
            hosts: Locks::default(),
            sent: Pings(Recent::new(HOUR)),
            received: Pings(Recent::new(HOUR)),
            rematches: Recent::new(HOUR),
            waiting: Recent::new(OFFER_LIFE),
        }
    }

    /// Carries out `/ludo start`. With only a friend named, it also serves the sender's own lobby.
    pub async fn start(
        &self,
        interaction: &Interaction,
        friend: Option<&Person>,
        requested: StartOptions,
    ) -> Reply {
        let asker = asker(interaction);
        if friend.is_some() || self.friend_of(interaction).is_some() {
            self.waiting.replace(asker, friend.cloned());
        }
        let (venue, opening) = (interaction.venue, opening(interaction));
        let reply = self
            .open(interaction, venue, opening, requested, None)
            .await;
        match &reply.table {
            Some(table) if reply.answer.is_err() && requested == StartOptions::default() => {
                self.invite_to(interaction, table).await.unwrap_or(reply)
            }
            _ => reply,
        }
    }

    /// The friend whom the sender has named in this channel, and has yet to find a table for.
    pub fn friend_of(&self, interaction: &Interaction) -> Option<Person> {
        self.waiting.get(&asker(interaction)).flatten()
    }

    /// Opens a table, with a seat kept for any such friend.
    pub async fn open(
        &self,
        interaction: &Interaction,
        venue: Venue,
        opening: Opening,
        requested: StartOptions,
        replacing: Option<GameId>,
    ) -> Reply {
        let open = |invite| {
            self.tables
                .open_inviting(venue, opening, requested, replacing, invite)
        };
        match self.friend_of(interaction) {
            Some(friend) => self.bounded(interaction, friend, |it| open(Some(it))).await,
            None => open(None).await,
        }
    }

    /// Keeps a seat for any such friend, if the sender sits in that table's lobby.
    pub async fn invite_to(&self, interaction: &Interaction, table: &Table) -> Option<Reply> {
        table.lobby()?.seats.of(interaction.person.id).ok()?;
        let invite = |invite| {
            let request = request(interaction, Some(table.id), Action::Invite(invite));
            self.tables.act(table.venue, request)
        };
        let friend = self.friend_of(interaction)?;
        Some(self.bounded(interaction, friend, invite).await)
    }

    /// Closing a rematch and calling it again pings nobody a second time.
    pub async fn rematch(&self, interaction: &Interaction, of: GameId) -> Reply {
        let (opening, may_ping) = (opening(interaction), self.rematches.get(&of).is_none());
        let reply = self
            .tables
            .rematch(interaction.venue, opening, of, may_ping)
            .await;
        if reply.answer.is_ok() {
            self.rematches.replace(of, ());
        }
        reply
    }

    /// Makes an invitation, telling it whether it may ping.
    async fn bounded<F: Future<Output = Reply>>(
        &self,
        interaction: &Interaction,
        friend: Person,
        invite: impl FnOnce(Invite) -> F,
    ) -> Reply {
        let (host, guest) = (interaction.person.id, friend.id);
        let _one_at_a_time = self.hosts.lock(host).await;
        let may_ping = self.may_ping(host, guest);
        let reply = invite(Invite { friend, may_ping }).await;
        if !matches!(
            reply.answer,
            Err(Unfulfilled::Refused(Refusal::ChannelTaken { .. }))
        ) {
            self.waiting.replace(asker(interaction), None);
        }
        if reply.answer.is_ok() && may_ping {
            self.note_ping(host, guest);
        }
        reply
    }

    /// Counts a ping that is about to be sent, unless it is one too many.
    pub async fn allow_ping(&self, host: UserId, guest: UserId) -> bool {
        let _one_at_a_time = self.hosts.lock(host).await;
        let may_ping = self.may_ping(host, guest);
        if may_ping {
            self.note_ping(host, guest);
        }
        may_ping
    }

    fn may_ping(&self, host: UserId, guest: UserId) -> bool {
        let sent = self.sent.in_the_last_hour(host);
        let is_a_repeat = sent
            .iter()
            .any(|&(at, to)| to == guest && at.elapsed() < BETWEEN_PINGS_OF_ONE_FRIEND);
        !is_a_repeat
            && sent.len() < MOST_SENT_IN_AN_HOUR
            && self.received.in_the_last_hour(guest).len() < MOST_RECEIVED_IN_AN_HOUR
    }

    fn note_ping(&self, host: UserId, guest: UserId) {
        self.sent.add(host, guest);
        self.received.add(guest, host);
    }
}

const fn asker(interaction: &Interaction) -> (UserId, ChannelId) {
    (interaction.person.id, interaction.venue.channel)
}
