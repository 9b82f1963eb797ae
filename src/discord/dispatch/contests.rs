//! Opens game nights and tournaments, and answers what people ask of them.

use std::sync::Arc;
use std::time::Duration;

use super::double_tap::Attempt;
use super::threads::cause;
use crate::contests::contest::{Action, Contest, ContestRequest, Format, Settings};
use crate::db::Error;
use crate::discord::api::{Call, Client, Failure, Interaction};
use crate::discord::commands::intent::{ContestOptions, ContestQuery, Intent};
use crate::discord::contest_threads::new_thread;
use crate::discord::live::{ButtonState, Event, Live, Subject};
use crate::discord::responder::Responder;
use crate::discord::view::{self, Message, NoThread, Note};
use crate::game::rules::Mode;
use crate::id::{ContestId, RequestId, Venue};
use crate::language::Language;
use crate::tables::table::{self, ContestKind};
use crate::tables::{Reply, Tables, Unfulfilled};

const NIGHT_MINUTES: u16 = 120;

pub struct ContestQueries {
    pub live: Arc<Live>,
    pub tables: Arc<Tables>,
    pub client: Arc<Client>,
}

/// Why no contest was opened.
enum NotOpened {
    Note(Note),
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
    /// The request without a moderator's powers, if its sender has a stake in the table's contest
    /// or that cannot be told.
    pub async fn if_impartial(&self, venue: Venue, mut request: table::Request) -> table::Request {
        if request.moderator && request.action == table::Action::Stop {
            let appointed = self.live.contests.appoint_judge(venue, &request.person);
            request.moderator = matches!(appointed.await, Ok(true));
        }
        request
    }

    /// What a command means to the channel's contest, when the channel's table had no use for it.
    pub async fn instead_of(
        &self,
        interaction: &Interaction,
        intent: &Intent,
        reply: &Reply,
    ) -> Option<ContestQuery> {
        let (Intent::Act(None, action), Err(Unfulfilled::Refused(_))) = (intent, &reply.answer)
        else {
            return None;
        };
        let in_use = reply.table.as_ref().filter(|table| !table.is_over());
        // A typed command acts at once.
        let leave = Action::Leave { confirmed: true };
        if let Some(contest) = in_use.and_then(|table| table.policy.sequel.contest()) {
            return match *action {
                table::Action::Remove(user) => {
                    Some(ContestQuery::Act(contest.id, Action::Remove(user)))
                }
                table::Action::Leave if in_use.is_some_and(|table| table.is_ready_check()) => {
                    Some(ContestQuery::Act(contest.id, leave))
                }
                _ => None,
            };
        }
        let action = match *action {
            table::Action::Remove(user)
                if !in_use.is_some_and(|table| table.has_a_seat_for(user)) =>
            {
                Action::Remove(user)
            }
            _ if in_use.is_some() => return None,
            table::Action::Join(_) => Action::Enter,
            table::Action::Leave => leave,
            table::Action::Stop => Action::Manage,
            _ => Action::Show,
        };
        let running = self.running_in(interaction.venue).await.ok()??;
        Some(ContestQuery::Act(running.id, action))
    }

    pub async fn running_in(&self, venue: Venue) -> Result<Option<Contest>, Error> {
        self.live.contests.running_in(venue.channel).await
    }

    pub async fn answer(
        &self,
        responder: Responder,
        query: ContestQuery,
        local_language: Option<Language>,
        attempt: &Attempt,
    ) {
        match query {
            ContestQuery::Open(options) => {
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
            ContestQuery::Act(id, action) => {
                self.act(responder, id, action, attempt).await;
            }
        }
    }

    async fn open(
        &self,
        interaction: &Interaction,
        options: ContestOptions,
    ) -> Result<Contest, NotOpened> {
        let venue = interaction.venue;
        let guild = super::server_with_bot(interaction)?;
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
                let minutes = options.minutes.unwrap_or(NIGHT_MINUTES);
                Format::night(Duration::from_mins(minutes.into()), now)
            }
            ContestKind::Tournament => {
                let seed = self.tables.draw_seed().ok_or(Note::NothingChanged)?;
                Format::tournament(seed, now)
            }
        };
        let language = options.language.or(defaults.language);
        let settings = Settings {
            name: options.name,
            mode: options.mode.unwrap_or(Mode::Sprint),
            turn: options.turn.unwrap_or_default(),
            language: language.or(interaction.server_locale).unwrap_or_default(),
        };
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

    async fn act(&self, responder: Responder, id: ContestId, action: Action, attempt: &Attempt) {
        let interaction = responder.interaction.clone();
        let request = ContestRequest {
            id: RequestId(interaction.token.interaction.0),
            person: interaction.person.clone(),
            moderator: interaction.moderator || interaction.manager,
            action,
        };
        let acted = self.live.contests.act(id, &request).await;
        let contest = acted.iter().flatten().map(|(contest, _)| contest).next();
        let language = interaction.language(contest.map(|contest| contest.settings.language));
        let contest = match acted {
            Ok(Some((contest, Ok(())))) => contest,
            unfulfilled => {
                let note = match unfulfilled {
                    Ok(Some((contest, Err(refusal)))) => {
                        view::contest_refusal(language, refusal, &contest)
                    }
                    Ok(_) => Note::ContestOver.message(language),
                    Err(error) => {
                        tracing::error!(contest = %id, %error, "cannot carry out a request");
                        Note::NothingChanged.message(language)
                    }
                };
                attempt.fail_with(&note);
                responder.reply(note).await;
                return;
            }
        };
        let contest = Arc::new(contest);
        let subject = Subject::Contest(contest.clone());
        let place = subject.place();
        let click = interaction.click.as_ref();
        let is_private = click.is_some_and(|click| click.is_private);
        if let Some(click) =
            click.filter(|_| !is_private && interaction.venue.channel == place.channel)
            && !matches!(action, Action::Manage | Action::Standing)
            && self.live.message_at(place).is_some()
        {
            let waited = Duration::ZERO;
            self.live
                .tell(place, Event::Interacted(interaction.restrictions));
            self.live.tell(place, Event::Changed { subject, waited });
            self.live.tell(
                place,
                Event::Clicked(id.0, click.message, ButtonState::Stale),
            );
            return self.live.answer(place, responder);
        }
        let link = match action {
            Action::Show => self.seek(&subject, &interaction).await,
            _ => None,
        };
        let note = view::contest_answer(language, &contest, &request, link.as_deref());
        let sent = if is_private {
            responder.update(note).await
        } else {
            responder.reply(note).await
        };
        if sent.is_none() {
            attempt.fail();
        }
    }

    /// A link to a contest's message, which is repaired too, since somebody could not find it.
    async fn seek(&self, subject: &Subject, interaction: &Interaction) -> Option<String> {
        self.live
            .tell(subject.place(), Event::Interacted(interaction.restrictions));
        self.live.tell(subject.place(), Event::Sought);
        Some(view::link(
            subject.venue(),
            self.live.message_of(subject).await?,
        ))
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
