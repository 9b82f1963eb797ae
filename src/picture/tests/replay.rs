//! Replays, as a GIF decoder plays them.

use super::*;
use crate::picture::layout::Focus;
use crate::picture::replay::{self, CAPTURE, MOVE, OPENING, RESULT};

/// Six moves, of which the second captures and the last wins, and some passes.
pub fn short_game() -> Game {
    played(
        Rules::CLASSIC,
        "red 9; green 56 56 56 46",
        "1>1 3>4 2 2>4 3 1>4 4 2>4 5 2>4",
    )
}

fn gif(game: &Game, size_limit: usize) -> Result<Vec<u8>, Error> {
    replay::gif(&PAINTER, &film(game), size_limit, |_, _| ())
}

/// Each frame's delay, and the screen after the last.
pub fn play(gif: &[u8]) -> (Vec<u16>, Vec<u8>) {
    let mut decoder = gif::Decoder::new(gif).unwrap();
    let side = usize::from(decoder.width());
    let mut delays = Vec::new();
    let mut screen = vec![0; side * side];
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        delays.push(frame.delay);
        for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
            let shown = &mut screen[y * side + usize::from(frame.left)..];
            for (pixel, &new) in shown.iter_mut().zip(row) {
                if Some(new) != frame.transparent {
                    *pixel = new;
                }
            }
        }
    }
    (delays, screen)
}

pub fn assert_ends_on_the_result(game: &Game, screen: &[u8]) {
    let layout = PAINTER.lay_out(&scene_at(game, game.step(), 0), Focus::Nothing);
    assert!(screen == PAINTER.frame(&layout).pixels());
}

#[test]
fn each_move_has_a_frame_with_pauses_on_captures_and_the_result() {
    let game = short_game();
    let mut reports = Vec::new();
    let gif = replay::gif(&PAINTER, &film(&game), usize::MAX, |done, all| {
        reports.push((done, all))
    });
    let (delays, screen) = play(&gif.unwrap());
    assert_eq!(
        delays,
        [OPENING, MOVE, CAPTURE, MOVE, MOVE, MOVE, MOVE, RESULT]
    );
    assert_eq!(reports, (1..=8).map(|done| (done, 8)).collect::<Vec<_>>());
    assert_ends_on_the_result(&game, &screen);
}

#[test]
fn frames_are_thinned_only_when_the_limit_demands_it() {
    let game = short_game();
    let whole = gif(&game, usize::MAX).unwrap();
    assert!(gif(&game, whole.len()).unwrap() == whole);
    let thinned = gif(&game, whole.len() - 1).unwrap();
    let (delays, screen) = play(&thinned);
    assert!(thinned.len() < whole.len() && (3..8).contains(&delays.len()));
    assert_ends_on_the_result(&game, &screen);
}

#[test]
fn a_limit_that_nothing_fits_is_an_error() {
    assert!(matches!(
        gif(&short_game(), 1_000),
        Err(Error::TooLarge(1_000))
    ));
}

#[test]
fn a_game_stopped_at_once_still_has_a_replay() {
    let mut game = game(Rules::CLASSIC, "red; green");
    game.apply(Event::Stop).unwrap();
    assert_eq!(play(&gif(&game, usize::MAX).unwrap()).0, [OPENING, RESULT]);
}
