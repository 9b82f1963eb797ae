//! Deletes refusals and hints, so that they do not pile up and push the board off a phone.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::oneshot;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_util::task::TaskTracker;

use super::Sent;
use crate::discord::api::{Call, Client, Interaction, Token};
use crate::discord::view::{Lifetime, Message};
use crate::id::{ChannelId, InteractionId, UserId};
use crate::tables::table::Table;

/// Long enough to read, and leaves a second try at the deletion within 15 seconds.
const REFUSAL_LIFE: Duration = Duration::from_secs(12);
/// With this many shown or being deleted, a new one is left for its reader to dismiss.
const MOST: usize = 20_000;
/// How long a shutdown gives the deletions, while it does its other work.
const CLOSE_WITHIN: Duration = Duration::from_secs(1);

/// The one refusal or hint that each person has in each channel. Each has a task, which deletes it
/// when its time is up or its entry is dropped.
pub struct Notes {
    client: Arc<Client>,
    shown: Mutex<BTreeMap<Key, Shown>>,
    tasks: TaskTracker,
}

/// An offer has a place of its own, since a refusal of its button must not delete it.
type Key = (ChannelId, UserId, bool);

struct Shown {
    answers: InteractionId,
    lifetime: Lifetime,
    _keep: oneshot::Sender<()>,
}

impl Notes {
    pub fn new(client: Arc<Client>) -> Arc<Self> {
        Arc::new(Self {
            client,
            shown: Mutex::default(),
            tasks: TaskTracker::new(),
        })
    }

    /// Hears of an answer that was delivered. If it is a note, it takes the place of the last.
    pub(super) fn add(self: &Arc<Self>, interaction: &Interaction, message: &Message, sent: Sent) {
        let token = &interaction.token;
        // Once the token has expired, nothing could delete it.
        let last_chance = token.received + Token::LIFE;
        let is_an_offer = !message.rows.is_empty();
        let until = match message.lifetime {
            Lifetime::Lasting => return,
            // One that also offers something waits for the answer.
            Lifetime::Refusal if !is_an_offer => last_chance.min(Instant::now() + REFUSAL_LIFE),
            Lifetime::Refusal | Lifetime::Hint { .. } => last_chance,
        };
        let key = (
            interaction.venue.channel,
            interaction.person.id,
            is_an_offer,
        );
        let mut shown = self.shown.lock();
        shown.remove(&key);
        if self.tasks.len() >= MOST {
            return;
        }
        let (keep, kept) = oneshot::channel();
        let note = Shown {
            answers: token.interaction,
            lifetime: message.lifetime,
            _keep: keep,
        };
        shown.insert(key, note);
        let (notes, token) = (self.clone(), token.clone());
        self.tasks.spawn(async move {
            timeout_at(until, kept).await.ok();
            // Boxed, so that a note that is only waiting holds no room for a request.
            Box::pin(notes.delete(key, &token, sent)).await;
        });
    }

    /// Deletes the channel's hints whose moves have been made, given its table if it has one.
    pub fn delete_old_hints(&self, channel: ChannelId, table: Option<&Table>) {
        let now = table.and_then(|table| Some((table.id, table.play()?.game.step())));
        let is_old = |note: &Shown| match note.lifetime {
            Lifetime::Hint { game, step } => now.is_none_or(|now| now.0 != game || now.1 > step),
            Lifetime::Lasting | Lifetime::Refusal => false,
        };
        let everybody = (channel, UserId(0), false)..=(channel, UserId(u64::MAX), true);
        let mut shown = self.shown.lock();
        shown
            .extract_if(everybody, |_, note| is_old(note))
            .for_each(drop);
    }

    /// Deletes every note now, since the next process will not have their tokens. Only the first
    /// call does, so that those who are turned away meanwhile can read why.
    pub async fn close(&self) {
        if self.tasks.close() {
            self.shown.lock().clear();
            timeout(CLOSE_WITHIN, self.tasks.wait()).await.ok();
        }
    }

    async fn delete(&self, key: Key, token: &Token, sent: Sent) {
        self.shown
            .lock()
            .extract_if(key..=key, |_, note| note.answers == token.interaction)
            .for_each(drop);
        let call = match sent {
            Sent::Response => Call::DeleteResponse(token),
            Sent::FollowUp(id) => Call::DeleteFollowUp(token, id),
        };
        // One that cannot be deleted is left for its reader to dismiss.
        self.client.call_with_retries(call).await.ok();
    }
}
