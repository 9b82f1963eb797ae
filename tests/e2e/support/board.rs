//! Reads the bot's messages as a player does. The load benchmark shares this file.

use std::sync::Arc;

use ludo_bot::standin::{ChannelId, Component, Message, Standin, UserId};

/// What a button or menu does: the second part of `v1:<verb>:…`.
pub fn verb(component: &Component) -> &str {
    component.custom_id.split(':').nth(1).unwrap_or_default()
}

pub fn buttons<'a>(message: &'a Message, wanted: &'a str) -> impl Iterator<Item = &'a Component> {
    message
        .components()
        .filter(move |it| verb(it) == wanted && !it.disabled)
}

pub fn offers(message: &Message, verb: &str) -> bool {
    buttons(message, verb).next().is_some()
}

/// The channel's live lobby or board: its last public message with buttons.
pub fn live(discord: &Standin, channel: ChannelId) -> Option<Arc<Message>> {
    let is_live = |it: &Arc<Message>| it.private_to.is_none() && it.components().next().is_some();
    discord.messages(channel).into_iter().rfind(is_live)
}

pub fn is_over(board: &Message) -> bool {
    offers(board, "rematch")
}

/// A board that waits for a person to roll or to move.
#[derive(Clone, Debug)]
pub struct Turn {
    pub board: Arc<Message>,
    pub player: UserId,
    /// The Roll button, or the buttons for the moves.
    pub choices: Vec<Component>,
    /// How many events the game has had.
    pub step: usize,
}

impl Turn {
    pub fn of(board: &Arc<Message>) -> Option<Self> {
        let choices: Vec<_> = buttons(board, "roll")
            .chain(buttons(board, "move"))
            .cloned()
            .collect();
        let step = choices.first()?.custom_id.split(':').nth(3)?.parse().ok()?;
        // The line that says whose turn it is comes last.
        Some(Self {
            board: Arc::clone(board),
            player: board.mentions().last()?,
            choices,
            step,
        })
    }

    /// The button to press: arbitrary, but the same for the same step.
    pub fn choice(&self) -> &Component {
        &self.choices[self.step % self.choices.len()]
    }
}
