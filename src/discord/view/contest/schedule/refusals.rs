//! Why a schedule was not set, or a champion's role not given: the cause, and the cure.

use super::{code, example, mention};
use crate::contests::schedule::{BadTime, Schedule, Zone};
use crate::discord::api::{MayNotGive, Permission, Unfit};
use crate::discord::view::{self, Message, say, user_text, words};
use crate::id::RoleId;
use crate::language::Language;
use crate::tables::table::Refusal;

#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    /// An option, by its name.
    Missing(&'static str),
    Time(String, BadTime),
    /// With the nearest that there are.
    Zone(String, Vec<Zone>),
    MinutesOfATournament,
    Unplayable(Refusal),
    BotLacks(Vec<Permission>),
    /// Discord did not give them.
    RolesUnread,
    PingOfEverybody,
    ManagerMayNotPing(RoleId),
    BotMayNotPing(RoleId),
    Unfit(RoleId, Unfit),
    ManagerMayNotGive(RoleId, MayNotGive),
    BotMayNotGive(RoleId, MayNotGive),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotGiven {
    Unfit(Unfit),
    Forbidden,
}

/// It stays on the screen, since the cure may lie in the server's settings.
pub fn schedule_refusal(language: Language, obstacles: &[Obstacle]) -> Message {
    let is_incomplete = obstacles
        .iter()
        .any(|it| matches!(it, Obstacle::Missing(_)));
    let lines = obstacles
        .iter()
        .map(|it| format!("- {}", it.sentence(language)));
    let heading = [say!(language, "schedule-not-set")].into_iter();
    Message::private(
        language,
        heading
            .chain(lines)
            .chain(is_incomplete.then(|| example(language))),
    )
}

pub fn role_not_given(schedule: &Schedule, role: RoleId, why: NotGiven) -> Message {
    let language = schedule.plan.settings.language;
    let cause = match why {
        NotGiven::Unfit(why) => Obstacle::Unfit(role, why).sentence(language),
        NotGiven::Forbidden => say!(language, "role-forbidden", role = mention(language, role)),
    };
    Message::public(language, [say!(language, "role-not-given", cause = cause)])
}

pub(super) fn bot_lacks(language: Language, missing: &[Permission]) -> String {
    let names = missing
        .iter()
        .map(|it| words::left_to_right(language, &format!("**{it}**")));
    say!(
        language,
        "schedule-lacks",
        permissions = words::list(language, names)
    )
}

impl Obstacle {
    fn sentence(&self, language: Language) -> String {
        let code = |text: &str| code(language, text);
        let of = |id, role| say!(language, id, role = mention(language, role));
        match *self {
            Self::Missing(option) => say!(language, "schedule-needs", option = code(option)),
            Self::Time(_, BadTime::Ambiguous(time)) => {
                let dial = time.on_the_dial();
                let [pm, am] = ["PM", "AM"].map(|half| code(&format!("{dial} {half}")));
                say!(language, "time-ambiguous", time = dial, pm = pm, am = am)
            }
            Self::Time(_, BadTime::Midnight) => {
                say!(
                    language,
                    "time-midnight",
                    end = code("23:59"),
                    start = code("00:00")
                )
            }
            Self::Time(ref text, BadTime::Unreadable) => say!(
                language,
                "time-unreadable",
                text = user_text::inert(text),
                one = code("20:30"),
                other = code("8:30 PM")
            ),
            Self::Zone(ref text, ref nearest) if nearest.is_empty() => {
                let (text, zone) = (user_text::inert(text), code("Asia/Karachi"));
                say!(language, "zone-unknown", text = text, zone = zone)
            }
            Self::Zone(ref text, ref nearest) => {
                let zones = words::list(language, nearest.iter().map(|it| code(&it.to_string())));
                say!(
                    language,
                    "zone-nearest",
                    text = user_text::inert(text),
                    zones = zones
                )
            }
            Self::MinutesOfATournament => say!(language, "schedule-minutes"),
            Self::Unplayable(why) => view::refusal(language, why, None, None, false).text,
            Self::BotLacks(ref missing) => bot_lacks(language, missing),
            Self::RolesUnread => say!(language, "roles-unread"),
            Self::PingOfEverybody => say!(language, "ping-everybody"),
            Self::ManagerMayNotPing(role) => of("ping-not-yours", role),
            Self::BotMayNotPing(role) => of("ping-not-mine", role),
            Self::Unfit(_, Unfit::Gone) => say!(language, "role-gone"),
            Self::Unfit(_, Unfit::Automatic) => say!(language, "role-automatic"),
            Self::Unfit(role, Unfit::Powerful(permission)) => say!(
                language,
                "role-powerful",
                role = mention(language, role),
                permission = permission.to_string()
            ),
            Self::ManagerMayNotGive(role, MayNotGive::LacksManageRoles) => {
                of("role-you-lack", role)
            }
            Self::ManagerMayNotGive(role, MayNotGive::TooHigh) => of("role-above-you", role),
            Self::BotMayNotGive(role, MayNotGive::LacksManageRoles) => of("role-i-lack", role),
            Self::BotMayNotGive(role, MayNotGive::TooHigh) => of("role-above-me", role),
        }
    }
}
