//! A game night's message: who is waiting, the live tables, the time left and the standings.

use super::Wording;
use crate::contests::contest::{Action, Contest, EntrantId, Night, Score, TieBreak};
use crate::discord::view::{Content, File, Message, Tone, say, words};
use crate::id::UserId;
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
            let when = words::later(language, night.ends_at);
            lines.push(say!(language, "night-ends", rules = rules, when = when));
            lines.extend(queue(wording, night));
            lines.extend(tables(wording));
        }
    }
    let standings = night.standings(&wording.contest.entrants);
    let rows = |name: &dyn Fn(EntrantId) -> String| {
        let rows = (0..standings.len()).map(|index| row(language, &standings, index, name));
        rows.collect::<Vec<_>>()
    };
    let named = rows(&|entrant| wording.name(entrant));
    let with_rows = |count: usize| {
        let footer = wording.more(named.len() - count);
        let footer = footer.into_iter().chain([say!(language, "night-how")]);
        let lines = lines.iter().chain(&named[..count]).cloned();
        lines
            .chain(footer.map(|it| words::small(&it)))
            .collect::<Vec<_>>()
    };
    let mut counts = (0..=named.len().min(MOST_STANDINGS)).rev();
    let shown = counts.find(|&count| words::fits(language, with_rows(count)));
    let shown = shown.unwrap_or(0);
    // Once it is over there is no button to ask with.
    let is_attached =
        shown < named.len() && wording.contest.is_over() && wording.restrictions.allow_picture();
    let file = is_attached.then(|| File {
        name: "standings.txt".to_owned(),
        alt: None,
        content: Content::Bytes(rows(&|it| wording.plain_name(it)).join("\n").into()),
    });
    let mut buttons = Vec::new();
    if !night.is_closed {
        let leave = Action::Leave { confirmed: false };
        buttons.push((Action::Enter, "button-play", Tone::Good));
        buttons.push((leave, "button-leave", Tone::Plain));
    }
    buttons.push((Action::Standing, "button-my-place", Tone::Plain));
    Message {
        file,
        ..Message::public(language, with_rows(shown))
    }
    .with_rows(wording.row(&buttons))
}

/// That person's row of the standings, or why they have none.
pub fn own_place(language: Language, contest: &Contest, night: &Night, user: UserId) -> String {
    let standings = night.standings(&contest.entrants);
    let entrant = contest.entrants.of(user);
    match standings.iter().position(|&(it, _)| Some(it) == entrant) {
        Some(index) => row(language, &standings, index, &|_| {
            say!(language, "night-you")
        }),
        None => say!(language, "night-unranked"),
    }
}

pub fn points(language: Language, score: Score) -> String {
    say!(language, "night-points", count = score.points)
}

/// When those who are waiting will be seated.
pub fn outlook(language: Language, night: &Night) -> String {
    match night.queue.seats_at {
        Some(at) => say!(language, "night-seating", when = words::soon(language, at)),
        None => say!(language, "night-needs-another"),
    }
}

fn queue(wording: &Wording<'_>, night: &Night) -> Vec<String> {
    let language = wording.language;
    if night.queue.waiting.is_empty() {
        return vec![say!(language, "night-nobody-waiting")];
    }
    let people = wording.latest(&night.queue.waiting, MOST_WAITING);
    vec![
        say!(language, "night-waiting", people = people),
        words::small(&outlook(language, night)),
    ]
}

fn tables(wording: &Wording<'_>) -> Vec<String> {
    let matches = wording.contest.matches.iter();
    let live: Vec<_> = matches
        .filter_map(|table| {
            Some((
                words::channel(wording.language, table.stage.thread()?),
                &table.seats,
            ))
        })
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

fn row(
    language: Language,
    standings: &[(EntrantId, Score)],
    index: usize,
    name: &dyn Fn(EntrantId) -> String,
) -> String {
    let (entrant, score) = standings[index];
    let rank = match index + 1 {
        rank @ 1..=3 => words::medal(rank as u8).to_owned(),
        // A number and a full stop would begin a list, which Discord numbers by itself.
        rank => format!("#{rank}"),
    };
    let next = standings.get(index + 1);
    let tie_break = next.and_then(|&(_, next)| score.tie_break(next));
    let parts = [
        format!(
            "{rank} {}{}",
            words::direction_mark(language),
            name(entrant)
        ),
        points(language, score),
        say!(language, "stats-games", count = score.games),
    ];
    let tie_break = tie_break.map(|tie_break| match tie_break {
        TieBreak::FewerGames => say!(language, "tie-fewer-games"),
        TieBreak::FinishedEarlier => say!(language, "tie-finished-earlier"),
        TieBreak::AheadInLastGame => say!(language, "tie-last-game"),
    });
    let parts: Vec<_> = parts.into_iter().chain(tie_break).collect();
    parts.join(words::separator(language))
}
