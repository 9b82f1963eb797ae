//! What came of a person's rolls when they were not asked to choose.

use super::say;
use super::words::{self, Wording};
use crate::game::rules::{Colour, Die, Game, Outcome, Pass};

/// A small line for each person's latest roll since that step, unless it is news. The picture
/// shows the computers'.
pub fn lines(game: &Game, from: usize, wording: &Wording<'_>) -> Vec<String> {
    let outcomes: Vec<_> = game
        .since(from)
        .filter_map(|outcome| match outcome {
            Outcome::Moved { seat, .. } | Outcome::Passed { seat, .. } => Some((seat, outcome)),
            _ => None,
        })
        .collect();
    let mut turns: Vec<&[(Colour, Outcome)]> = Vec::new();
    for turn in outcomes.chunk_by(|one, next| one.0 == next.0) {
        turns.retain(|earlier| earlier[0].0 != turn[0].0);
        turns.push(turn);
    }
    let is_told =
        |seat| wording.players.person(seat).is_some() || !wording.restrictions.allow_picture();
    turns.retain(|turn| is_told(turn[0].0));
    let lines = turns
        .into_iter()
        .filter_map(|turn| line(game, turn, wording));
    lines.map(|line| words::small(&line)).collect()
}

/// For the end of one seat's turn so far.
fn line(game: &Game, turn: &[(Colour, Outcome)], wording: &Wording<'_>) -> Option<String> {
    let language = wording.language;
    let &(seat, last) = turn.last()?;
    let player = wording.name(seat);
    match last {
        Outcome::Passed { die, why, lost, .. } => {
            let why = match why {
                Pass::ThirdSix if !lost.is_empty() => say!(language, "pass-all-lost"),
                _ => words::why_not(language, game.rules(), why),
            };
            let dice = words::dice(language, lost.iter().chain([die]));
            Some(say!(
                language,
                "roll-unused",
                player = player,
                die = dice,
                why = why
            ))
        }
        Outcome::Moved { die, lost, .. } if !lost.is_empty() && game.place(seat).is_none() => {
            let lost = words::dice(language, lost.iter());
            Some(say!(
                language,
                "roll-lost",
                player = player,
                die = die.pips(),
                lost = lost
            ))
        }
        _ => {
            // Rolls that were piled up are told together.
            let most = if game.rules().roll_first {
                turn.len()
            } else {
                1
            };
            let latest = turn.iter().rev().take(most);
            let mut played: Vec<_> = latest.map_while(|&(_, one)| played_unasked(one)).collect();
            played.reverse();
            let dice = (!played.is_empty()).then(|| words::dice(language, played))?;
            Some(say!(language, "roll-played", player = player, die = dice))
        }
    }
}

/// The roll of a move that was neither chosen nor a capture.
fn played_unasked(outcome: Outcome) -> Option<Die> {
    match outcome {
        Outcome::Moved {
            die,
            played,
            forced: true,
            ..
        } if !played.is_capture() => Some(die),
        _ => None,
    }
}
