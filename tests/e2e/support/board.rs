//! Reads the bot's messages as a player does. The load benchmark shares this file.

use std::cmp::Reverse;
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
    offers(board, "review")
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

fn choices(board: &Message) -> impl Iterator<Item = &Component> {
    buttons(board, "roll").chain(buttons(board, "move"))
}

/// How many events the game has had, if the board waits for a person.
pub fn step(board: &Message) -> Option<usize> {
    choices(board)
        .next()?
        .custom_id
        .split(':')
        .nth(3)?
        .parse()
        .ok()
}

/// Which of those people a line begins with. A name may be mentioned, escaped or cut short.
fn addressee(discord: &Standin, line: &str, people: &[UserId]) -> Option<UserId> {
    let letters = |text: &str| {
        text.chars()
            .filter(|it| it.is_alphanumeric())
            .collect::<Vec<_>>()
    };
    let line_letters = letters(line);
    people.iter().copied().max_by_key(|&person| {
        let name = letters(&discord.display_name(person).unwrap_or_default());
        let shared = name
            .iter()
            .zip(&line_letters)
            .take_while(|(one, other)| one == other)
            .count();
        let is_mentioned = line.contains(&format!("<@{person}>"));
        (is_mentioned, shared, Reverse(name.len()))
    })
}

impl Turn {
    /// The turn that a board asks of one of those people. Its last line says whose it is.
    pub fn of(discord: &Standin, board: &Arc<Message>, people: &[UserId]) -> Option<Self> {
        Some(Self {
            step: step(board)?,
            board: Arc::clone(board),
            player: addressee(discord, board.content.lines().last()?, people)?,
            choices: choices(board).cloned().collect(),
        })
    }

    /// The button to press: arbitrary, but the same for the same step.
    pub fn choice(&self) -> &Component {
        &self.choices[self.step % self.choices.len()]
    }
}
