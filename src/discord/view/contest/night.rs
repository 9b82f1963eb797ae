//! A game night's message: who is waiting, the live tables, the time left and the standings.

use super::Wording;
use crate::contests::contest::{Action, Night, Score};
use crate::discord::view::{Message, Tone, say, words};
use crate::language::Language;

/// These keep the message within Discord's limit, whatever the names.
const MOST_WAITING: usize = 12;
const MOST_TABLES_WITH_NAMES: usize = 4;
const MOST_TABLES: usize = 24;
const MOST_STANDINGS: usize = 9;

pub fn message(wording: &Wording<'_>, night: &Night) -> Message {
    let language = wording.language;
    let rules = wording.rules();
    let mut lines = vec![format!("### 🎉 {}", wording.title())];
    match wording.outcome() {
        Some(outcome) => lines.push(outcome),
        None if night.is_closed => {
            lines.push(say!(language, "night-closing", rules = rules));
            lines.extend(tables(wording));
        }
        None => {
            let when = words::countdown(night.ends_at);
            lines.push(say!(language, "night-ends", rules = rules, when = when));
            lines.extend(queue(wording, night));
            lines.extend(tables(wording));
        }
    }
    lines.extend(standings(wording, night));
    lines.push(words::small(&say!(language, "night-how")));
    let buttons = [
        (Action::Enter, "button-play", Tone::Good),
        (
            Action::Leave { confirmed: false },
            "button-leave",
            Tone::Plain,
        ),
    ];
    let buttons = if night.is_closed { &[][..] } else { &buttons };
    Message::public(language, lines).with_rows(wording.row(buttons))
}

pub fn points(language: Language, score: Score) -> String {
    say!(language, "night-points", count = score.points)
}

/// When those who are waiting will be seated.
pub fn outlook(language: Language, night: &Night) -> String {
    match night.seats_at {
        Some(at) => say!(language, "night-seating", when = words::countdown(at)),
        None => say!(language, "night-needs-another"),
    }
}

fn queue(wording: &Wording<'_>, night: &Night) -> Vec<String> {
    let language = wording.language;
    if night.waiting.is_empty() {
        return vec![say!(language, "night-nobody-waiting")];
    }
    let people = wording.latest(&night.waiting, MOST_WAITING);
    vec![
        say!(language, "night-waiting", people = people),
        words::small(&outlook(language, night)),
    ]
}

fn tables(wording: &Wording<'_>) -> Vec<String> {
    let matches = wording.contest.matches.iter();
    let live: Vec<_> = matches
        .filter_map(|table| Some((words::channel(table.stage.thread()?), &table.seats)))
        .collect();
    let mut lines: Vec<_> = if live.len() <= MOST_TABLES_WITH_NAMES {
        let line = |(link, seats): (_, &Vec<_>)| format!("🎲 {link} {}", wording.latest(seats, 4));
        live.into_iter().map(line).collect()
    } else {
        let more = wording.more(live.len().saturating_sub(MOST_TABLES));
        let links = live.into_iter().map(|(link, _)| link).take(MOST_TABLES);
        vec![format!(
            "🎲 {}",
            links.chain(more).collect::<Vec<_>>().join(" ")
        )]
    };
    lines.extend(wording.tables_without_threads());
    lines
}

fn standings(wording: &Wording<'_>, night: &Night) -> Vec<String> {
    let language = wording.language;
    let standings = night.standings(&wording.contest.entrants);
    let row = |(rank, &(entrant, score))| {
        let rank = match rank {
            1..=3 => words::medal(rank).to_owned(),
            _ => format!("**{rank}.**"),
        };
        let name = wording.name(entrant);
        let parts = [
            format!("{rank} {}{name}", words::direction_mark(language)),
            points(language, score),
            say!(language, "stats-games", count = score.games),
        ];
        parts.join(words::separator(language))
    };
    let more = wording.more(standings.len().saturating_sub(MOST_STANDINGS));
    let rows = (1..).zip(standings.iter().take(MOST_STANDINGS)).map(row);
    rows.chain(more.map(|more| words::small(&more))).collect()
}
