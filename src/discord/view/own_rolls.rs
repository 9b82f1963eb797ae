//! What came of a person's rolls when they were not asked to choose.

use super::say;
use super::words::{self, Wording};
use crate::game::rules::{Colour, Die, Outcome, Pass, Rules};
use crate::tables::table::{Play, Wait};

/// More events than one turn has, unless its dice are very lucky.
const LONGEST_TURN: usize = 24;

/// One seat's turn so far, as the rolls that it has used up.
struct Turn {
    seat: Colour,
    first_step: usize,
    last_step: usize,
    spent: Vec<Outcome>,
}

/// A small line for each person's latest turn, if it has just been played, or if it is the reader's
/// and they were never asked in it. The picture shows the computers'.
pub fn lines(play: &Play, wait: Wait, wording: &Wording<'_>) -> Vec<String> {
    let (latest, unseen) = (play.milestones.news_from, play.unseen_from(wait));
    let is_told = |turn: &Turn| {
        let is_unseen = wait.seat() == Some(turn.seat) && turn.first_step > unseen + 1;
        let is_pictured =
            wording.players.person(turn.seat).is_none() && wording.restrictions.allow_picture();
        (turn.last_step >= latest.max(unseen) || is_unseen) && !is_pictured
    };
    let turns = latest_turns(play, latest.min(unseen).saturating_sub(LONGEST_TURN));
    let told = turns.into_iter().filter(is_told);
    let lines = told.filter_map(|turn| line(play.game.rules(), &turn, wording));
    lines.map(|line| words::small(&line)).collect()
}

/// Each seat's latest turn since that step, oldest first.
fn latest_turns(play: &Play, from: usize) -> Vec<Turn> {
    let mut turns: Vec<Turn> = Vec::new();
    for (step, outcome) in (from..).zip(play.game.since(from)) {
        match (outcome.spender(), turns.last_mut()) {
            (None, _) => {}
            (Some(seat), Some(turn)) if turn.seat == seat => {
                turn.last_step = step;
                turn.spent.push(outcome);
            }
            (Some(seat), _) => {
                turns.retain(|earlier| earlier.seat != seat);
                turns.push(Turn {
                    seat,
                    first_step: step,
                    last_step: step,
                    spent: vec![outcome],
                });
            }
        }
    }
    turns
}

/// Every die of the turn, unless its last was played by choice.
fn line(rules: Rules, turn: &Turn, wording: &Wording<'_>) -> Option<String> {
    let language = wording.language;
    let player = wording.name(turn.seat);
    let dice = words::dice(language, turn.spent.iter().flat_map(|&one| dice_used(one)));
    Some(match *turn.spent.last()? {
        Outcome::Passed { why, lost, .. } => {
            let why = match why {
                Pass::ThirdSix if !lost.is_empty() => say!(language, "pass-all-lost"),
                _ => wording.why_not(rules, why),
            };
            say!(
                language,
                "roll-unused",
                player = player,
                die = dice,
                why = why
            )
        }
        Outcome::Moved { lost, .. } if !lost.is_empty() => {
            let lost = words::dice(language, lost.iter());
            say!(
                language,
                "roll-lost",
                player = player,
                die = dice,
                lost = lost
            )
        }
        Outcome::Moved { forced: true, .. } => {
            say!(language, "roll-played", player = player, die = dice)
        }
        _ => return None,
    })
}

/// The roll that an outcome spent, and any that were lost with it.
fn dice_used(outcome: Outcome) -> Vec<Die> {
    match outcome {
        Outcome::Passed { die, lost, .. } => lost.iter().chain([die]).collect(),
        Outcome::Moved { die, lost, .. } => [die].into_iter().chain(lost.iter()).collect(),
        _ => Vec::new(),
    }
}
