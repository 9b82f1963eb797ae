//! Answers what people ask of game nights and tournaments.

mod judging;
mod opening;

use std::sync::Arc;
use std::time::Duration;

use super::double_tap::Attempt;
use super::invitations::Invitations;
use crate::contests::Acted;
use crate::contests::contest::{Action, Contest, ContestRequest};
use crate::db::Error;
use crate::discord::api::{Client, Interaction};
use crate::discord::commands::contest::{ContestQuery, Panel};
use crate::discord::commands::intent::Intent;
use crate::discord::live::{ButtonState, Event, Live, Place, Subject};
use crate::discord::responder::Responder;
use crate::discord::view::{self, Message, Note};
use crate::id::{ContestId, RequestId, Venue};
use crate::language::Language;
use crate::tables::table;
use crate::tables::{Reply, Tables, Unfulfilled};

pub struct ContestQueries {
    live: Arc<Live>,
    tables: Arc<Tables>,
    client: Arc<Client>,
    invitations: Arc<Invitations>,
}

/// A request that has been carried out, and has yet to be answered.
struct Granted {
    responder: Responder,
    contest: Arc<Contest>,
    language: Language,
}

impl ContestQueries {
    pub fn new(live: Arc<Live>, client: Arc<Client>, invitations: Arc<Invitations>) -> Self {
        Self {
            tables: live.tables.clone(),
            live,
            client,
            invitations,
        }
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
                // The contest says why they may not.
                table::Action::Stop
                    if in_use.is_some_and(|it| !it.has_a_seat_for(interaction.person.id)) =>
                {
                    Some(ContestQuery::Panel(
                        contest.id,
                        Panel::StopTable(in_use?.id),
                    ))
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
        let interaction = responder.interaction.clone();
        let contests = &self.live.contests;
        match query {
            ContestQuery::Open(options) => {
                self.answer_opening(responder, options, local_language)
                    .await;
            }
            ContestQuery::Act(id, action) => self.act(responder, id, action, attempt).await,
            ContestQuery::Partner(wanted) => {
                let language = interaction.language(local_language);
                let note = match self.running_in(interaction.venue).await {
                    Ok(Some(running)) => {
                        return self
                            .act(responder, running.id, Action::Ask(wanted), attempt)
                            .await;
                    }
                    Ok(None) => view::no_pairs_here(language),
                    Err(_) => Note::NothingChanged.message(language),
                };
                responder.reply(note).await;
            }
            ContestQuery::Panel(id, panel) => {
                let request = request(&interaction, panel.needs());
                let acted = contests.act(id, &request).await;
                if let Some(it) = granted(responder, acted, attempt).await {
                    let panel = view::contest_panel(it.language, &it.contest, &request, panel);
                    answer_privately(it.responder, panel, attempt).await;
                }
            }
            ContestQuery::Set(id, change) => {
                let request = request(&interaction, Action::Manage);
                let acted = contests.configure(id, &request, &change).await;
                if let Some(it) = granted(responder, acted, attempt).await {
                    let panel = view::contest_options(it.language, &it.contest, true);
                    answer_privately(it.responder, panel, attempt).await;
                }
            }
            ContestQuery::StopTable(id, game) => {
                self.stop_table(responder, id, game, attempt).await
            }
            ContestQuery::Repost(id) => {
                let request = request(&interaction, Action::Show);
                let acted = contests.act(id, &request).await;
                if let Some(granted) = granted(responder, acted, attempt).await {
                    match self.bring_up_to_date(&granted) {
                        Some(place) => self.live.answer(place, granted.responder),
                        None => self.show(granted, &request, attempt).await,
                    }
                }
            }
        }
    }

    async fn act(&self, responder: Responder, id: ContestId, action: Action, attempt: &Attempt) {
        let interaction = responder.interaction.clone();
        let (request, user) = (request(&interaction, action), interaction.person.id);
        let acted = self.live.contests.act(id, &request).await;
        let Some(granted) = granted(responder, acted, attempt).await else {
            return;
        };
        let contest = &granted.contest;
        match action {
            Action::Ask(wanted)
                if let Some(invitation) =
                    view::partner_invitation(contest, user, interaction.restrictions)
                    && self.invitations.allow_ping(user, wanted).await =>
            {
                granted.responder.reply(invitation).await;
            }
            Action::Accept(_)
                if interaction.click.as_ref().is_some_and(|it| !it.is_private)
                    && let Some(agreed) = view::partner_agreed(contest, user) =>
            {
                granted.responder.update(agreed).await;
            }
            _ => self.show(granted, &request, attempt).await,
        }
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
            && matches!(
                request.action,
                Action::Enter | Action::Leave { .. } | Action::Draw | Action::Show
            )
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

/// Answers the interaction, unless its request was carried out.
async fn granted(responder: Responder, acted: Acted, attempt: &Attempt) -> Option<Granted> {
    let contest = acted.iter().flatten().map(|(contest, _)| contest).next();
    let language = contest.map(|contest| contest.settings.language);
    let language = responder.interaction.language(language);
    let note = match acted {
        Ok(Some((contest, Ok(())))) => {
            return Some(Granted {
                responder,
                contest,
                language,
            });
        }
        Ok(Some((contest, Err(refusal)))) => view::contest_refusal(language, refusal, &contest),
        Ok(None) => Note::ContestOver.message(language),
        Err(error) => {
            tracing::error!(%error, "cannot carry out a request of a contest");
            Note::NothingChanged.message(language)
        }
    };
    attempt.fail_with(&note);
    responder.reply(note).await;
    None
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
