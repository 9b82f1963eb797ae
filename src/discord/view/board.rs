//! The live message of a game in play: what fits one phone screen above the picture.

use super::positions::{picture, positions};
use super::words::{self, Wording};
use super::{Message, news, own_rolls, phone, say, turn_buttons};
use crate::game::rules::Outcome;
use crate::tables::table::{GameResult, Happening, Play, Table, Wait};

/// In order of worth. The first kind is always shown, and the others while there is room.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    Needed,
    /// Somebody has yet to see it, and will when they are asked.
    Pending,
    OwnRoll,
}

/// The board, showing the game's events from that step on.
pub fn board(table: &Table, play: &Play, from: usize, wording: &Wording<'_>) -> Message {
    let language = wording.language;
    let wait = shown_wait(play);
    let result = play.result();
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
    lines.extend(news_lines(play, &result, wait, from, wording));
    lines.extend(
        own_rolls::lines(&play.game, from, wording)
            .into_iter()
            .map(|line| (Worth::OwnRoll, line)),
    );
    lines.extend(votes(table, play, wording).map(needed));
    lines.extend(turns_left(play, &result, wording).map(needed));
    let has_picture = wording.restrictions.allow_picture();
    let room = if has_picture {
        phone::LINES
    } else {
        usize::MAX
    };
    if !has_picture {
        lines.extend(positions(language, play.game.state().position()).map(needed));
    }
    lines.push(needed(prompt(table, play, wait, wording)));
    let mut lines = worthiest(lines, room);
    // Only a board in words, with much news and long names, can reach Discord's limit.
    while !words::fits(language, lines.clone()) {
        lines.remove(0);
    }
    Message {
        file: has_picture.then(|| picture(&play.game, &result, from, wording)),
        ..Message::public(language, lines)
    }
    .with_rows(turn_buttons::rows(table, play, wait))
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

fn news_lines<'a>(
    play: &'a Play,
    result: &'a GameResult,
    wait: Wait,
    from: usize,
    wording: &'a Wording<'_>,
) -> impl Iterator<Item = (Worth, String)> {
    let has_just_gone = |seat| {
        play.news
            .iter()
            .any(|news| news.what == Happening::WentAway(seat))
    };
    play.news.iter().filter_map(move |news| {
        let is_for_the_player = wait
            .seat()
            .is_some_and(|seat| news.unread_by.contains(seat));
        let worth = match news.what {
            Happening::Missed(seat) if has_just_gone(seat) => return None,
            Happening::Left(_) | Happening::WentAway(_) | Happening::CameBack(_) => Worth::Needed,
            _ if news.step >= from || is_for_the_player => Worth::Needed,
            _ => Worth::Pending,
        };
        Some((worth, news::line(&play.game, result, news.what, wording)))
    })
}

fn votes(table: &Table, play: &Play, wording: &Wording<'_>) -> Option<String> {
    let (cast, needed) = play.votes(table.policy.quorum);
    let id = if play.can_finish() {
        "board-finish-votes"
    } else {
        "board-votes"
    };
    let voters = words::list(wording.language, cast.iter().map(|seat| wording.name(seat)));
    (!voters.is_empty()).then(|| {
        say!(
            wording.language,
            id,
            voters = voters,
            votes = cast.len(),
            needed = needed
        )
    })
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
    let deadline = words::countdown(table.deadline());
    let goes_again = matches!(
        play.game.since(0).next_back(),
        Some(Outcome::Moved { seat, .. } | Outcome::Passed { seat, .. }) if seat == state.turn()
    );
    let dice = words::dice(language, state.unspent().iter());
    let request = match (wait, state.must_move(), state.unspent().len()) {
        (Wait::Paused, ..) => return say!(language, "prompt-paused", deadline = deadline),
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
        format!("{request} ⏳ {deadline}")
    }
}
