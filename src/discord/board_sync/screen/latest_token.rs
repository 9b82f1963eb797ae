//! The token of the latest interaction that was answered, which can make new messages.

use tokio::time::Instant;

use crate::discord::api::Token;

/// What Discord allows a token where the bot itself is not in the channel.
const MOST_FOLLOW_UPS: u8 = 5;

#[derive(Default)]
pub struct LatestToken {
    token: Option<Token>,
    follow_ups: u8,
}

impl LatestToken {
    /// Takes a token that has made no follow-up, unless a later one has overtaken it.
    pub fn offer(&mut self, token: Token) {
        if self
            .token
            .as_ref()
            .is_none_or(|held| held.received <= token.received)
        {
            self.token = Some(token);
            self.follow_ups = 0;
        }
    }

    pub fn fresh(&self, now: Instant) -> Option<&Token> {
        self.token.as_ref().filter(|token| token.is_fresh(now))
    }

    pub fn count_follow_up(&mut self, by: &Token) {
        if self
            .token
            .as_ref()
            .is_some_and(|held| held.interaction == by.interaction)
        {
            self.follow_ups = self.follow_ups.saturating_add(1);
        }
    }

    pub const fn is_used_up(&self) -> bool {
        self.follow_ups >= MOST_FOLLOW_UPS
    }

    pub fn discard(&mut self) {
        self.token = None;
    }
}
