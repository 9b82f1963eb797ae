//! What a person is told in private after pressing on the panel, or setting it up.

use super::{Happenings, club_button, links};
use crate::contests::contest::{Action, Contest};
use crate::discord::api::Permission;
use crate::discord::commands::button::Control;
use crate::discord::commands::club::ClubButton;
use crate::discord::view::{Button, Lifetime, Message, Note, Row, Tone, say, words};
use crate::id::ChannelId;
use crate::language::Language;
use crate::tables::league::Turnout;

/// The answer to Play. Somebody alone is shown every other way to a game.
pub fn queued(language: Language, queue: &Contest, around: &Happenings) -> Message {
    let leave = Control::Contest(queue.id, Action::Leave { confirmed: false });
    let leave = Button::saying(language, leave, "button-leave", Tone::Plain);
    let pickup = queue.pickup();
    let lapses_at = pickup.and_then(|pickup| pickup.lapses_at(pickup.alone()?.0));
    let mut lines = vec![match (lapses_at, pickup.and_then(|it| it.queue.seats_at)) {
        (Some(at), _) => say!(language, "queue-alone", when = words::soon(language, at)),
        (_, Some(_)) => say!(language, "queue-matched"),
        (None, None) => say!(language, "queue-needs-room"),
    }];
    let mut buttons = Vec::new();
    if lapses_at.is_some() {
        let lobby = &around.lobbies[..around.lobbies.len().min(1)];
        lines.extend(links(language, "club-lobbies", lobby));
        lines.extend(links(language, "club-waiting-in", &around.other_queues));
        lines.extend(links(language, "club-contests", &around.contests));
        buttons.extend(
            lobby
                .iter()
                .map(|&it| club_button(language, it, ClubButton::Sit)),
        );
        let own = [ClubButton::Solo, ClubButton::Notify];
        buttons.extend(own.map(|button| club_button(language, queue.channel, button)));
    }
    buttons.push(leave);
    Message::private(language, lines)
        .with_rows([Row::Buttons(buttons)])
        .lasting_as(Lifetime::Refusal)
}

/// Where somebody's own table is, and any other lobby that has a seat for them.
pub fn opened_in(language: Language, thread: ChannelId, other: Option<ChannelId>) -> Message {
    let note = Note::OpenedInThread(thread).message(language);
    let Some(other) = other else {
        return note;
    };
    let seats = links(language, "club-lobbies", &[other]);
    let seats = seats.map(|line| words::directed(language, &line));
    Message {
        text: [note.text.clone(), seats.unwrap_or_default()].join("\n"),
        ..note
    }
    .with_rows([Row::Buttons(vec![club_button(
        language,
        other,
        ClubButton::Sit,
    )])])
}

pub fn seated(language: Language, lobby: ChannelId) -> Message {
    let channel = words::channel(language, lobby);
    Message::private(
        language,
        [say!(language, "queue-seated", channel = channel)],
    )
}

pub fn notifying(language: Language, is_on: bool) -> Message {
    let id = if is_on { "notify-on" } else { "notify-off" };
    Message::private(language, [say!(language, id)]).lasting_as(Lifetime::Refusal)
}

pub fn cannot_post(language: Language, missing: &[Permission]) -> Message {
    let lines = missing.iter().map(|&it| lack(language, it, true));
    Message::private(language, lines).lasting_as(Lifetime::Refusal)
}

/// The answer to `/ludo setup`. `is_pinned` is `None` if the panel was not posted.
pub fn set_up(
    language: Language,
    is_pinned: Option<bool>,
    missing: &[Permission],
    turnout: Turnout,
) -> Message {
    let outcome = is_pinned.map_or("club-not-posted", |_| "club-posted");
    let mut lines = vec![say!(language, outcome)];
    lines.extend(missing.iter().map(|&it| lack(language, it, false)));
    if is_pinned == Some(false) && !missing.contains(&Permission::PinMessages) {
        lines.push(say!(language, "club-not-pinned"));
    }
    let Turnout { games, players } = turnout;
    lines.push(say!(
        language,
        "club-figures",
        games = games,
        players = players
    ));
    Message::private(language, lines)
}

fn lack(language: Language, permission: Permission, is_to_post: bool) -> String {
    let id = match permission {
        _ if is_to_post => "club-lacks-posting",
        Permission::AttachFiles => "club-lacks-pictures",
        Permission::CreatePublicThreads | Permission::SendMessagesInThreads => "club-lacks-threads",
        Permission::PinMessages => "club-lacks-pins",
        _ => "club-lacks-posting",
    };
    say!(language, id, permission = permission.to_string())
}
