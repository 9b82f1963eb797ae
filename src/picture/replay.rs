//! A whole game as an animated GIF.

use std::mem;

use super::animation::GifWriter;
use super::layout::Focus;
use super::painter::Painter;
use super::{Error, Film};
use crate::game::rules::{Game, Outcome, State};

/// How long a frame stays, in hundredths of a second.
pub const OPENING: u16 = 100;
pub const MOVE: u16 = 25;
pub const CAPTURE: u16 = 90;
pub const RESULT: u16 = 500;

/// The most moves drawn one by one. It bounds the work that an endless game can ask for.
const MOST_FRAMES: usize = 3_000;
/// The most outcomes that one frame shows, when it stands for several moves.
const MOST_OUTCOMES: usize = 16;

pub fn gif(
    painter: &Painter,
    film: &Film<'_>,
    size_limit: usize,
    mut progress: impl FnMut(usize, usize),
) -> Result<Vec<u8>, Error> {
    let game = film.game;
    let moves = game
        .history()
        .filter(|(outcome, _)| is_move(outcome))
        .count();
    let mut moves_a_frame = moves.div_ceil(MOST_FRAMES).max(1);
    loop {
        let frames = plan(game, moves_a_frame);
        let mut writer = GifWriter::new(film.theme)?;
        let mut done = 0;
        for frame in &frames {
            let is_last = done + 1 == frames.len();
            let scene = film.scene(frame.state, frame.outcomes.clone(), is_last);
            let layout = painter.lay_out(&scene, Focus::Nothing);
            writer.add(painter.frame(&layout), frame.delay)?;
            if writer.bytes() > size_limit {
                break;
            }
            done += 1;
            progress(done, frames.len());
        }
        if done == frames.len() {
            return writer.finish();
        }
        if moves_a_frame > moves {
            return Err(Error::TooLarge(size_limit));
        }
        // Drop the share of frames that did not fit, and a few more, as fuller frames are larger.
        moves_a_frame = (moves_a_frame * frames.len() * 5).div_ceil(4 * done.max(1));
    }
}

fn is_move(outcome: &Outcome) -> bool {
    matches!(outcome, Outcome::Moved { .. })
}

/// One frame, before it is drawn.
struct PlannedFrame {
    state: State,
    outcomes: Vec<Outcome>,
    delay: u16,
}

/// The opening, a frame for every so many moves, and the result.
fn plan(game: &Game, moves_a_frame: usize) -> Vec<PlannedFrame> {
    let frame = |state, mut outcomes: Vec<Outcome>, delay| PlannedFrame {
        state,
        outcomes: outcomes.split_off(outcomes.len().saturating_sub(MOST_OUTCOMES)),
        delay,
    };
    let mut frames = vec![frame(*game.opening(), Vec::new(), OPENING)];
    let mut outcomes = Vec::new();
    let mut moves = 0;
    for (outcome, state) in game.history() {
        outcomes.push(outcome);
        moves += usize::from(is_move(&outcome));
        if moves == moves_a_frame {
            let mut next = frame(state, mem::take(&mut outcomes), MOVE);
            let captures = |outcome: &_| matches!(outcome, Outcome::Moved { played, .. } if played.is_capture());
            if next.outcomes.iter().any(captures) {
                next.delay = CAPTURE;
            }
            frames.push(next);
            moves = 0;
        }
    }
    frames.push(frame(*game.state(), outcomes, RESULT));
    frames
}
