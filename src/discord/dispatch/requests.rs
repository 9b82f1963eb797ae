//! Turns an intent into a request to the channel's table, and the table's reply into an answer.

use std::sync::Arc;

use super::double_tap::{Attempt, Effect};
use super::{Dispatcher, languages};
use crate::discord::api::{Click, Interaction};
use crate::discord::commands::intent::{Intent, Query};
use crate::discord::live::{ButtonState, Event, Place, Subject};
use crate::discord::responder::{Responder, Sent};
use crate::discord::view::{self, Message, Note};
use crate::game::rules::Illegal;
use crate::id::{GameId, Install, MessageId, RequestId};
use crate::tables::table::{
    Action, Answer, Opening, Policy, Refusal, Request, StartOptions, Table,
};
use crate::tables::{Reply, Unfulfilled};

impl Dispatcher {
    /// Tells the attempt what came of it, which decides what counts as its second tap.
    pub(super) async fn carry_out(
        self: &Arc<Self>,
        responder: Responder,
        intent: Intent,
        attempt: Attempt,
    ) {
        let interaction = responder.interaction.clone();
        if let Intent::Ask(query) = intent {
            return self.answer_query(responder, query, attempt);
        }
        if interaction.forced_private {
            let note = Note::ForcedPrivate.message(interaction.language(None));
            self.answering.spawn(responder.reply(note));
            return attempt.fail();
        }
        // A board in a contest's channel would bury the contest, and take its commands.
        if let Intent::OpenAnywhere(requested) = intent
            && interaction.can_open_thread
            && let Ok(Some(_)) = self.queries.contests.running_in(interaction.venue).await
        {
            return self.answer_query(responder, Query::OpenOwnThread(requested), attempt);
        }
        let reply = self.ask_table(&interaction, &intent).await;
        if let Some(requested) = wants_a_thread(&interaction, &intent, &reply) {
            return self.answer_query(responder, Query::OpenOwnThread(requested), attempt);
        }
        let from_a_queue = self.queries.club.instead_of(&interaction, &intent, &reply);
        if let Some(query) = from_a_queue.await {
            return self.answer_query(responder, Query::Contest(query), attempt);
        }
        if let Some(query) = self
            .queries
            .contests
            .instead_of(&interaction, &intent, &reply, || {
                self.may_repost(&interaction, &reply)
            })
            .await
        {
            return self.answer_query(responder, Query::Contest(query), attempt);
        }
        attempt.limit_to(self.effect_of(&interaction, &intent, &reply));
        match (&intent, &reply.answer) {
            (_, Err(Unfulfilled::Repeated)) => drop(self.answering.spawn(responder.abandon())),
            (Intent::Unknown | Intent::BadOption(_), _) | (_, Err(_) | Ok(Answer::Hint(_))) => {
                self.answering
                    .spawn(self.clone().answer_without_change(responder, intent, reply));
            }
            (Intent::Act(_, action), _) if is_private_click(&interaction) => {
                let panel = self.options_panel(&interaction, action, reply.table.as_deref());
                let dispatcher = self.clone();
                self.answering.spawn(async move {
                    let sent = responder.update(panel).await;
                    dispatcher.pass_token(&interaction, sent);
                });
            }
            (Intent::Act(None, Action::Show), _) if !self.may_repost(&interaction, &reply) => {
                self.answering
                    .spawn(self.clone().answer_without_change(responder, intent, reply));
            }
            _ => self.live.answer(table_place(&interaction), responder),
        }
    }

    fn effect_of(&self, interaction: &Interaction, intent: &Intent, reply: &Reply) -> Effect {
        let is_live =
            |click: &Click| self.live.message_at(table_place(interaction)) == Some(click.message);
        // Such a press is refused with the current board, and so with other buttons.
        let is_behind = button_state(reply) != ButtonState::Current
            && interaction.click.as_ref().is_some_and(is_live);
        match (intent, &reply.answer) {
            (Intent::Unknown | Intent::BadOption(_), _) => Effect::Nothing,
            (_, Ok(Answer::Changed)) => Effect::Done,
            (_, Ok(_) | Err(Unfulfilled::Refused(Refusal::ChannelTaken { .. }))) => Effect::Shown,
            (_, Err(_)) if is_behind => Effect::Shown,
            (_, Err(_)) => Effect::Nothing,
        }
    }

    fn answer_query(self: &Arc<Self>, responder: Responder, query: Query, attempt: Attempt) {
        let interaction = responder.interaction.clone();
        if query.can_be_repeated() {
            attempt.limit_to(Effect::Shown);
        }
        // Whoever moves to a thread does not want the channel's paused game resumed.
        let presence =
            (!matches!(query, Query::OpenInThread(_) | Query::OpenOwnThread(_))).then(|| {
                let dispatcher = self.clone();
                let interaction = interaction.clone();
                let intent = Intent::Ask(query.clone());
                self.deciding
                    .spawn(async move { dispatcher.ask_table(&interaction, &intent).await })
            });
        let dispatcher = self.clone();
        self.answering.spawn(async move {
            let sent = dispatcher.queries.answer(responder, query, attempt).await;
            // Until then the table may not be in memory to take the token.
            if let Some(presence) = presence {
                presence.await.ok();
            }
            dispatcher.pass_token(&interaction, sent);
        });
    }

    /// Where a board can be written only by tokens, gives it one that has had its own answer.
    fn pass_token(&self, interaction: &Interaction, sent: Option<Sent>) {
        let is_useful =
            interaction.restrictions.install == Install::Personal && !interaction.forced_private;
        if let Some(sent) = sent.filter(|_| is_useful) {
            let answered = Event::answered(interaction, sent);
            self.live.tell(table_place(interaction), answered);
        }
    }

    /// An intent that is not for the table still shows that its sender is present. The table's
    /// board learns from every one what the bot may do in the channel.
    async fn ask_table(&self, interaction: &Interaction, intent: &Intent) -> Reply {
        let (tables, invitations) = (&self.tables, &self.queries.invitations);
        let venue = interaction.venue;
        let reply = match *intent {
            Intent::Act(game, ref action) => {
                let request = request(interaction, game, action.clone());
                let request = self
                    .queries
                    .contests
                    .with_powers(interaction, request)
                    .await;
                tables.act(venue, request).await
            }
            Intent::Open(requested) | Intent::OpenAnywhere(requested) => {
                invitations.start(interaction, None, requested).await
            }
            Intent::Invite(ref friend, requested) => {
                invitations
                    .start(interaction, Some(friend), requested)
                    .await
            }
            Intent::Replace(game, requested) => {
                let opening = opening(interaction);
                let opened = invitations.open(interaction, venue, opening, requested, Some(game));
                opened.await
            }
            Intent::Rematch(game) => invitations.rematch(interaction, game).await,
            Intent::Ask(_) | Intent::Unknown | Intent::BadOption(_) => {
                tables
                    .present(venue, request_id(interaction), interaction.person.id)
                    .await
            }
        };
        let place = table_place(interaction);
        self.live
            .tell(place, Event::Interacted(interaction.restrictions));
        if let (&Intent::Act(Some(game), _), Some(click)) = (intent, &interaction.click)
            && !click.is_private
        {
            self.live.tell(
                place,
                Event::Clicked(game.0, click.message, button_state(&reply)),
            );
        }
        reply
    }

    /// What becomes of a private panel after a press on it.
    fn options_panel(
        &self,
        interaction: &Interaction,
        action: &Action,
        table: Option<&Table>,
    ) -> Message {
        let language = interaction.language(table.map(Table::language));
        let note = match (action, table) {
            (Action::LeaveLobby, _) => Note::LeftLobby,
            (Action::Leave, _) => Note::LeftGame,
            (Action::AskForSeat, Some(table)) if !table.has_a_game_for(interaction.person.id) => {
                Note::SeatAsked
            }
            (Action::Stop, Some(table)) if !table.is_over() => Note::Voted,
            (Action::Stop, _) => Note::Done,
            (_, None) => Note::TableGone,
            (_, Some(table)) => {
                let (user, now) = (interaction.person.id, self.tables.now());
                return view::options_panel(language, table, user, interaction.moderator, now);
            }
        };
        note.message(language)
    }

    /// Players bring the board down as they like, and a channel's spectators once a minute.
    fn may_repost(&self, interaction: &Interaction, reply: &Reply) -> bool {
        let channel = interaction.venue.channel;
        let is_seated = |table: &Arc<Table>| table.has_a_seat_for(interaction.person.id);
        interaction.moderator
            || reply.table.as_ref().is_some_and(is_seated)
            || self.reposts.get(&channel).is_none() && self.reposts.replace(channel, ()).is_none()
    }

    /// A stale button on the live message, or one of another release, gets the current board. All
    /// else gets a private message.
    async fn answer_without_change(
        self: Arc<Self>,
        responder: Responder,
        intent: Intent,
        reply: Reply,
    ) {
        let interaction = responder.interaction.clone();
        let live = match &reply.table {
            Some(table) if !matches!(reply.answer, Err(Unfulfilled::Failed)) => {
                self.live.message_of(&Subject::Table(table.clone())).await
            }
            _ => None,
        };
        let is_on_live = interaction
            .click
            .as_ref()
            .is_some_and(|click| Some(click.message) == live);
        if is_on_live && intent == Intent::Unknown {
            return self.live.answer(table_place(&interaction), responder);
        }
        if is_on_live && button_state(&reply) != ButtonState::Current {
            return self
                .live
                .answer_if_behind(table_place(&interaction), responder);
        }
        let is_hint = matches!(reply.answer, Ok(Answer::Hint(_)));
        let message = self.explain(&interaction, &intent, reply, live).await;
        let sent = match interaction.restrictions.install {
            Install::Bot => responder.reply(message).await,
            Install::Personal => responder.acknowledge_and_reply(message).await,
        };
        self.pass_token(&interaction, sent);
        // Its move may have been made while the hint was on its way.
        if is_hint && let Ok(table) = self.tables.peek(interaction.venue).await {
            self.notes
                .delete_old_hints(interaction.venue.channel, table.as_deref());
        }
    }

    /// The private message for a reply that the board does not show.
    async fn explain(
        &self,
        interaction: &Interaction,
        intent: &Intent,
        reply: Reply,
        live: Option<MessageId>,
    ) -> Message {
        let table = reply.table.as_deref();
        let in_use = table.filter(|table| !table.is_over());
        if matches!(reply.answer, Err(Unfulfilled::Failed)) {
            return Note::NothingChanged.message(interaction.language(in_use.map(Table::language)));
        }
        let local = languages::local(&self.tables, interaction.venue, in_use).await;
        let language = interaction.language(local);
        let link = live.map(|live| view::link(interaction.venue, live));
        let link = link.as_deref();
        match (intent, reply.answer, table) {
            (
                &(Intent::Open(requested)
                | Intent::OpenAnywhere(requested)
                | Intent::Invite(_, requested)
                | Intent::Replace(_, requested)),
                Err(Unfulfilled::Refused(Refusal::ChannelTaken { may_replace })),
                Some(table),
            ) => view::busy(
                language,
                table,
                interaction.person.id,
                link,
                requested,
                may_replace,
                interaction.can_open_thread,
            ),
            (
                _,
                Err(Unfulfilled::Refused(refusal @ (Refusal::NotSeated | Refusal::AlreadyBegun))),
                Some(table),
            ) => {
                let note = view::refusal(
                    language,
                    refusal,
                    Some(table),
                    link,
                    interaction.can_open_thread,
                );
                view::with_offer_of_a_seat(note, language, table, interaction.person.id)
            }
            (_, Err(Unfulfilled::Refused(refusal)), _) => {
                view::refusal(language, refusal, table, link, interaction.can_open_thread)
            }
            (_, Ok(Answer::Hint(hint)), Some(table)) => view::hint(language, table, &hint),
            (Intent::Act(..), ..) => Note::BoardIsHere.with_link(language, link),
            (Intent::BadOption(name), ..) => Note::BadOption(name).message(language),
            _ => Note::Unknown.with_link(language, link),
        }
    }
}

/// What to open in a thread, if the channel is taken by a game in which they have no part.
fn wants_a_thread(
    interaction: &Interaction,
    intent: &Intent,
    reply: &Reply,
) -> Option<StartOptions> {
    match (intent, &reply.answer, &reply.table) {
        (
            &Intent::OpenAnywhere(requested),
            Err(Unfulfilled::Refused(Refusal::ChannelTaken { .. })),
            Some(table),
        ) if interaction.can_open_thread && !table.has_a_game_for(interaction.person.id) => {
            Some(requested)
        }
        _ => None,
    }
}

const fn table_place(interaction: &Interaction) -> Place {
    Place::of_table(interaction.venue.channel)
}

fn is_private_click(interaction: &Interaction) -> bool {
    interaction
        .click
        .as_ref()
        .is_some_and(|click| click.is_private)
}

const fn request_id(interaction: &Interaction) -> RequestId {
    RequestId(interaction.token.interaction.0)
}

pub(super) fn request(interaction: &Interaction, game: Option<GameId>, action: Action) -> Request {
    Request {
        id: request_id(interaction),
        person: interaction.person.clone(),
        moderator: interaction.moderator,
        game,
        action,
    }
}

/// A table that one interaction opens takes that interaction's id, which no other has.
pub(super) fn opening(interaction: &Interaction) -> Opening {
    let request = request_id(interaction);
    Opening {
        request,
        id: GameId(request.0),
        host: interaction.person.clone(),
        install: interaction.restrictions.install,
        parent: None,
        policy: Policy::default(),
        guests: Vec::new(),
        options: None,
        fallback_language: interaction.server_locale,
    }
}

const fn button_state(reply: &Reply) -> ButtonState {
    match reply.answer {
        Err(Unfulfilled::Refused(Refusal::AlreadyBegun)) => ButtonState::FromLobby,
        Err(Unfulfilled::Refused(Refusal::StaleStep | Refusal::Illegal(Illegal::Over))) => {
            ButtonState::Stale
        }
        _ => ButtonState::Current,
    }
}
