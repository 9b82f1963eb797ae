//! Opens a game night or a tournament at somebody's command.

use std::time::Duration;

use super::ContestQueries;
use crate::contests::contest::{Contest, Format, Night, Settings};
use crate::db::Error;
use crate::discord::api::{Call, Failure, Interaction};
use crate::discord::commands::contest::ContestOptions;
use crate::discord::contest_threads::new_thread;
use crate::discord::dispatch::server_with_bot;
use crate::discord::dispatch::threads::cause;
use crate::discord::live::Subject;
use crate::discord::responder::Responder;
use crate::discord::view::{self, Message, NoThread, Note};
use crate::id::ContestId;
use crate::language::Language;
use crate::tables::table::{ContestKind, Refusal};

/// Why no contest was opened.
enum NotOpened {
    Note(Note),
    Unplayable(Refusal),
    ChannelTaken(Box<Contest>),
    Store(Error),
}

impl From<Note> for NotOpened {
    fn from(note: Note) -> Self {
        Self::Note(note)
    }
}

impl From<Error> for NotOpened {
    fn from(error: Error) -> Self {
        Self::Store(error)
    }
}

impl ContestQueries {
    pub(super) async fn answer_opening(
        &self,
        responder: Responder,
        options: ContestOptions,
        local_language: Option<Language>,
    ) {
        let interaction = responder.interaction.clone();
        let language = interaction.language(options.language.or(local_language));
        let opened = async {
            match self.open(&interaction, options).await {
                Ok(contest) => view::contest_opened(language, &contest),
                Err(why) => self.not_opened(language, &interaction, why).await,
            }
        };
        let apology = || Note::Unavailable.message(language);
        responder.reply_later(true, opened, apology).await;
    }

    async fn open(
        &self,
        interaction: &Interaction,
        options: ContestOptions,
    ) -> Result<Contest, NotOpened> {
        let venue = interaction.venue;
        let guild = server_with_bot(interaction)?;
        let defaults = self.tables.defaults(venue).await?;
        if defaults.contests_restricted && !interaction.moderator && !interaction.manager {
            return Err(Note::ModeratorsOnly.into());
        }
        if let Some(why) = known_obstacle(interaction) {
            return Err(Note::NoContestThreads(why).into());
        }
        let contests = &self.live.contests;
        if let Some(running) = contests.running_in(venue.channel).await? {
            return Err(NotOpened::ChannelTaken(running.into()));
        }
        let now = self.tables.now();
        let format = match options.kind {
            ContestKind::Night => {
                let minutes = options.minutes.unwrap_or(Night::USUAL_MINUTES);
                Format::night(Duration::from_mins(minutes.into()), now)
            }
            ContestKind::Tournament => {
                let seed = self.tables.draw_seed().ok_or(Note::NothingChanged)?;
                Format::tournament(seed, now)
            }
        };
        let settings =
            options.applied_to(&Settings::in_server(&defaults, interaction.server_locale));
        let settings = settings.map_err(NotOpened::Unplayable)?;
        let id = ContestId(interaction.token.interaction.0);
        let organiser = interaction.person.id;
        let mut contest = Contest::new(id, guild, venue.channel, organiser, settings, format);
        // Only opening a thread proves that one can be. A limit or an outage will pass.
        let name = view::contest_thread_name(&contest);
        match self.client.open_thread(new_thread(&contest, &name)).await {
            Ok(thread) => {
                // Nobody should find it in their list before it has a table.
                self.client
                    .call_within_budget(Call::ArchiveThread(thread))
                    .await
                    .ok();
                contest.matches.add_thread(thread);
            }
            Err(Failure::RateLimited { .. } | Failure::Uncertain) => {}
            Err(failure) => return Err(Note::NoContestThreads(cause(failure)).into()),
        }
        let why = match contests.open(&contest).await {
            Ok(None) => return Ok(contest),
            Ok(Some(running)) => NotOpened::ChannelTaken(running.into()),
            Err(error) => error.into(),
        };
        if let Some(thread) = contest.matches.unused_thread() {
            self.client.discard_thread(thread).await;
        }
        Err(why)
    }

    async fn not_opened(
        &self,
        language: Language,
        interaction: &Interaction,
        why: NotOpened,
    ) -> Message {
        match why {
            NotOpened::Note(note) => note.message(language),
            NotOpened::Unplayable(why) => view::refusal(language, why, None, None, false),
            NotOpened::ChannelTaken(running) => {
                let link = self
                    .seek(&Subject::Contest(running.into()), interaction)
                    .await;
                view::contest_running(language, link.as_deref())
            }
            NotOpened::Store(error) => {
                tracing::error!(%error, "cannot open a contest");
                Note::NothingChanged.message(language)
            }
        }
    }
}

/// What the interaction itself says would keep a contest from being played.
const fn known_obstacle(interaction: &Interaction) -> Option<NoThread> {
    if !interaction.can_open_thread {
        Some(NoThread::WrongChannel)
    } else if interaction.restrictions.cannot_post {
        Some(NoThread::MayNotPostHere)
    } else if !interaction.can_post_in_threads {
        Some(NoThread::MayNotPost)
    } else {
        None
    }
}
