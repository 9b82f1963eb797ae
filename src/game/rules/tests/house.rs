//! Each house rule.

use Colour::{Blue, Green, Red, Yellow};

use super::*;

fn with(switch: Switch, text: &str) -> Game {
    game(Rules::CLASSIC.toggled(switch), text)
}

#[test]
fn nothing_captures_or_blocks_on_a_star() {
    let stars: Vec<_> = (0..52)
        .filter(|&number| Arms::Four.is_starred(Square(number)))
        .collect();
    assert_eq!(stars, [0, 8, 13, 21, 26, 34, 39, 47]);
    let game = with(Switch::SafeSquares, "red 10; green 0 0 1");
    assert_eq!([3, 4].map(|pips| options(&game, pips)), ["10>13", "10>14x"]);
}

#[test]
fn without_blocks_a_whole_stack_is_captured() {
    let game = with(Switch::Blocks, "red 10; green 0 0");
    assert_eq!(
        [3, 4].map(|pips| options(&game, pips)),
        ["10>13xx", "10>14"]
    );
}

#[test]
fn a_bonus_is_one_roll_and_resets_the_sixes() {
    assert_eq!(
        play(&mut with(Switch::HomeBonus, "red 53; green"), 3, 1),
        Red
    );
    let mut game = with(Switch::CaptureBonus, "red 1; green 0 2");
    let turns = [6, 6, 2, 6, 6, 1].map(|pips| play(&mut game, pips, 1));
    assert_eq!(turns, [Red, Red, Red, Red, Red, Green]);
}

#[test]
fn a_one_can_enter_but_earns_no_roll() {
    assert_eq!(
        play(&mut with(Switch::EnterOnOne, "red; green"), 1, 1),
        Green
    );
}

#[test]
fn three_tries_need_every_piece_in_base_or_home_and_do_not_count_sixes() {
    let mut game = with(Switch::ThreeTries, "red 56; yellow 26 26");
    for pips in [2, 6, 3, 4] {
        assert_eq!(game.state().turn(), Red);
        roll(&mut game, pips);
    }
    assert_eq!(game.state().turn(), Yellow);
    let mut game = with(Switch::ThreeTries, "red 55; yellow");
    roll(&mut game, 2);
    assert_eq!(game.state().turn(), Yellow);
}

#[test]
fn a_locked_colour_goes_round_again() {
    let game = with(Switch::CaptureToEnter, "red 49; green");
    assert_eq!(
        [2, 3, 5].map(|pips| options(&game, pips)),
        ["49>57", "49>0", "49>2"]
    );
    let lap = game
        .state()
        .position()
        .try_move(Red, piece(1), None, die(4))
        .unwrap();
    assert_eq!(
        lap.path().map(Progress::value).collect::<Vec<_>>(),
        [49, 50, 57, 0, 1]
    );
    assert_eq!(
        options(&with(Switch::CaptureToEnter, "red 49; yellow 25 25"), 4),
        ""
    );
}

#[test]
fn the_lock_lifts_after_a_capture_or_with_nobody_to_capture() {
    let mut game = with(Switch::CaptureToEnter, "red 49 50; yellow 25");
    play(&mut game, 2, 1);
    assert_eq!(options(&game, 3), "57>2 50>53");
    assert_eq!(
        options(
            &with(Switch::CaptureToEnter, "red 49; green 51 52 56 56"),
            3
        ),
        "49>52"
    );
}

#[test]
fn partners_share_squares_and_block_together() {
    assert_eq!(
        options(&with(Switch::Teams, "red 25; green; yellow 0 0; blue"), 1),
        "25>26"
    );
    assert_eq!(
        options(&with(Switch::Teams, "red 10; green 0; yellow; blue 26"), 4),
        ""
    );
}

#[test]
fn a_partner_s_capture_lifts_both_locks() {
    let rules = Rules {
        teams: true,
        capture_to_enter: true,
        ..Rules::CLASSIC
    };
    let mut game = game(rules, "red 10; green 0; yellow; blue");
    play(&mut game, 3, 1);
    assert_eq!(
        [Red, Green, Yellow, Blue].map(|colour| game.state().position().is_locked(colour)),
        [false, true, false, true]
    );
}

#[test]
fn a_finished_partner_moves_the_other_s_pieces_and_eight_home_win() {
    let mut game = with(
        Switch::Teams,
        "red 50 56 56 56; green; yellow 55 56 56 56; blue",
    );
    assert_eq!(play(&mut game, 6, 1), Red);
    assert!(game.places().is_empty());
    play(&mut game, 1, 1);
    assert_eq!(game.places(), [Red, Yellow, Green, Blue]);
}

#[test]
fn a_team_leaver_s_pieces_stay() {
    let mut game = with(Switch::Teams, "red 5; green; yellow; blue");
    game.apply(Event::Leave(Red)).unwrap();
    assert_eq!(play(&mut game, 2, 1), Green);
}

#[test]
fn the_lowest_numbers_start_out() {
    let game = Game::new(
        Rules {
            start_out: 2,
            ..Rules::CLASSIC
        },
        first_seats(2),
        Red,
    )
    .unwrap();
    assert_eq!(pieces(&game, Green), [0, 0, -1, -1]);
}

#[test]
fn fewer_pieces_can_finish_a_player_and_the_rest_go() {
    let mut game = game(Mode::Quick.rules(), "red 55 56 20; green; blue");
    assert_eq!(play(&mut game, 1, 1), Green);
    assert_eq!(game.state().position().pieces(Red)[2..], [Progress::OFF; 2]);
    assert_eq!(game.places(), [Red]);
}

#[test]
fn an_impossible_mix_is_refused() {
    assert_eq!(
        Mode::Quick.rules().toggled(Switch::Teams).checked(),
        Err(RulesError::TeamsNeedAllPieces)
    );
    assert_eq!(
        Rules {
            start_out: 5,
            ..Rules::CLASSIC
        }
        .checked(),
        Err(RulesError::StartOut(5))
    );
    assert_eq!(
        Rules {
            pieces_to_win: 0,
            ..Rules::CLASSIC
        }
        .checked(),
        Err(RulesError::PiecesToWin(0))
    );
}

#[test]
fn json_holds_only_what_differs_from_classic() {
    assert_eq!(serde_json::to_string(&Rules::CLASSIC).unwrap(), "{}");
    let rules = Rules {
        blocks: false,
        start_out: 1,
        ..Rules::CLASSIC
    };
    assert_eq!(
        serde_json::to_string(&rules).unwrap(),
        r#"{"blocks":false,"start_out":1}"#
    );
}
