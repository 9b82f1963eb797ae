//! The picture accounts for all that has happened since its reader was last asked.

use super::layout::{shown, sprites, square};
use super::*;
use crate::game::rules::Colour::{Green, Red, Yellow};
use crate::game::rules::{Arms, Colour, Piece, Progress};
use crate::picture::art::{Sprite, Weight};
use crate::picture::drawing::Edges;
use crate::picture::geometry::{CELL, Point};
use crate::picture::layout::{Focus, Layout, SPARK};
use crate::picture::paint::Hue;
use crate::picture::stamp::{Area, Scale};

fn distance(one: Point, other: Point) -> i32 {
    (one - other).x.abs().max((one - other).y.abs())
}

/// Where a trail shows that a piece was.
fn touched(scene: &Scene, colour: Colour, piece: Piece, at: Progress) -> Point {
    match at {
        Progress::BASE => plan_of(scene).base(colour).door,
        _ => plan_of(scene).place(colour, piece, at).unwrap(),
    }
}

fn has_line(layout: &Layout, colour: Colour, from: Point, to: Point) -> bool {
    layout.iter().any(|&(sprite, start)| {
        matches!(sprite, Sprite::TrailCore(own, step) if own == colour
            && distance(start, from) < CELL * 3 / 5
            && distance(start + step.to, to) < CELL * 3 / 5)
    })
}

/// Each move, and whether it is new enough for a line.
fn moves_and_lines(scene: &Scene) -> impl Iterator<Item = (Move, bool)> {
    let steps = |played: Move| played.path().count() - 1;
    let mut to_come: usize = moves(scene).map(steps).sum();
    moves(scene).map(move |played| {
        let has_line = to_come <= plan_of(scene).most_trail_steps;
        to_come -= steps(played);
        (played, has_line)
    })
}

#[test]
fn the_games_have_long_waits_pairs_and_pieces_that_come_back() {
    let comes_back = |scene: &Scene| {
        let mut victims = moves(scene).flat_map(Move::captures);
        let position = scene.state.position();
        victims.any(|(colour, piece)| {
            Arms::Four
                .square(colour, position.progress(colour, piece))
                .is_some()
        })
    };
    assert!(PROMPTS.iter().any(comes_back));
    assert!(PROMPTS.iter().any(|scene| moves(scene).count() > 30));
    assert!(
        PROMPTS
            .iter()
            .flat_map(moves)
            .any(|one| one.partner.is_some())
    );
}

#[test]
fn every_step_has_a_line_and_every_piece_that_moved_has_an_arrow() {
    for (number, scene) in PROMPTS.iter().enumerate() {
        let layout = PAINTER.lay_out(scene, Focus::Turn);
        for (played, is_lined) in moves_and_lines(scene) {
            let colour = played.colour;
            for piece in played.pieces() {
                let way: Vec<_> = played
                    .path()
                    .map(|at| touched(scene, colour, piece, at))
                    .collect();
                let is_drawn = |ends: &[Point]| has_line(&layout, colour, ends[0], ends[1]);
                assert!(
                    !is_lined || way.windows(2).all(is_drawn),
                    "prompt {number}: {played:?}"
                );
                let now = scene.state.position().progress(colour, piece);
                let points_at_it = |&(sprite, place): &(Sprite, Point)| {
                    matches!(sprite, Sprite::TrailArrow(own, _) if own == colour)
                        && distance(place, touched(scene, colour, piece, now)) <= CELL + CELL / 4
                };
                let is_shown = now == Progress::BASE || layout.iter().any(points_at_it);
                assert!(is_shown, "prompt {number}: {played:?}");
            }
        }
    }
}

#[test]
fn every_capture_flashes_on_its_square_and_on_the_victims_slot() {
    for (number, scene) in PROMPTS.iter().enumerate() {
        let bursts = shown!(scene, Sprite::Burst(_));
        let mut expected = Vec::new();
        for (played, is_lined) in moves_and_lines(scene) {
            for (colour, piece) in played.captures() {
                let slot = plan_of(scene).base(colour).slots[piece.index()];
                if is_lined {
                    expected.extend([slot, touched(scene, played.colour, played.piece, played.to)]);
                } else {
                    expected.push(slot + SPARK);
                }
            }
        }
        let is_drawn = |place: &Point| bursts.iter().any(|burst| burst.1 == *place);
        assert!(expected.iter().all(is_drawn), "prompt {number}");
        assert!(bursts.iter().all(|burst| expected.contains(&burst.1)));
    }
}

#[test]
fn every_roll_of_a_waiting_seat_is_shown_or_counted() {
    for (number, scene) in PROMPTS.iter().enumerate() {
        let layout = PAINTER.lay_out(scene, Focus::Turn);
        let waiting = scene.state.playing().iter();
        for colour in waiting.filter(|&colour| colour != scene.state.turn()) {
            let rolled = scene.outcomes.iter().filter(|outcome| {
                matches!(**outcome, Outcome::Rolled { seat, .. } | Outcome::Passed { seat, .. } if seat == colour)
            });
            let dice = layout.iter().map(|&(sprite, _)| match sprite {
                Sprite::SpentDie(own, ..) | Sprite::LostDie(own, ..) if own == colour => 1,
                Sprite::MoreDice(own, count, _) if own == colour => usize::from(count),
                _ => 0,
            });
            assert_eq!(
                dice.sum::<usize>(),
                rolled.count(),
                "prompt {number}: {colour}"
            );
        }
    }
}

#[test]
fn the_newest_rolls_are_shown_in_order_after_a_count_of_the_rest() {
    let scene = scene(Rules::CLASSIC, "red; green", "1 5 2 4 3 3 4 2 5 1 1 2");
    let dice = sprites(shown!(&scene, Sprite::SpentDie(..) | Sprite::MoreDice(..)));
    let face = |sprite| match sprite {
        Sprite::SpentDie(colour, die, _) => format!("{colour} {die}"),
        Sprite::MoreDice(colour, count, _) => format!("{colour} +{count}"),
        _ => String::new(),
    };
    assert_eq!(
        dice.into_iter().map(face).collect::<Vec<_>>().join(", "),
        "red +4, red 5, red 1, green +2, green 3, green 2, green 1, green 2"
    );
}

#[test]
fn a_pieces_moves_make_one_trail_which_is_bold_for_the_latest_turn() {
    let scene = scene(Rules::CLASSIC, "red 1; green", "2>1 1 6>1 3>1 1");
    assert_eq!(
        shown!(&scene, Sprite::TrailStart(_)),
        [(Sprite::TrailStart(Red), square(1))]
    );
    assert_eq!(shown!(&scene, Sprite::TrailArrow(..)).len(), 1);
    let cores = sprites(shown!(&scene, Sprite::TrailCore(..)));
    let count = |weight| {
        let is_it =
            |core: &&Sprite| matches!(core, Sprite::TrailCore(_, step) if step.weight == weight);
        cores.iter().filter(is_it).count()
    };
    assert_eq!([Weight::Earlier, Weight::Latest].map(count), [2, 9]);
}

#[test]
fn trails_over_the_same_squares_can_all_be_seen_round_every_inner_corner() {
    for corner in [4, 17, 30, 43] {
        let behind = |colour: Colour, by: usize| (corner + 52 - by - 13 * colour.index()) % 52;
        // Each stops short of the one before, so nobody is captured.
        let position = format!(
            "red {}; green {}; yellow {}",
            behind(Red, 0),
            behind(Green, 1),
            behind(Yellow, 2)
        );
        let scene = scene(Rules::CLASSIC, &position, "5>1 5>1 5>1");
        let ends = [corner, corner + 1].map(|number| Scale::Full.pixel(square(number as u8)));
        let (x, y) = ((ends[0].x + ends[1].x) / 2, (ends[0].y + ends[1].y) / 2);
        let lines = shown!(&scene, Sprite::TrailEdge(_) | Sprite::TrailCore(..));
        let area = Area {
            x: x - 20..x + 20,
            y: y - 20..y + 20,
        };
        let canvas = PAINTER.paint(&lines, Scale::Full, Edges::Crisp, area);
        for colour in [Red, Green, Yellow] {
            let is_own = |&&index: &&u8| usize::from(index) == Hue::of(colour).main.index();
            let seen = canvas.pixels().iter().filter(is_own).count();
            assert!(
                seen > 150,
                "{seen} pixels of {colour} after square {corner}"
            );
        }
    }
}
