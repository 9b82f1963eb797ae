//! The line that tells a channel who is waiting for a pick-up game.

use super::{Wording, button};
use crate::contests::contest::{Action, Pickup, Stage};
use crate::discord::commands::club::ClubButton;
use crate::discord::view::club::club_button;
use crate::discord::view::{Message, Row, Tone, say, words};

/// These keep the message to a phone's screen.
const MOST_WAITING: usize = 8;
const MOST_TABLES: usize = 4;

pub fn message(wording: &Wording<'_>, pickup: &Pickup) -> Message {
    let (language, contest) = (wording.language, wording.contest);
    let mut lines = Vec::new();
    if let Some((entrant, _)) = pickup.alone() {
        lines.push(say!(
            language,
            "queue-wants",
            player = wording.name(entrant)
        ));
    } else if let Some(at) = pickup.queue.seats_at {
        let people = wording.latest(&pickup.queue.waiting, MOST_WAITING);
        let when = words::soon(language, at);
        lines.push(say!(language, "night-waiting", people = people));
        lines.push(words::small(&say!(language, "night-seating", when = when)));
    }
    for table in contest.matches.iter().take(MOST_TABLES) {
        let people = wording.latest(&table.seats, MOST_WAITING);
        lines.push(match table.stage.thread() {
            Some(thread) => format!("🎲 {} {people}", words::channel(language, thread)),
            None => say!(language, "night-waiting", people = people),
        });
    }
    if contest.matches.iter().any(|it| it.stage == Stage::Planned) {
        lines.push(words::small(&say!(language, "queue-needs-room")));
    }
    if lines.is_empty() {
        lines.push(words::small(&say!(language, "queue-empty")));
    }
    let leave = Action::Leave { confirmed: false };
    let buttons = vec![
        button(language, contest, Action::Enter, "button-play", Tone::Good),
        club_button(language, contest.channel, ClubButton::Solo),
        button(language, contest, leave, "button-leave", Tone::Plain)
            .disabled_if(contest.entrants.all_in().is_empty()),
    ];
    Message::public(language, lines)
        .with_rows((!contest.is_over()).then_some(Row::Buttons(buttons)))
}
