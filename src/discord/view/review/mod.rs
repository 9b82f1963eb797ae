//! What can be had of a finished game: its review, its animations and its record.

#[cfg(test)]
mod tests;

use super::words::{self, Wording};
use super::{Content, File, Message, move_labels, say};
use crate::computer::{Review, TurningPoint};
use crate::game::rules::{Colour, Outcome, PerColour, Progress};
use crate::language::Language;
use crate::tables::table::{Finished, GameResult};

/// Less luck than this, as a chance of winning, is not worth naming anybody for.
const LEAST_LUCK: f32 = 0.05;
/// Fewer choices than this say nothing about how somebody plays.
const FEWEST_CHOICES: u32 = 5;

/// The review in at most six lines, with its chart if one may be attached.
pub fn review(finished: &Finished, review: &Review, chart: Option<Vec<u8>>) -> Message {
    let language = finished.language();
    let wording = Wording::new(language, finished.seats.players());
    let result = finished.result();
    let mut lines = vec![
        luckiest(finished, &result, review, &wording),
        best_player(finished, &result, review, &wording),
    ];
    let numbered = ["1️⃣", "2️⃣", "3️⃣"].into_iter().zip(&review.turning_points);
    lines.extend(
        numbered
            .filter_map(|(number, point)| turning_point(&wording, &result, review, number, point)),
    );
    lines.extend(costliest_move(finished, review, &wording));
    lines.extend(
        chart
            .is_none()
            .then(|| say!(language, "note-cannot-attach")),
    );
    Message {
        file: chart.map(|png| file("review.png", Some(say!(language, "alt-chart")), png)),
        ..Message::public(language, lines)
    }
}

/// Only somebody whose line on the chart ends higher than it began can be the luckiest.
fn luckiest(
    finished: &Finished,
    result: &GameResult,
    review: &Review,
    wording: &Wording<'_>,
) -> String {
    let language = wording.language;
    let luck = |seat: &Colour| review.seats[*seat].luck;
    let ends = review.chances.first().zip(review.chances.last());
    let has_risen = |seat: Colour| ends.is_some_and(|(first, last)| last[seat] > first[seat]);
    let players = result.players().map(|entry| entry.colour);
    let lucky = players
        .clone()
        .filter(|seat| luck(seat) >= LEAST_LUCK && has_risen(*seat));
    let player = match lucky.max_by(|a, b| luck(a).total_cmp(&luck(b))) {
        None => return say!(language, "review-even-luck"),
        Some(seat) if finished.game.rules().teams => {
            let position = finished.game.state().position();
            let team = players.filter(|&other| position.are_allied(seat, other));
            wording.names(team)
        }
        Some(seat) => wording.name(seat),
    };
    say!(language, "review-luckiest", player = player)
}

/// Of those who played, whoever gave up least for each of their own choices, and then the better
/// placed. Somebody with nobody to compare with gets their score.
fn best_player(
    finished: &Finished,
    result: &GameResult,
    review: &Review,
    wording: &Wording<'_>,
) -> String {
    let language = wording.language;
    let judged: Vec<_> = (result.players())
        .filter(|entry| review.seats[entry.colour].choices >= FEWEST_CHOICES)
        .filter_map(|entry| finished.seats.get(entry.colour))
        .collect();
    let mean_cost = |colour: Colour| {
        let figures = review.seats[colour];
        figures.given_up / figures.choices as f32
    };
    let least = (judged.iter()).min_by(|a, b| mean_cost(a.colour).total_cmp(&mean_cost(b.colour)));
    let Some(best) = least else {
        return say!(language, "review-few-choices");
    };
    let player = wording.name(best.colour);
    let figures = review.seats[best.colour];
    if judged.len() == 1 {
        say!(
            language,
            "review-score",
            player = player,
            best = figures.best_choices,
            all = figures.choices
        )
    } else if best.status.hints.is_empty() {
        say!(language, "review-best", player = player)
    } else {
        say!(language, "review-best-with-hints", player = player)
    }
}

/// What happened at one of the chart's numbers, and who gained by it.
fn turning_point(
    wording: &Wording<'_>,
    result: &GameResult,
    review: &Review,
    number: &str,
    point: &TurningPoint,
) -> Option<String> {
    let language = wording.language;
    let what = match point.outcome {
        Outcome::Moved { played, .. } if played.is_capture() => say!(language, "review-captured"),
        Outcome::Moved { played, .. } if played.to == Progress::HOME => {
            say!(language, "review-home")
        }
        Outcome::Moved { die, .. } => say!(language, "review-rolled", die = die.pips()),
        Outcome::Passed { .. } => say!(language, "review-stuck"),
        Outcome::Left { .. } => say!(language, "review-left"),
        Outcome::Rolled { .. } | Outcome::Stopped | Outcome::FinishedEarly => return None,
    };
    let player = wording.name(point.gainer);
    let chance = review.chances.get(point.index)?[point.gainer];
    let is_certain = |later: &PerColour<f32>| later[point.gainer] == 1.0;
    let has_won = result.winners().any(|winner| winner == point.gainer)
        && review.chances[point.index..].iter().all(is_certain);
    let effect = if has_won {
        say!(language, "review-won", player = player)
    } else {
        say!(
            language,
            "review-chance",
            player = player,
            percent = (chance * 100.0).round().min(99.0)
        )
    };
    Some(words::small(&format!("{number} {what}: {effect}")))
}

/// The costliest move that a person made.
fn costliest_move(finished: &Finished, review: &Review, wording: &Wording<'_>) -> Option<String> {
    let people = finished
        .seats
        .iter()
        .filter(|seat| seat.player.level().is_none());
    let mistakes =
        people.filter_map(|seat| Some((seat.colour, review.seats[seat.colour].costliest?)));
    let (colour, mistake) = mistakes.max_by(|a, b| a.1.cost.total_cmp(&b.1.cost))?;
    let named = |one| move_labels::movers_with(one, mistake.played.die != mistake.better.die);
    Some(words::small(&say!(
        finished.language(),
        "review-costliest",
        player = wording.name(colour),
        roll = mistake.roll_number,
        played = named(mistake.played),
        better = named(mistake.better)
    )))
}

pub fn replay(finished: &Finished, gif: Vec<u8>) -> Message {
    let language = finished.language();
    Message {
        file: Some(file("replay.gif", Some(say!(language, "alt-replay")), gif)),
        ..Message::public(
            language,
            [say!(language, "replay", players = players(finished))],
        )
    }
}

pub fn highlights(finished: &Finished, gif: Vec<u8>) -> Message {
    let language = finished.language();
    let lines = [
        say!(language, "replay", players = players(finished)),
        words::small(&say!(language, "highlights")),
    ];
    Message {
        file: Some(file(
            "highlights.gif",
            Some(say!(language, "alt-highlights")),
            gif,
        )),
        ..Message::public(language, lines)
    }
}

fn players(finished: &Finished) -> String {
    let wording = Wording::new(finished.language(), finished.seats.players());
    wording.names(finished.game.seats().iter())
}

pub fn export(language: Language, finished: &Finished, json: Vec<u8>) -> Message {
    let name = format!("ludo-{}.json", finished.id);
    let text = say!(
        language,
        "export",
        command = format!("`ludo-bot verify {name}`")
    );
    Message {
        file: Some(file(&name, None, json)),
        ..Message::private(language, [text])
    }
}

fn file(name: &str, alt: Option<String>, bytes: Vec<u8>) -> File {
    File {
        name: name.to_owned(),
        alt,
        content: Content::Bytes(bytes),
    }
}
