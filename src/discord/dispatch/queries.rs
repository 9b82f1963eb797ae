//! Answers what is not a table's business: help, finished games, the league and the settings.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, Semaphore};
use tokio::time::timeout;

use super::requests::opening;
use crate::computer;
use crate::discord::api::{Call, Client, Interaction, Responder};
use crate::discord::commands::intent::Query;
use crate::discord::view::{self, Message, Note, say};
use crate::id::{ChannelId, GameId, GuildId, Venue};
use crate::language::Language;
use crate::picture::{self, Chart};
use crate::tables::Tables;
use crate::tables::store::{self, ServerStore, Store};
use crate::tables::table::{Change, Finished, StartOptions};

/// Reviews and replays waiting or being made. More would keep people waiting too long.
const SLOW_QUEUE: usize = 16;
/// After this long without the database, an answer goes out in the language that Discord reports.
const LANGUAGE_WITHIN: Duration = Duration::from_secs(1);
/// What the rest of a replay's request may weigh.
const UPLOAD_MARGIN: usize = 16 * 1024;

pub struct Queries {
    tables: Arc<Tables>,
    client: Arc<Client>,
    games: Arc<dyn Store>,
    servers: Arc<dyn ServerStore>,
    slow_queue: Semaphore,
    /// One review or replay is made at a time, so that live games keep the other cores.
    slow_work: Mutex<()>,
    /// Held from reading a server's defaults to writing them, so that no change is lost.
    settings: Mutex<()>,
}

/// What to do with the responder.
enum Reply {
    New(Message),
    /// In place of the private message that was clicked, if any.
    InPlace(Message),
    /// A public message that takes a while to make.
    Slow(Box<dyn FnOnce() -> anyhow::Result<Message> + Send>),
    Thread(StartOptions),
}

enum Problem {
    Note(Note),
    Store(store::Error),
}

impl From<Note> for Problem {
    fn from(note: Note) -> Self {
        Self::Note(note)
    }
}

impl From<store::Error> for Problem {
    fn from(error: store::Error) -> Self {
        Self::Store(error)
    }
}

impl Queries {
    pub fn new<S>(tables: Arc<Tables>, client: Arc<Client>, store: Arc<S>) -> Self
    where
        S: Store + ServerStore + 'static,
    {
        Self {
            tables,
            client,
            games: store.clone(),
            servers: store,
            slow_queue: Semaphore::new(SLOW_QUEUE),
            slow_work: Mutex::default(),
            settings: Mutex::default(),
        }
    }

    pub async fn answer(&self, responder: Responder, query: Query) {
        let interaction = responder.interaction.clone();
        let local_language = timeout(LANGUAGE_WITHIN, self.local_language(interaction.venue));
        let local_language = local_language.await.ok().flatten();
        let language = interaction.language(local_language);
        let reply = self.consider(&interaction, &query, local_language).await;
        match reply {
            Ok(Reply::New(message)) => responder.reply(message).await,
            Ok(Reply::InPlace(message)) => responder.update(message).await,
            Ok(Reply::Slow(make)) => self.make_slowly(responder, language, make).await,
            Ok(Reply::Thread(requested)) => {
                let opened = async {
                    self.open_thread(&interaction, requested, language)
                        .await
                        .message(language)
                };
                responder
                    .reply_later(true, opened, Note::Unavailable.message(language))
                    .await;
            }
            Err(Problem::Note(note)) => responder.reply(note.message(language)).await,
            Err(Problem::Store(error)) => {
                tracing::error!(%error, "cannot answer a question");
                let note = if matches!(query, Query::Settings(_) | Query::Forget { .. }) {
                    Note::NothingChanged
                } else {
                    Note::Unavailable
                };
                responder.reply(note.message(language)).await;
            }
        }
    }

    /// The language of the channel's table, or else of its server.
    async fn local_language(&self, venue: Venue) -> Option<Language> {
        match self.tables.peek(venue).await.ok()? {
            Some(table) => Some(table.language()),
            None => self.tables.defaults(venue).await.ok()?.language,
        }
    }

    async fn consider(
        &self,
        interaction: &Interaction,
        query: &Query,
        local_language: Option<Language>,
    ) -> Result<Reply, Problem> {
        let venue = interaction.venue;
        let cannot_attach = interaction.restrictions.cannot_attach;
        let guild = venue.guild.ok_or(Note::ServersOnly);
        let language = interaction.language(local_language);
        let public_language = local_language
            .or(interaction.server_locale)
            .unwrap_or_default();
        Ok(match query {
            Query::Help => Reply::New(view::help(language)),
            Query::Rules => Reply::New(view::rules_in_force(
                language,
                self.tables.peek(venue).await?.as_deref(),
                &self.tables.defaults(venue).await?,
            )),
            Query::Export | Query::Replay(_) if cannot_attach => {
                return Err(Note::CannotAttach.into());
            }
            Query::Export => {
                let finished = self.finished(venue, None).await?;
                Reply::New(view::export(
                    language,
                    &finished,
                    finished.record().to_json().map_err(store::Error::from)?,
                ))
            }
            Query::Review(game) => {
                let finished = self.finished(venue, *game).await?;
                Reply::Slow(Box::new(move || review(&finished, !cannot_attach)))
            }
            Query::Replay(game) => {
                let finished = self.finished(venue, *game).await?;
                let limit = interaction.upload_limit.saturating_sub(UPLOAD_MARGIN);
                Reply::Slow(Box::new(move || replay(&finished, limit)))
            }
            Query::Stats(person) => {
                let person = person.as_ref().unwrap_or(&interaction.person);
                let standing = self.servers.standing(guild?, person.id).await?;
                Reply::New(view::stats(
                    if standing.is_some() {
                        public_language
                    } else {
                        language
                    },
                    person,
                    standing.as_ref(),
                ))
            }
            Query::Leaderboard => {
                let ranked = self
                    .servers
                    .leaderboard(guild?, interaction.person.id)
                    .await?;
                Reply::New(view::leaderboard(
                    if ranked.is_empty() {
                        language
                    } else {
                        public_language
                    },
                    &ranked,
                ))
            }
            Query::Settings(changes) => self.settings(guild?, interaction, changes).await?,
            Query::Forget { confirmed: false } => Reply::New(view::forget_question(language)),
            Query::Forget { confirmed: true } => {
                self.servers.forget(interaction.person.id).await?;
                Reply::InPlace(Note::Forgotten.message(language))
            }
            Query::OpenInThread(requested) => Reply::Thread(*requested),
        })
    }

    async fn finished(&self, venue: Venue, game: Option<GameId>) -> Result<Finished, Problem> {
        Ok(self
            .games
            .finished(venue.channel, game)
            .await?
            .ok_or(Note::NoFinishedGame)?)
    }

    async fn settings(
        &self,
        guild: GuildId,
        interaction: &Interaction,
        changes: &[Change],
    ) -> Result<Reply, Problem> {
        if !interaction.manager {
            return Err(Note::ManagersOnly.into());
        }
        let _one_at_a_time = self.settings.lock().await;
        let before = self.games.defaults(guild).await?;
        let after = match before.with(changes) {
            Ok(after) => after,
            Err(refusal) => {
                return Ok(Reply::New(view::refusal(
                    interaction.language(before.language),
                    refusal,
                    None,
                    None,
                )));
            }
        };
        if after != before {
            self.servers.save_defaults(guild, after).await?;
        }
        Ok(Reply::InPlace(view::settings(
            interaction.language(after.language),
            &after,
        )))
    }

    async fn make_slowly(
        &self,
        responder: Responder,
        language: Language,
        make: impl FnOnce() -> anyhow::Result<Message> + Send + 'static,
    ) {
        let Ok(_place) = self.slow_queue.try_acquire() else {
            return responder.reply(Note::Overloaded.message(language)).await;
        };
        let sorry = Note::Unavailable.message(language);
        let made = async {
            let _one_at_a_time = self.slow_work.lock().await;
            let made = tokio::task::spawn_blocking(make)
                .await
                .unwrap_or_else(|failed| Err(failed.into()));
            made.inspect_err(|error| tracing::error!(%error, "cannot make a review or replay"))
                .unwrap_or_else(|_| sorry.clone())
        };
        responder.reply_later(false, made, sorry.clone()).await;
    }

    async fn open_thread(
        &self,
        interaction: &Interaction,
        requested: StartOptions,
        language: Language,
    ) -> Note {
        let call = Call::OpenThread {
            channel: interaction.venue.channel,
            name: &say!(language, "thread-name"),
        };
        let Ok(Some(id)) = self.client.call_within_budget(call).await else {
            return Note::CannotOpenThread;
        };
        let thread = Venue {
            channel: ChannelId(id),
            ..interaction.venue
        };
        let opened = self
            .tables
            .open(thread, opening(interaction), requested, None);
        if opened.await.answer.is_ok() {
            Note::OpenedInThread(thread.channel)
        } else {
            Note::NothingChanged
        }
    }
}

fn review(finished: &Finished, with_chart: bool) -> anyhow::Result<Message> {
    let review = computer::review(&finished.game);
    let chart = Chart {
        names: view::picture_names(finished.language(), finished.seats.players()),
        chances: review.chances.clone(),
        turning_points: review
            .turning_points
            .iter()
            .map(|point| point.index)
            .collect(),
        teams: finished.game.rules().teams,
    };
    Ok(view::review(
        finished,
        &review,
        with_chart.then(|| picture::chart_png(&chart)).transpose()?,
    ))
}

fn replay(finished: &Finished, size_limit: usize) -> anyhow::Result<Message> {
    let names = view::picture_names(finished.language(), finished.seats.players());
    Ok(view::replay(
        finished,
        picture::replay_gif(&finished.game, &names, size_limit, |_, _| {})?,
    ))
}
