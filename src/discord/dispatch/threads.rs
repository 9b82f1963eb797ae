//! Finds somebody a table in a thread when the channel's own is taken, or says why it could not.

use std::sync::Arc;

use super::invitations::Invitations;
use super::requests::{opening, request};
use crate::discord::api::{Client, Failure, Interaction, NewThread};
use crate::discord::view::{self, NoThread, Note};
use crate::game::rules::{Arms, Colours};
use crate::id::{ChannelId, Venue};
use crate::language::Language;
use crate::locks::Locks;
use crate::tables::table::{Action, Opening, Refusal, StartOptions, Table};
use crate::tables::{Tables, Unfulfilled};

/// Whose lobby somebody will sit in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Company {
    Anybody,
    Own,
}

pub struct Threads {
    tables: Arc<Tables>,
    client: Arc<Client>,
    invitations: Arc<Invitations>,
    /// One person at a time in a channel, so that the second finds the first one's table.
    locks: Locks<ChannelId>,
}

impl Threads {
    pub fn new(tables: Arc<Tables>, client: Arc<Client>, invitations: Arc<Invitations>) -> Self {
        Self {
            tables,
            client,
            invitations,
            locks: Locks::default(),
        }
    }

    /// The thread in which that person has a game: one that they had, one that was waiting for
    /// players, or else a new one.
    pub async fn seat(
        &self,
        interaction: &Interaction,
        requested: StartOptions,
        company: Company,
        language: Language,
    ) -> Result<ChannelId, Note> {
        let venue = interaction.venue;
        let _alone = self.locks.lock(venue.channel).await;
        let others = self
            .tables
            .opened_from(venue)
            .await
            .or(Err(Note::NothingChanged))?;
        if let Some(theirs) = others
            .iter()
            .find(|table| table.has_a_game_for(interaction.person.id))
        {
            self.invitations.invite_to(interaction, theirs).await;
            return Ok(theirs.venue.channel);
        }
        // Three computers, a party of six, or a friend are company enough, so nobody else's table will do.
        let has_company = company == Company::Own
            || requested.computers >= Some(3)
            || requested.arms() > Some(Arms::Four)
            || self.invitations.friend_of(interaction).is_some();
        for table in others.iter().filter(|_| !has_company) {
            if self.join(interaction, requested, table).await? {
                return Ok(table.venue.channel);
            }
        }
        // The channel's own table is the first.
        self.open(interaction, requested, others.len() + 2, language)
            .await
    }

    /// Says whether the table had a seat for them.
    async fn join(
        &self,
        interaction: &Interaction,
        requested: StartOptions,
        table: &Table,
    ) -> Result<bool, Note> {
        let open = table
            .lobby()
            .map_or(Colours::NONE, |lobby| lobby.open_colours());
        if open == Colours::NONE {
            return Ok(false);
        }
        let action = Action::Join(requested.colour.filter(|&colour| open.contains(colour)));
        let joined = self
            .tables
            .act(table.venue, request(interaction, Some(table.id), action));
        match joined.await.answer {
            Ok(_) | Err(Unfulfilled::Repeated) => Ok(true),
            Err(Unfulfilled::Refused(_)) => Ok(false),
            Err(Unfulfilled::Failed) => Err(Note::NothingChanged),
        }
    }

    /// What can be found wrong beforehand is, since the bot may not be allowed to delete a thread.
    async fn open(
        &self,
        interaction: &Interaction,
        requested: StartOptions,
        number: usize,
        language: Language,
    ) -> Result<ChannelId, Note> {
        if !interaction.can_post_in_threads {
            return Err(Note::CannotOpenThread(NoThread::MayNotPost));
        }
        let name = view::thread_name(language, number, &interaction.person);
        let new = NewThread {
            guild: interaction.venue.guild.ok_or(Note::ServersOnly)?,
            channel: interaction.venue.channel,
            name: &name,
            after: interaction.token.interaction.0,
        };
        let thread = self
            .client
            .open_thread(new)
            .await
            .map_err(|failure| Note::CannotOpenThread(cause(failure)))?;
        let venue = Venue {
            channel: thread,
            ..interaction.venue
        };
        let opening = Opening {
            parent: Some(interaction.venue.channel),
            ..opening(interaction)
        };
        let reply = self
            .invitations
            .open(interaction, venue, opening, requested, None)
            .await;
        match reply.answer {
            Ok(_) => Ok(thread),
            // The thread that was found after a lost answer is somebody else's.
            Err(Unfulfilled::Refused(Refusal::ChannelTaken { .. })) => {
                Err(Note::CannotOpenThread(NoThread::NoAnswer))
            }
            _ => {
                self.client.discard_thread(thread).await;
                Err(Note::NothingChanged)
            }
        }
    }
}

pub(super) fn cause(failure: Failure) -> NoThread {
    match failure {
        Failure::Forbidden => NoThread::MayNotCreate,
        Failure::TooManyThreads => NoThread::TooMany,
        Failure::Censored => NoThread::Censored,
        Failure::RateLimited { retry_after, .. } => NoThread::Limited {
            seconds: retry_after.as_secs_f64().ceil() as u64,
        },
        Failure::Uncertain => NoThread::NoAnswer,
        _ => NoThread::Refused,
    }
}
