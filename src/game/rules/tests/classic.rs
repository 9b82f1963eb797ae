//! Each numbered classic rule, and the worked cases.

use Colour::{Blue, Green, Red, Yellow};

use super::*;

fn classic(text: &str) -> Game {
    game(Rules::CLASSIC, text)
}

#[test]
fn two_to_four_players_begin_with_four_pieces_in_base() {
    assert_eq!(
        Game::new(Rules::CLASSIC, first_seats(1), Red),
        Err(Impossible::TooFewSeats(1))
    );
    for count in 2..=4 {
        let game = Game::new(Rules::CLASSIC, first_seats(count), Green).unwrap();
        assert!(
            game.seats()
                .iter()
                .all(|seat| pieces(&game, seat) == [-1; 4])
        );
        assert_eq!(game.state().turn(), Green);
    }
}

#[test]
fn a_six_enters_a_piece_or_moves_one() {
    assert_eq!(options(&classic("red 4; green"), 6), "4>10 -1>0");
}

#[test]
fn any_other_roll_moves_a_piece_in_play_or_ends_the_turn() {
    assert_eq!(options(&classic("red 4; green"), 1), "4>5");
    let mut game = classic("red; blue");
    assert_eq!(roll(&mut game, 5), Some(Pass::InBase));
    assert_eq!(game.state().turn(), Blue);
}

#[test]
fn a_legal_move_must_be_played_and_the_roll_stands() {
    let mut game = classic("red 4 9; green");
    roll(&mut game, 1);
    assert_eq!(
        game.apply(Event::Roll(Red, die(6))),
        Err(Illegal::MustMove(die(1)))
    );
    assert_eq!(
        game.apply(Event::Roll(Green, die(6))),
        Err(Illegal::OutOfTurn(Red))
    );
    assert_eq!(
        (game.step(), game.state().pending_roll()),
        (1, Some(die(1)))
    );
}

#[test]
fn a_six_earns_another_roll_even_unused() {
    assert_eq!(play(&mut classic("red; green"), 6, 1), Red);
    let mut game = classic("red; yellow 26 26");
    assert_eq!(roll(&mut game, 6), Some(Pass::Blocked { by: Yellow }));
    assert_eq!(game.state().turn(), Red);
}

#[test]
fn the_third_six_ends_the_turn_and_the_first_two_stand() {
    let mut game = classic("red; green");
    play(&mut game, 6, 1);
    play(&mut game, 6, 1);
    assert_eq!(roll(&mut game, 6), Some(Pass::ThirdSix));
    assert_eq!(pieces(&game, Red), [6, -1, -1, -1]);
    assert_eq!(
        play(&mut game, 6, 1),
        Green,
        "the count starts again for green"
    );
}

#[test]
fn landing_on_an_opponent_captures_anywhere_and_earns_nothing() {
    let mut game = classic("red 10; green 0");
    assert_eq!(play(&mut game, 3, 1), Green);
    assert_eq!(pieces(&game, Green), [-1; 4]);
    assert_eq!((game.tally(Red).captures, game.tally(Green).losses), (1, 1));
    assert_eq!(options(&classic("red; yellow 26"), 6), "-1>0x");
    assert_eq!(play(&mut classic("red 53; green"), 3, 1), Green);
}

#[test]
fn a_block_bars_opponents_but_not_its_owner() {
    assert_eq!(options(&classic("red 10 12 12; green"), 2), "10>12 12>14");
    assert_eq!(options(&classic("red 10 12 12; green"), 3), "10>13 12>15");
    assert_eq!(options(&classic("red 10 10; green 0 0"), 3), "");
    let mut game = classic("red 12 12; green");
    play(&mut game, 2, 2);
    assert_eq!(
        pieces(&game, Red),
        [12, 14, -1, -1],
        "pieces leave one at a time"
    );
}

#[test]
fn home_needs_the_exact_roll_and_is_final() {
    let mut game = classic("red 54 56 55; green");
    assert_eq!(options(&game, 2), "54>56");
    assert_eq!(roll(&mut game, 5), Some(Pass::TooHigh { needs: 2 }));
    assert_eq!(game.state().turn(), Green);
}

#[test]
fn the_others_play_on_until_one_is_left() {
    let mut game = classic("red 50 56 56 56; green; blue 55 56 56 56");
    assert_eq!(
        play(&mut game, 6, 1),
        Green,
        "a finisher's six earns nothing"
    );
    assert_eq!((game.places(), game.is_over()), (vec![Red], false));
    roll(&mut game, 2);
    play(&mut game, 1, 1);
    assert_eq!(
        (game.places(), game.is_over()),
        (vec![Red, Blue, Green], true)
    );
}

#[test]
fn a_leaver_takes_the_last_free_place_and_their_pieces_go() {
    let mut game = classic("red 3; green 5; yellow; blue");
    roll(&mut game, 2);
    game.apply(Event::Leave(Red)).unwrap();
    assert_eq!(
        (game.state().turn(), game.state().pending_roll()),
        (Green, None)
    );
    assert_eq!(game.state().position().pieces(Red), [Progress::OFF; 4]);
    assert_eq!(game.apply(Event::Leave(Red)), Err(Illegal::NotPlaying(Red)));
    game.apply(Event::Leave(Blue)).unwrap();
    game.apply(Event::Leave(Green)).unwrap();
    assert_eq!(game.places(), [Yellow, Green, Blue, Red]);
}

#[test]
fn a_leaver_s_block_no_longer_limits_a_roll_already_made() {
    let mut game = classic("red 10 20; green 0 0; yellow");
    roll(&mut game, 4);
    assert_eq!(game.state().moves().iter().count(), 1);
    game.apply(Event::Leave(Green)).unwrap();
    assert_eq!(game.state().moves().iter().count(), 2);
}

#[test]
fn the_worked_cases_hold() {
    for (position, pips, expected) in [
        ("red 10; green 0 0", 2, "10>12"),
        ("red 10; green 0 0", 3, ""),
        ("red 10; green 0 0", 4, ""),
        ("red 10; green 0 0", 5, ""),
        ("red 10; green 0 0", 6, "-1>0"),
        ("red 10; green 0", 3, "10>13x"),
        ("red; yellow 26 26", 6, ""),
        ("red 49; yellow 25 25", 4, "49>53"),
        ("red 53; green", 3, "53>56"),
        ("red 53; green", 4, ""),
    ] {
        assert_eq!(
            options(&classic(position), pips),
            expected,
            "{position}, rolling {pips}"
        );
    }
}

#[test]
fn a_pair_is_one_choice_and_either_piece_may_make_it() {
    let moves = classic("red 7 7; green")
        .state()
        .position()
        .moves(Red, die(2));
    assert_eq!((moves.iter().count(), moves.distinct().count()), (2, 1));
    assert_eq!(moves.forced().map(|only| only.piece), Some(piece(1)));
}

#[test]
fn an_impossible_position_cannot_be_built() {
    let why = |text| {
        Position::try_from(setup(Rules::CLASSIC, text))
            .and_then(|position| State::new(position, Red))
            .unwrap_err()
    };
    assert_eq!(
        why("red 13; green 0"),
        Impossible::SharedSquare(Red, Green, 13)
    );
    assert_eq!(why("red 57; green"), Impossible::BehindStart(Red));
    assert_eq!(why("green; blue"), Impossible::NotSeated(Red));
    assert_eq!(
        why("red 56 56 56 56; green; blue"),
        Impossible::Finished(Red)
    );
    assert_eq!(why("red; green 56 56 56 56"), Impossible::Over);
}
