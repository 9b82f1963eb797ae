//! What the bot says: text, pictures and buttons, in a language. Nothing here does any I/O.

mod board;
mod club;
mod contest;
#[cfg(test)]
mod desi_tests;
mod latecomers;
mod league;
mod lobby;
#[cfg(test)]
mod lobby_tests;
mod menus;
mod move_labels;
mod news;
mod notes;
mod own_rolls;
mod panel;
mod phone;
mod positions;
mod refusals;
mod result;
#[cfg(test)]
mod result_tests;
mod review;
mod room;
#[cfg(test)]
mod room_tests;
mod rules;
#[cfg(test)]
mod screen_tests;
#[cfg(test)]
mod tests;
mod threads;
mod translations;
mod turn_buttons;
mod user_text;
mod words;

pub use club::*;
pub use contest::*;
pub use latecomers::with_offer_of_a_seat;
pub use league::{
    forget_question, leaderboard, removal_question, season_ended, season_question, settings, stats,
};
pub use notes::{NoThread, Note, hint};
pub use panel::{options_panel, quit_question};
pub use refusals::{busy, refusal};
pub use result::dice;
pub use review::{export, highlights, replay, review};
pub use rules::{help, rules_in_force};
pub use threads::{signpost, thread_name};
pub(crate) use translations::say;
pub use words::picture_names;

pub use super::message::{
    Button, Choice, Content, File, Lifetime, Menu, Message, Restrictions, Row, Tone,
};

use crate::discord::commands::button;
use crate::id::{MessageId, Venue};
use crate::language::Language;
use crate::tables::table::{Happening, Phase, Table};

/// Discord's limits, in UTF-16 units, which is the stricter way to count them.
pub mod limit {
    pub const TEXT: usize = 2000;
    pub const ALT_TEXT: usize = 1024;
    pub const ROWS: usize = 5;
    /// In one row.
    pub const BUTTONS: usize = 5;
    pub const LABEL: usize = 80;
    /// A menu option's label or description.
    pub const CHOICE: usize = 100;
}

/// A table's live message.
pub fn table(table: &Table, restrictions: Restrictions) -> Message {
    worded(table, &words::Wording::at(table, restrictions))
}

/// The same as a new message that delivers the table's ping. Only such a message mentions anybody,
/// since a phone may show a mention that does not ping as a bare id.
pub fn table_with_ping(table: &Table, restrictions: Restrictions) -> Message {
    let pings: Vec<_> = table.pinged().collect();
    let wording = words::Wording {
        ping: table.ping,
        mentioned: &pings,
        ..words::Wording::at(table, restrictions)
    };
    let message = worded(table, &wording);
    Message { pings, ..message }
}

fn worded(table: &Table, wording: &words::Wording<'_>) -> Message {
    match &table.phase {
        Phase::ReadyCheck(check) => lobby::ready_check(table, check, wording),
        Phase::Lobby(lobby) => lobby::lobby(table, lobby, wording),
        Phase::Play(play) => board::board(table, play, wording),
        Phase::Ended(ended) => result::last_board(ended, table.policy.sequel.contest(), wording),
        Phase::Closed(why) => lobby::closed(table, *why),
    }
}

/// The message that stays above a game, so that its dice can be checked afterwards.
pub fn commitment(table: &Table, restrictions: Restrictions) -> Message {
    let wording = words::Wording::at(table, restrictions);
    let language = wording.language;
    let mut lines = vec![say!(language, "lobby-begun")];
    lines.extend(rules::dropped(language, table.remarks.dropped));
    lines.extend(table.commitment_and_salt().map(|(commitment, salt)| {
        let lucky = salt.filter(|_| table.remarks.has_lucky_salt);
        wording.dice_line(words::abridged(&commitment), lucky)
    }));
    Message::public(language, lines)
}

/// What is kept of that table's board once another has taken its place: any captures and places
/// among its latest events, from that step on.
pub fn remains(table: &Table, from: usize, restrictions: Restrictions) -> Option<Message> {
    let wording = words::Wording::at(table, restrictions);
    let play = table.play()?;
    let kept = play.news.iter().filter(|news| {
        news.step >= from.max(play.milestones.news_from)
            && matches!(news.what, Happening::Captured { .. } | Happening::Placed(_))
    });
    let lines: Vec<_> = kept
        .map(|news| news::line(play, news.what, &wording))
        .collect();
    (!lines.is_empty()).then(|| Message::public(wording.language, lines))
}

/// What an old board shrinks to while the live one shows as a reply to it.
pub fn stub(language: Language) -> Message {
    Message::public(language, [words::small(&say!(language, "board-moved"))])
}

/// A link to a message.
pub fn link(venue: Venue, message: MessageId) -> String {
    let guild = venue
        .guild
        .map_or_else(|| "@me".to_owned(), |guild| guild.to_string());
    format!(
        "https://discord.com/channels/{guild}/{}/{message}",
        venue.channel
    )
}

impl Message {
    fn public(language: Language, lines: impl IntoIterator<Item = String>) -> Self {
        Self {
            text: words::clip(&words::paragraph(language, lines), limit::TEXT),
            ..Self::default()
        }
    }

    fn private(language: Language, lines: impl IntoIterator<Item = String>) -> Self {
        Self {
            private: true,
            ..Self::public(language, lines)
        }
    }

    fn lasting_as(self, lifetime: Lifetime) -> Self {
        Self { lifetime, ..self }
    }

    fn with_rows(self, rows: impl IntoIterator<Item = Row>) -> Self {
        let has_content = |row: &Row| !matches!(row, Row::Buttons(buttons) if buttons.is_empty());
        Self {
            rows: rows.into_iter().filter(has_content).collect(),
            ..self
        }
    }
}

impl Button {
    fn new(language: Language, control: button::Control, label: &str, tone: Tone) -> Self {
        Self {
            id: control.to_string(),
            label: words::clip(&words::directed(language, label), limit::LABEL),
            tone,
            disabled: false,
        }
    }

    /// One whose label is the message of that id.
    fn saying(language: Language, control: button::Control, id: &str, tone: Tone) -> Self {
        Self::new(language, control, &say!(language, id), tone)
    }

    fn disabled_if(self, disabled: bool) -> Self {
        Self { disabled, ..self }
    }
}
