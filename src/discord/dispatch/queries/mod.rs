//! Answers what is not a table's business: help, finished games, the league and the settings.

mod considering;

use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;

use super::club::ClubQueries;
use super::contests::ContestQueries;
use super::double_tap::Attempt;
use super::invitations::Invitations;
use super::languages::{self, Languages};
use super::slow_work::{Maker, Showpiece, SlowWork};
use super::threads::{Company, Threads};
use crate::db::{self, Database};
use crate::discord::api::{Call, Client, Interaction};
use crate::discord::club::Club;
use crate::discord::commands::club::ClubQuery;
use crate::discord::commands::intent::{ContestQuery, LeagueQuery, Query};
use crate::discord::live::Live;
use crate::discord::responder::{Responder, Sent};
use crate::discord::retention::Forgetting;
use crate::discord::schedules::Schedules;
use crate::discord::view::{Message, Note};
use crate::id::{GuildId, Install, Venue};
use crate::language::Language;
use crate::locks::Locks;
use crate::tables::Tables;
use crate::tables::table::StartOptions;

/// After this long without the database, an answer goes out in the language that Discord reports.
const LANGUAGE_WITHIN: Duration = Duration::from_secs(1);

pub struct Queries {
    pub languages: Arc<Languages>,
    pub club: ClubQueries,
    pub contests: ContestQueries,
    pub invitations: Arc<Invitations>,
    pub schedules: Arc<Schedules>,
    forgetting: Arc<Forgetting>,
    tables: Arc<Tables>,
    client: Arc<Client>,
    threads: Threads,
    slow_work: SlowWork,
    /// Held from reading a server's defaults to writing them, so that no change is lost.
    settings: Locks<GuildId>,
}

/// What to do with the responder.
pub enum Reply {
    New(Message),
    /// In place of the private message that was clicked, if any.
    InPlace(Message),
    /// The same, and then a new message for the whole channel.
    Announced {
        note: Message,
        news: Message,
    },
    Slow(Box<Showpiece>),
    Thread(StartOptions, Company),
    Contest(ContestQuery),
}

pub enum Problem {
    Note(Note),
    Store(db::Error),
}

impl From<Note> for Problem {
    fn from(note: Note) -> Self {
        Self::Note(note)
    }
}

impl From<db::Error> for Problem {
    fn from(error: db::Error) -> Self {
        Self::Store(error)
    }
}

impl Queries {
    pub fn new(
        live: Arc<Live>,
        client: Arc<Client>,
        database: Database,
        maker: Box<dyn Maker>,
    ) -> Self {
        let tables = live.tables.clone();
        let invitations = Arc::new(Invitations::new(tables.clone()));
        let languages = Languages::start(database.clone());
        let club = Club::start(live.clone(), client.clone(), database.clone());
        let schedules = Schedules::start(
            live.clone(),
            client.clone(),
            club.panels.clone(),
            database.clone(),
        );
        Self {
            forgetting: Forgetting::start(
                live.clone(),
                club.clone(),
                schedules.clone(),
                languages.clone(),
                database,
            ),
            schedules,
            languages,
            club: ClubQueries {
                club,
                live: live.clone(),
            },
            contests: ContestQueries::new(live, client.clone(), invitations.clone()),
            threads: Threads::new(tables.clone(), client.clone(), invitations.clone()),
            invitations,
            client,
            tables,
            slow_work: SlowWork::new(maker),
            settings: Locks::default(),
        }
    }

    pub fn close(&self) {
        self.slow_work.close();
    }

    /// An attempt is marked as failed before its sender hears so, and can try again. Says which
    /// message a quick answer became.
    pub async fn answer(
        &self,
        responder: Responder,
        query: Query,
        attempt: Attempt,
    ) -> Option<Sent> {
        let interaction = responder.interaction.clone();
        let local_language = match query {
            // A contest that is running has its own.
            Query::Contest(ContestQuery::Act(..)) => None,
            _ => self.local_language(interaction.venue).await,
        };
        let language = interaction.language(local_language);
        let reply = self.consider(&interaction, &query, local_language).await;
        if let (Query::Settings(_) | Query::League(LeagueQuery::Confirm(_)), Some(guild)) =
            (&query, interaction.venue.guild)
        {
            self.club.refresh_panel(guild);
        }
        let failure = |note: Note| {
            attempt.fail();
            note.message(language)
        };
        let apology = || failure(Note::Unavailable);
        let sent = match reply {
            Ok(Reply::New(message)) => responder.reply(message).await,
            Ok(Reply::InPlace(message)) => responder.update(message).await,
            Ok(Reply::Announced { note, news }) => {
                let sent = responder.update(note).await;
                self.announce(&interaction, &news).await;
                sent
            }
            Ok(Reply::Slow(showpiece)) => {
                match self
                    .slow_work
                    .enter(interaction.person.id, interaction.venue.guild)
                {
                    Ok(places) => {
                        let made = async {
                            self.slow_work
                                .make(places, *showpiece)
                                .await
                                .unwrap_or_else(failure)
                        };
                        responder.reply_later(false, made, apology).await;
                        return None;
                    }
                    Err(note) => responder.reply(failure(note)).await,
                }
            }
            Ok(Reply::Thread(requested, company)) => {
                let spoken = local_language.or(interaction.server_locale);
                let opened = async {
                    let spoken = spoken.unwrap_or_default();
                    match self
                        .threads
                        .seat(&interaction, requested, company, spoken)
                        .await
                    {
                        Ok(thread) => self.club.opened_in(thread, &interaction, language).await,
                        Err(note) => failure(note),
                    }
                };
                responder.reply_later(true, opened, apology).await;
                return None;
            }
            Ok(Reply::Contest(query)) => {
                self.contests
                    .answer(responder, query, local_language, &attempt)
                    .await;
                return None;
            }
            Err(Problem::Note(note)) => responder.reply(failure(note)).await,
            Err(Problem::Store(error)) => {
                tracing::error!(%error, "cannot answer a question");
                let note = if matches!(
                    query,
                    Query::Settings(_)
                        | Query::Schedule(_)
                        | Query::Club(ClubQuery::Setup | ClubQuery::Notify(_))
                        | Query::Language(_)
                        | Query::League(LeagueQuery::Confirm(_))
                ) {
                    Note::NothingChanged
                } else {
                    Note::Unavailable
                };
                responder.reply(failure(note)).await
            }
        };
        if sent.is_none() {
            attempt.fail();
        }
        sent
    }

    /// A follow-up is the second choice, since it shows as a reply to a private message.
    async fn announce(&self, interaction: &Interaction, message: &Message) {
        let post = Call::Post {
            channel: interaction.venue.channel,
            nonce: interaction.token.interaction.0,
            message,
        };
        let restrictions = interaction.restrictions;
        let call = if restrictions.install == Install::Bot && !restrictions.cannot_post {
            post
        } else {
            Call::FollowUp(&interaction.token, message)
        };
        if let Err(failure) = self.client.call_with_retries(call).await {
            tracing::debug!(?failure, "an announcement was not delivered");
        }
    }

    async fn local_language(&self, venue: Venue) -> Option<Language> {
        let found = timeout(LANGUAGE_WITHIN, async {
            let in_use = self.tables.peek(venue).await.ok()?;
            languages::local(&self.tables, venue, in_use.as_deref()).await
        });
        found.await.ok()?
    }
}
