//! What is going on in a server now.

use crate::db::Error;
use crate::discord::live::Live;
use crate::discord::view::Happenings;
use crate::id::{ChannelId, GuildId};
use crate::tables::table::Table;

/// Of each kind, so that the panel fits a phone.
const MOST_LINKS: usize = 5;

/// What a table offers to somebody passing by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    Seat,
    Game,
    Nothing,
}

impl Offer {
    pub fn of(table: &Table) -> Self {
        match table.lobby() {
            Some(lobby) if lobby.free_seats() > 0 => Self::Seat,
            _ if table.play().is_some() && !table.is_paused() => Self::Game,
            _ => Self::Nothing,
        }
    }
}

pub async fn happenings(live: &Live, guild: GuildId, here: ChannelId) -> Result<Happenings, Error> {
    let mut now = Happenings::default();
    for contest in live.contests.running_in_server(guild).await? {
        match contest
            .pickup()
            .map(|it| it.without_a_table(&contest.matches))
        {
            None => now.contests.push(contest.channel),
            Some(waiting) if contest.channel == here => {
                now.waiting = contest.entrants.people_in(&waiting).cloned().collect();
            }
            Some(waiting) if waiting.is_empty() => {}
            Some(_) => now.other_queues.push(contest.channel),
        }
    }
    for table in live.tables.lately_active(guild).await? {
        match Offer::of(&table) {
            Offer::Seat => now.lobbies.push(table.venue.channel),
            Offer::Game => now.games.push(table.venue.channel),
            Offer::Nothing => {}
        }
    }
    for links in [
        &mut now.other_queues,
        &mut now.contests,
        &mut now.lobbies,
        &mut now.games,
    ] {
        links.truncate(MOST_LINKS);
    }
    Ok(now)
}
