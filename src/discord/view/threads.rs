//! How a channel knows the tables in its threads.

use super::user_text;
use super::{Message, Restrictions, say, words};
use crate::language::Language;
use crate::tables::store::Rename;
use crate::tables::table::{Person, Phase, Table};

/// Discord shows a thread's name as plain text.
pub fn thread_name(language: Language, number: usize, host: &Person) -> String {
    say!(
        language,
        "thread-name",
        number = number,
        host = user_text::plain_name(host)
    )
}

impl Rename {
    /// For a thread that loses the name which somebody chose.
    pub fn new_name(self) -> String {
        let name = say!(self.language, "thread-plain-name");
        self.number
            .map_or_else(|| name.clone(), |number| format!("{name} · {number}"))
    }
}

/// What a busy channel is told of the table in one of its threads.
pub fn signpost(table: &Table, restrictions: Restrictions) -> Message {
    let wording = words::Wording::at(table, restrictions);
    let language = wording.language;
    let thread = words::channel(language, table.venue.channel);
    let line = match &table.phase {
        Phase::Lobby(lobby) => {
            let id = lobby
                .rematch_of
                .map_or("thread-opened", |_| "thread-rematch");
            let host = lobby.host().map(|host| wording.person(host));
            let count = lobby.free_seats();
            say!(
                language,
                id,
                host = host.unwrap_or_default(),
                thread = thread,
                count = count
            )
        }
        Phase::Closed(_) => words::small(&say!(language, "thread-closed", thread = thread)),
        _ => words::small(&say!(language, "thread-begun", thread = thread)),
    };
    Message::public(language, [line])
}
