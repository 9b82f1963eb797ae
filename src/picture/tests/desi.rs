//! Rolls that pile up, and pairs that move as one.

use std::collections::HashSet;

use super::layout::{shown, sprites, square};
use super::pixels::assert_reference;
use super::*;
use crate::game::rules::Colour::{Green, Red};
use crate::game::rules::{Choice, Mode};
use crate::picture::art::{Mover, Sprite};
use crate::picture::highlights::plan;
use crate::picture::layout::Focus;

/// A desi game after these events: `"6 4 1+2/4"` is two rolls, then a pair's move with the 4.
fn desi(position: &str, events: &str) -> Game {
    let mut game = game(Mode::Desi.rules(), position);
    for event in events.split_whitespace() {
        let seat = game.state().turn();
        let number = |text: &str| text.parse().unwrap();
        let event = match event.split_once('/') {
            None => Event::Roll(seat, die(number(event))),
            Some((pieces, pips)) => {
                let mut pieces = pieces.split('+').map(|text| piece(number(text)));
                let choice = Choice {
                    piece: pieces.next().unwrap(),
                    partner: pieces.next(),
                    die: Some(die(number(pips))),
                };
                Event::Move(seat, choice)
            }
        };
        game.apply(event).unwrap();
    }
    game
}

fn whole(game: &Game) -> Scene {
    scene_at(game, game.step(), game.step())
}

/// Red's dice from left to right: `6` is live, `?` is due, `(6)` is spent and `x6` is lost.
fn red_dice(game: &Game, focus: Focus) -> String {
    let layout = PAINTER.lay_out(&whole(game), focus);
    let dice = layout.into_iter().filter_map(|(sprite, _)| match sprite {
        Sprite::LiveDie(Red, Some(die), _) => Some(die.to_string()),
        Sprite::LiveDie(Red, None, _) => Some("?".into()),
        Sprite::SpentDie(Red, die, _) => Some(format!("({die})")),
        Sprite::LostDie(Red, die, _) => Some(format!("x{die}")),
        _ => None,
    });
    dice.collect::<Vec<_>>().join(" ")
}

#[test]
fn the_yard_tells_unspent_spent_and_lost_rolls_apart() {
    for (position, events, expected) in [
        ("red 10 20; green", "6", "6 ?"),
        ("red 10 20; green", "6 6 3", "6 6 3"),
        ("red 10 20; green", "6 3 1/3", "(3) 6"),
        ("red 10 20; green", "6 3 1/3 2/6", "(3) (6)"),
        ("red 10 20; green", "6 6 6", "x6 x6 x6"),
        ("red 53 56 56 56; green 0", "6 2 1/2", "(2) x6"),
        ("red 11 20; green 1", "6 6 3 1/3", "(3) 6 6 ?"),
        ("red 11 20; green 1", "6 6 3 1/3 6 6 2", "(3) 6 6 6 6 2"),
    ] {
        assert_eq!(red_dice(&desi(position, events), Focus::Turn), expected);
    }
}

#[test]
fn a_replay_shows_the_rolls_still_to_be_spent() {
    let game = desi("red 10 20; green", "6 3 1/3");
    assert_eq!(red_dice(&game, Focus::Nothing), "(3) 6");
}

#[test]
fn every_choice_has_a_numbered_destination_and_a_pair_has_both_numbers() {
    let scene = whole(&desi("red 1 1 56 56; green", "6 4"));
    let alone = Mover(piece(1), None);
    let pair = Mover(piece(1), Some(piece(2)));
    let mut targets = shown!(&scene, Sprite::Target(..));
    targets.sort_by_key(|&(_, place)| (place.x, -place.y));
    assert_eq!(
        targets,
        [(pair, 3), (pair, 4), (alone, 5), (alone, 7)]
            .map(|(mover, number)| (Sprite::Target(Red, Some(mover), 0), square(number)))
    );
}

#[test]
fn all_who_can_reach_one_square_are_numbered_apart() {
    let scene = whole(&desi("red 4 4 1 56; green", "6 3"));
    let tags = shown!(&scene, Sprite::Tag(..)).into_iter();
    let offsets = tags.map(|(_, place)| place - square(7));
    let corners: HashSet<_> = offsets
        .filter(|at| at.x.abs().max(at.y.abs()) < 40)
        .collect();
    assert_eq!(corners.len(), 3);
}

#[test]
fn more_than_eight_choices_are_only_ringed() {
    let mut scene = whole(&desi("red 7 7 9 9; green", "6 4"));
    assert_eq!(
        shown!(&scene, Sprite::Target(_, Some(_), _) | Sprite::Tag(..)).len(),
        8
    );
    scene.state = scene.state.with_unspent(scene.state.unspent().with(die(1)));
    assert_eq!(shown!(&scene, Sprite::Target(..) | Sprite::Tag(..)), []);
    assert_eq!(shown!(&scene, Sprite::Halo(_)).len(), 2);
}

#[test]
fn a_pair_leaves_a_double_trail_and_travels_together_in_the_highlights() {
    let game = desi("red 2 2; green", "4 1+2/4");
    assert_eq!(shown!(&whole(&game), Sprite::TrailSplit(_)).len(), 2);
    let alone = whole(&desi("red 2 2; green", "4 1/4"));
    assert_eq!(sprites(shown!(&alone, Sprite::TrailSplit(_))), []);

    let frames = plan(&game, &[]).into_iter();
    let moving: Vec<_> = frames
        .filter(|frame| frame.focus != Focus::Nothing)
        .collect();
    assert_eq!(moving.len(), 2);
    for (frame, number) in moving.iter().zip(2..) {
        let scene = Scene {
            state: frame.state,
            ..scene_at(&game, 0, 0)
        };
        let layout = PAINTER.lay_out(&scene, frame.focus);
        let on_the_square = layout.iter().filter(|&&(sprite, place)| {
            let offset = place - square(number);
            matches!(sprite, Sprite::Piece(Red, ..)) && offset.x.abs().max(offset.y.abs()) < 30
        });
        assert_eq!(on_the_square.count(), 2);
    }
}

#[test]
fn a_desi_round_looks_as_in_the_docs() {
    let position = "red 2 2 16 -1; green 8 -1 -1 30; yellow 3 3 -1 -1; blue 9 -1 -1 -1";
    let game = desi(position, "1 3/1 6 6 6 4 1+2/4 2 1/2 6 4");
    let scene = whole(&game);
    assert_eq!(shown!(&scene, Sprite::LostDie(Green, ..)).len(), 3);
    assert_reference("docs/images/desi.png", &PAINTER.board_png(&scene));
}
