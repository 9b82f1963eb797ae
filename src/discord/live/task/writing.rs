//! How a task answers interactions and makes its screen's requests.

use std::time::Duration;

use tokio::time::{Instant, sleep_until, timeout};

use super::{Errand, FINISH_WITHIN, SAVE_AFTER, Task, Waiting};
use crate::discord::api::Failure;
use crate::discord::live::screen::{Chore, Delivered, Delivery, Effect, Event, Screen};
use crate::discord::live::send::{clean_up, send};
use crate::discord::responder::{Claim, Stage};
use crate::discord::view::{self, Note};
use crate::mailboxes::Inbox;

/// How long a press waits for a write that nobody asked for, before that write is abandoned.
const PRESS_WAITS: Duration = Duration::from_millis(700);

impl Task {
    pub(super) async fn answer(&mut self, waiting: Waiting) {
        let is_behind = self.screen.as_ref().is_some_and(Screen::is_behind);
        let responder = match waiting {
            Waiting::IfBehind(responder) if !is_behind => {
                return drop(self.live.tasks.spawn(responder.acknowledge()));
            }
            Waiting::Press(responder) | Waiting::IfBehind(responder) => responder,
        };
        self.held_until = Instant::now();
        let claim = responder.claim().await;
        let clicked = claim.interaction.click.as_ref().map(|click| click.message);
        let event = Event::Answer {
            token: claim.interaction.token.clone(),
            clicked,
            stage: claim.stage,
        };
        if claim.stage == Stage::Deferred && clicked.is_none() {
            self.end_deferred_command(claim);
            self.make_requests(event, None).await;
        } else {
            self.make_requests(event, None).await;
            // It is answered, and must not count as waiting while the database is slow.
            drop(claim);
        }
        self.save_if_moved().await;
    }

    /// A deferred command was promised a private message, which the board cannot be.
    fn end_deferred_command(&self, claim: Claim) {
        let Some(screen) = &self.screen else {
            return;
        };
        let (subject, place) = (screen.subject(), self.place);
        let link = screen
            .live_message()
            .filter(|_| !screen.can_move_board())
            .map(|live| view::link(subject.venue(), live));
        let language = claim.interaction.language(Some(subject.language()));
        let note = Note::Done.with_link(language, link.as_deref());
        let live = self.live.clone();
        self.live.tasks.spawn(async move {
            let interaction = claim.interaction.clone();
            if let Some(sent) = claim.reply(&note).await {
                let answered = Event::answered(&interaction, sent);
                live.tell(place, answered);
            }
        });
    }

    pub(super) async fn write(&mut self, chore: Chore, inbox: Option<&mut Inbox<Errand>>) {
        self.make_requests(Event::Due(chore), inbox).await;
        self.save_if_moved().await;
    }

    /// Steps the screen with that event, and then with the outcome of each request that it asks
    /// for. Given the inbox, a request lets presses and other work go on beside it.
    async fn make_requests(&mut self, mut event: Event, mut inbox: Option<&mut Inbox<Errand>>) {
        let live = self.live.clone();
        let (place, channel) = (self.place, self.place.channel);
        loop {
            event = match (self.step(event), inbox.as_deref_mut()) {
                (Some(Effect::Send(request)), Some(inbox)) => {
                    let outcome = self.send_unless_pressed(&request, inbox).await;
                    Event::Finished(request.into(), outcome)
                }
                (Some(Effect::Send(request)), None) => {
                    let outcome = send(&live.client, channel, &request).await;
                    Event::Finished(request.into(), outcome)
                }
                (Some(Effect::CleanUp(cleanup)), Some(_)) => {
                    self.live.tasks.spawn(async move {
                        let failure = clean_up(&live.client, channel, &cleanup).await;
                        live.tell(place, Event::CleanedUp(cleanup.into(), failure));
                    });
                    return;
                }
                (Some(Effect::CleanUp(cleanup)), None) => {
                    let cleaned = timeout(FINISH_WITHIN, clean_up(&live.client, channel, &cleanup));
                    let failure = cleaned.await.unwrap_or(Some(Failure::Uncertain));
                    Event::CleanedUp(cleanup.into(), failure)
                }
                _ => break,
            };
        }
        self.save_at = Instant::now() + SAVE_AFTER;
        self.publish_live_message();
    }

    /// A new live message is stored at once: the next process could not find it again.
    async fn save_if_moved(&mut self) {
        if let Some((seal, message)) = self.screen.as_ref().and_then(Screen::seal)
            && self.saved_seal.replace(message) != Some(message)
        {
            let live = self.live.clone();
            self.live
                .tasks
                .spawn(async move { live.adopt(&seal, message).await });
        }
        if self.live_message() != self.saved_message() {
            self.save().await;
        }
    }

    /// Abandons a slow request for a press, which must get the board in its own response.
    async fn send_unless_pressed(
        &mut self,
        request: &Delivery,
        inbox: &mut Inbox<Errand>,
    ) -> Delivered {
        let pressed = async {
            while let Some(errand) = inbox.recv().await {
                let received = match &errand {
                    Errand::Answer(responder)
                    | Errand::AnswerIfBehind(responder)
                    | Errand::AnswerUnlessCrowded(responder, _) => {
                        Some(responder.interaction.token.received)
                    }
                    _ => None,
                };
                self.unread.push_back(errand);
                if let Some(received) = received {
                    return sleep_until(received + PRESS_WAITS).await;
                }
            }
            std::future::pending().await
        };
        tokio::select! {
            biased;
            outcome = send(&self.live.client, self.place.channel, request) => outcome,
            () = pressed => Err(Failure::Uncertain),
        }
    }
}
