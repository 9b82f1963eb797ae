//! The board with six arms: its measurements, and the worked cases.

use Colour::{Blue, Green, Orange, Purple, Red, Yellow};

use super::*;

fn six(text: &str) -> Game {
    game(SIX_ARMS, text)
}

#[test]
fn the_ring_has_54_squares_with_a_start_every_nine_and_a_star_five_past_it() {
    let arms = Arms::Six;
    assert_eq!((arms.squares().count(), arms.column_length()), (54, 3));
    let starts = Colour::ALL.map(|colour| arms.start(colour).number());
    assert_eq!(starts, [0, 9, 18, 27, 36, 45]);
    let stars = arms.squares().filter(|&square| arms.is_starred(square));
    let stars: Vec<_> = stars.map(Square::number).collect();
    assert_eq!(stars, [0, 5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50]);
}

#[test]
fn on_either_board_the_way_home_is_56_steps_and_a_locked_lap_touches_every_square_once() {
    for arms in Arms::ALL {
        for colour in arms.colours().iter() {
            let way = |locked| {
                let way =
                    std::iter::successors(Some(Progress::START), move |&at| arms.next(at, locked));
                way.map(|at| arms.spot(colour, at))
            };
            let start = usize::from(arms.start(colour).number());
            let ring = || arms.squares().cycle().skip(start).map(Spot::Ring);
            assert!(way(true).take(120).eq(ring().take(120)));
            let open = ring().take(usize::from(arms.ring_length()) - 1);
            let open = open.chain((0..arms.column_length()).map(Spot::Column));
            assert!(way(false).eq(open.chain([Spot::Home])));
            assert_eq!(way(false).count() - 1, 56);
        }
    }
}

#[test]
fn the_worked_cases_hold() {
    assert_eq!(options(&six("red 6; green 0"), 3), "6>9x");
    assert_eq!(options(&six("red 6; green 0 0"), 4), "");
    assert_eq!(options(&six("red 51; orange 8 8"), 4), "51>55");
    let wrapping = six("orange 7; red 1");
    assert_eq!(
        describe(wrapping.state().position().moves(Orange, die(3))),
        "7>10x"
    );
    let locked = Rules {
        capture_to_enter: true,
        ..SIX_ARMS
    };
    assert_eq!(options(&game(locked, "red 51; green"), 4), "51>1");
    assert_eq!(options(&game(locked, "red 51; orange 8"), 2), "51>57x");
}

#[test]
fn the_last_squares_of_the_longer_ring_are_no_shelter() {
    assert_eq!(options(&six("red 4; green 51"), 2), "4>6x");
    assert_eq!(options(&six("red 4; green 53"), 4), "4>8");
}

#[test]
fn a_roll_is_lost_when_a_leaver_opens_a_column_that_is_too_short_for_it() {
    let locked = Rules {
        capture_to_enter: true,
        ..SIX_ARMS
    };
    for (pips, next) in [(5, Blue), (6, Red)] {
        let mut game = rolled(locked, "red 52 56 56 56; green; blue 53 56 56 56", &[pips]);
        assert!(game.state().must_move());
        game.apply(Event::Leave(Green)).unwrap();
        let state = game.state();
        assert_eq!((state.must_move(), state.unspent()), (false, Rolls::NONE));
        assert_eq!(state.turn(), next);
    }
}

#[test]
fn the_turn_goes_round_all_six_and_each_takes_a_place() {
    let mut game = Game::new(SIX_ARMS, Arms::Six.colours(), Blue).unwrap();
    let turns = [(); 6].map(|()| {
        roll(&mut game, 2);
        game.state().turn()
    });
    assert_eq!(turns, [Purple, Orange, Red, Green, Yellow, Blue]);
    assert_eq!([Orange, Yellow].map(|seat| game.state().wait(seat)), [2, 5]);
    for leaver in [Purple, Red, Green, Orange, Blue] {
        game.apply(Event::Leave(leaver)).unwrap();
    }
    assert_eq!(game.places(), [Yellow, Blue, Orange, Green, Red, Purple]);
    assert_eq!(
        [Red, Purple].map(|seat| game.place(seat)),
        [Some(5), Some(6)]
    );
}

#[test]
fn teams_and_colours_without_an_arm_are_refused() {
    let teams = Rules {
        teams: true,
        ..SIX_ARMS
    };
    assert_eq!(
        Game::new(teams, first_seats(4), Red),
        Err(RulesError::TeamsNeedFourArms.into())
    );
    assert_eq!(
        Game::new(Rules::CLASSIC, first_seats(5), Red),
        Err(Impossible::NotOnBoard(Purple))
    );
}

#[test]
fn players_are_spread_as_far_apart_as_they_can_be() {
    let spread = |arms: Arms, seats| Vec::from(arms.spread(seats));
    assert_eq!(spread(Arms::Four, 2), [Red, Yellow]);
    assert_eq!(spread(Arms::Six, 2), [Red, Blue]);
    assert_eq!(spread(Arms::Six, 3), [Red, Yellow, Purple]);
    assert_eq!(spread(Arms::Six, 4), [Red, Green, Blue, Purple]);
}

#[test]
fn a_list_stored_for_four_colours_is_read_with_nothing_for_the_others() {
    let read = |text| serde_json::from_str::<PerColour<u8>>(text).ok();
    assert_eq!(read("[1, 2, 3, 4]"), Some(PerColour([1, 2, 3, 4, 0, 0])));
    assert_eq!(
        read("[1, 2, 3, 4, 5, 6]"),
        Some(PerColour([1, 2, 3, 4, 5, 6]))
    );
    assert_eq!(read("[1, 2, 3]"), None);
}
