//! What is harder on the board with six arms: slanted squares, small bases and more pieces.

use super::layout::shown;
use super::numbers::assert_readable;
use super::pixels::{assert_reference, plain_redraw};
use super::*;
use crate::game::rules::{Colour, Mode};
use crate::picture::art::Sprite;
use crate::picture::drawing::Edges;
use crate::picture::geometry::{SIDE, Size};
use crate::picture::layout::Focus;
use crate::picture::stamp::{Area, Scale};

/// A round with a capture, a pair and a choice.
pub fn round() -> Scene {
    let position = "red 0 19 -1 56; green 3 3 28 -1; yellow 14 -1 -1 54; blue 2 33 56 56; \
        purple 7 31 -1 -1; orange 1 41 -1 56";
    let turns = "2>1 4>3 6>1 2>1 5>2 3>1 4>1 3";
    scene(six(Mode::Modern.rules()), position, turns)
}

#[test]
fn a_round_and_a_result_look_as_in_the_docs() {
    let board = PAINTER.board_png(&round());
    assert!(*decode(&board) == plain_redraw(&round()));
    assert_reference("docs/images/six-arms.png", &board);
    let game = sample(six(Mode::Quick.rules()), 5, 2).replay().unwrap();
    let result = PAINTER.board_png(&scene_at(&game, game.step(), 2));
    assert_reference("docs/images/six-arms-result.png", &result);
}

/// Every colour's first pieces on its start and the squares after, as many on each as given.
fn crowd(counts: &[usize], first: usize) -> String {
    let each = (first..).zip(counts);
    let pieces: String = each
        .map(|(at, &count)| format!("{at} ").repeat(count))
        .collect();
    Colour::ALL
        .map(|colour| format!("{colour} {pieces}"))
        .join(";")
}

#[test]
fn no_number_is_covered_on_any_two_squares_that_adjoin_or_at_home() {
    for counts in [[2, 2], [3, 1], [1, 3], [1, 1]] {
        // Each arm has nine squares, and 52 turns into the column.
        for first in (0..9).chain(52..55) {
            assert_readable(&scene(six(Rules::CLASSIC), &crowd(&counts, first), "1"));
        }
    }
    for counts in [[1, 3], [0, 0]] {
        assert_readable(&scene(six(Rules::CLASSIC), &crowd(&counts, 55), "6"));
    }
}

#[test]
fn all_24_pieces_can_be_read_on_any_star_and_up_to_six_are_ten_pixels_high_on_a_phone() {
    let arms = Arms::Six;
    for star in arms.squares().filter(|&square| arms.is_starred(square)) {
        for count in [2, 3, 5, 6, 7, 13, 24] {
            let on_the_star = |colour: Colour| {
                let progress = arms.distance(arms.start(colour), star);
                let own = (count + 5 - colour.index()) / 6;
                format!("{colour} {}", format!("{progress} ").repeat(own))
            };
            let position = Colour::ALL.map(on_the_star).join(";");
            let scene = scene(six(Mode::Modern.rules()), &position, "");
            assert_readable(&scene);
            let numbers = shown!(&scene, _)
                .into_iter()
                .map(|(sprite, _)| match sprite {
                    Sprite::Piece(_, _, size) => {
                        assert!((size.number_size().y * 350 + SIDE / 2) / SIDE >= 10);
                        1
                    }
                    Sprite::Roster(_, present) if count > 6 => {
                        present.iter().filter(|&&is| is).count()
                    }
                    _ => 0,
                });
            assert_eq!(numbers.sum::<usize>(), 24);
        }
    }
}

#[test]
fn nothing_covers_a_name_and_fifteen_letters_are_nearly_ten_pixels_high_on_a_phone() {
    let names = PerColour::from_fn(|_| Some(name("Computer (hard)")));
    let games = PROMPTS.iter().filter(|it| plan_of(it).arms == Arms::Six);
    for scene in games.step_by(12) {
        let names = names.clone();
        let scene = Scene {
            names,
            ..scene.clone()
        };
        let layout = PAINTER.lay_out(&scene, Focus::Turn);
        let last_letter = layout
            .iter()
            .rposition(|it| matches!(it.0, Sprite::Glyph { .. }));
        let up_to_the_names = layout[..=last_letter.unwrap()].to_vec();
        for (sprite, _) in shown!(&scene, Sprite::Glyph { .. }) {
            assert!(matches!(sprite, Sprite::Glyph { size: 26.., .. }));
        }
        for colour in Colour::ALL {
            let (middle, room) = plan_of(&scene).base(colour).name;
            let middle = Scale::Full.pixel(middle);
            let letters = Area {
                x: middle.x - room.x / 2..middle.x + room.x / 2,
                y: middle.y - 13..middle.y + 13,
            };
            let [bare, whole] = [&up_to_the_names, &layout]
                .map(|sprites| PAINTER.paint(sprites, Scale::Full, Edges::Hard, letters.clone()));
            let pixels = bare.pixels().iter().zip(whole.pixels());
            let covered = pixels.filter(|(one, other)| one != other).count();
            assert!(
                covered < 60,
                "{covered} pixels of {colour}: {:?}",
                scene.state
            );
        }
    }
}

#[test]
fn a_name_has_its_shape_beside_it_unless_it_needs_the_room() {
    let mut scene = round();
    scene.names = PerColour::from_fn(|_| Some(name("Ben")));
    scene.names[Colour::Green] = Some(name("Muhammad Abdullah"));
    let emblems = shown!(&scene, Sprite::Emblem(_));
    assert_eq!(emblems.len(), 5);
    assert!(
        emblems
            .iter()
            .all(|it| it.0 != Sprite::Emblem(Colour::Green))
    );
}

#[test]
fn pieces_wait_clear_of_the_dice() {
    let plan = Plan::of(Arms::Six);
    for base in Colour::ALL.map(|colour| plan.base(colour)) {
        let piece = if base.waiting == Size::Tight { 50 } else { 66 };
        let tray = base.past_rolls[0];
        for (count, &width) in (1..).zip(tray.widths) {
            let dice = (tray.middle, geometry::point(count * (width + 4), width));
            let hides = |&slot| geometry::overlap(dice, (slot, geometry::point(piece, piece)));
            assert_eq!(base.slots.iter().find_map(hides), None);
        }
    }
}

#[test]
fn no_board_is_over_45_kb_however_long_its_player_has_waited() {
    let mut scenes = prompts(six(Mode::Modern.rules()), 9);
    scenes.sort_by_key(|scene| std::cmp::Reverse(moves(scene).count()));
    for scene in &scenes[..25] {
        assert!(PAINTER.board_png(scene).len() <= 45_000);
    }
}
