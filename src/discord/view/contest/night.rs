//! A game night's message: who is waiting, the live tables, the time left and the standings.

use super::{Wording, how, rules_line};
use crate::contests::contest::{Action, Contest, EntrantId, Night, Score, TieBreak};
use crate::discord::commands::club::ClubButton;
use crate::discord::view::club::club_button;
use crate::discord::view::{Button, Content, File, Message, Tone, say, words};
use crate::id::UserId;
use crate::language::Language;

/// These keep the message within Discord's limit, whatever the names.
const MOST_WAITING: usize = 12;
const MOST_HELD: usize = 3;
const MOST_TABLES_WITH_NAMES: usize = 4;
const MOST_TABLES: usize = 24;
const MOST_STANDINGS: usize = 9;

pub fn message(wording: &Wording<'_>, night: &Night) -> Message {
    let language = wording.language;
    let rules = rules_line(language, &wording.contest.settings);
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
        let footer = footer.into_iter().chain([how(language, wording.contest)]);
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
        buttons.push(wording.button(Action::Enter, "button-play", Tone::Good));
        buttons.extend(while_waiting(wording, night));
    }
    let place = wording.button(Action::Standing, "button-my-place", Tone::Plain);
    Message {
        file,
        ..Message::public(language, with_rows(shown))
    }
    .with_rows(wording.rows(buttons, Some(place)))
}

/// What somebody in the queue may want. Solo comes last, so that it moves no other button.
pub fn while_waiting(wording: &Wording<'_>, night: &Night) -> Vec<Button> {
    let leave = Action::Leave { confirmed: false };
    let solo = club_button(wording.language, wording.contest.channel, ClubButton::Solo);
    let mut buttons = Vec::from_iter(wording.partner_button());
    buttons.push(wording.button(leave, "button-leave", Tone::Plain));
    buttons.extend(lacks_opponents(night).then_some(solo));
    buttons
}

fn lacks_opponents(night: &Night) -> bool {
    let mut waiting = night.queue.waiting.iter();
    night.queue.seats_at.is_none() && waiting.any(|&one| night.holds.until(one).is_none())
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
pub fn outlook(wording: &Wording<'_>, night: &Night) -> Vec<String> {
    let language = wording.language;
    let soon = |at| words::soon(language, at);
    let seating = night.queue.seats_at;
    let mut lines =
        Vec::from_iter(seating.map(|at| say!(language, "night-seating", when = soon(at))));
    if lacks_opponents(night) {
        let sentences = ["night-needs-another", "night-solo"].map(|id| say!(language, id));
        lines.push(sentences.join(" "));
    }
    let waiting = night.queue.waiting.iter();
    let holds = waiting.filter_map(|&one| Some((one, night.holds.until(one)?)));
    let (held, until): (Vec<_>, Vec<_>) = holds.unzip();
    lines.extend(until.into_iter().max().map(|until| {
        let people = wording.latest(&held, MOST_HELD);
        say!(language, "pairs-held", people = people, when = soon(until))
    }));
    lines
}

fn queue(wording: &Wording<'_>, night: &Night) -> Vec<String> {
    let language = wording.language;
    if night.queue.waiting.is_empty() {
        return vec![say!(language, "night-nobody-waiting")];
    }
    let people = wording.latest_with_partners(&night.queue.waiting, MOST_WAITING);
    let mut lines = vec![say!(language, "night-waiting", people = people)];
    lines.extend(
        outlook(wording, night)
            .iter()
            .map(|line| words::small(line)),
    );
    lines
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
        let line = |(link, seats): (_, &Vec<_>)| {
            format!(
                "🎲 {link} {}",
                wording.table(seats, |one| wording.name(one))
            )
        };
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
    let is_level = index
        .checked_sub(1)
        .is_some_and(|above| standings[above].1.is_level_with(score));
    let steps_above = standings[..index].chunk_by(|one, next| one.1.is_level_with(next.1));
    let rank = match steps_above.count() + usize::from(!is_level) {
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
