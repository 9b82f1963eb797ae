//! Gives every interaction exactly one first response in time. Whoever holds the [`Responder`]
//! may make it; if they are slow, a watchdog defers instead.

mod admission;
mod notes;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tokio_util::task::TaskTracker;

pub use self::admission::Admission;
use self::admission::Ticket;
pub use self::notes::Notes;
use crate::discord::api::{Call, Client, Failure, Interaction, Response};
use crate::discord::view::{Message, Note};
use crate::id::MessageId;

/// Leaves the other half of Discord's three seconds for the way there and back.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// A deferred command that nobody has taken up by then is told so, and its answer may still follow.
const LONGEST_HOLD: Duration = Duration::from_secs(30);
/// The wait after a few quick tries at a deferred answer have all failed.
const ENDING_PAUSE: Duration = Duration::from_secs(20);

pub struct Responder {
    pub interaction: Arc<Interaction>,
    client: Arc<Client>,
    notes: Arc<Notes>,
    claim: oneshot::Sender<()>,
    deferred: oneshot::Receiver<Deferral>,
    ticket: Option<Ticket>,
}

/// The watchdog's word that it has deferred. Sending on it says that the answer is in hand.
type Deferral = oneshot::Sender<()>;

/// Where an interaction stands when its answer is ready.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Unanswered,
    /// A click was acknowledged, or a command was promised a private message.
    Deferred,
    /// Even the deferral failed, so the token is void.
    Lost,
}

/// An interaction that the watchdog will no longer touch.
pub struct Claim {
    pub stage: Stage,
    pub interaction: Arc<Interaction>,
    client: Arc<Client>,
    notes: Arc<Notes>,
    ticket: Option<Ticket>,
}

/// Which of an interaction's messages an answer became.
#[derive(Clone, Copy)]
pub enum Sent {
    Response,
    FollowUp(MessageId),
}

impl Responder {
    pub fn new(
        interaction: Interaction,
        ticket: Option<Ticket>,
        client: Arc<Client>,
        notes: Arc<Notes>,
        tasks: &TaskTracker,
    ) -> Self {
        let interaction = Arc::new(interaction);
        let (claim, claimed) = oneshot::channel();
        let (report, deferred) = oneshot::channel();
        let fallback = Claim {
            stage: Stage::Unanswered,
            interaction: interaction.clone(),
            client: client.clone(),
            notes: notes.clone(),
            ticket: None,
        };
        tasks.spawn(defer_unless_claimed(fallback, claimed, report));
        Self {
            interaction,
            client,
            notes,
            claim,
            deferred,
            ticket,
        }
    }

    /// Answers with a new message, and says which it is if it was delivered.
    pub async fn reply(self, message: Message) -> Option<Sent> {
        self.claim().await.reply(&message).await
    }

    /// As [`Self::reply`], but acknowledges a click first. That takes a second request, and leaves
    /// the token able to edit the message that was clicked.
    pub async fn acknowledge_and_reply(self, message: Message) -> Option<Sent> {
        let mut claim = self.claim().await;
        if claim.stage == Stage::Unanswered && claim.interaction.click.is_some() {
            let token = &claim.interaction.token;
            let sent = claim.client.respond(token, Response::Acknowledge).await;
            claim.stage = if may_have_landed(sent) {
                Stage::Deferred
            } else {
                Stage::Lost
            };
        }
        claim.reply(&message).await
    }

    /// Answers a click by replacing the message that was clicked, and a command with a new one.
    pub async fn update(self, message: Message) -> Option<Sent> {
        let mut claim = self.claim().await;
        let token = &claim.interaction.token.clone();
        let sent = match claim.stage {
            _ if claim.interaction.click.is_none() => return claim.reply(&message).await,
            Stage::Unanswered => {
                claim
                    .client
                    .respond(token, Response::Update(&message))
                    .await
            }
            Stage::Deferred => claim.end_with(Call::EditResponse(token, &message)).await,
            Stage::Lost => return None,
        };
        sent.ok()?;
        claim.delivered(&message, Some(Sent::Response))
    }

    /// Replaces the message that was clicked, unless the click has been deferred. An edit by its
    /// token could land minutes later, on top of whatever has been written since.
    pub async fn update_at_once(self, message: Message) -> Option<Sent> {
        let claim = self.claim().await;
        if claim.stage == Stage::Unanswered {
            let update = Response::Update(&message);
            claim
                .client
                .respond(&claim.interaction.token, update)
                .await
                .ok()?;
        }
        (claim.stage != Stage::Lost).then_some(Sent::Response)
    }

    /// Promises a message at once, and sends it when it has been made. `apology` makes the one
    /// that replaces it if Discord refuses it, and is called too if not even the promise arrives.
    pub async fn reply_later(
        self,
        private: bool,
        message: impl Future<Output = Message>,
        apology: impl FnOnce() -> Message,
    ) {
        let mut claim = self.claim().await;
        let token = &claim.interaction.token.clone();
        let is_promised = match claim.stage {
            Stage::Unanswered => {
                let promise = Response::Thinking { private };
                may_have_landed(claim.client.respond(token, promise).await)
            }
            stage => stage == Stage::Deferred,
        };
        claim.ticket.take();
        if !is_promised {
            return drop(apology());
        }
        let is_follow_up = claim.stage == Stage::Deferred && claim.interaction.click.is_some();
        let call = |message| {
            if is_follow_up {
                Call::FollowUp(token, message)
            } else {
                Call::EditResponse(token, message)
            }
        };
        let message = message.await;
        let instead;
        // It may be megabytes, so it gets only a few tries, and the apology as many as it needs.
        let (message, made) = match claim.client.call_with_retries(call(&message)).await {
            Ok(made) => (&message, Ok(made)),
            Err(_) => {
                instead = apology();
                (&instead, claim.end_with(call(&instead)).await)
            }
        };
        let sent = match made {
            Ok(id) if is_follow_up => id.map(MessageId).map(Sent::FollowUp),
            made => made.ok().and(Some(Sent::Response)),
        };
        claim.delivered(message, sent);
    }

    /// Accepts a click without a word.
    pub async fn acknowledge(self) {
        let claim = self.claim().await;
        if claim.stage == Stage::Unanswered {
            claim
                .client
                .respond(&claim.interaction.token, Response::Acknowledge)
                .await
                .ok();
        }
    }

    /// Gives no response, because another delivery of the same interaction has the answer.
    pub async fn abandon(self) {
        self.claim().await;
    }

    pub async fn claim(self) -> Claim {
        let stage = match self.claim.send(()) {
            Ok(()) => Stage::Unanswered,
            Err(()) => self.deferred.await.map_or(Stage::Lost, |deferral| {
                deferral.send(()).ok();
                Stage::Deferred
            }),
        };
        Claim {
            stage,
            interaction: self.interaction,
            client: self.client,
            notes: self.notes,
            ticket: self.ticket,
        }
    }
}

impl Claim {
    pub async fn reply(mut self, message: &Message) -> Option<Sent> {
        let token = &self.interaction.token.clone();
        let sent = match self.stage {
            Stage::Unanswered => {
                let sent = self.client.respond(token, Response::New(message)).await;
                sent.map(|_| Some(Sent::Response))
            }
            Stage::Deferred if self.interaction.click.is_some() => {
                let sent = self.end_with(Call::FollowUp(token, message)).await;
                sent.map(|id| id.map(MessageId).map(Sent::FollowUp))
            }
            Stage::Deferred => {
                let sent = self.end_with(Call::EditResponse(token, message)).await;
                sent.map(|_| Some(Sent::Response))
            }
            Stage::Lost => return None,
        };
        let channel = self.interaction.venue.channel;
        let sent = sent.inspect_err(
            |failure| tracing::debug!(%channel, ?failure, "a reply was not delivered"),
        );
        self.delivered(message, sent.ok()?)
    }

    /// Every answer passes through here, so that no refusal or hint is left to pile up.
    fn delivered(&self, message: &Message, sent: Option<Sent>) -> Option<Sent> {
        sent.inspect(|&sent| self.notes.add(&self.interaction, message, sent))
    }

    /// Sends what was deferred, again for as long as the token lasts.
    async fn end_with(&mut self, call: Call<'_>) -> Result<Option<u64>, Failure> {
        // It has had its first response, and an outage must not make its sender look like a flood.
        self.ticket.take();
        // A private note that comes twice does less harm than one that never comes.
        let may_repeat = !matches!(call, Call::FollowUp(_, message) if !message.private);
        loop {
            let result = self.client.call_with_retries(call).await;
            let pause = match result {
                Err(Failure::RateLimited { retry_after, .. }) => retry_after.max(ENDING_PAUSE),
                Err(Failure::Uncertain) if may_repeat => ENDING_PAUSE,
                _ => return result,
            };
            if !self.interaction.token.is_fresh(Instant::now() + pause) {
                return result;
            }
            sleep(pause).await;
        }
    }
}

/// The watchdog, which has a claim of its own for when nobody else answers.
async fn defer_unless_claimed(
    fallback: Claim,
    mut claimed: oneshot::Receiver<()>,
    report: oneshot::Sender<Deferral>,
) {
    let interaction = &fallback.interaction;
    let token = &interaction.token;
    match timeout_at(token.received + DEFER_AFTER, &mut claimed).await {
        Ok(Ok(())) => {}
        // The responder was dropped, so nobody else will answer.
        Ok(Err(_)) => {
            let note = Note::Unavailable.message(interaction.language(None));
            fallback.reply(&note).await;
        }
        Err(_) => {
            claimed.close();
            if claimed.try_recv().is_err() {
                metrics::counter!("ludo_deferrals_total").increment(1);
                // Private, because the answer may yet be a refusal.
                let deferral = if interaction.click.is_some() {
                    Response::Acknowledge
                } else {
                    Response::Thinking { private: true }
                };
                if may_have_landed(fallback.client.respond(token, deferral).await) {
                    let (deferral, taken_up) = oneshot::channel();
                    report.send(deferral).ok();
                    end_unless_taken_up(fallback, taken_up).await;
                }
            }
        }
    }
}

/// Whoever holds a deferred command may be waiting for a database that stays down.
async fn end_unless_taken_up(fallback: Claim, mut taken_up: oneshot::Receiver<()>) {
    if fallback.interaction.click.is_some() {
        return;
    }
    let is_still_held = match timeout(LONGEST_HOLD, &mut taken_up).await {
        Ok(Ok(())) => return,
        Ok(Err(_)) => false,
        Err(_) => true,
    };
    let note = Note::Delayed.message(fallback.interaction.language(None));
    let claim = Claim {
        stage: Stage::Deferred,
        ..fallback
    };
    tokio::select! {
        biased;
        Ok(()) = taken_up, if is_still_held => {}
        _ = claim.reply(&note) => {}
    }
}

fn may_have_landed(result: Result<Option<u64>, Failure>) -> bool {
    matches!(result, Ok(_) | Err(Failure::Uncertain))
}
