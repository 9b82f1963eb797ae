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
use crate::discord::api::{Call, Client, Failure, Interaction, Response, Token};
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
    /// It may be used only once the watchdog has been called off, or has deferred.
    pending: Claim,
    call_off: oneshot::Sender<()>,
    deferred: oneshot::Receiver<Deferral>,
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
        let (call_off, called_off) = oneshot::channel();
        let (report, deferred) = oneshot::channel();
        let claim = |ticket| Claim {
            stage: Stage::Unanswered,
            interaction: interaction.clone(),
            client: client.clone(),
            notes: notes.clone(),
            ticket,
        };
        tasks.spawn(defer_unless_claimed(claim(None), called_off, report));
        Self {
            pending: claim(ticket),
            interaction,
            call_off,
            deferred,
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
        if claim.interaction.click.is_some() {
            claim.defer(Response::Acknowledge).await;
        }
        claim.reply(&message).await
    }

    /// Answers a click by replacing the message that was clicked, and a command with a new one.
    pub async fn update(self, message: Message) -> Option<Sent> {
        let claim = self.claim().await;
        match claim.interaction.click {
            Some(_) => {
                claim
                    .answer(&message, Response::Update(&message), Ending::Edit)
                    .await
            }
            None => claim.reply(&message).await,
        }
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
        let ending = claim.ending_in_new_message();
        claim.defer(Response::Thinking { private }).await;
        claim.ticket.take();
        if claim.stage == Stage::Lost {
            return drop(apology());
        }
        let message = message.await;
        let call = ending.call(&claim.interaction.token, &message);
        // It may be megabytes, so it gets only a few tries, and the apology as many as it needs.
        match claim.client.call_with_retries(call).await {
            Ok(made) => claim.delivered(&message, ending.sent(made)),
            Err(_) => claim.end(ending, &apology()).await,
        };
    }

    /// Accepts a click without a word.
    pub async fn acknowledge(self) {
        self.claim().await.defer(Response::Acknowledge).await;
    }

    /// Gives no response, because another delivery of the same interaction has the answer.
    pub async fn abandon(self) {
        self.claim().await;
    }

    pub async fn claim(self) -> Claim {
        let stage = match self.call_off.send(()) {
            Ok(()) => Stage::Unanswered,
            Err(()) => self.deferred.await.map_or(Stage::Lost, |deferral| {
                deferral.send(()).ok();
                Stage::Deferred
            }),
        };
        Claim {
            stage,
            ..self.pending
        }
    }
}

impl Claim {
    pub async fn reply(self, message: &Message) -> Option<Sent> {
        let ending = self.ending_in_new_message();
        self.answer(message, Response::New(message), ending).await
    }

    /// Gives that first response, or that ending if the interaction has been deferred.
    async fn answer(
        self,
        message: &Message,
        response: Response<'_>,
        ending: Ending,
    ) -> Option<Sent> {
        match self.stage {
            Stage::Unanswered => {
                let sent = self.respond(response).await.ok().map(|_| Sent::Response);
                self.delivered(message, sent)
            }
            Stage::Deferred => self.end(ending, message).await,
            Stage::Lost => None,
        }
    }

    /// A click that has been acknowledged has no placeholder, and its original is the clicked message.
    fn ending_in_new_message(&self) -> Ending {
        match (self.stage, &self.interaction.click) {
            (Stage::Deferred, Some(_)) => Ending::FollowUp,
            _ => Ending::Edit,
        }
    }

    async fn respond(&self, response: Response<'_>) -> Result<Option<u64>, Failure> {
        self.client.respond(&self.interaction.token, response).await
    }

    /// Sends that deferral, unless there has been one.
    async fn defer(&mut self, deferral: Response<'_>) {
        if self.stage == Stage::Unanswered {
            self.stage = match self.respond(deferral).await {
                Ok(_) | Err(Failure::Uncertain) => Stage::Deferred,
                Err(_) => Stage::Lost,
            };
        }
    }

    /// Sends what was deferred, again for as long as the token lasts.
    async fn end(mut self, ending: Ending, message: &Message) -> Option<Sent> {
        // It has had its first response, and an outage must not make its sender look like a flood.
        self.ticket.take();
        let token = &self.interaction.token;
        // A private note that comes twice does less harm than one that never comes.
        let may_repeat = ending == Ending::Edit || message.private;
        let sent = loop {
            let pause = match self
                .client
                .call_with_retries(ending.call(token, message))
                .await
            {
                Ok(made) => break ending.sent(made),
                Err(Failure::RateLimited { retry_after, .. }) => retry_after.max(ENDING_PAUSE),
                Err(Failure::Uncertain) if may_repeat => ENDING_PAUSE,
                Err(_) => break None,
            };
            if !token.is_fresh(Instant::now() + pause) {
                break None;
            }
            sleep(pause).await;
        };
        self.delivered(message, sent)
    }

    /// Every answer passes through here, so that no refusal or hint is left to pile up.
    fn delivered(&self, message: &Message, sent: Option<Sent>) -> Option<Sent> {
        match sent {
            Some(sent) => self.notes.add(&self.interaction, message, sent),
            None => {
                tracing::debug!(channel = %self.interaction.venue.channel, "a reply was not delivered")
            }
        }
        sent
    }
}

/// How an answer is sent after a deferral.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    /// Of the original: the placeholder, whose privacy it keeps, or else the clicked message.
    Edit,
    FollowUp,
}

impl Ending {
    const fn call<'a>(self, token: &'a Token, message: &'a Message) -> Call<'a> {
        match self {
            Self::Edit => Call::EditResponse(token, message),
            Self::FollowUp => Call::FollowUp(token, message),
        }
    }

    fn sent(self, made: Option<u64>) -> Option<Sent> {
        match self {
            Self::Edit => Some(Sent::Response),
            Self::FollowUp => made.map(MessageId).map(Sent::FollowUp),
        }
    }
}

/// The watchdog, which has a claim of its own for when nobody else answers.
async fn defer_unless_claimed(
    mut fallback: Claim,
    mut called_off: oneshot::Receiver<()>,
    report: oneshot::Sender<Deferral>,
) {
    let interaction = fallback.interaction.clone();
    match timeout_at(interaction.token.received + DEFER_AFTER, &mut called_off).await {
        Ok(Ok(())) => return,
        // The responder was dropped, so nobody else will answer.
        Ok(Err(_)) => {
            let note = Note::Unavailable.message(interaction.language(None));
            fallback.reply(&note).await;
            return;
        }
        Err(_) => called_off.close(),
    }
    // It may have been called off at the last moment.
    if called_off.try_recv().is_ok() {
        return;
    }
    metrics::counter!("ludo_deferrals_total").increment(1);
    let deferral = match interaction.click {
        Some(_) => Response::Acknowledge,
        // Private, because the answer may yet be a refusal.
        None => Response::Thinking { private: true },
    };
    fallback.defer(deferral).await;
    if fallback.stage == Stage::Deferred {
        let (deferral, taken_up) = oneshot::channel();
        report.send(deferral).ok();
        if interaction.click.is_none() {
            end_unless_taken_up(fallback, taken_up).await;
        }
    }
}

/// Whoever holds a deferred command may be waiting for a database that stays down.
async fn end_unless_taken_up(fallback: Claim, mut taken_up: oneshot::Receiver<()>) {
    let is_still_held = match timeout(LONGEST_HOLD, &mut taken_up).await {
        Ok(Ok(())) => return,
        Ok(Err(_)) => false,
        Err(_) => true,
    };
    let note = Note::Delayed.message(fallback.interaction.language(None));
    tokio::select! {
        biased;
        Ok(()) = taken_up, if is_still_held => {}
        _ = fallback.reply(&note) => {}
    }
}
