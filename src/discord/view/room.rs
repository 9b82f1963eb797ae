//! What a lobby says about its size: who waits for a larger table, and how long one takes.

use super::lobby::head_count;
use super::words::{self, Wording};
use super::{Button, Tone, rules, say};
use crate::discord::commands::button::Control;
use crate::game::rules::{Arms, Mode};
use crate::tables::length;
use crate::tables::table::{Change, Lobby, Table};

/// A large table that would take longer than this is offered something shorter.
const LONG_MINUTES: u32 = 20;

pub fn waiting_line(lobby: &Lobby, wording: &Wording<'_>) -> Option<String> {
    let language = wording.language;
    let names = words::list(language, lobby.waiting().map(|it| wording.person(it)));
    (!names.is_empty()).then(|| say!(language, "lobby-waiting", names = names))
}

/// The host's one tap for those who wait.
pub fn offer(table: &Table, lobby: &Lobby) -> Option<Button> {
    let is_wanted = lobby.waiting().next().is_some() && lobby.arms < Arms::Six;
    let control = Control::Seats(table.id, Arms::Six);
    is_wanted.then(|| Button::saying(table.language(), control, "button-make-room", Tone::Main))
}

/// A way in for one more, at a table whose colours are all taken.
pub fn ask(table: &Table, lobby: &Lobby) -> Option<Button> {
    lobby.room_for_another(table.options.rules)?;
    let control = Control::AskForRoom(table.id);
    Some(Button::saying(
        table.language(),
        control,
        "button-ask-for-room",
        Tone::Plain,
    ))
}

/// The minutes that a large table would take once full, if that is long. The buttons reckon only
/// with those who are seated so far.
pub fn long_minutes(table: &Table, lobby: &Lobby) -> Option<u32> {
    let computers = head_count(lobby).1;
    let when_full = || length::minutes(&table.options, lobby.arms.count() - computers, computers);
    let is_open_ended = lobby.arms == Arms::Six && table.options.rules.turn_limit == 0;
    is_open_ended
        .then(when_full)
        .filter(|&minutes| minutes > LONG_MINUTES)
}

pub fn length_line(table: &Table, lobby: &Lobby) -> Option<String> {
    let language = table.language();
    let minutes = long_minutes(table, lobby)?;
    let shorter = if table.options.with(&[Change::Fast(true)]) == Ok(table.options) {
        rules::mode_name(language, Mode::Sprint)
    } else {
        say!(language, "lobby-fast-or-sprint")
    };
    Some(words::small(&say!(
        language,
        "lobby-long",
        minutes = minutes,
        shorter = shorter
    )))
}

pub fn sprint(table: &Table, lobby: &Lobby) -> Option<Button> {
    long_minutes(table, lobby)?;
    let language = table.language();
    let (people, computers) = head_count(lobby);
    let options = table.options.with(&[Change::Sprint]).ok()?;
    let minutes = length::minutes(&options, people, computers);
    let label = say!(language, "button-sprint", minutes = minutes);
    Some(Button::new(
        language,
        Control::Sprint(table.id),
        &label,
        Tone::Main,
    ))
}
