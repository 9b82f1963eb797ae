//! The latest turns in words, one line each.

use super::say;
use super::words::{self, Wording};
use crate::game::rules::{Colour, Game, Move, Outcome, Progress, Spot};

/// Older turns fill the story up to this many lines, which also keeps the board from jumping.
const USUAL_LINES: usize = 4;
const MOST_LINES: usize = 9;
/// Bonus rolls can make a turn of any length.
const MOST_ROLLS_IN_A_LINE: usize = 5;

/// Every turn with an event from that step on, after a few earlier ones in small text.
pub fn story(game: &Game, from: usize, wording: &Wording<'_>) -> Vec<String> {
    let mut told: Vec<_> = (0..game.step())
        .rev()
        .zip(game.since(0).rev())
        .filter(|(_, outcome)| is_told(*outcome))
        .collect();
    told.reverse();
    let turns = told
        .chunk_by(|(_, one), (_, next)| roller(*one).is_some() && roller(*one) == roller(*next));
    let is_new = |turn: &[(usize, Outcome)]| turn.iter().any(|&(step, _)| step >= from);
    let latest = turns
        .rev()
        .take(MOST_LINES)
        .enumerate()
        .take_while(|&(age, turn)| age < USUAL_LINES || is_new(turn));
    let mut lines: Vec<_> = latest
        .map(|(_, turn)| {
            let latest_rolls = &turn[turn.len().saturating_sub(MOST_ROLLS_IN_A_LINE)..];
            let clauses = latest_rolls
                .iter()
                .enumerate()
                .map(|(nth, &(_, outcome))| clause(game, outcome, nth == 0, wording));
            let line = words::list(wording.language, clauses);
            if is_new(turn) {
                line
            } else {
                words::small(&line)
            }
        })
        .collect();
    lines.reverse();
    lines
}

/// A usable roll is told with its move, and a stop by the last board's heading.
fn is_told(outcome: Outcome) -> bool {
    !matches!(
        outcome,
        Outcome::Rolled { .. } | Outcome::Stopped | Outcome::FinishedEarly
    )
}

fn roller(outcome: Outcome) -> Option<Colour> {
    match outcome {
        Outcome::Rolled { seat, .. }
        | Outcome::Passed { seat, .. }
        | Outcome::Moved { seat, .. } => Some(seat),
        Outcome::Left { .. } | Outcome::Stopped | Outcome::FinishedEarly => None,
    }
}

/// One event in words. Only one that opens its line names the player.
pub fn clause(game: &Game, outcome: Outcome, opens: bool, wording: &Wording<'_>) -> String {
    let language = wording.language;
    let (seat, die, what) = match outcome {
        Outcome::Stopped => return say!(language, "end-stopped"),
        Outcome::FinishedEarly => return say!(language, "end-finished-early"),
        Outcome::Left { seat } if game.rules().teams => {
            return say!(language, "story-left-team", player = wording.player(seat));
        }
        Outcome::Left { seat } => {
            return say!(language, "story-left", player = wording.player(seat));
        }
        Outcome::Rolled { seat, die } => {
            return say!(
                language,
                "story-roll",
                player = wording.player(seat),
                die = die.pips()
            );
        }
        Outcome::Passed { seat, die, why } => {
            (seat, die, words::why_not(language, game.rules(), why))
        }
        Outcome::Moved {
            seat,
            die,
            played,
            forced: true,
        } => (
            seat,
            die,
            say!(language, "move-forced", what = deed(seat, played, wording)),
        ),
        Outcome::Moved {
            seat, die, played, ..
        } => (seat, die, deed(seat, played, wording)),
    };
    if opens {
        say!(
            language,
            "story-first",
            player = wording.player(seat),
            die = die.pips(),
            what = what
        )
    } else {
        say!(language, "story-then", die = die.pips(), what = what)
    }
}

/// What a move does, such as "piece 2 captures 🍀 Green".
pub fn deed(seat: Colour, played: Move, wording: &Wording<'_>) -> String {
    let language = wording.language;
    let piece = if played.colour == seat {
        played.piece.to_string()
    } else {
        format!("{}{}", words::symbol(played.colour), played.piece)
    };
    match (played.captures().next(), played.to.spot(played.colour)) {
        (Some((victim, _)), _) => say!(
            language,
            "move-captures",
            piece = piece,
            colour = words::colour(language, victim)
        ),
        (None, Spot::Home) => say!(language, "move-home", piece = piece),
        (None, _) if played.from == Progress::BASE => say!(language, "move-enters", piece = piece),
        (None, _) => say!(language, "move-advances", piece = piece),
    }
}
