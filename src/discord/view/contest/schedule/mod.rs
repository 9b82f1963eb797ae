//! A weekly schedule: its private panel, its line in the channel, and its event.

mod refusals;

use std::time::Duration;

pub use refusals::{NotGiven, Obstacle, role_not_given, schedule_refusal};

use super::options::settings_controls;
use super::{Button, Message, Row, Tone, rules, rules_line, say, title_of, user_text, words};
use crate::contests::contest::Settings;
use crate::contests::schedule::{News, Plan, Schedule, Week};
use crate::discord::api::{Event, Permission};
use crate::discord::commands::button::{Control, Scope};
use crate::discord::commands::schedule::ScheduleButton;
use crate::id::RoleId;
use crate::language::Language;
use crate::tables::table::ContestKind;
use crate::time::Moment;

/// How long a tournament's event goes on after the draw.
const TOURNAMENT_TAKES: Duration = Duration::from_hours(1);

/// The channel's schedule, for a manager, with the permissions that the bot is `missing` there.
pub fn schedule(
    language: Language,
    schedule: Option<&Schedule>,
    missing: &[Permission],
    may_keep_event: bool,
    now: Moment,
) -> Message {
    let schedule = match schedule {
        None => {
            return Message::private(
                language,
                [say!(language, "schedule-none"), example(language)],
            );
        }
        Some(ended) if ended.is_ended => {
            return Message::private(language, [say!(language, "schedule-ended")]);
        }
        Some(schedule) => schedule,
    };
    let plan = &schedule.plan;
    let is_night = plan.kind == ContestKind::Night;
    let length = is_night.then(|| say!(language, "minutes", count = plan.minutes));
    let mode = rules_line(language, &plan.settings);
    let (ping, is_quiet) = (plan.ping, plan.ping.is_some() && schedule.is_quiet());
    let pinging = if is_quiet {
        "schedule-quiet"
    } else {
        "schedule-pings"
    };
    let lines = [
        Some(format!("### 📅 {}", title(plan, true))),
        Some(say!(
            language,
            "schedule-next",
            date = date(language, schedule.next.starts_at)
        )),
        Some(every(language, plan)),
        Some(Vec::from_iter([mode].into_iter().chain(length)).join(words::separator(language))),
        (!is_night).then(|| say!(language, "schedule-sign-up")),
        ping.map(|role| say!(language, pinging, role = mention(language, role))),
        plan.champion_role
            .map(|role| say!(language, "schedule-prize", role = mention(language, role))),
        schedule
            .trouble
            .map(|trouble| say!(language, &format!("schedule-trouble-{trouble}"))),
        (!missing.is_empty()).then(|| refusals::bot_lacks(language, missing)),
        (!may_keep_event).then(|| words::small(&say!(language, "schedule-no-event"))),
        Some(words::small(&say!(language, "schedule-how-to-change"))),
    ];
    let buttons = [
        is_quiet.then_some((ScheduleButton::PingAgain, "button-ping-again", Tone::Good)),
        Some((ScheduleButton::Options, "button-options", Tone::Plain)),
        Some((
            ScheduleButton::Skip(schedule.next.starts_at),
            "button-skip-week",
            Tone::Plain,
        )),
        schedule
            .has_skipped(now)
            .then_some((ScheduleButton::Unskip, "button-unskip", Tone::Plain)),
        Some((
            ScheduleButton::End { confirmed: false },
            "button-end-schedule",
            Tone::Plain,
        )),
    ];
    let removals = [
        ping.and(Some((
            ScheduleButton::NoPing,
            "button-no-ping",
            Tone::Plain,
        ))),
        (plan.champion_role).and(Some((
            ScheduleButton::NoRole,
            "button-no-role",
            Tone::Plain,
        ))),
    ];
    Message::private(language, lines.into_iter().flatten()).with_rows([
        row(language, buttons.into_iter().flatten()),
        row(language, removals.into_iter().flatten()),
    ])
}

pub fn schedule_options(language: Language, settings: &Settings) -> Message {
    let mut rows = settings_controls(language, Scope::Schedule, settings);
    if let Some(Row::Buttons(last)) = rows.last_mut() {
        let done = Control::Schedule(ScheduleButton::Show);
        last.push(Button::saying(language, done, "button-done", Tone::Main));
    }
    Message::private(language, rules::summary(language, &settings.options())).with_rows(rows)
}

pub fn schedule_end_question(language: Language) -> Message {
    let yes = (
        ScheduleButton::End { confirmed: true },
        "button-end-schedule",
        Tone::Danger,
    );
    let no = (ScheduleButton::Show, "button-keep-schedule", Tone::Plain);
    Message::private(language, [say!(language, "schedule-end-question")])
        .with_rows([row(language, [yes, no])])
}

/// It has none of the manager's own words, so that AutoMod cannot keep the ping from arriving.
pub fn schedule_news(schedule: &Schedule, news: News) -> Message {
    let plan = &schedule.plan;
    let language = plan.settings.language;
    if news == News::Waiting {
        return Message::public(
            language,
            [say!(
                language,
                "schedule-waiting",
                name = title(plan, false)
            )],
        );
    }
    let pinged_role = plan.ping.filter(|_| !schedule.is_quiet());
    let opened = match plan.kind {
        ContestKind::Night => say!(language, "schedule-night-open"),
        ContestKind::Tournament => say!(language, "schedule-tournament-open"),
    };
    let call = pinged_role.map(|role| mention(language, role)).into_iter();
    let lines = [
        Some(Vec::from_iter(call.chain([opened])).join(" ")),
        plan.champion_role
            .map(|role| say!(language, "schedule-prize", role = mention(language, role))),
        (plan.ping != pinged_role).then(|| words::small(&say!(language, "schedule-quiet-news"))),
    ];
    Message {
        pinged_role,
        ..Message::public(language, lines.into_iter().flatten())
    }
}

/// It starts with the sign-up, since that is when Discord tells those who are interested.
pub fn schedule_event(plan: &Plan, week: Week, has_its_name: bool) -> Event {
    let language = plan.settings.language;
    let (description, after) = match plan.kind {
        ContestKind::Night => (say!(language, "schedule-event-night"), Duration::ZERO),
        ContestKind::Tournament => (
            say!(language, "schedule-event-tournament"),
            TOURNAMENT_TAKES,
        ),
    };
    Event {
        name: plain_title(plan, has_its_name),
        description,
        starts_at: week.opens_at,
        ends_at: week.closes_at + after,
    }
}

/// For the standing panel. Its name is given only in its own channel, which may be private.
pub fn next_contest(
    language: Language,
    schedule: &Schedule,
    is_here: bool,
    has_its_name: bool,
) -> String {
    let parts = [
        Some(format!(
            "📅 {}",
            title(&schedule.plan, is_here && has_its_name)
        )),
        Some(date(language, schedule.next.starts_at)),
        (!is_here).then(|| words::channel(language, schedule.channel)),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(words::separator(language))
}

fn plain_title(plan: &Plan, has_its_name: bool) -> String {
    let name = plan.settings.name.as_deref().filter(|_| has_its_name);
    title_of(plan.kind, plan.settings.language, name)
}

fn title(plan: &Plan, has_its_name: bool) -> String {
    user_text::isolated(user_text::escape(&plain_title(plan, has_its_name)))
}

fn every(language: Language, plan: &Plan) -> String {
    say!(
        language,
        "schedule-every",
        day = say!(language, &format!("day-{}", plan.when.day)),
        time = plan.when.time.to_string(),
        zone = code(language, &plan.when.zone.to_string())
    )
}

/// In each reader's own time. See [`words::later`] for a right-to-left line.
fn date(language: Language, moment: Moment) -> String {
    if language.is_right_to_left() {
        return words::later(language, moment);
    }
    format!("<t:{0}:F> (<t:{0}:R>)", moment.unix_seconds())
}

fn example(language: Language) -> String {
    code(
        language,
        "/ludo schedule day:friday time:8:30 PM zone:Asia/Karachi",
    )
}

/// Only for the bot's own text.
fn code(language: Language, text: &str) -> String {
    words::left_to_right(language, &format!("`{text}`"))
}

fn mention(language: Language, role: RoleId) -> String {
    words::left_to_right(language, &format!("<@&{role}>"))
}

fn row<'a>(
    language: Language,
    buttons: impl IntoIterator<Item = (ScheduleButton, &'a str, Tone)>,
) -> Row {
    let button =
        |(button, label, tone)| Button::saying(language, Control::Schedule(button), label, tone);
    Row::Buttons(buttons.into_iter().map(button).collect())
}
