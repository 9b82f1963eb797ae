//! What a live message can show. A screen knows these only by what is asked of them here.

use std::sync::Arc;
use std::time::Duration;

use crate::contests::contest::{Contest, News};
use crate::discord::view::{self, Message, Restrictions, StandingPanel};
use crate::id::{ChannelId, Install, Venue};
use crate::language::Language;
use crate::tables::table::Table;
use crate::time::Moment;

/// The version of whatever will not change again.
const FINAL: u64 = 1 << 62;

#[derive(Clone)]
pub enum Subject {
    Table(Arc<Table>),
    /// Tells a busy channel of the lobby in one of its threads.
    Signpost(ChannelId, Arc<Table>),
    /// The line that stays above a game with its commitment, if that also has a `lucky` text.
    Seal(Arc<Table>),
    Contest(Arc<Contest>),
    /// The announcement of a contest's champion.
    Champion(Arc<Contest>),
    /// A line that is posted once, and stays.
    News(Arc<Contest>, News),
    Panel(Arc<StandingPanel>),
}

/// Where a live message is kept. Subjects follow each other in one place, as games do in a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub channel: ChannelId,
    /// Which of the channel's live messages: one of those below, or the id of a thread, a
    /// contest or a panel. The seal has that of the channel itself.
    pub slot: u64,
}

impl Place {
    const TABLE: u64 = 0;
    const CHAMPION: u64 = i64::MAX.cast_unsigned();
    /// Each round has its own, counting down from here.
    const NEWS: u64 = Self::CHAMPION - 1;

    pub const fn of_table(channel: ChannelId) -> Self {
        let slot = Self::TABLE;
        Self { channel, slot }
    }
}

impl Subject {
    pub fn place(&self) -> Place {
        let slot = match self {
            Self::Table(_) => Place::TABLE,
            Self::Signpost(_, table) | Self::Seal(table) => table.venue.channel.0,
            Self::Contest(contest) => contest.id.0,
            Self::Champion(_) => Place::CHAMPION,
            Self::News(_, News::NoMoreTables) => Place::NEWS,
            &Self::News(_, News::Round(number)) => Place::NEWS - number as u64,
            Self::Panel(panel) => panel.id,
        };
        let channel = self.venue().channel;
        Place { channel, slot }
    }

    pub fn venue(&self) -> Venue {
        match self {
            Self::Table(table) | Self::Seal(table) => table.venue,
            &Self::Signpost(channel, ref table) => Venue {
                channel,
                ..table.venue
            },
            Self::Contest(contest) | Self::Champion(contest) | Self::News(contest, _) => {
                contest.venue(contest.channel)
            }
            Self::Panel(panel) => panel.venue,
        }
    }

    /// The id of its game, its contest or itself.
    pub fn id(&self) -> u64 {
        match self {
            Self::Table(table) | Self::Signpost(_, table) => table.id.0,
            // Under the game's own, it would take a board that appears below it for itself.
            Self::Seal(table) => table.id.0 ^ 1,
            Self::Contest(contest) | Self::Champion(contest) | Self::News(contest, _) => {
                contest.id.0
            }
            Self::Panel(panel) => panel.id,
        }
    }

    /// It grows whenever the message may have changed.
    pub fn version(&self) -> u64 {
        match self {
            Self::Table(table) => table.version,
            Self::Seal(table) if !table.removals.cover_the_salt() => 1,
            Self::Signpost(_, table) if table.lobby().is_some() => table.version,
            Self::Contest(contest) if !contest.is_over() => contest.version,
            Self::Panel(panel) => panel.version,
            _ => FINAL,
        }
    }

    pub fn language(&self) -> Language {
        match self {
            Self::Table(table) | Self::Signpost(_, table) | Self::Seal(table) => table.language(),
            Self::Contest(contest) | Self::Champion(contest) | Self::News(contest, _) => {
                contest.settings.language
            }
            Self::Panel(panel) => panel.language,
        }
    }

    pub fn is_over(&self) -> bool {
        self.table().map_or(self.version() == FINAL, Table::is_over)
    }

    pub fn message(&self, restrictions: Restrictions) -> Message {
        match self {
            Self::Table(table) => view::table(table, restrictions),
            Self::Signpost(_, table) => view::signpost(table, restrictions),
            Self::Seal(table) => view::commitment(table, restrictions),
            Self::Contest(contest) => view::contest(contest, restrictions),
            Self::News(contest, news) => view::contest_news(contest, *news, restrictions),
            Self::Champion(contest) => view::champion(contest, restrictions).unwrap_or_default(),
            Self::Panel(panel) => view::standing_panel(panel, restrictions),
        }
    }

    /// The least time between edits that nobody asked for.
    pub const fn pace(&self) -> Duration {
        match self {
            Self::Table(_) => Duration::from_millis(1200),
            _ => Duration::from_secs(2),
        }
    }

    /// Whether it gets a message if it has none. A lobby that is gone needs no pointing to, and
    /// only a manager posts a panel.
    pub fn is_worth_posting(&self) -> bool {
        match self {
            Self::Signpost(..) => !self.is_over(),
            Self::Contest(queue) if queue.pickup().is_some() => {
                !self.is_over() && self.head_count() > 0
            }
            Self::Seal(_) | Self::Panel(_) => false,
            _ => true,
        }
    }

    /// Whether a message that is deleted or refused is tried again unasked. No command is needed
    /// to take part in a contest, so there may be none to bring it back.
    pub fn insists(&self) -> bool {
        matches!(self, Self::Contest(contest) if !contest.is_over())
    }

    /// Whether a change takes it below any chat that has buried it. A table has its reminders for
    /// that, but nobody can press what they cannot find.
    pub fn follows_chat(&self) -> bool {
        matches!(self, Self::Contest(contest) if !contest.is_over())
    }

    /// The live message that its own links to.
    pub fn links_to(&self) -> Option<Place> {
        let contest = self.table().and_then(view::way_back_from)?;
        Some(Place {
            channel: contest.channel,
            slot: contest.id.0,
        })
    }

    /// How many people it could name. When that falls, a name that was refused may have gone.
    pub fn head_count(&self) -> usize {
        match self {
            Self::Contest(contest) => contest.entrants.all_in().len(),
            _ => 0,
        }
    }

    /// Only a table's message has a clock, pings, and older boards above it.
    pub fn table(&self) -> Option<&Table> {
        match self {
            Self::Table(table) => Some(table),
            _ => None,
        }
    }

    pub fn install(&self) -> Install {
        self.table().map_or(Install::Bot, |table| table.install)
    }

    /// When the present wait began.
    pub fn since(&self) -> Moment {
        self.table().map(|table| table.since).unwrap_or_default()
    }

    pub fn awaits_person(&self) -> bool {
        self.table().is_some_and(Table::awaits_person)
    }

    /// Whether it is over, and is in a thread that the bot opened for it.
    pub fn is_done_with_its_thread(&self) -> bool {
        self.table().is_some_and(|table| {
            table.is_over() && (table.parent.is_some() || table.policy.has_own_thread)
        })
    }
}
