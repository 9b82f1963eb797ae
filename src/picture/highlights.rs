//! A game's best moves as a short animated GIF. Each is played square by square, and the game
//! skips forward between them.

use std::cmp::Reverse;

use super::animation::GifWriter;
use super::layout::Focus;
use super::painter::Painter;
use super::{Error, Film};
use crate::game::rules::{Game, Move, Outcome, Progress, State};

/// How long a frame stays, in hundredths of a second.
const OPENING: u16 = 80;
const SKIP: u16 = 8;
const ROLL: u16 = 45;
const STEP: u16 = 9;
const LANDING: u16 = 100;
const RESULT: u16 = 400;
/// The result stays for longer if the whole would be shorter than this.
const SHORTEST: u16 = 1_000;

/// The frames that pass between one move and the next.
const SKIP_FRAMES: usize = 3;
/// One more could take the whole past 25 seconds.
const MOST_MOVES: usize = 9;
/// Ordinary moves make up this many.
const FEWEST_MOVES: usize = 4;

/// Why a move is worth showing, from the best reason to none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Interest {
    /// It decided first place, or ended the game.
    Decisive,
    TurningPoint,
    /// With the steps that the victims lost.
    Capture(Reverse<u32>),
    Home,
    Ordinary,
}

/// One frame, before it is drawn.
pub struct PlannedFrame {
    pub state: State,
    pub outcome: Option<Outcome>,
    pub focus: Focus,
    pub delay: u16,
}

impl PlannedFrame {
    const fn still(state: State, delay: u16) -> Self {
        Self {
            state,
            outcome: None,
            focus: Focus::Nothing,
            delay,
        }
    }
}

pub fn gif(
    painter: &Painter,
    film: &Film<'_>,
    turning_steps: &[usize],
    size_limit: usize,
) -> Result<Vec<u8>, Error> {
    let frames = plan(film.game, turning_steps);
    let mut writer = GifWriter::new(film.theme)?;
    for (number, frame) in (1..).zip(&frames) {
        let outcomes = frame.outcome.into_iter().collect();
        let scene = film.scene(frame.state, outcomes, number == frames.len());
        let layout = painter.lay_out(&scene, frame.focus);
        writer.add(painter.frame(&layout), frame.delay)?;
        if writer.bytes() > size_limit {
            return Err(Error::TooLarge(size_limit));
        }
    }
    writer.finish()
}

pub fn plan(game: &Game, turning_steps: &[usize]) -> Vec<PlannedFrame> {
    let (outcomes, mut states): (Vec<_>, Vec<_>) = game.history().unzip();
    // The event that makes step `n` is `outcomes[n - 1]`, and it leads to `states[n]`.
    states.insert(0, *game.opening());
    let skip = |from: usize, to: usize| {
        let count = SKIP_FRAMES.min((to - from) / 2);
        let states = &states;
        (1..=count).map(move |part| {
            PlannedFrame::still(states[from + (to - from) * part / (count + 1)], SKIP)
        })
    };

    let mut frames = vec![PlannedFrame::still(states[0], OPENING)];
    let mut shown = 0;
    for (step, played) in best_moves(&outcomes, &states, turning_steps) {
        frames.extend(skip(shown, step - 1));
        let on_the_way = played.path().take_while(|&reached| reached != played.to);
        frames.extend(on_the_way.map(|reached| PlannedFrame {
            focus: Focus::Move { played, reached },
            ..PlannedFrame::still(
                states[step - 1],
                if reached == played.from { ROLL } else { STEP },
            )
        }));
        frames.push(PlannedFrame {
            outcome: Some(outcomes[step - 1]),
            ..PlannedFrame::still(states[step], LANDING)
        });
        shown = step;
    }
    frames.extend(skip(shown, game.step()));
    let so_far = frames.iter().map(|frame| frame.delay).sum();
    frames.push(PlannedFrame::still(
        *game.state(),
        RESULT.max(SHORTEST.saturating_sub(so_far)),
    ));
    frames
}

/// The moves to show and their steps, in the order of play.
fn best_moves(
    outcomes: &[Outcome],
    states: &[State],
    turning_steps: &[usize],
) -> Vec<(usize, Move)> {
    let mut moves = Vec::new();
    for (step, outcome) in (1..).zip(outcomes) {
        if let Outcome::Moved { played, .. } = *outcome {
            let is_turning_point = turning_steps.contains(&step);
            moves.push((
                interest(played, &states[step - 1], &states[step], is_turning_point),
                step,
                played,
            ));
        }
    }
    moves.sort_by_key(|&(interest, step, _)| (interest, Reverse(step)));
    let notable = moves.partition_point(|&(interest, ..)| interest < Interest::Ordinary);
    moves.truncate(notable.clamp(FEWEST_MOVES, MOST_MOVES));
    moves.sort_by_key(|&(_, step, _)| step);
    moves
        .into_iter()
        .map(|(_, step, played)| (step, played))
        .collect()
}

fn interest(played: Move, before: &State, after: &State, is_turning_point: bool) -> Interest {
    let lost = |(colour, piece)| {
        Progress::BASE.to_go() - before.position().progress(colour, piece).to_go()
    };
    if after.is_over() || after.has_winner() != before.has_winner() {
        Interest::Decisive
    } else if is_turning_point {
        Interest::TurningPoint
    } else if played.is_capture() {
        Interest::Capture(Reverse(played.captures().map(lost).sum()))
    } else if played.to == Progress::HOME {
        Interest::Home
    } else {
        Interest::Ordinary
    }
}
