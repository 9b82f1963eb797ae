//! The live message of a game in play: what fits one phone screen above the picture.

use super::positions::{picture, positions};
use super::words::{self, Wording};
use super::{Message, latecomers, news, own_rolls, phone, say, turn_buttons};
use crate::game::rules::{Colours, Outcome};
use crate::tables::table::{GameResult, Happening, Play, Table, Wait};

/// In order of worth. The first kind is always shown, and the others while there is room.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    Needed,
    /// A capture that is new or concerns the reader. Computers can make more than there is room for.
    Capture,
    /// Earlier news of other players, which the picture shows too.
    OthersNews,
    OwnRoll,
}

pub fn board(table: &Table, play: &Play, wording: &Wording<'_>) -> Message {
    let language = wording.language;
    let wait = shown_wait(play);
    let result = play.result();
    let by_computer = play.played_by_computer().map(|seat| seat.colour).collect();
    let needed = |line| (Worth::Needed, line);
    let mut lines = Vec::new();
    if wording.ping.is_some_and(|ping| ping.seat.is_none()) {
        let players = wording
            .players
            .people()
            .map(|(seat, _)| wording.player(seat));
        let players = words::list(language, players);
        lines.push(needed(say!(language, "board-begins", players = players)));
    }
    lines.extend(wording.warnings().map(needed));
    lines.extend(news_lines(play, wait, by_computer, wording));
    lines.extend(
        own_rolls::lines(play, wait, wording)
            .into_iter()
            .map(|line| (Worth::OwnRoll, line)),
    );
    lines.extend(absences(play, by_computer, wording).map(needed));
    lines.extend(latecomers::lines(play, wording).map(needed));
    lines.extend(votes(table, play, wording).map(needed));
    lines.extend(turns_left(play, &result, wording).map(needed));
    let has_picture = wording.restrictions.allow_picture();
    let room = if has_picture {
        phone::LINES
    } else {
        usize::MAX
    };
    if !has_picture {
        let name = |colour| wording.name(colour);
        lines.extend(positions(language, play.game.state().position(), name).map(needed));
    }
    lines.push(needed(prompt(table, play, wait, wording)));
    let mut lines = worthiest(lines, room);
    // Only a board in words, with much news and long names, can reach Discord's limit.
    while !words::fits(language, lines.clone()) {
        lines.remove(0);
    }
    let from = play.unseen_from(wait);
    Message {
        file: has_picture.then(|| picture(&play.game, &result, from, by_computer, wording)),
        ..Message::public(language, lines)
    }
    .with_rows(turn_buttons::rows(table, play, wait, wording))
}

/// A game simply waits for its only player, so its board does not change when it pauses.
fn shown_wait(play: &Play) -> Wait {
    match play.wait_as_it_stands() {
        asked @ Wait::Person { .. } if play.wait == Wait::Paused && play.is_alone() => asked,
        _ => play.wait,
    }
}

/// Drops the least worthy lines, the oldest first, until the rest fit.
fn worthiest(mut lines: Vec<(Worth, String)>, room: usize) -> Vec<String> {
    while lines
        .iter()
        .map(|(_, line)| phone::lines(line))
        .sum::<usize>()
        > room
        && let Some(least) = (0..lines.len()).rev().max_by_key(|&index| lines[index].0)
        && lines[least].0 != Worth::Needed
    {
        lines.remove(least);
    }
    lines.into_iter().map(|(_, line)| line).collect()
}

fn news_lines(
    play: &Play,
    wait: Wait,
    by_computer: Colours,
    wording: &Wording<'_>,
) -> impl Iterator<Item = (Worth, String)> {
    let from = play.unseen_from(wait);
    let unseen = play.news.iter().filter(move |news| news.step >= from);
    unseen.filter_map(move |news| {
        let is_reader = |seat| wait.seat() == Some(seat);
        let is_new = news.step >= play.milestones.news_from;
        let worth = match news.what {
            // Its line among the absences says more.
            Happening::Missed(seat) | Happening::Left(seat) if by_computer.contains(seat) => {
                return None;
            }
            Happening::TookOver(seat) if play.on_loan().any(|it| it.colour == seat) => return None,
            Happening::Captured { by, victim } if is_new || is_reader(by) || is_reader(victim) => {
                Worth::Capture
            }
            Happening::Captured { .. } => Worth::OthersNews,
            Happening::Missed(seat) if !is_new && !is_reader(seat) => Worth::OthersNews,
            _ => Worth::Needed,
        };
        Some((worth, news::line(play, news.what, wording)))
    })
}

/// Whom the computer is playing for, and why.
fn absences(play: &Play, seats: Colours, wording: &Wording<'_>) -> impl Iterator<Item = String> {
    let kinds = [("board-away", false), ("board-left", true)];
    kinds.into_iter().filter_map(move |(id, has_left)| {
        let is_so = |&seat: &_| {
            play.seats
                .get(seat)
                .is_some_and(|it| play.is_vacated(it) == has_left)
        };
        let players = wording.names(seats.iter().filter(is_so));
        (!players.is_empty()).then(|| words::small(&say!(wording.language, id, players = players)))
    })
}

fn votes(table: &Table, play: &Play, wording: &Wording<'_>) -> Option<String> {
    let (cast, needed) = play.votes(table.policy.quorum);
    let id = if play.can_finish() {
        "board-finish-votes"
    } else {
        "board-votes"
    };
    let voters = wording.names(cast.iter());
    let count = needed.saturating_sub(cast.len());
    (!voters.is_empty()).then(|| say!(wording.language, id, voters = voters, count = count))
}

fn turns_left(play: &Play, result: &GameResult, wording: &Wording<'_>) -> Option<String> {
    let game = &play.game;
    let count = game.turns_left()?;
    let leader = result.entries.first()?.colour;
    let is_level = game
        .seats()
        .iter()
        .all(|seat| game.to_go(seat) == game.to_go(leader));
    Some(words::small(&if is_level {
        say!(wording.language, "board-turns-level", count = count)
    } else {
        say!(
            wording.language,
            "board-turns-left",
            count = count,
            player = wording.name(leader)
        )
    }))
}

/// Whose turn it is, and what they should do. It comes last, next to the picture.
fn prompt(table: &Table, play: &Play, wait: Wait, wording: &Wording<'_>) -> String {
    let language = wording.language;
    let state = play.game.state();
    let player = match wording.ping {
        Some(ping) if ping.seat.is_some() => wording.player(state.turn()),
        _ => wording.name(state.turn()),
    };
    let last = play.game.since(play.game.step().saturating_sub(1)).next();
    let goes_again = last.and_then(Outcome::spender) == Some(state.turn());
    let dice = words::dice(language, state.unspent().iter());
    let request = match (wait, state.must_move(), state.unspent().len()) {
        (Wait::Paused, ..) => {
            let deadline = words::later(language, table.deadline());
            return say!(language, "prompt-paused", deadline = deadline);
        }
        (Wait::Automatic, ..) => return say!(language, "prompt-automatic", player = player),
        (_, true, 1) => say!(language, "prompt-move", player = player, die = dice),
        (_, true, _) => say!(language, "prompt-spend", player = player, dice = dice),
        (_, false, 1..) => say!(language, "prompt-roll-on", player = player, dice = dice),
        _ if goes_again => say!(language, "prompt-roll-again", player = player),
        _ => say!(language, "prompt-roll", player = player),
    };
    if play.is_alone() {
        request
    } else {
        format!(
            "{request} ⏳ {}",
            words::countdown(language, table.deadline())
        )
    }
}
