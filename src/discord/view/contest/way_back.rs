//! The link from a contest's finished table to the contest's own message.

use crate::discord::view::{Message, limit, link, say, words};
use crate::id::{MessageId, Venue};
use crate::tables::table::{ContestKind, PartOf, Table};

/// The contest that the table's message links to, if it does.
pub fn way_back_from(table: &Table) -> Option<PartOf> {
    table.policy.sequel.contest().filter(|_| table.is_over())
}

/// Ends the table's message with that link, which is to the channel while the message is unknown.
pub fn add_way_back(message: &mut Message, table: &Table, target: Option<MessageId>) {
    let Some(contest) = way_back_from(table) else {
        return;
    };
    let (language, channel) = (table.language(), contest.channel);
    let venue = Venue {
        channel,
        ..table.venue
    };
    let target = match target.map(|target| link(venue, target)) {
        // A direction mark right beside a link would become part of it.
        Some(link) if language.is_right_to_left() => format!(" {link} "),
        Some(link) => link,
        None => words::channel(language, channel),
    };
    let id = match contest.kind {
        ContestKind::Night => "night-back",
        ContestKind::Tournament => "tournament-back",
    };
    let line = words::paragraph(language, [say!(language, id, channel = target)]);
    message.text = words::clip(&format!("{}\n{line}", message.text), limit::TEXT);
}
