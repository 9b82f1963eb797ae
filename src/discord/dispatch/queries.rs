//! Answers what is not a table's business: help, finished games, the league and the settings.

use std::sync::Arc;

use tokio::sync::{Mutex, Semaphore, mpsc};

use crate::computer;
use crate::discord::api::{Call, Interaction, Responder};
use crate::discord::commands::intent::Query;
use crate::discord::view::say;
use crate::discord::view::{self, Message, Note};
use crate::id::{ChannelId, GameId, GuildId, Venue};
use crate::language::Language;
use crate::picture::{self, Chart};
use crate::tables::runner::{Enquiry, Hub};
use crate::tables::store::{self, SqlStore, Store};
use crate::tables::table::{Change, Finished, StartOptions};

/// Reviews and replays waiting or being made. More would keep people waiting too long.
const STUDIO_QUEUE: usize = 16;
/// What the rest of a replay's request may weigh.
const UPLOAD_MARGIN: usize = 16 * 1024;

pub struct Desk {
    hub: Arc<Hub>,
    store: SqlStore,
    studio_queue: Semaphore,
    /// One review or replay is made at a time, so that live games keep the other cores.
    studio: Mutex<()>,
    /// Held from reading a server's defaults to writing them, so that no change is lost.
    settings: Mutex<()>,
}

/// What to do with the responder.
enum Reply {
    New(Message),
    /// In place of the private message that was clicked, if any.
    InPlace(Message),
    /// A public message that takes a while to make.
    Studio(Box<dyn FnOnce() -> anyhow::Result<Message> + Send>),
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

impl Desk {
    /// Answers each enquiry in a task of its own.
    pub async fn serve(
        hub: Arc<Hub>,
        store: SqlStore,
        mut enquiries: mpsc::UnboundedReceiver<Enquiry>,
    ) {
        let desk = Arc::new(Self {
            hub,
            store,
            studio_queue: Semaphore::new(STUDIO_QUEUE),
            studio: Mutex::default(),
            settings: Mutex::default(),
        });
        while let Some(enquiry) = enquiries.recv().await {
            desk.hub.tasks.spawn(desk.clone().answer(enquiry));
        }
    }

    async fn answer(self: Arc<Self>, enquiry: Enquiry) {
        let language = enquiry
            .responder
            .interaction
            .language(enquiry.local_language);
        let reply = self.consider(&enquiry, language).await;
        let Enquiry {
            responder, query, ..
        } = enquiry;
        match reply {
            Ok(Reply::New(message)) => responder.reply(message).await,
            Ok(Reply::InPlace(message)) => responder.update(message).await,
            Ok(Reply::Studio(make)) => self.produce(responder, language, make).await,
            Ok(Reply::Thread(requested)) => {
                let interaction = responder.interaction.clone();
                let opened = async {
                    self.open_thread(interaction, requested, language)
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

    async fn consider(&self, enquiry: &Enquiry, language: Language) -> Result<Reply, Problem> {
        let interaction = &*enquiry.responder.interaction;
        let (venue, cannot_attach) = (interaction.venue, interaction.restrictions.cannot_attach);
        let guild = venue.guild.ok_or(Note::ServersOnly);
        let public_language = enquiry
            .local_language
            .or(interaction.server_locale)
            .unwrap_or_default();
        Ok(match &enquiry.query {
            Query::Help => Reply::New(view::help(language)),
            Query::Rules => Reply::New(view::rules_in_force(
                language,
                enquiry.table.as_deref(),
                &self.hub.services.defaults(venue).await?,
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
                Reply::Studio(Box::new(move || review(&finished, !cannot_attach)))
            }
            Query::Replay(game) => {
                let (finished, limit) = (
                    self.finished(venue, *game).await?,
                    interaction.upload_limit.saturating_sub(UPLOAD_MARGIN),
                );
                Reply::Studio(Box::new(move || replay(&finished, limit)))
            }
            Query::Stats(person) => {
                let person = person.as_ref().unwrap_or(&interaction.person);
                let standing = self.store.standing(guild?, person.id).await?;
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
                    .store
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
                self.store.forget(interaction.person.id).await?;
                Reply::InPlace(Note::Forgotten.message(language))
            }
            Query::OpenInThread(requested) => Reply::Thread(*requested),
        })
    }

    async fn finished(&self, venue: Venue, game: Option<GameId>) -> Result<Finished, Problem> {
        Ok(self
            .store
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
        let before = self.store.defaults(guild).await?;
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
            self.store.save_defaults(guild, after).await?;
        }
        Ok(Reply::InPlace(view::settings(
            interaction.language(after.language),
            &after,
        )))
    }

    async fn produce(
        &self,
        responder: Responder,
        language: Language,
        make: impl FnOnce() -> anyhow::Result<Message> + Send + 'static,
    ) {
        let Ok(_place) = self.studio_queue.try_acquire() else {
            return responder.reply(Note::Overloaded.message(language)).await;
        };
        let sorry = Note::Unavailable.message(language);
        let made = async {
            let _studio = self.studio.lock().await;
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
        interaction: Arc<Interaction>,
        requested: StartOptions,
        language: Language,
    ) -> Note {
        let call = Call::OpenThread {
            channel: interaction.venue.channel,
            name: &say!(language, "thread-name"),
        };
        let Ok(Some(id)) = self.hub.services.client.call_within_budget(call).await else {
            return Note::CannotOpenThread;
        };
        let thread = Venue {
            channel: ChannelId(id),
            ..interaction.venue
        };
        if self.hub.open_in(thread, interaction, requested).await {
            Note::OpenedInThread(thread.channel)
        } else {
            Note::NothingChanged
        }
    }
}

fn review(finished: &Finished, with_chart: bool) -> anyhow::Result<Message> {
    let review = computer::review(&finished.game);
    let chart = Chart {
        names: view::picture_names(finished.language(), &finished.seats),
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
    let names = view::picture_names(finished.language(), &finished.seats);
    Ok(view::replay(
        finished,
        picture::replay_gif(&finished.game, &names, size_limit, |_, _| {})?,
    ))
}
