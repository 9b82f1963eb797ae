//! A whole game as an animated GIF, in which each frame holds only what has changed.

use std::mem;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::layout::TurnHighlight;
use super::painter::Painter;
use super::palette::{PALETTE, Palette};
use super::stamp::{Canvas, Scale};
use super::{Error, Name, Scene};
use crate::game::rules::{Game, Outcome, PerColour, State};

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
    game: &Game,
    names: &PerColour<Option<Name>>,
    size_limit: usize,
    mut progress: impl FnMut(usize, usize),
) -> Result<Vec<u8>, Error> {
    let moves = game
        .history()
        .filter(|(outcome, _)| is_move(outcome))
        .count();
    let mut moves_a_frame = moves.div_ceil(MOST_FRAMES).max(1);
    loop {
        let frames = plan(game, moves_a_frame);
        let mut writer = GifWriter::new()?;
        let mut done = 0;
        for frame in &frames {
            let scene = Scene {
                state: frame.state,
                names: names.clone(),
                outcomes: frame.outcomes.clone(),
                over: done + 1 == frames.len() && game.is_over(),
            };
            let layout = painter.lay_out(&scene, TurnHighlight::Off);
            writer.add(
                painter.paint(&layout, Scale::Replay, Scale::Replay.area()),
                frame.delay,
            )?;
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

/// Writes each frame as its difference from the one before.
struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    shown: Option<Canvas>,
}

impl GifWriter {
    fn new() -> Result<Self, Error> {
        let side = Scale::Replay.area().x.len() as u16;
        let mut colours = PALETTE.bytes();
        // The unused index stands for "unchanged", so the table has to reach it.
        colours.resize(3 * 256, 0);
        let mut encoder = Encoder::new(Vec::new(), side, side, &colours)?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self {
            encoder,
            shown: None,
        })
    }

    fn add(&mut self, canvas: Canvas, delay: u16) -> Result<(), Error> {
        let side = canvas.area().x.len();
        let pixels = match &self.shown {
            Some(shown) => changes(shown, &canvas),
            None => Frame {
                width: side as u16,
                height: side as u16,
                buffer: canvas.pixels().to_vec().into(),
                ..Frame::default()
            },
        };
        self.shown = Some(canvas);
        let dispose = DisposalMethod::Keep;
        Ok(self.encoder.write_frame(&Frame {
            delay,
            dispose,
            ..pixels
        })?)
    }

    /// The size of the file if it ended here, with its one closing byte.
    fn bytes(&self) -> usize {
        self.encoder.get_ref().len() + 1
    }

    fn finish(self) -> Result<Vec<u8>, Error> {
        Ok(self.encoder.into_inner()?)
    }
}

/// The smallest rectangle that holds every change, transparent where nothing has changed.
fn changes(before: &Canvas, after: &Canvas) -> Frame<'static> {
    let side = after.area().x.len();
    let rows = || before.rows().zip(after.rows());
    let mut left = side - 1;
    let mut right = 0;
    let mut top = side - 1;
    let mut bottom = 0;
    for (y, (old, new)) in rows().enumerate().filter(|(_, (old, new))| old != new) {
        (top, bottom) = (top.min(y), y);
        if old[..left] != new[..left] {
            left = (0..left).find(|&x| old[x] != new[x]).unwrap_or(left);
        }
        if old[right..] != new[right..] {
            right = (right..side).rfind(|&x| old[x] != new[x]).unwrap_or(right);
        }
    }
    // A frame in which nothing changes still needs a pixel.
    let (left, top) = (left.min(right), top.min(bottom));
    let mut buffer = Vec::with_capacity((right + 1 - left) * (bottom + 1 - top));
    for (old, new) in rows().take(bottom + 1).skip(top) {
        let pairs = old[left..=right].iter().zip(&new[left..=right]);
        buffer.extend(pairs.map(|(old, &new)| if *old == new { Palette::UNUSED } else { new }));
    }
    Frame {
        left: left as u16,
        top: top as u16,
        width: (right + 1 - left) as u16,
        height: (bottom + 1 - top) as u16,
        transparent: Some(Palette::UNUSED),
        buffer: buffer.into(),
        ..Frame::default()
    }
}
