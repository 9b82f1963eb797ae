//! Highlights are short, and show the moves that mattered.

use strum::IntoEnumIterator;

use super::layout::square;
use super::replay::{assert_ends_on_the_result, play, short_game};
use super::*;
use crate::game::rules::{Colour, Mode};
use crate::picture::art::Sprite;
use crate::picture::highlights::{gif, plan};
use crate::picture::layout::Focus;

/// The steps of the moves that are shown.
fn shown_steps(game: &Game, turning_steps: &[usize]) -> Vec<usize> {
    let history: Vec<_> = game.history().collect();
    let landings = plan(game, turning_steps)
        .into_iter()
        .filter_map(|frame| Some((frame.outcome?, frame.state)));
    landings
        .map(|landing| 1 + history.iter().position(|&event| event == landing).unwrap())
        .collect()
}

#[test]
fn any_game_takes_from_10_to_25_seconds() {
    let mut stopped = game(Rules::CLASSIC, "red; green");
    stopped.apply(Event::Stop).unwrap();
    let whole = Mode::iter().flat_map(|mode| {
        (2..=4).map(move |seats| sample(mode.rules(), seats, 3).replay().unwrap())
    });
    for game in whole.chain([stopped, short_game()]) {
        let hundredths: u16 = plan(&game, &[]).iter().map(|frame| frame.delay).sum();
        assert!((1_000..=2_500).contains(&hundredths), "{hundredths}");
    }
}

#[test]
fn the_win_the_last_move_and_the_turning_points_are_shown_and_the_rest_are_captures() {
    let game = sample(Rules::CLASSIC, 4, 1).replay().unwrap();
    let step_of = |is_it: fn(&(Outcome, State)) -> bool| {
        1 + game.history().position(|event| is_it(&event)).unwrap()
    };
    let first_move = step_of(|(outcome, _)| matches!(outcome, Outcome::Moved { .. }));
    let win = step_of(|(_, state)| state.has_winner());
    let outcomes: Vec<_> = game.history().map(|(outcome, _)| outcome).collect();
    let (captures, others): (Vec<_>, Vec<_>) = shown_steps(&game, &[first_move])
        .into_iter()
        .partition(|step| matches!(outcomes[step - 1], Outcome::Moved { played, .. } if played.is_capture()));
    assert_eq!(others, [first_move, win, game.step()]);
    assert_eq!(captures.len(), 6);
}

#[test]
fn a_piece_is_seen_once_on_each_square_of_its_way() {
    let game = played(Rules::CLASSIC, "red 10; green 0", "3>1");
    let places: Vec<_> = plan(&game, &[])
        .into_iter()
        .filter(|frame| frame.focus != Focus::Nothing)
        .flat_map(|frame| {
            PAINTER.lay_out(
                &Scene {
                    state: frame.state,
                    ..scene_at(&game, 0, 0)
                },
                frame.focus,
            )
        })
        .filter(
            |(sprite, _)| matches!(sprite, Sprite::Piece(Colour::Red, one, _) if *one == piece(1)),
        )
        .map(|(_, place)| place)
        .collect();
    assert_eq!(places, [10, 11, 12].map(square));
}

#[test]
fn the_file_plays_the_plan_ends_on_the_result_and_keeps_to_its_limit() {
    let game = short_game();
    let whole = gif(&PAINTER, &film(&game), &[], usize::MAX).unwrap();
    let (delays, screen) = play(&whole);
    assert!(
        delays
            .into_iter()
            .eq(plan(&game, &[]).iter().map(|frame| frame.delay))
    );
    assert_ends_on_the_result(&game, &screen);
    assert!(matches!(
        gif(&PAINTER, &film(&game), &[], 1_000),
        Err(Error::TooLarge(1_000))
    ));
}
