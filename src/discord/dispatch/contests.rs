//! Opens game nights and tournaments, and answers what people ask of them.

use std::sync::Arc;
use std::time::Duration;

use super::double_tap::Attempt;
use super::threads::cause;
use crate::contests::contest::{Action, Contest, ContestRequest, Format, Settings};
use crate::db::Error;
use crate::discord::api::{Call, Client, Failure, Interaction};
use crate::discord::commands::contest::{ContestOptions, ContestQuery};
use crate::discord::commands::intent::Intent;
use crate::discord::contest_threads::new_thread;
use crate::discord::live::{ButtonState, Event, Live, Place, Subject};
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

/// A request that has been carried out, and has yet to be answered.
struct Granted {
    responder: Responder,
    contest: Arc<Contest>,
    language: Language,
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
        may_repost: impl FnOnce() -> bool,
    ) -> Option<ContestQuery> {
        let (Intent::Act(None, typed), Err(Unfulfilled::Refused(_))) = (intent, &reply.answer)
        else {
            return None;
        };
        let in_use = reply.table.as_ref().filter(|table| !table.is_over());
        // A typed command acts at once.
        let leave = Action::Leave { confirmed: true };
        if let Some(contest) = in_use.and_then(|table| table.policy.sequel.contest()) {
            return match *typed {
                table::Action::Remove(user) => {
                    Some(ContestQuery::Act(contest.id, Action::Remove(user)))
                }
                table::Action::Leave if in_use.is_some_and(|table| table.is_ready_check()) => {
                    Some(ContestQuery::Act(contest.id, leave))
                }
                _ => None,
            };
        }
        let action = match *typed {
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
        let has_a_table = running.match_of(interaction.person.id).is_some();
        Some(
            if *typed == table::Action::Show && !has_a_table && may_repost() {
                ContestQuery::Repost(running.id)
            } else {
                ContestQuery::Act(running.id, action)
            },
        )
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
                let request = request(&responder.interaction, action);
                if let Some(granted) = self.ask(responder, id, &request, attempt).await {
                    self.show(granted, &request, attempt).await;
                }
            }
            ContestQuery::Panel(id, panel) => {
                let request = request(&responder.interaction, Action::Manage);
                if let Some(granted) = self.ask(responder, id, &request, attempt).await {
                    let (language, user) = (granted.language, request.person.id);
                    let panel = view::contest_panel(language, &granted.contest, user, panel);
                    answer_privately(granted.responder, panel, attempt).await;
                }
            }
            ContestQuery::Repost(id) => {
                let request = request(&responder.interaction, Action::Show);
                if let Some(granted) = self.ask(responder, id, &request, attempt).await {
                    match self.bring_up_to_date(&granted) {
                        Some(place) => self.live.answer(place, granted.responder),
                        None => self.show(granted, &request, attempt).await,
                    }
                }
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

    /// Makes a request of the contest, and answers the interaction if it is not granted.
    async fn ask(
        &self,
        responder: Responder,
        id: ContestId,
        request: &ContestRequest,
        attempt: &Attempt,
    ) -> Option<Granted> {
        let acted = self.live.contests.act(id, request).await;
        let contest = acted.iter().flatten().map(|(contest, _)| contest).next();
        let language = contest.map(|contest| contest.settings.language);
        let language = responder.interaction.language(language);
        let note = match acted {
            Ok(Some((contest, Ok(())))) => {
                return Some(Granted {
                    responder,
                    contest: contest.into(),
                    language,
                });
            }
            Ok(Some((contest, Err(refusal)))) => view::contest_refusal(language, refusal, &contest),
            Ok(None) => Note::ContestOver.message(language),
            Err(error) => {
                tracing::error!(contest = %id, %error, "cannot carry out a request");
                Note::NothingChanged.message(language)
            }
        };
        attempt.fail_with(&note);
        responder.reply(note).await;
        None
    }

    /// A press on the contest's message gets that message, and all else a private answer.
    async fn show(&self, granted: Granted, request: &ContestRequest, attempt: &Attempt) {
        let (interaction, contest) = (granted.responder.interaction.clone(), &granted.contest);
        let link = match request.action {
            Action::Show => {
                let subject = Subject::Contest(contest.clone());
                self.seek(&subject, &interaction).await
            }
            _ => None,
        };
        let note = view::contest_answer(granted.language, contest, request, link.as_deref());
        if let Some(click) = interaction.click.as_ref().filter(|click| !click.is_private)
            && !matches!(request.action, Action::Manage | Action::Standing)
            && let Some(place) = self.bring_up_to_date(&granted)
        {
            let clicked = Event::Clicked(contest.id.0, click.message, ButtonState::Stale);
            self.live.tell(place, clicked);
            return self
                .live
                .answer_unless_crowded(place, granted.responder, note);
        }
        answer_privately(granted.responder, note, attempt).await;
    }

    /// Readies the contest's message to be the answer, and gives its place, if it is here.
    fn bring_up_to_date(&self, granted: &Granted) -> Option<Place> {
        let interaction = &granted.responder.interaction;
        let subject = Subject::Contest(granted.contest.clone());
        let (place, waited) = (subject.place(), Duration::ZERO);
        let message = self.live.message_at(place);
        message.filter(|_| interaction.venue.channel == place.channel)?;
        self.live
            .tell(place, Event::Interacted(interaction.restrictions));
        self.live.tell(place, Event::Changed { subject, waited });
        Some(place)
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

pub(super) fn request(interaction: &Interaction, action: Action) -> ContestRequest {
    ContestRequest {
        id: RequestId(interaction.token.interaction.0),
        person: interaction.person.clone(),
        moderator: interaction.moderator || interaction.manager,
        action,
    }
}

/// A private panel makes way for the answer to a press on it.
async fn answer_privately(responder: Responder, answer: Message, attempt: &Attempt) {
    let click = responder.interaction.click.as_ref();
    let sent = if click.is_some_and(|click| click.is_private) {
        responder.update(answer).await
    } else {
        responder.reply(answer).await
    };
    if sent.is_none() {
        attempt.fail();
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
