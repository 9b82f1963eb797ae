//! How a channel knows the tables in its threads.

use super::user_text;
use super::{Message, say, words};
use crate::language::Language;
use crate::tables::table::{Person, Table};

/// Discord shows a thread's name as plain text.
pub fn thread_name(language: Language, number: usize, host: &Person) -> String {
    say!(
        language,
        "thread-name",
        number = number,
        host = user_text::plain_name(host)
    )
}

pub fn thread_opened(language: Language, host: &Person, table: &Table) -> Message {
    let line = say!(
        language,
        "thread-opened",
        host = user_text::name(host),
        thread = words::channel(language, table.venue.channel),
        count = table.lobby().map_or(0, |lobby| lobby.open_colours().len())
    );
    Message::public(language, [line])
}
