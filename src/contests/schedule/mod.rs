//! A contest that opens by itself every week, as pure steps, and its rows.

mod chores;
mod store;
#[cfg(test)]
pub mod tests;
mod time_of_day;
mod wearers;
mod weekly;
mod zone;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use chores::{Chore, Chores};
pub use store::ScheduleStore;
pub(super) use store::note_ended;
pub use time_of_day::{BadTime, TimeOfDay};
pub use wearers::{Wearer, WearerStore, Wearing};
pub use weekly::{Day, Weekly};
pub use zone::Zone;

use super::contest::{Contest, Format, Settings};
use crate::game::dice::Seed;
use crate::id::{ChannelId, ContestId, GuildId, RoleId, TIME_SHIFT, Venue};
use crate::tables::table::{Change, ContestKind, Refusal};
use crate::time::Moment;

/// How long a tournament takes sign-ups.
const SIGN_UP: Duration = Duration::from_mins(30);
/// After this many in a row in which nobody played, the role is left in peace.
const QUIET_WEEKS: u8 = 4;
/// A time that is moved to within this of one that has opened is the same evening's.
const SAME_EVENING: Duration = Duration::from_hours(12);
/// For so long after a first try, a second try at the same message cannot make another.
const SAFE_TO_REPEAT: Duration = Duration::from_secs(100);

/// What a manager chose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub kind: ContestKind,
    /// When a night opens, or a tournament is drawn.
    pub when: Weekly,
    /// The length of a night.
    pub minutes: u16,
    pub settings: Settings,
    pub ping: Option<RoleId>,
    pub champion_role: Option<RoleId>,
}

/// This is also its stored form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Schedule {
    pub guild: GuildId,
    pub channel: ChannelId,
    /// Counts the changes, so that a stale write can be told.
    pub version: u64,
    pub plan: Plan,
    pub next: Week,
    /// The start of the last week that was opened or missed, which never comes again.
    last_start: Moment,
    /// The start of the last week that was opened.
    last_opened: Moment,
    /// The start of the last week that had to wait for the channel, which is said once.
    last_waited: Moment,
    /// The contest that it opened, until that ends.
    pub running: Option<ContestId>,
    quiet_weeks: u8,
    /// Why the latest week did not open, or has yet to.
    pub trouble: Option<Trouble>,
    pub announcement: Option<Announcement>,
    pub chores: Chores,
    /// It is kept only until its chores are done.
    pub is_ended: bool,
}

/// One week's contest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Week {
    /// When people can first enter.
    pub opens_at: Moment,
    /// The date that is shown.
    pub starts_at: Moment,
    /// When a night opens no more tables, or a sign-up closes.
    pub closes_at: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Trouble {
    Downtime,
    /// Another contest had the channel.
    ChannelTaken,
    CannotPost,
}

/// What the channel is to be told, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Announcement {
    pub news: News,
    /// No other has the same.
    pub nonce: u64,
    /// After this it would be stale, or might be said twice.
    pub until: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Opened,
    /// It is due, and waits for another contest to end.
    Waiting,
}

impl Plan {
    fn week(&self, starts_at: Moment, now: Moment) -> Week {
        let (lead, length) = match self.kind {
            ContestKind::Night => (Duration::ZERO, Duration::from_mins(self.minutes.into())),
            ContestKind::Tournament => (SIGN_UP, Duration::ZERO),
        };
        let opens_at = Moment(0) + (starts_at - (Moment(0) + lead));
        Week {
            // A sign-up that is scheduled at short notice is shorter, not late.
            opens_at: opens_at.max(now.min(starts_at)),
            starts_at,
            closes_at: starts_at + length,
        }
    }
}

impl Week {
    /// From then on, most of it has passed.
    fn halfway(self) -> Moment {
        self.opens_at + (self.closes_at - self.opens_at) / 2
    }
}

impl Schedule {
    pub fn new(guild: GuildId, channel: ChannelId, plan: Plan, now: Moment) -> Self {
        let mut chores = Chores::default();
        chores.add(Chore::KeepEvent);
        Self {
            guild,
            channel,
            version: 1,
            next: plan.week(plan.when.after(now), now),
            plan,
            last_start: Moment(0),
            last_opened: Moment(0),
            last_waited: Moment(0),
            running: None,
            quiet_weeks: 0,
            trouble: None,
            announcement: None,
            chores,
            is_ended: false,
        }
    }

    pub const fn venue(&self) -> Venue {
        Venue {
            guild: Some(self.guild),
            channel: self.channel,
        }
    }

    /// Takes another plan, or the same one afresh. At the same time of the week, it keeps its date.
    pub fn set(&mut self, plan: Plan, now: Moment) {
        let keeps_its_date = plan.when == self.plan.when && !self.is_ended;
        self.plan = plan;
        (self.is_ended, self.quiet_weeks, self.trouble) = (false, 0, None);
        if keeps_its_date {
            self.move_to(self.next.starts_at, now);
        } else {
            self.unskip(now);
        }
    }

    /// Changes one of its contest's options, from the next week on.
    pub fn configure(&mut self, change: &Change) -> Result<(), Refusal> {
        self.plan.settings = self.plan.settings.with(std::slice::from_ref(change))?;
        self.renew_event();
        Ok(())
    }

    /// Leaves out the next week, if it is the one that starts then.
    pub fn skip(&mut self, start: Moment, now: Moment) {
        if self.next.starts_at == start {
            self.move_to(self.plan.when.following(start), now);
        }
    }

    pub fn unskip(&mut self, now: Moment) {
        self.move_to(self.first_start(now), now);
    }

    pub fn has_skipped(&self, now: Moment) -> bool {
        self.next.starts_at > self.first_start(now)
    }

    /// A contest that is open goes on, and gives no role.
    pub fn end(&mut self) {
        (self.is_ended, self.running, self.announcement) = (true, None, None);
        self.chores.add(Chore::KeepEvent);
    }

    /// Whether it has stopped pinging, since nobody plays.
    pub const fn is_quiet(&self) -> bool {
        self.quiet_weeks >= QUIET_WEEKS
    }

    /// The week that the server's calendar should show.
    pub fn advertised(&self, now: Moment) -> Option<Week> {
        let will_open = !self.is_ended && self.trouble != Some(Trouble::CannotPost);
        Some(self.next).filter(|week| will_open && now < week.opens_at)
    }

    /// When there is next something to do. With nothing, it can be deleted.
    pub fn due_at(&self) -> Option<Moment> {
        let opening = (!self.is_ended).then_some(self.next.opens_at);
        opening.into_iter().chain(self.chores.due_at()).min()
    }

    pub fn is_due(&self, now: Moment) -> bool {
        !self.is_ended && self.next.opens_at <= now
    }

    /// Passes over every week that it is too late to open.
    pub fn advance(&mut self, now: Moment) {
        while !self.is_ended && self.next.halfway() <= now {
            let has_waited = self.last_waited == self.next.starts_at;
            self.trouble = Some(if has_waited {
                Trouble::ChannelTaken
            } else {
                Trouble::Downtime
            });
            self.pass_week();
            self.chores.add(Chore::KeepEvent);
        }
    }

    /// Gives the contest that is due, which must be stored together with this change.
    pub fn open(&mut self, seed: Seed, now: Moment) -> Contest {
        let week = self.next;
        let format = match self.plan.kind {
            ContestKind::Night => Format::night(week.closes_at - now, now),
            ContestKind::Tournament => Format::tournament_drawn_at(seed, week.closes_at),
        };
        let id = ContestId(self.id_at(now));
        self.announce(News::Opened, now);
        self.pass_week();
        (self.running, self.trouble, self.last_opened) = (Some(id), None, week.starts_at);
        // This week's event stays up for as long as its contest does.
        self.chores.remove(Chore::KeepEvent);
        let settings = self.plan.settings.clone();
        Contest::unattended(id, self.guild, self.channel, settings, format)
    }

    /// The week that is due cannot open yet, since the channel has another contest.
    pub fn wait_for_channel(&mut self, now: Moment) {
        self.trouble = Some(Trouble::ChannelTaken);
        if self.last_waited != self.next.starts_at {
            self.last_waited = self.next.starts_at;
            self.announce(News::Waiting, now);
        }
    }

    /// The channel refuses messages. Gives the contest that nobody can see, to be called off.
    pub fn note_cannot_post(&mut self, news: News) -> Option<ContestId> {
        self.trouble = Some(Trouble::CannotPost);
        self.chores.add(Chore::KeepEvent);
        self.running.take_if(|_| news == News::Opened)
    }

    /// Takes on a chore that is due. It stays due, later, until it is finished.
    pub fn begin_chore(&mut self, now: Moment) -> Option<Chore> {
        self.announcement.take_if(|it| it.until <= now);
        if self.announcement.is_none() {
            self.chores.remove(Chore::Announce);
        }
        let chore = self.chores.begin(now)?;
        if let (Chore::Announce, Some(announcement)) = (chore, &mut self.announcement) {
            announcement.until = announcement.until.min(now + SAFE_TO_REPEAT);
        }
        Some(chore)
    }

    /// One that comes back from a backup cannot tell what has happened since, so it lets no week
    /// open or ping that may have done so.
    fn note_restored(&mut self, now: Moment) {
        while self.is_due(now) {
            self.pass_week();
        }
        self.announcement = None;
        self.chores.add(Chore::PassRole);
        self.chores.add(Chore::KeepEvent);
    }

    /// Takes in the end of its contest, and gives the role that a champion is to wear.
    fn note_ended(&mut self, contest: &Contest) -> Option<RoleId> {
        (self.running, self.announcement) = (None, None);
        let was_played = contest.entrants.has_anybody_competed();
        self.quiet_weeks = if was_played {
            0
        } else {
            self.quiet_weeks.saturating_add(1)
        };
        self.chores.add(Chore::KeepEvent);
        let role = contest.champions().first().and(self.plan.champion_role)?;
        self.chores.add(Chore::PassRole);
        Some(role)
    }

    /// The first that is still to come, and has not been opened.
    fn first_start(&self, now: Moment) -> Moment {
        match self.plan.when.after(now) {
            start if start == self.last_start || start < self.last_opened + SAME_EVENING => {
                self.plan.when.following(start)
            }
            start => start,
        }
    }

    fn move_to(&mut self, start: Moment, now: Moment) {
        self.next = self.plan.week(start, now);
        self.renew_event();
    }

    fn renew_event(&mut self) {
        if self.running.is_none() {
            self.chores.add(Chore::KeepEvent);
        }
    }

    fn pass_week(&mut self) {
        self.last_start = self.next.starts_at;
        let start = self.plan.when.following(self.last_start);
        self.next = self.plan.week(start, self.last_start);
    }

    fn announce(&mut self, news: News, now: Moment) {
        // Not the id of the contest, whose own message may use that.
        let (nonce, until) = (!self.id_at(now), self.next.closes_at);
        self.announcement = Some(Announcement { news, nonce, until });
        self.chores.remove(Chore::Announce);
        self.chores.add(Chore::Announce);
    }

    /// An id like Discord's, which grow with time. Its low bits tell apart the many channels that
    /// open at the same moment; should two contests clash even so, one is stored a little later.
    fn id_at(&self, now: Moment) -> u64 {
        const EPOCH: Moment = Moment(1_420_070_400_000);
        let low_bits = (self.channel.0 ^ self.channel.0 >> TIME_SHIFT) % (1 << TIME_SHIFT);
        now.0.saturating_sub(EPOCH.0) << TIME_SHIFT | low_bits
    }
}
