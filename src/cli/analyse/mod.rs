//! `ludo-bot analyse`: answers positions, one line of JSON for each line read.

mod question;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, BufReader, Read, Write};

use rand::Rng;
use serde::Serialize;

use crate::computer::{self, Level, Ratings};
use crate::game::rules::{Colour, Die, Impossible, Move, Piece, Progress, Rolls, Rules};

const LIMIT_KB: usize = 64;
const LIMIT: usize = LIMIT_KB << 10;

#[derive(clap::Args)]
pub struct Args {
    /// The computer player whose move is `best`
    #[arg(long, default_value = "hard", value_parser = super::duel::name_parser::<Level>())]
    level: Level,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let refused = answer_all(io::stdin().lock(), io::stdout().lock(), args.level)?;
    anyhow::ensure!(refused == 0, "{refused} of the lines could not be answered");
    Ok(())
}

/// Answers every line that is not blank, and counts those whose answer was an error.
fn answer_all(input: impl Read, mut output: impl Write, level: Level) -> io::Result<u64> {
    let mut input = BufReader::new(super::text_file::decoded(input));
    let mut refused = 0;
    let mut line = Vec::new();
    while read_line(&mut input, &mut line)? {
        if line.len() <= LIMIT && line.trim_ascii().is_empty() {
            continue;
        }
        let mut reply = match answer(&line, level, &mut rand::rng()) {
            Ok(answer) => serde_json::to_vec(&answer)?,
            Err(error) => {
                refused += 1;
                serde_json::to_vec(&serde_json::json!({ "error": error.to_string() }))?
            }
        };
        reply.push(b'\n');
        match output.write_all(&reply).and_then(|()| output.flush()) {
            // The reader has all that it wants, as with `| head`.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            written => written?,
        }
    }
    Ok(refused)
}

/// Reads a line without its ending. Of one that is too long, it keeps just enough to show that it is.
fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    const KEPT: usize = LIMIT + "\r\n".len();
    line.clear();
    let read = input.take(KEPT as u64).read_until(b'\n', line)?;
    if line.pop_if(|last| *last == b'\n').is_some() || read < KEPT {
        line.pop_if(|last| *last == b'\r');
    } else {
        input.skip_until(b'\n')?;
    }
    Ok(read > 0)
}

/// Why a line has no answer.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the line is longer than the limit of {LIMIT_KB} KB")]
    TooLong,
    #[error("the line is not UTF-8 text; save it as UTF-8")]
    NotText,
    #[error("not a position: {0}")]
    Malformed(#[from] serde_json::Error),
    #[error("{0} must have four pieces, not {1}")]
    PieceCount(Colour, usize),
    #[error("{0} is listed twice in `pieces`")]
    ListedTwice(Colour),
    #[error("missing field `roll`, or under roll_first `unspent`")]
    NoRoll,
    #[error("give `roll` or `unspent`, not both")]
    RollAndUnspent,
    #[error("`unspent` needs the rule roll_first")]
    UnspentNeedsRollFirst,
    #[error("`unspent` must list from 1 to {most} rolls, not {0}", most = Rolls::MOST)]
    UnspentCount(usize),
    #[error(transparent)]
    Impossible(#[from] Impossible),
}

/// Answers one line, whatever its bytes.
pub fn answer(line: &[u8], level: Level, rng: &mut impl Rng) -> Result<Answer, Error> {
    if line.len() > LIMIT {
        return Err(Error::TooLong);
    }
    let state = question::parse(str::from_utf8(line).or(Err(Error::NotText))?)?;

    let ratings = Ratings::new(&state).filter(|_| !state.has_winner());
    let win = |one| ratings.as_ref().map_or(0.0, |ratings| ratings.chance(one));
    let rate = |one| RatedMove::new(one, win(one), state.position().rules());
    let best = computer::choose(level, &state, rng);
    Ok(Answer {
        moves: state.moves().iter().map(rate).collect(),
        best: best.map(|best| best.piece),
        choice: state.moves().iter().position(|one| Some(one) == best),
    })
}

/// Every legal move, and the one that the computer plays: by its piece, and by its index.
#[derive(Debug, Serialize)]
pub struct Answer {
    moves: Vec<RatedMove>,
    best: Option<Piece>,
    choice: Option<usize>,
}

#[derive(Debug, Serialize)]
struct RatedMove {
    colour: Colour,
    piece: Piece,
    #[serde(rename = "with", skip_serializing_if = "Option::is_none")]
    partner: Option<Piece>,
    #[serde(skip_serializing_if = "Option::is_none")]
    die: Option<Die>,
    from: Progress,
    to: Progress,
    captures: Vec<Capture>,
    win: f32,
}

#[derive(Debug, Serialize)]
struct Capture {
    colour: Colour,
    piece: Piece,
}

impl RatedMove {
    fn new(one: Move, win: f32, rules: Rules) -> Self {
        let capture = |(colour, piece)| Capture { colour, piece };
        Self {
            colour: one.colour,
            piece: one.piece,
            partner: one.partner,
            die: rules.roll_first.then_some(one.die),
            from: one.from,
            to: one.to,
            captures: one.captures().map(capture).collect(),
            win: (win * 1e4).round() / 1e4,
        }
    }
}
