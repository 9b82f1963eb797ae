//! Answers the standing panel's buttons, and `/ludo setup`.

use std::sync::Arc;
use std::time::Duration;

use super::contests::request as contest_request;
use super::queries::Problem;
use super::requests::request;
use crate::contests::contest::{Action, Contest};
use crate::db::Error;
use crate::discord::api::{Arrival, Interaction, Permission};
use crate::discord::club::{Club, happenings};
use crate::discord::commands::club::ClubQuery;
use crate::discord::commands::contest::ContestQuery;
use crate::discord::commands::intent::Intent;
use crate::discord::live::Live;
use crate::discord::view::{self, Happenings, Message, Note};
use crate::id::{ChannelId, ContestId, GuildId, Venue};
use crate::language::Language;
use crate::tables::table::{self, Refusal, Sequel};
use crate::tables::{Reply, Unfulfilled};

const FOUR_WEEKS: Duration = Duration::from_hours(4 * 7 * 24);
const LEAVE: Action = Action::Leave { confirmed: true };

pub struct ClubQueries {
    pub club: Arc<Club>,
    pub live: Arc<Live>,
}

impl ClubQueries {
    pub async fn answer(
        &self,
        interaction: &Interaction,
        query: ClubQuery,
        language: Language,
    ) -> Result<Message, Problem> {
        let guild = super::server_with_bot(interaction)?;
        let subscribers = &self.club.calls.subscribers;
        Ok(match query {
            ClubQuery::Setup if !interaction.manager => return Err(Note::ManagersOnly.into()),
            ClubQuery::Setup => self.set_up(guild, interaction, language).await?,
            ClubQuery::Sit(lobby) if self.sit(interaction, lobby).await? => {
                view::seated(language, lobby)
            }
            ClubQuery::Play | ClubQuery::Sit(_) => self.queue(guild, interaction, language).await?,
            ClubQuery::Notify(is_on) => {
                let is_on = subscribers.set(guild, interaction.person.id, is_on).await?;
                view::notifying(language, is_on)
            }
        })
    }

    pub fn welcome(&self, arrival: Arrival) {
        self.club.welcome(arrival);
    }

    pub fn refresh_panel(&self, guild: GuildId) {
        self.club.panels.refresh(guild);
    }

    /// `/ludo leave` or `/ludo remove`, for somebody with no game here but a place in a queue.
    pub async fn instead_of(
        &self,
        interaction: &Interaction,
        intent: &Intent,
        reply: &Reply,
    ) -> Option<ContestQuery> {
        let (Intent::Act(None, typed), Err(Unfulfilled::Refused(_))) = (intent, &reply.answer)
        else {
            return None;
        };
        let (user, action) = match *typed {
            table::Action::Leave => (interaction.person.id, LEAVE),
            table::Action::Remove(other) => (other, Action::Remove(other)),
            _ => return None,
        };
        let roll_call = reply.table.as_ref().filter(|table| table.is_ready_check());
        if let Some(Sequel::Queue(queue)) = roll_call.map(|table| table.policy.sequel) {
            return (action == LEAVE).then_some(ContestQuery::Act(queue, LEAVE));
        }
        let queue = self.live.contests.queue_in(interaction.venue.channel);
        let queue = queue.await.ok()??;
        queue.entrants.of_if_in(user)?;
        Some(ContestQuery::Act(queue.id, action))
    }

    async fn set_up(
        &self,
        guild: GuildId,
        interaction: &Interaction,
        language: Language,
    ) -> Result<Message, Error> {
        let mut useful = to_post(interaction).to_vec();
        useful.extend([Permission::AttachFiles, Permission::PinMessages]);
        if !interaction.restrictions.in_thread {
            useful.extend([
                Permission::CreatePublicThreads,
                Permission::SendMessagesInThreads,
            ]);
        }
        let tables = &self.live.tables;
        let since = tables.now() - FOUR_WEEKS;
        let turnout = tables.league().turnout(guild, since).await?;
        let is_pinned = if interaction.restrictions.cannot_post {
            None
        } else {
            self.club.panels.post(guild, interaction).await?
        };
        let missing = interaction.app_permissions.missing(useful);
        Ok(view::set_up(language, is_pinned, &missing, turnout))
    }

    async fn queue(
        &self,
        guild: GuildId,
        interaction: &Interaction,
        language: Language,
    ) -> Result<Message, Error> {
        if interaction.restrictions.cannot_post {
            let missing = interaction.app_permissions.missing(to_post(interaction));
            return Ok(view::cannot_post(language, &missing));
        }
        let Interaction {
            venue, ref person, ..
        } = *interaction;
        let defaults = self.live.tables.defaults(venue).await?;
        let spoken = defaults.language.or(interaction.server_locale);
        let has_threads = interaction.can_open_thread
            && interaction.can_post_in_threads
            && interaction
                .app_permissions
                .allow(Permission::CreatePublicThreads);
        let id = ContestId(interaction.token.interaction.0);
        let new = Contest::queue(
            id,
            guild,
            venue.channel,
            spoken.unwrap_or_default(),
            has_threads,
        );
        let request = contest_request(interaction, Action::Enter);
        let (queue, entered) = self.live.contests.enter_queue(&new, &request).await?;
        if let Err(refusal) = entered {
            return Ok(view::contest_refusal(language, refusal, &queue));
        }
        // They are in the queue now, whatever becomes of these.
        let subscribers = &self.club.calls.subscribers;
        subscribers.note_answered(guild, person.id).await.ok();
        let is_alone = queue.pickup().is_some_and(|it| it.alone().is_some());
        let around = if is_alone {
            self.open_to(guild, interaction).await.unwrap_or_default()
        } else {
            Happenings::default()
        };
        Ok(view::queued(language, &queue, &around))
    }

    /// Tells somebody of their thread. A lobby of their own may be one too many, so they are also
    /// shown another in which they could sit.
    pub async fn opened_in(
        &self,
        thread: ChannelId,
        interaction: &Interaction,
        language: Language,
    ) -> Message {
        let mut lobby = None;
        if let Some(guild) = interaction.venue.guild
            && let Ok(Some(own)) = self.lobby_nearby(interaction, thread).await
            && own.has_a_lone_host()
            && let Ok(around) = self.open_to(guild, interaction).await
        {
            lobby = around.lobbies.first().copied();
        }
        view::opened_in(language, thread, lobby)
    }

    /// What is going on, with only those lobbies in which they could sit.
    async fn open_to(
        &self,
        guild: GuildId,
        interaction: &Interaction,
    ) -> Result<Happenings, Error> {
        let mut around = happenings(&self.live, guild, interaction.venue.channel).await?;
        for lobby in std::mem::take(&mut around.lobbies) {
            let table = self.lobby_nearby(interaction, lobby).await?;
            if table.is_some_and(|it| !it.has_a_seat_for(interaction.person.id)) {
                around.lobbies.push(lobby);
            }
        }
        Ok(around)
    }

    /// Says whether they have a seat there now.
    async fn sit(&self, interaction: &Interaction, lobby: ChannelId) -> Result<bool, Problem> {
        let Some(table) = self.lobby_nearby(interaction, lobby).await? else {
            return Ok(false);
        };
        // Joining a table that has filled since would ask its host for a larger one.
        let is_full = table
            .lobby()
            .is_some_and(|lobby| lobby.is_full() && lobby.free_seats() == 0);
        if is_full {
            return Ok(table.has_a_seat_for(interaction.person.id));
        }
        let join = request(interaction, Some(table.id), table::Action::Join(None));
        match self.live.tables.act(table.venue, join).await.answer {
            Ok(_) | Err(Unfulfilled::Repeated | Unfulfilled::Refused(Refusal::AlreadySeated)) => {}
            Err(Unfulfilled::Refused(_)) => return Ok(false),
            Err(Unfulfilled::Failed) => return Err(Note::NothingChanged.into()),
        }
        self.stop_waiting_elsewhere(interaction, lobby).await;
        Ok(true)
    }

    /// If this fails, a roll call drops them and a lobby closes by itself.
    async fn stop_waiting_elsewhere(&self, interaction: &Interaction, seated_in: ChannelId) {
        let (tables, contests) = (&self.live.tables, &self.live.contests);
        let lobbies = tables.opened_from(interaction.venue).await;
        for own in lobbies.unwrap_or_default() {
            if own.venue.channel != seated_in
                && own.has_a_lone_host()
                && own.has_a_seat_for(interaction.person.id)
            {
                let leave = request(interaction, Some(own.id), table::Action::LeaveLobby);
                tables.act(own.venue, leave).await;
            }
        }
        if let Ok(Some(queue)) = contests.queue_in(interaction.venue.channel).await {
            contests
                .act(queue.id, &contest_request(interaction, LEAVE))
                .await
                .ok();
        }
    }

    /// Only a lobby in their channel or one of its threads is known to be one that they may see.
    async fn lobby_nearby(
        &self,
        interaction: &Interaction,
        channel: ChannelId,
    ) -> Result<Option<Arc<table::Table>>, Error> {
        let here = interaction.venue;
        let table = self.live.tables.peek(Venue { channel, ..here }).await?;
        Ok(table.filter(|it| {
            it.lobby().is_some() && (channel == here.channel || it.parent == Some(here.channel))
        }))
    }
}

const fn to_post(interaction: &Interaction) -> [Permission; 2] {
    let send = if interaction.restrictions.in_thread {
        Permission::SendMessagesInThreads
    } else {
        Permission::SendMessages
    };
    [Permission::ViewChannel, send]
}
