//! Games that end before they are played out, and places by what is left to go.

use super::*;
use Colour::{Blue, Green, Red, Yellow};

const FAST: Rules = Rules {
    first_home_ends: true,
    ..Rules::CLASSIC
};
const LIMITED: Rules = Rules {
    turn_limit: 10,
    ..Rules::CLASSIC
};
const TEAMS: Rules = Rules {
    teams: true,
    ..LIMITED
};

/// That position with red to roll in its last turn, in a game that `first` began.
fn last_round(rules: Rules, text: &str, first: Colour) -> Game {
    game(rules, text)
        .state()
        .with_turns_left(first, 1)
        .unwrap()
        .into()
}

#[test]
fn a_piece_has_62_to_go_from_base_and_57_from_behind_its_start() {
    let game = game(Mode::Master.rules(), "red -1 57 0 53; green 56");
    assert_eq!(game.to_go(Red), 62 + 57 + 56 + 3);
    assert_eq!(game.to_go(Green), 3 * 62);
}

#[test]
fn only_the_pieces_needed_to_win_count_and_partners_add_up() {
    assert_eq!(
        game(Mode::Quick.rules(), "red 3 50 -1 40; green").to_go(Red),
        6 + 16
    );
    let teams = game(TEAMS, "red 56 56 56 50; green; yellow 56 56 56 55; blue");
    assert_eq!(
        [Red, Yellow, Green].map(|seat| teams.to_go(seat)),
        [7, 7, 8 * 62]
    );
}

#[test]
fn the_first_player_home_ends_a_fast_game() {
    let mut game = game(FAST, "red 53 56 56 56; green 5; yellow 30 30; blue 20");
    assert_eq!((game.ending(), game.turns_left()), (None, None));
    play(&mut game, 3, 1);
    assert_eq!(game.ending(), Some(Ending::FirstHome));
    assert_eq!(game.places(), [Red, Yellow, Blue, Green]);
}

#[test]
fn a_fast_team_game_goes_on_until_a_team_is_home() {
    let rules = Rules {
        teams: true,
        ..FAST
    };
    let mut game = game(rules, "red 53 56 56 56; green; yellow 54 56 56 56; blue");
    assert_eq!(play(&mut game, 3, 1), Green);
    roll(&mut game, 1);
    play(&mut game, 2, 1);
    assert_eq!(game.ending(), Some(Ending::PlayedOut));
    assert_eq!(game.places(), [Red, Yellow, Green, Blue]);
}

#[test]
fn every_seat_gets_exactly_its_turns() {
    let mut game = Game::new(LIMITED, first_seats(3), Green).unwrap();
    for left in (1..=10).rev() {
        for seat in [Green, Yellow, Red] {
            assert_eq!((game.state().turn(), game.turns_left()), (seat, Some(left)));
            assert_eq!(game.turns(seat), 11 - left);
            roll(&mut game, 1);
        }
    }
    assert_eq!(
        (game.ending(), game.turns_left()),
        (Some(Ending::TurnLimit), Some(0))
    );
    assert_eq!(
        game.places(),
        [Red, Yellow, Green],
        "the later first turn wins a tie"
    );
    assert_eq!(game.apply(Event::Roll(Green, die(1))), Err(Illegal::Over));
}

#[test]
fn the_last_turn_keeps_its_extra_rolls() {
    let mut game = last_round(LIMITED, "red 0; green 7", Green);
    assert_eq!(play(&mut game, 6, 1), Red);
    assert_eq!((game.ending(), game.standings()), (None, vec![Green, Red]));
    play(&mut game, 2, 1);
    assert_eq!(
        (game.ending(), game.places()),
        (Some(Ending::TurnLimit), vec![Red, Green])
    );
}

#[test]
fn a_tie_goes_to_more_captures_before_the_later_first_turn() {
    for (text, places) in [
        ("red 10; green 0 10", [Red, Green]),
        ("red 10; green -1 10", [Green, Red]),
    ] {
        let mut game = last_round(LIMITED, text, Red);
        play(&mut game, 3, 1);
        play(&mut game, 3, 2);
        assert_eq!(game.to_go(Red), game.to_go(Green));
        assert_eq!(game.places(), places, "{text}");
    }
}

#[test]
fn teams_are_placed_by_their_sum_and_a_tie_goes_to_the_team_that_did_not_begin() {
    for (pips, places) in [
        (2, [Red, Yellow, Green, Blue]),
        (1, [Green, Blue, Red, Yellow]),
    ] {
        let mut game = last_round(TEAMS, "red 0; green 5; yellow 10; blue 7", Green);
        play(&mut game, pips, 1);
        assert_eq!(game.places(), places);
        assert_eq!(places.map(|seat| game.place(seat)), [1, 1, 2, 2].map(Some));
    }
}

#[test]
fn places_won_and_leavers_places_stand_at_the_limit() {
    let text = "red 0; green 50 50 50 50; yellow 56 56 56 56; blue 9";
    let mut game = last_round(LIMITED, text, Green);
    game.apply(Event::Leave(Green)).unwrap();
    play(&mut game, 1, 1);
    assert_eq!(game.places(), [Yellow, Blue, Red, Green]);
}

#[test]
fn leaving_in_the_very_last_turn_reaches_the_limit() {
    let mut game = last_round(LIMITED, "red 40; green 1; blue 2", Green);
    game.apply(Event::Leave(Red)).unwrap();
    assert_eq!(
        (game.ending(), game.places()),
        (Some(Ending::TurnLimit), vec![Blue, Green, Red])
    );
}

#[test]
fn a_game_can_be_finished_early_only_once_a_place_is_won() {
    let mut game = game(
        Rules::CLASSIC,
        "red 53 56 56 56; green 5 9; yellow 30 30; blue",
    );
    game.apply(Event::Leave(Blue)).unwrap();
    assert_eq!(game.apply(Event::Finish), Err(Illegal::NoPlaceWon));
    play(&mut game, 3, 1);
    roll(&mut game, 2);
    assert_eq!(game.apply(Event::Finish), Ok(Outcome::FinishedEarly));
    assert_eq!(
        (game.ending(), game.state().pending_roll()),
        (Some(Ending::FinishedEarly), None)
    );
    assert_eq!(game.places(), [Red, Yellow, Green, Blue]);
}

#[test]
fn a_leaver_is_last_in_a_stopped_game_and_in_a_team_that_wins() {
    let mut stopped = game(Rules::CLASSIC, "red; green; blue");
    stopped.apply(Event::Leave(Green)).unwrap();
    stopped.apply(Event::Stop).unwrap();
    assert_eq!(stopped.ending(), Some(Ending::Stopped));
    assert_eq!((stopped.place(Red), stopped.place(Green)), (None, Some(3)));

    let mut teams = game(TEAMS, "red 53 56 56 56; green; yellow 56 56 56 56; blue");
    teams.apply(Event::Leave(Yellow)).unwrap();
    play(&mut teams, 3, 1);
    assert_eq!(
        [Red, Green, Yellow, Blue].map(|seat| teams.place(seat)),
        [1, 2, 4, 2].map(Some)
    );
    assert_eq!(teams.places(), [Red, Yellow, Green, Blue]);
}

#[test]
fn a_turn_limit_is_0_or_from_10_to_200() {
    for (turn_limit, is_allowed) in [(0, true), (9, false), (10, true), (200, true), (201, false)] {
        let rules = Rules {
            turn_limit,
            ..Rules::CLASSIC
        };
        assert_eq!(rules.checked().is_ok(), is_allowed, "{turn_limit}");
    }
}

#[test]
fn sprint_is_modern_with_every_piece_out_and_30_turns() {
    assert_eq!(
        serde_json::to_value(Mode::Sprint.rules()).unwrap(),
        serde_json::json!({"safe_squares": true, "capture_bonus": true, "home_bonus": true, "start_out": 4, "turn_limit": 30})
    );
    assert_eq!(FAST.mode(), Some(Mode::Classic));
}
