//! What a scene puts on the board, and where.

use std::collections::HashSet;
use std::iter;

use super::*;
use crate::game::rules::Colour::{Blue, Green, Red, Yellow};
use crate::game::rules::{Arms, Colour, Colours, Mode, Piece, Progress};
use crate::picture::art::{Mover, Sprite};
use crate::picture::geometry::{self, Point};
use crate::picture::layout::Focus;

/// The sprites of a scene that match a pattern, with their places.
macro_rules! shown {
    ($scene:expr, $pattern:pat) => {{
        let mut layout = PAINTER.lay_out($scene, Focus::Turn);
        layout.retain(|(sprite, _)| matches!(sprite, $pattern));
        layout
    }};
}
pub(super) use shown;

/// A square of the square board's ring.
pub fn square(number: u8) -> Point {
    four().square(Arms::Four.squares().cycle().nth(number.into()).unwrap())
}

pub fn sprites(layout: Vec<(Sprite, Point)>) -> Vec<Sprite> {
    layout.into_iter().map(|(sprite, _)| sprite).collect()
}

#[test]
fn the_ring_is_a_chain_of_neighbours_that_leads_into_each_column() {
    for plan in Arms::ALL.map(Plan::of) {
        let arms = plan.arms;
        let mut seen = HashSet::new();
        for colour in arms.colours().iter() {
            let way = iter::successors(Some(Progress::START), |&at| arms.next(at, false));
            let way = way.filter_map(|at| plan.place(colour, piece(1), at));
            let way: Vec<_> = way.take(56).collect();
            for pair in way.windows(2) {
                let (x, y) = (pair[1] - pair[0]).floats();
                assert!((58.0..92.0).contains(&x.hypot(y)), "{colour}: {pair:?}");
            }
            seen.extend(way);
        }
        assert_eq!(seen.len(), 72, "{arms:?}");
    }
}

#[test]
fn only_the_seat_to_act_is_lit_and_has_the_live_die() {
    let waiting = scene(Rules::CLASSIC, "red; green", "3");
    assert_eq!(
        sprites(shown!(
            &waiting,
            Sprite::LitBase { .. } | Sprite::LiveDie(..)
        )),
        [
            Sprite::LitBase {
                arms: Arms::Four,
                colour: Green,
                winner: false
            },
            Sprite::LiveDie(Green, None, 116)
        ]
    );
    let choosing = scene(Rules::CLASSIC, "red 1 9; green", "3");
    let dice = sprites(shown!(
        &choosing,
        Sprite::LiveDie(..) | Sprite::SpentDie(..)
    ));
    assert_eq!(dice, [Sprite::LiveDie(Red, Some(die(3)), 116)]);
}

#[test]
fn a_choice_rings_what_can_move_and_numbers_each_destination() {
    let scene = scene(Rules::CLASSIC, "red 2 2 10 55; green 0", "3");
    let haloes = shown!(&scene, Sprite::Halo(_));
    assert_eq!(
        haloes.iter().map(|halo| halo.1).collect::<Vec<_>>(),
        [square(10), square(2)]
    );
    assert_eq!(
        shown!(&scene, Sprite::Target(..)),
        [
            (
                Sprite::Target(Red, Some(Mover(piece(1), None)), 0),
                square(5)
            ),
            (Sprite::Target(Red, None, 0), square(13))
        ]
    );
    assert_eq!(
        sprites(shown!(&scene, Sprite::Tag(..))),
        [Sprite::Tag(Red, Mover(piece(3), None))]
    );
}

#[test]
fn two_moves_to_one_square_are_numbered_apart() {
    let tags = shown!(
        &scene(Mode::Master.rules(), "red 46; green", "6"),
        Sprite::Tag(..)
    );
    assert_eq!(tags.len(), 2);
    assert_ne!(tags[0].1, tags[1].1);
}

#[test]
fn a_wall_stands_only_where_a_pair_bars_the_way() {
    let walls = |rules| {
        shown!(&scene(rules, "red 8 8 52 52; green", ""), Sprite::Wall(..))
            .into_iter()
            .map(|(_, place)| place)
            .collect::<Vec<_>>()
    };
    assert_eq!(walls(Rules::CLASSIC), [square(8)]);
    assert_eq!(walls(Mode::Modern.rules()), []);
    assert_eq!(
        walls(Rules {
            blocks: false,
            ..Rules::CLASSIC
        }),
        []
    );
}

#[test]
fn a_lock_stays_on_a_column_until_its_colour_captures() {
    let locks = |rules| shown!(&scene(rules, "red 11; green 1", "3>1"), Sprite::Lock);
    assert_eq!(
        locks(Mode::Master.rules()),
        [(Sprite::Lock, four().column(Green, 0))]
    );
    assert_eq!(locks(Rules::CLASSIC), []);
}

#[test]
fn a_leaver_has_a_grey_side_no_pieces_and_the_last_place() {
    let mut game = game(Rules::CLASSIC, "red; green 5; blue");
    game.apply(Event::Leave(Green)).unwrap();
    let scene = scene_at(&game, 1, 1);
    let playing = Colours::NONE.with(Red).with(Blue);
    assert_eq!(
        sprites(shown!(
            &scene,
            Sprite::Board { .. } | Sprite::Piece(Green, ..) | Sprite::Medal(..)
        )),
        [
            Sprite::Board {
                arms: Arms::Four,
                playing,
                stars: false,
                grain: false
            },
            Sprite::Medal(3, 100)
        ]
    );
}

#[test]
fn a_seat_is_marked_while_the_computer_plays_it_or_once_its_person_has_left() {
    let marks = |scene: &Scene| {
        let owner = |place: Point| {
            let is_on = |&colour: &Colour| {
                geometry::overlap((place, Point::default()), four().base(colour).name).is_some()
            };
            Arms::Four.colours().iter().find(is_on).unwrap()
        };
        let marks = shown!(scene, Sprite::Robot(100) | Sprite::Exit(100)).into_iter();
        marks
            .map(|(mark, place)| (mark, owner(place)))
            .collect::<Vec<_>>()
    };
    for (teams, leaver) in [(false, Sprite::Exit(100)), (true, Sprite::Robot(100))] {
        let rules = Rules {
            teams,
            ..Rules::CLASSIC
        };
        let mut game = game(rules, "red; green 5; yellow; blue");
        assert_eq!(marks(&scene_at(&game, 0, 0)), []);
        game.apply(Event::Leave(Green)).unwrap();
        let mut scene = scene_at(&game, 1, 0);
        // Until the computer is said to play a team's seat, somebody else has taken it over.
        assert_eq!(marks(&scene).is_empty(), teams);
        let replayed = film(&game).scene(scene.state, Vec::new(), false);
        scene.computer_plays = replayed.computer_plays.with(Blue);
        assert_eq!(marks(&scene), [(leaver, Green), (Sprite::Robot(100), Blue)]);
    }
}

#[test]
fn both_winning_partners_get_the_trophy() {
    let teams = Rules {
        teams: true,
        ..Rules::CLASSIC
    };
    let scene = scene(
        teams,
        "red 55 56 56 56; green; yellow 56 56 56 56; blue",
        "1>1",
    );
    assert_eq!(
        shown!(&scene, Sprite::Trophy(100)),
        [Red, Yellow].map(|colour| (Sprite::Trophy(100), four().base(colour).stage))
    );
    assert_eq!(shown!(&scene, Sprite::Partners(_)).len(), 4);
    assert_eq!(shown!(&scene, Sprite::Tick(..)).len(), 2 * Piece::ALL.len());
    assert!(!shown!(&scene, Sprite::Confetti(..)).is_empty());
}

#[test]
fn a_game_stopped_without_a_winner_shows_no_turn_choice_or_prize() {
    let stopped = Scene {
        over: true,
        ..scene(Rules::CLASSIC, "red 1 9; green", "3")
    };
    let live = shown!(
        &stopped,
        Sprite::LitBase { .. } | Sprite::LiveDie(..) | Sprite::Halo(_)
    );
    assert_eq!(live, []);
    assert_eq!(
        shown!(&stopped, Sprite::Trophy(100) | Sprite::Confetti(..)),
        []
    );
}

#[test]
fn a_game_that_ends_by_what_is_left_to_go_shows_every_place() {
    let fast = Rules {
        first_home_ends: true,
        ..Rules::CLASSIC
    };
    let scene = scene(
        fast,
        "red 53 56 56 56; green 5; yellow 30 30; blue 20",
        "3>1",
    );
    assert_eq!(
        shown!(&scene, Sprite::Trophy(100) | Sprite::Medal(..)),
        [
            (Sprite::Trophy(100), Red),
            (Sprite::Medal(4, 100), Green),
            (Sprite::Medal(2, 100), Yellow),
            (Sprite::Medal(3, 100), Blue)
        ]
        .map(|(prize, colour)| (prize, four().base(colour).stage))
    );
}

#[test]
fn a_teams_leaver_gets_no_trophy_but_the_seat_keeps_its_die() {
    let teams = Rules {
        teams: true,
        ..Rules::CLASSIC
    };
    let mut game = game(teams, "red 53 56 56 56; green; yellow 56 56 56 56; blue");
    game.apply(Event::Leave(Red)).unwrap();
    game.apply(Event::Roll(Red, die(3))).unwrap();
    assert_eq!(
        shown!(&scene_at(&game, 2, 0), Sprite::LiveDie(Red, ..)).len(),
        1
    );
    game.apply(Event::Move(Red, piece(1).into())).unwrap();
    assert_eq!(
        sprites(shown!(
            &scene_at(&game, 3, 0),
            Sprite::Trophy(100) | Sprite::Medal(..)
        )),
        [
            Sprite::Medal(4, 100),
            Sprite::Medal(2, 100),
            Sprite::Trophy(100),
            Sprite::Medal(2, 100)
        ]
    );
}
