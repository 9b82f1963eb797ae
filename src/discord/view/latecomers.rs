//! What a board says of those who ask for a seat during play, and of those who were given one.

use super::user_text::short_plain_name;
use super::words::{self, Wording};
use super::{Button, Message, Row, Tone, say};
use crate::discord::commands::button::Control;
use crate::id::UserId;
use crate::language::Language;
use crate::tables::table::{Play, Table};

/// Who plays for an owner who may come back, and who is asking for which seat.
pub fn lines(play: &Play, wording: &Wording<'_>) -> impl Iterator<Item = String> {
    let language = wording.language;
    let loans = play.on_loan().filter_map(move |seat| {
        let (player, owner) = (
            wording.name(seat.colour),
            wording.person(seat.owner().person()?),
        );
        Some(words::small(&say!(
            language,
            "board-plays-for",
            player = player,
            owner = owner
        )))
    });
    let asking = play.latecomers.asking.iter().filter_map(move |request| {
        let (name, seat) = (
            wording.person(&request.person),
            wording.name(play.seat_for(request)?),
        );
        Some(say!(language, "board-asks", name = name, seat = seat))
    });
    loans.chain(asking)
}

/// A button for each person who is asking, so that a press admits nobody else.
pub fn admit_row(table: &Table, play: &Play, wording: &Wording<'_>) -> Row {
    let language = wording.language;
    let buttons = play.latecomers.asking.iter().map(|request| {
        let name = if wording.restrictions.words_refused {
            wording.person(&request.person)
        } else {
            short_plain_name(&request.person)
        };
        let control = Control::Admit(table.id, request.person.id);
        Button::new(
            language,
            control,
            &say!(language, "button-admit", name = name),
            Tone::Plain,
        )
    });
    Row::Buttons(buttons.collect())
}

/// For a private message to somebody who is only watching, if they could have a seat.
pub fn ask_button(language: Language, table: &Table, user: UserId) -> Option<Button> {
    let ask = Button::saying(
        language,
        Control::AskForSeat(table.id),
        "button-seat",
        Tone::Good,
    );
    table.may_be_joined_late_by(user).then_some(ask)
}

/// A refusal, with that button below it.
pub fn with_offer_of_a_seat(
    refusal: Message,
    language: Language,
    table: &Table,
    user: UserId,
) -> Message {
    refusal.with_rows([Row::Buttons(Vec::from_iter(ask_button(
        language, table, user,
    )))])
}
