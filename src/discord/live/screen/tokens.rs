//! The tokens of the latest interactions that were answered, which can make new messages.

use tokio::time::Instant;

use super::access::Writes;
use crate::discord::api::Token;
use crate::id::MessageId;

/// What Discord allows a token where the bot itself is not in the channel.
const MOST_FOLLOW_UPS: u8 = 5;

pub struct HeldToken {
    pub token: Token,
    /// Its original response, to which each follow-up shows as a reply. If that is private or gone,
    /// a follow-up is headed "Original message was deleted".
    pub original: Option<MessageId>,
    follow_ups: u8,
}

/// At most one with an original that everybody sees, and one without.
#[derive(Default)]
pub struct Tokens(Vec<HeldToken>);

impl Tokens {
    /// Takes a token that has made no follow-up, unless a later one has overtaken it.
    pub fn offer(&mut self, token: Token, original: Option<MessageId>) {
        let is_alike = |held: &HeldToken| held.original.is_some() == original.is_some();
        self.0
            .retain(|held| !is_alike(held) || held.token.received > token.received);
        if !self.0.iter().any(is_alike) {
            let follow_ups = 0;
            self.0.push(HeldToken {
                token,
                original,
                follow_ups,
            });
        }
    }

    /// One without an original is used only where the bot could not post instead.
    pub fn best(&self, writes: Writes, now: Instant) -> Option<&HeldToken> {
        let usable = self.0.iter().filter(|held| match writes {
            _ if !held.token.is_fresh(now) => false,
            Writes::PostAndEdit => held.original.is_some(),
            Writes::TokensOnly => held.follow_ups < MOST_FOLLOW_UPS,
            Writes::EditOnly | Writes::Nothing => true,
        });
        usable.max_by_key(|held| (held.original.is_some(), held.token.received))
    }

    pub fn count_follow_up(&mut self, by: &Token) {
        for held in self
            .0
            .iter_mut()
            .filter(|it| it.token.interaction == by.interaction)
        {
            held.follow_ups = held.follow_ups.saturating_add(1);
        }
    }

    pub fn note_deleted(&mut self, message: MessageId) {
        for held in &mut self.0 {
            held.original.take_if(|original| *original == message);
        }
    }

    pub fn discard(&mut self, token: &Token) {
        self.0
            .retain(|held| held.token.interaction != token.interaction);
    }
}
