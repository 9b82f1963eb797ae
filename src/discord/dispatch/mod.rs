//! Takes each interaction to whoever answers it, in a task of its own.

mod club;
mod contests;
mod double_tap;
mod gateway_events;
mod invitations;
pub(super) mod language_store;
pub(super) mod languages;
mod league;
mod queries;
mod requests;
mod schedules;
pub mod slow_work;
mod threads;

use std::sync::Arc;
use std::time::Duration;

use tokio_util::task::TaskTracker;

use self::double_tap::{Attempt, DoubleTaps};
use self::queries::Queries;
use self::slow_work::Maker;
use crate::discord::api::{Client, Interaction};
use crate::discord::commands::intent::Intent;
use crate::discord::live::{Live, Place};
use crate::discord::responder::{Admission, Notes, Responder};
use crate::discord::retention::{ServerNews, Servers};
use crate::discord::view::Note;
use crate::id::{ChannelId, GuildId, Install, InteractionId, Venue};
use crate::recent::Recent;
use crate::tables::{Services, Tables, Unseen};

/// A second delivery that comes later than this can no longer be answered, or take the first's place.
const DELIVERED_TWICE_WITHIN: Duration = Duration::from_secs(10);
const BETWEEN_REPOSTS: Duration = Duration::from_mins(1);

/// The bot from an interaction to its answer.
pub struct Dispatcher {
    pub tables: Arc<Tables>,
    pub live: Arc<Live>,
    client: Arc<Client>,
    notes: Arc<Notes>,
    queries: Queries,
    servers: Servers,
    admission: Admission,
    double_taps: DoubleTaps,
    delivered: Recent<InteractionId, ()>,
    /// The channels in which a spectator has lately brought the board down.
    reposts: Recent<ChannelId, ()>,
    /// The interactions that have yet to hear from their table. Closed once the bot is closing.
    deciding: TaskTracker,
    answering: TaskTracker,
}

impl Dispatcher {
    pub fn start(services: Services, client: Arc<Client>, maker: Box<dyn Maker>) -> Arc<Self> {
        let database = services.database.clone();
        let servers = Servers::start(database.clone(), services.clock.clone());
        let notes = Notes::new(client.clone());
        let live = Live::start(services, client.clone(), notes.clone());
        Arc::new(Self {
            queries: Queries::new(live.clone(), client.clone(), database, maker),
            tables: live.tables.clone(),
            live,
            client,
            notes,
            servers,
            admission: Admission::default(),
            double_taps: DoubleTaps::default(),
            delivered: Recent::new(DELIVERED_TWICE_WITHIN),
            reposts: Recent::new(BETWEEN_REPOSTS),
            deciding: TaskTracker::new(),
            answering: TaskTracker::new(),
        })
    }

    /// Waits until the first interaction can be answered in its sender's language.
    pub async fn load_languages(&self) {
        self.queries.languages.catch_up().await;
    }

    /// Takes an interaction. It is answered whatever happens, and once even if it comes twice.
    pub fn submit(self: &Arc<Self>, mut interaction: Interaction, intent: Intent) {
        if self
            .delivered
            .replace(interaction.token.interaction, ())
            .is_some()
        {
            return;
        }
        interaction.chosen_language = self.queries.languages.of(interaction.person.id);
        let language = interaction.language(None);
        let (person, channel) = (interaction.person.id, interaction.venue.channel);
        let admitted = if self.deciding.is_closed() {
            Err(Note::Restarting)
        } else if intent.comes_in_crowds() {
            self.admission.admit_in_crowd(person, channel)
        } else {
            self.admission.admit(person, channel)
        };
        let responder = |ticket| {
            Responder::new(
                interaction,
                ticket,
                self.client.clone(),
                self.notes.clone(),
                &self.answering,
            )
        };
        match admitted {
            Ok(ticket) => {
                self.deciding
                    .spawn(self.clone().decide(responder(Some(ticket)), intent));
            }
            Err(note) => {
                metrics::counter!("ludo_turned_away_total").increment(1);
                self.answering
                    .spawn(responder(None).reply(note.message(language)));
            }
        }
    }

    /// Takes the gateway's news of a channel or a thread that is out of reach.
    pub fn note_unseen(&self, venue: Venue, unseen: Unseen) {
        if unseen == Unseen::ForGood {
            self.live.note_gone(|its| its.channel == venue.channel);
            self.queries.schedules.note_gone(venue.channel);
        }
        self.tables.report(venue, unseen);
    }

    /// Ends everything in a server that has removed the bot.
    pub fn close_server(&self, guild: GuildId) {
        self.live.note_gone(|venue| venue.guild == Some(guild));
        self.tables.close_server(guild);
        self.queries.schedules.close_server(guild);
        self.servers.tell(ServerNews::Removed(guild));
    }

    /// Takes nothing new, and waits for everything in flight. Calling it again waits for the
    /// interactions that have been turned away since.
    pub async fn close(&self) {
        self.queries.close();
        self.deciding.close();
        tokio::join!(self.notes.close(), self.finish());
    }

    async fn finish(&self) {
        self.deciding.wait().await;
        self.queries.schedules.close().await;
        self.live.close().await;
        self.answering.close();
        self.answering.wait().await;
    }

    async fn decide(self: Arc<Self>, responder: Responder, intent: Intent) {
        let interaction = responder.interaction.clone();
        let _one_at_a_time = self.double_taps.lock(&interaction).await;
        let place = Place::of_table(interaction.venue.channel);
        match &interaction.click {
            _ if !self.double_taps.is_second_tap(&interaction) => {
                let attempt = Attempt::default();
                self.carry_out(responder, intent, attempt.clone()).await;
                self.double_taps.add(&interaction, attempt);
            }
            Some(click) if self.live.message_at(place) == Some(click.message) => {
                self.live.answer_if_behind(place, responder);
            }
            _ => drop(self.answering.spawn(responder.acknowledge())),
        }
    }
}

/// The server, for what needs the bot itself to be in one, or the note that says why not.
const fn server_with_bot(interaction: &Interaction) -> Result<GuildId, Note> {
    match (interaction.venue.guild, interaction.restrictions.install) {
        (Some(guild), Install::Bot) => Ok(guild),
        (Some(_), Install::Personal) => Err(Note::BotNotInServer),
        (None, _) => Err(Note::ServersOnly),
    }
}
