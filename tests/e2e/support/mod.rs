//! What the tests share: the stage, the bot's process, and ways to act as its players.

pub mod board;
mod bot;
pub mod browser;
mod database;
mod monitor;
pub mod openapi;
pub mod proxy;
pub mod record;
mod stage;
mod table;

use std::time::Duration;

pub use bot::{Bot, ludo_bot, text_of};
pub use database::Database;
pub(crate) use database::on_both_databases;
pub use monitor::served;
pub use stage::Stage;
pub use table::{Table, answer};

/// Only a failing test waits this long, so it can be generous to a busy machine.
const TIMEOUT: Duration = Duration::from_secs(60);

/// Waits for `work`, and fails the test by name if it never ends.
pub async fn eventually<T>(what: &str, work: impl Future<Output = T>) -> T {
    let result = tokio::time::timeout(TIMEOUT, work).await;
    result.unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}

#[track_caller]
pub fn assert_says(text: &str, words: &[&str]) {
    for word in words {
        assert!(
            text.to_lowercase().contains(&word.to_lowercase()),
            "no {word:?} in:\n{text}"
        );
    }
}

/// Whether a lobby has no colour left, and can only be asked for more seats.
pub fn is_full(lobby: &ludo_bot::standin::Message) -> bool {
    board::buttons(lobby, "join").all(|it| it.custom_id.split(':').nth(3).is_none())
}
