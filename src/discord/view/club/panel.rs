//! The standing panel: who is waiting, what is being played, and who leads.

use super::{links, row};
use crate::contests::schedule::Schedule;
use crate::discord::commands::club::ClubButton;
use crate::discord::view::words::{self, Wording};
use crate::discord::view::{Message, Restrictions, next_contest, say, user_text};
use crate::id::{ChannelId, Venue};
use crate::language::Language;
use crate::tables::league::Leaderboard;
use crate::tables::table::{Person, Players};

const MOST_NAMED: usize = 6;

pub struct StandingPanel {
    pub id: u64,
    pub venue: Venue,
    /// Counts the changes to what it shows.
    pub version: u64,
    pub language: Language,
    pub happenings: Happenings,
    pub leaders: Leaderboard,
    /// The one whose date comes first.
    pub schedule: Option<Schedule>,
}

/// What is going on in a server, seen from one channel. Other channels may be private, so of those
/// there are only links, which Discord opens for whoever may see them.
#[derive(Default)]
pub struct Happenings {
    pub waiting: Vec<Person>,
    pub other_queues: Vec<ChannelId>,
    pub contests: Vec<ChannelId>,
    /// Those with a seat for anybody.
    pub lobbies: Vec<ChannelId>,
    pub games: Vec<ChannelId>,
}

pub fn standing_panel(panel: &StandingPanel, restrictions: Restrictions) -> Message {
    let (language, now) = (panel.language, &panel.happenings);
    let wording = Wording {
        restrictions,
        ..Wording::new(language, Players::default())
    };
    let names = now
        .waiting
        .iter()
        .take(MOST_NAMED)
        .map(|it| wording.person(it));
    let more = now.waiting.len().saturating_sub(MOST_NAMED);
    let more = (more > 0).then(|| say!(language, "contest-more", count = more));
    let queue = if now.waiting.is_empty() {
        say!(language, "club-nobody-waiting")
    } else {
        say!(
            language,
            "night-waiting",
            people = words::list(language, names.chain(more))
        )
    };
    let leaders = panel.leaders.iter().filter(|_| !restrictions.words_refused);
    let leaders = leaders.map(|(rank, standing)| {
        let names = [&standing.name, &standing.username].map(|it| user_text::short(it));
        let name = names.into_iter().find(|name| !name.is_empty());
        format!("{} {}", words::medal(*rank as u8), name.unwrap_or_default())
    });
    let leaders = leaders.collect::<Vec<_>>().join(words::separator(language));
    let lines = [
        Some(format!("### 🎲 {}", say!(language, "club-title"))),
        Some(queue),
        links(language, "club-waiting-in", &now.other_queues),
        links(language, "club-lobbies", &now.lobbies),
        links(language, "club-games", &now.games),
        links(language, "club-contests", &now.contests),
        panel.schedule.as_ref().map(|schedule| {
            let is_here = schedule.channel == panel.venue.channel;
            next_contest(language, schedule, is_here, !restrictions.words_refused)
        }),
        Some(leaders).filter(|line| !line.is_empty()),
    ];
    let buttons = [
        ClubButton::Play,
        ClubButton::Friends,
        ClubButton::Solo,
        ClubButton::Notify,
    ];
    Message::public(language, lines.into_iter().flatten()).with_rows([row(
        language,
        panel.venue.channel,
        buttons,
    )])
}
