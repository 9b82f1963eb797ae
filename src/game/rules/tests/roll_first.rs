//! `roll_first`: rolls that pile up, and are then spent in any order.

use super::*;
use Colour::{Green, Red, Yellow};

const ROLL_FIRST: Rules = Rules {
    roll_first: true,
    ..Rules::CLASSIC
};
const BONUSES: Rules = Rules {
    capture_bonus: true,
    home_bonus: true,
    ..ROLL_FIRST
};

fn open(game: &Game) -> String {
    describe(game.state().moves())
}

/// The rolls that the latest event lost.
fn lost(game: &Game) -> Rolls {
    match game.since(0).next_back() {
        Some(Outcome::Passed { lost, .. } | Outcome::Moved { lost, .. }) => lost,
        _ => Rolls::NONE,
    }
}

#[test]
fn after_a_six_the_player_rolls_again_without_moving() {
    let mut game = rolled(ROLL_FIRST, "red 10; green", &[6]);
    assert!(game.state().rolls_on());
    assert_eq!(game.state().unspent(), rolls(&[6]));
    let early = Event::Move(Red, piece(1).into());
    assert_eq!(game.apply(early), Err(Illegal::MustRoll));
}

#[test]
fn a_piece_enters_with_the_six_and_then_must_move_three() {
    let mut game = rolled(ROLL_FIRST, "red; green", &[6, 3]);
    assert_eq!(open(&game), "-1>0");
    spend(&mut game, 1, 6);
    assert_eq!(open(&game), "0>3");
    let another = Event::Roll(Red, die(2));
    assert_eq!(game.apply(another), Err(Illegal::MustMove(die(3))));
    spend(&mut game, 1, 3);
    assert_eq!(game.state().turn(), Green);
}

#[test]
fn the_rolls_are_spent_in_any_order_and_a_spent_six_earns_nothing() {
    let mut game = rolled(ROLL_FIRST, "red 10; green 0", &[6, 3]);
    assert_eq!(open(&game), "10>16 10>13x -1>0");
    spend(&mut game, 1, 3);
    assert_eq!(open(&game), "13>19 -1>0");
    spend(&mut game, 1, 6);
    assert_eq!(game.state().turn(), Green);
}

#[test]
fn a_third_six_loses_every_roll() {
    let game = rolled(ROLL_FIRST, "red 10; green", &[6, 6, 6]);
    assert_eq!(
        (pieces(&game, Red), game.state().turn()),
        ([10, -1, -1, -1], Green)
    );
    assert_eq!(
        (lost(&game), game.state().unspent()),
        (rolls(&[6, 6]), Rolls::NONE)
    );
}

#[test]
fn a_roll_that_has_no_move_is_lost() {
    let mut game = rolled(ROLL_FIRST, "red 53 56 56 56; green", &[6, 2]);
    assert_eq!(open(&game), "53>55");
    spend(&mut game, 1, 2);
    assert_eq!((lost(&game), game.state().turn()), (rolls(&[6]), Green));
}

#[test]
fn a_capture_keeps_the_unspent_rolls_and_its_extra_roll_joins_them() {
    let mut game = rolled(BONUSES, "red 10; green 0", &[6, 6, 3]);
    spend(&mut game, 1, 3);
    assert_eq!((lost(&game), open(&game)), (Rolls::NONE, String::new()));
    assert!(!game.state().rolls_on());
    // The 3 restarted the count of sixes.
    assert_eq!([6, 6, 2].map(|pips| roll(&mut game, pips)), [None; 3]);
    assert_eq!(game.state().unspent(), rolls(&[6, 6, 6, 6, 2]));
    assert!(game.state().must_move());
}

#[test]
fn three_sixes_after_a_capture_lose_the_rolls_from_before_it() {
    let mut game = rolled(BONUSES, "red 7; green 0", &[6, 3]);
    spend(&mut game, 1, 6);
    assert_eq!(
        [6, 6, 6].map(|pips| roll(&mut game, pips))[2],
        Some(Pass::ThirdSix)
    );
    assert_eq!(
        (lost(&game), game.state().turn()),
        (rolls(&[6, 6, 3]), Green)
    );
}

#[test]
fn an_extra_roll_that_has_no_move_leaves_the_others_to_play() {
    let mut game = rolled(BONUSES, "red 53; green", &[6, 3]);
    spend(&mut game, 1, 3);
    assert_eq!(roll(&mut game, 2), None);
    assert_eq!(open(&game), "-1>0");
}

#[test]
fn a_capture_opens_the_column_for_the_next_roll_of_the_same_turn() {
    let locked = ROLL_FIRST.toggled(Switch::CaptureToEnter);
    let mut game = rolled(locked, "red 48 10 56 56; green 0", &[6, 3]);
    assert_eq!(open(&game), "48>2 48>57 10>16 10>13x");
    spend(&mut game, 2, 3);
    assert_eq!(open(&game), "48>54 13>19");
}

#[test]
fn rolls_that_cannot_be_played_are_one_of_three_tries() {
    let tries = ROLL_FIRST.toggled(Switch::ThreeTries);
    let mut game = rolled(tries, "red; yellow 26 26", &[6, 6, 2]);
    assert_eq!(
        (lost(&game), game.state().unspent()),
        (rolls(&[6, 6]), Rolls::NONE)
    );
    for (pips, turn) in [(6, Red), (1, Red), (4, Yellow)] {
        roll(&mut game, pips);
        assert_eq!(game.state().turn(), turn);
    }
}

#[test]
fn a_finished_partner_spends_the_rest_on_the_other_and_a_winner_drops_it() {
    let teams = ROLL_FIRST.toggled(Switch::Teams);
    let text = "red 53 56 56 56; yellow 4 56 56 56; green; blue";
    let mut game = rolled(teams, text, &[6, 3]);
    spend(&mut game, 1, 3);
    assert_eq!(open(&game), "4>10");

    let mut game = rolled(ROLL_FIRST, text, &[6, 3]);
    spend(&mut game, 1, 3);
    assert_eq!((lost(&game), game.state().turn()), (rolls(&[6]), Green));
}

#[test]
fn a_leavers_block_goes_and_a_leavers_rolls_go() {
    let mut game = rolled(
        ROLL_FIRST,
        "red 10 56 56 56; green 0 0; yellow; blue",
        &[6, 2],
    );
    assert_eq!(open(&game), "10>12");
    game.apply(Event::Leave(Green)).unwrap();
    assert_eq!(open(&game), "10>16 10>12");
    game.apply(Event::Leave(Red)).unwrap();
    assert_eq!(
        (game.state().turn(), game.state().unspent()),
        (Yellow, Rolls::NONE)
    );
}

#[test]
fn the_last_turn_under_a_limit_spends_all_its_rolls() {
    let limited = Rules {
        turn_limit: 10,
        ..ROLL_FIRST
    };
    let state = game(limited, "red 10; green")
        .state()
        .with_turns_left(Green, 1);
    let mut game = Game::from(state.unwrap().with_unspent(rolls(&[6, 2])));
    spend(&mut game, 1, 2);
    assert!(!game.is_over());
    spend(&mut game, 1, 6);
    assert_eq!(game.ending(), Some(Ending::TurnLimit));
}

#[test]
fn a_choice_needs_its_die_only_when_several_could_make_it() {
    let mut game = rolled(ROLL_FIRST, "red 10; green", &[6, 3]);
    let with = |number, pips| Choice {
        die: Some(die(pips)),
        ..piece(number).into()
    };
    let state = game.state();
    assert_eq!(
        state.resolve(piece(1).into()),
        Err(Illegal::WhichDie(piece(1)))
    );
    assert_eq!(state.resolve(with(1, 4)), Err(Illegal::NotRolled(die(4))));
    game.apply(Event::Move(Red, piece(2).into())).unwrap();
    assert_eq!(game.events()[2], Event::Move(Red, with(2, 6)));
}

#[test]
fn there_is_nothing_to_decide_when_every_order_ends_alike() {
    for (rules, text, pips, is_forced) in [
        (ROLL_FIRST, "red 10 56 56 56; green", &[6, 6, 3][..], true),
        (ROLL_FIRST, "red 10 56 56 56; green 0", &[6, 3], false), // The 3 could capture.
        (ROLL_FIRST, "red 10 56 56 56; green 6", &[6, 3], true),  // Both orders capture.
        (ROLL_FIRST, "red 10 56 56 56; green 1 1", &[6, 3], true), // The 6 is barred.
        (ROLL_FIRST, "red 10 20 56 56; green", &[6, 3], false),
        (ROLL_FIRST, "red 49 56 56 56; green", &[6, 3], false), // Either roll loses the other.
        (BONUSES, "red 47 56 56 56; green", &[6, 3], true),
        (BONUSES, "red 10 56 56 56; green 6", &[6, 3], true),
        // The 6 enters and the 3 comes home, which may earn a roll while the 6 is unspent.
        (ROLL_FIRST, "red -1 53 56 56; yellow 28 28", &[6, 3], true),
        (BONUSES, "red -1 53 56 56; yellow 28 28", &[6, 3], false),
        (ROLL_FIRST, "red 10 20; green", &[3], false),
    ] {
        let game = rolled(rules, text, pips);
        assert_eq!(game.state().forced().is_some(), is_forced, "{text}");
    }
}
