//! The yardsticks' definition, and what `hard`, hints and reviews promise whatever the weights.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use strum::IntoEnumIterator;

use super::hint::Reason;
use super::review::SeatReview;
use super::search::chances;
use super::*;
use crate::game::rules::tests::{self as rules, SIX_ARMS, die, first_seats, game, piece, setup};
use crate::game::rules::{
    Arms, Colour, Colours, Ending, Event, Game, Mode, Outcome, PerColour, Rules,
};

const CLASSIC: Rules = Rules::CLASSIC;
const TEAMS: Rules = Rules {
    teams: true,
    ..CLASSIC
};
/// One piece home finishes a player, which keeps whole games quick.
const ONE_HOME: Rules = Rules {
    start_out: 3,
    pieces_to_win: 1,
    ..CLASSIC
};

fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

fn rolled(rules: Rules, text: &str, pips: i64) -> State {
    let mut state = *game(rules, text).state();
    assert_eq!(state.roll(die(pips)), None);
    state
}

/// The number of the piece that red plays.
fn plays(level: Level, rules: Rules, text: &str, pips: i64) -> u8 {
    let chosen = choose(level, &rolled(rules, text, pips), &mut rng(0));
    chosen.unwrap().piece.number()
}

/// Plays up to that many events, with red as `hard` and the others as `easy`.
fn play(game: &mut Game, events: usize, seed: u64) {
    let mut rng = rng(seed);
    for _ in 0..events {
        let seat = game.state().turn();
        let level = if seat == Colour::Red {
            Level::Hard
        } else {
            Level::Easy
        };
        let event = match choose(level, game.state(), &mut rng) {
            Some(chosen) => Event::Move(seat, chosen.choice()),
            None => Event::Roll(seat, die(rng.random_range(1..=6))),
        };
        if game.apply(event).is_err() {
            assert!(game.is_over());
            return;
        }
    }
}

fn assert_near(one: f32, other: f32) {
    assert!((one - other).abs() < 1e-3, "{one} is not {other}");
}

#[test]
fn a_level_is_named_the_same_in_json_and_in_commands() {
    for level in Level::iter() {
        assert_eq!(serde_json::to_value(level).unwrap(), level.to_string());
        assert_eq!(level.to_string().parse(), Ok(level));
    }
}

#[test]
fn nobody_moves_before_a_roll() {
    let state = *game(CLASSIC, "red 3; green").state();
    assert_eq!(
        [Level::Easy, Level::Normal, Level::Hard].map(|level| choose(level, &state, &mut rng(0))),
        [None; 3]
    );
    assert_eq!(hint(&state), None);
}

#[test]
fn random_picks_among_pieces_and_not_among_distinct_moves() {
    let state = rolled(CLASSIC, "red 10; green", 6);
    let mut rng = rng(1);
    let mut picks = [0; 4];
    for _ in 0..2000 {
        picks[choose(Level::Easy, &state, &mut rng).unwrap().piece.index()] += 1;
    }
    assert!(picks.iter().all(|n| (430..570).contains(n)), "{picks:?}");
}

#[test]
fn priority_captures_then_escapes_then_enters_then_joins_then_runs() {
    let normal = |text| plays(Level::Normal, CLASSIC, text, 6);
    assert_eq!(normal("red 2 20 40; green 4 47"), 1);
    assert_eq!(normal("red 2 20 40; green 4"), 2);
    assert_eq!(normal("red 2 8 40; green"), 4);
    assert_eq!(normal("red 2 8 40 56; green"), 1);
    assert_eq!(normal("red 2 9 40 56; green"), 3);
}

#[test]
fn priority_escapes_only_from_a_threat_and_only_to_safety() {
    let normal = |rules, text| plays(Level::Normal, rules, text, 2);
    assert_eq!(normal(CLASSIC, "red 20 40; green 1"), 1);
    assert_eq!(normal(CLASSIC, "red 20 40; green 0"), 2, "seven behind");
    assert_eq!(normal(CLASSIC, "red 20 40; green 4"), 2, "still in range");
    assert_eq!(normal(CLASSIC, "red 20 20 40; green 1"), 3, "not alone");
    assert_eq!(normal(CLASSIC, "red 12 40; green 47"), 2, "green turns off");
    assert_eq!(
        normal(Mode::Master.rules(), "red 12 40; green 45"),
        1,
        "green goes round"
    );
    assert_eq!(
        normal(Mode::Modern.rules(), "red 21 40; green 2"),
        2,
        "on a star"
    );
}

#[test]
fn hard_takes_a_win() {
    assert_eq!(plays(Level::Hard, ONE_HOME, "red 10 53; green 0", 3), 2);
}

#[test]
fn no_move_is_rated_above_the_one_that_hard_plays() {
    let mut game = Game::new(Mode::Quick.rules(), first_seats(4), Colour::Red).unwrap();
    play(&mut game, 120, 1);
    let mut worse = 0;
    for (_, state) in game.history() {
        let Some(ratings) = Ratings::new(&state) else {
            continue;
        };
        let best = ratings.chances[state.turn()];
        assert_eq!(ratings.chance(ratings.best), best);
        for chance in state.moves().iter().map(|one| ratings.chance(one)) {
            assert!(chance > 0.0 && chance <= best);
            worse += u32::from(chance < best);
        }
    }
    assert!(worse > 10);
}

#[test]
fn hard_plays_on_for_the_best_place_left() {
    let state = rolled(
        CLASSIC,
        "red 5 20 56 56; green 56 56 56 56; yellow 34 56 56 56",
        3,
    );
    let advice = hint(&state).unwrap();
    assert_eq!(advice.reason, Reason::Captures);
    assert!(advice.chance > 0.3, "{advice:?}");
}

#[test]
fn hard_captures_for_its_partner() {
    let text = "red 56 56 56 56; yellow 3 30 56 56; green 20 56 56 56; blue 56 56 56 56";
    assert_eq!(plays(Level::Hard, TEAMS, text, 4), 1);
}

#[test]
fn chances_add_up_and_partners_share_theirs() {
    let text = "red 30 4; green 9; yellow 50 50; blue";
    assert_near(chances(game(CLASSIC, text).state()).0.iter().sum(), 1.0);
    let [red, green, yellow, blue, ..] = chances(game(TEAMS, text).state()).0;
    assert_eq!((red, green), (yellow, blue));
    assert_near(red + green, 1.0);
}

#[test]
fn turning_the_board_turns_the_chances() {
    for arms in Arms::ALL {
        let given = setup(
            Rules { arms, ..CLASSIC },
            "red 30 4 4; green 9 20 52; blue 0 48",
        );
        let before = chances(&State::new(given.try_into().unwrap(), Colour::Red).unwrap());
        for sides in 1..arms.count() {
            let turn = |colour| arms.clockwise(colour, sides);
            let mut turned = given;
            for colour in arms.colours().iter() {
                turned.pieces[turn(colour)] = given.pieces[colour];
            }
            let after =
                chances(&State::new(turned.try_into().unwrap(), turn(Colour::Red)).unwrap());
            for colour in arms.colours().iter() {
                assert_near(before[colour], after[turn(colour)]);
            }
        }
    }
}

#[test]
fn the_most_crowded_boards_can_be_rated() {
    let rules = Mode::Master.rules();
    for text in [
        "red 13 14 15 16; green 4 5 6 7; yellow 47 48 49 50; blue 38 39 40 41",
        "red 0 8 13 57; green 39 47 0 8; yellow 26 34 39 47; blue 13 21 26 34",
    ] {
        assert_near(chances(game(rules, text).state()).0.iter().sum(), 1.0);
    }
}

#[test]
fn six_arms_can_be_rated_with_every_piece_in_sight_of_every_other() {
    let rules = Rules {
        arms: Arms::Six,
        ..Mode::Master.rules()
    };
    let text = "red 1 2 3 4; green 50 51 52 57; yellow 45 46 47 48; blue 40 41 42 43; purple 35 36 37 38; orange 30 31 32 33";
    assert_near(chances(game(rules, text).state()).0.iter().sum(), 1.0);
}

#[test]
fn priority_sees_a_threat_across_the_end_of_the_longer_ring() {
    let normal = |text| plays(Level::Normal, SIX_ARMS, text, 2);
    assert_eq!(normal("red 2 40; orange 5"), 1);
    assert_eq!(normal("red 2 40; orange 4"), 2, "seven behind");
}

#[test]
fn a_review_of_six_follows_every_seat() {
    let rules = Rules {
        arms: Arms::Six,
        first_home_ends: true,
        ..ONE_HOME
    };
    let mut game = Game::new(rules, first_seats(6), Colour::Orange).unwrap();
    play(&mut game, usize::MAX, 2);
    let review = review_all(&game);
    for chances in &review.chances {
        assert_near(chances.0.iter().sum(), 1.0);
    }
    assert!(
        review.chances[0]
            .0
            .iter()
            .all(|chance| (0.13..0.21).contains(chance))
    );
    assert_eq!(review.chances[game.step()][game.places()[0]], 1.0);
    assert!(review.seats.0.iter().all(|seat| seat.choices > 0));
}

#[test]
fn a_reason_is_true_of_its_move() {
    let modern = Mode::Modern.rules();
    // Red plays piece 1 with a 3.
    for (rules, text, expected) in [
        (CLASSIC, "red 10 30; green 0", Reason::Captures),
        (CLASSIC, "red 53 30; green", Reason::ComesHome),
        (CLASSIC, "red 20 40; green 2", Reason::Escapes),
        (CLASSIC, "red 13 40; green", Reason::Escapes),
        (CLASSIC, "red 20 19 19; green 2", Reason::KeepsBlock),
        (CLASSIC, "red 49 30; green", Reason::ReachesColumn),
        (CLASSIC, "red 52 30; green", Reason::Advances),
        (modern, "red 5 30; green", Reason::ReachesStar),
        (modern, "red 5 8; green", Reason::ReachesStar),
        (CLASSIC, "red 5 8; green", Reason::MakesBlock),
        (CLASSIC, "red 5 30 30 30; green", Reason::Advances),
        (CLASSIC, "red 20 2; green 15", Reason::Chases),
        (CLASSIC, "red 20 2; green 15 15", Reason::Advances),
        (CLASSIC, "red 2 18; green 6", Reason::AvoidsRisk),
        (CLASSIC, "red 2 18 40; green 6", Reason::Advances),
    ] {
        let state = rolled(rules, text, 3);
        let first = state.moves().iter().next().unwrap();
        assert_eq!(
            hint::reason(state.position(), state.moves(), first),
            expected,
            "{text}"
        );
    }
    let entering = hint(&rolled(CLASSIC, "red; green", 6)).unwrap();
    assert_eq!(entering.reason, Reason::Enters);
}

fn review_all(game: &Game) -> Review {
    review(game, Colours::NONE, |_, _| true)
}

#[test]
fn a_review_follows_a_game_to_its_winner() {
    let mut game = Game::new(ONE_HOME, first_seats(3), Colour::Red).unwrap();
    play(&mut game, usize::MAX, 2);
    let review = review_all(&game);
    assert_eq!(review.chances.len(), game.step() + 1);
    for chances in &review.chances {
        assert_near(chances.0.iter().sum(), 1.0);
    }
    assert_eq!(review.chances[game.step()][game.places()[0]], 1.0);

    let [hard, easy, _, unseated, ..] = review.seats.0;
    assert_eq!((hard.given_up, hard.costliest), (0.0, None));
    assert!(easy.given_up >= easy.costliest.unwrap().cost);
    assert!(hard.best_choices == hard.choices && easy.best_choices < easy.choices);
    assert_eq!(unseated, SeatReview::default());

    let outcomes: Vec<_> = game.history().map(|(outcome, _)| outcome).collect();
    let points = &review.turning_points;
    assert_eq!(points.len(), 3);
    assert!(points.is_sorted_by(|a, b| a.index + 4 < b.index));
    for point in points {
        assert_eq!(point.outcome, outcomes[point.index - 1]);
        let events = game.events()[..point.index].iter();
        assert_eq!(
            point.roll_number,
            events.filter(|e| matches!(e, Event::Roll(..))).count()
        );
    }
}

#[test]
fn luck_is_the_rise_of_the_chart_and_what_mistakes_gave_away() {
    let mut game = Game::new(ONE_HOME, first_seats(3), Colour::Red).unwrap();
    play(&mut game, usize::MAX, 2);
    let review = review_all(&game);
    for colour in game.seats().iter() {
        let rise = review.chances[game.step()][colour] - review.chances[0][colour];
        assert_near(
            review.seats[colour].luck,
            rise + review.seats[colour].given_up,
        );
    }
}

#[test]
fn a_missed_win_is_the_costliest_move() {
    let mut game = game(ONE_HOME, "red 10 53; green 53");
    game.apply(Event::Roll(Colour::Red, die(3))).unwrap();
    game.apply(Event::Move(Colour::Red, piece(1).into()))
        .unwrap();
    let review = review_all(&game);
    let mistake = review.seats[Colour::Red].costliest.unwrap();
    assert_eq!((mistake.roll_number, mistake.better.piece), (1, piece(2)));
    assert!(mistake.cost > 0.1, "{mistake:?}");
}

#[test]
fn a_leaver_has_no_chance_and_stopping_changes_none() {
    let mut game = game(CLASSIC, "red 5; green 50 56 56 56; blue 5");
    game.apply(Event::Leave(Colour::Green)).unwrap();
    play(&mut game, 9, 3);
    game.apply(Event::Stop).unwrap();
    let review = review_all(&game);
    assert_eq!(review.chances[1][Colour::Green], 0.0);
    assert_eq!(review.chances[10], review.chances[11]);
    assert_eq!(
        review.turning_points[0].outcome,
        Outcome::Left {
            seat: Colour::Green
        }
    );
}

#[test]
fn partners_share_their_luck_and_their_win() {
    let mut game = game(
        TEAMS,
        "red 56 56 56 56; yellow 40 45 56 56; green 40 56 56 56; blue 45 56 56 56",
    );
    game.apply(Event::Leave(Colour::Blue)).unwrap();
    play(&mut game, usize::MAX, 4);
    let review = review_all(&game);
    assert_near(
        review.seats[Colour::Red].luck,
        review.seats[Colour::Yellow].luck,
    );
    assert_eq!(review.chances[game.step()].0.iter().sum::<f32>(), 2.0);
}

#[test]
fn hard_does_not_hold_a_block_for_ever_by_going_round_again() {
    let locked = Rules {
        capture_to_enter: true,
        ..CLASSIC
    };
    assert_eq!(
        plays(Level::Hard, locked, "red 14 14 49 50; green 0 56 56 56", 4),
        1
    );
}

const LIMITED: Rules = Rules {
    turn_limit: 200,
    ..CLASSIC
};

/// Red is about to roll, and its turn is the last of each round.
fn with_turns_left(rules: Rules, text: &str, left: u32) -> State {
    game(rules, text)
        .state()
        .with_turns_left(Colour::Green, left)
        .unwrap()
}

#[test]
fn a_lead_is_worth_more_as_the_turns_run_out() {
    let lead =
        |left| chances(&with_turns_left(LIMITED, "red 20 20; green 12 12", left))[Colour::Red];
    assert!(
        [30, 10, 3, 1]
            .map(lead)
            .is_sorted_by(|early, late| early + 0.02 < *late)
    );
    assert!(lead(1) > 0.98);
}

#[test]
fn a_limit_that_is_far_off_changes_no_chance() {
    let text = "red 30 4; green 9";
    assert_eq!(
        chances(game(LIMITED, text).state()),
        chances(game(CLASSIC, text).state())
    );
}

#[test]
fn chances_add_up_however_near_the_limit_is() {
    let text = "red 30 4 56 56; green 9; yellow 50 50; blue";
    for left in [1, 20, 40, 80] {
        assert_near(
            chances(&with_turns_left(LIMITED, text, left))
                .0
                .iter()
                .sum(),
            1.0,
        );
        let teams = Rules {
            teams: true,
            ..LIMITED
        };
        let [red, green, yellow, blue, ..] = chances(&with_turns_left(teams, text, left)).0;
        assert_eq!((red, green), (yellow, blue));
        assert_near(red + green, 1.0);
    }
}

#[test]
fn under_a_limit_every_chance_among_six_lies_between_0_and_1() {
    let rules = Rules {
        arms: Arms::Six,
        ..Mode::Sprint.rules()
    };
    let text = "red 56 56 56 5; green 0 0 0 0; yellow 0 0 0 0; blue; purple; orange 56 56 50 50";
    for left in [1, 3, 6, 12] {
        let chances = chances(&with_turns_left(rules, text, left)).0;
        assert!(
            chances.iter().all(|chance| (0.0..=1.0).contains(chance)),
            "{chances:?}"
        );
        assert_near(chances.iter().sum(), 1.0);
    }
}

#[test]
fn with_the_games_last_move_hard_takes_the_best_place_that_it_can() {
    // Red passes green only if piece 2 captures, and can pass blue only in the first position.
    for (blue, place) in [("blue 1", 1), ("blue 51 52 53", 2)] {
        let text = format!("red 53 20; green 10 52 9; {blue}");
        let mut state = with_turns_left(LIMITED, &text, 1);
        state.roll(die(3));
        let advice = hint(&state).unwrap();
        assert_eq!(
            (advice.reason, advice.chance),
            (Reason::Captures, f32::from(place == 1))
        );
        state.play_unchecked(advice.best);
        assert_eq!(state.place(Colour::Red), Some(place));
    }
}

#[test]
fn in_its_last_turn_hard_keeps_its_lead_out_of_reach() {
    let mut state = *game(LIMITED, "red 2 45; green 29 3").state();
    state = state.with_turns_left(Colour::Red, 1).unwrap();
    state.roll(die(4));
    assert_eq!(hint(&state).unwrap().reason, Reason::Escapes);
}

#[test]
fn a_review_ends_with_the_winner_however_the_game_ends() {
    let fast = Rules {
        first_home_ends: true,
        ..ONE_HOME
    };
    let limited = Rules {
        turn_limit: 10,
        ..Mode::Sprint.rules()
    };
    for (rules, ending) in [
        (fast, Ending::FirstHome),
        (limited, Ending::TurnLimit),
        (ONE_HOME, Ending::FinishedEarly),
    ] {
        let mut game = game(rules, "red 40; green 42 3; yellow 44 3; blue 5");
        for seed in 0.. {
            play(&mut game, 1, seed);
            if game.is_over() || game.apply(Event::Finish).is_ok() {
                break;
            }
        }
        assert_eq!(game.ending(), Some(ending));
        let winner = PerColour::from_fn(|seat| f32::from(game.place(seat) == Some(1)));
        assert_eq!(review_all(&game).chances[game.step()], winner);
    }
}

const ROLL_FIRST: Rules = Rules {
    roll_first: true,
    ..CLASSIC
};

/// Red's moves with those rolls, as `from` and `to`, until a roll is due.
fn spends(level: Level, rules: Rules, text: &str, pips: &[i64]) -> Vec<(i8, i8)> {
    let mut state = *rules::rolled(rules, text, pips).state();
    std::iter::from_fn(|| {
        let chosen = choose(level, &state, &mut rng(0))?;
        state.play_unchecked(chosen);
        Some((chosen.from.value(), chosen.to.value()))
    })
    .collect()
}

#[test]
fn priority_keeps_its_order_over_every_die_and_pair() {
    let normal = |rules, text, pips: &[i64]| spends(Level::Normal, rules, text, pips);
    assert_eq!(
        normal(ROLL_FIRST, "red 10 30; green 0", &[6, 3]),
        [(10, 13), (-1, 0)]
    );
    let pairs = Rules {
        pairs: true,
        ..CLASSIC
    };
    assert_eq!(normal(pairs, "red 12 12 30; green 1", &[4]), [(12, 14)]);
}

#[test]
fn random_picks_a_piece_however_many_moves_it_has() {
    let state = *rules::rolled(ROLL_FIRST, "red 10 53 56 56; green", &[6, 3]).state();
    let mut rng = rng(1);
    let picks = (0..2000).flat_map(|_| choose(Level::Easy, &state, &mut rng));
    let picks: Vec<_> = picks.map(|one| one.to.value()).collect();
    for (to, expected) in [(13, 430..570), (16, 430..570), (56, 920..1080)] {
        let count = picks.iter().filter(|&&picked| picked == to).count();
        assert!(expected.contains(&count), "{to}: {count}");
    }
}

#[test]
fn hard_adds_its_rolls_up_to_capture() {
    // Only one piece with all the rolls reaches green's last, which is about to turn off.
    for (text, pips) in [
        ("red 1 30 40; green 49 56 56 56", &[6, 3][..]),
        ("red 30 40; green 42 56 56 56", &[6, 3]),
        ("red 30 40; green 48 56 56 56", &[6, 6, 3]),
    ] {
        let mut state = *rules::rolled(ROLL_FIRST, text, pips).state();
        while let Some(chosen) = choose(Level::Hard, &state, &mut rng(0)) {
            state.play_unchecked(chosen);
        }
        let green = state.position().progress(Colour::Green, piece(1));
        assert_eq!(green.value(), -1, "{text}");
    }
}

#[test]
fn hard_takes_its_extra_roll_before_it_spends_the_others() {
    let rules = Rules {
        capture_bonus: true,
        ..ROLL_FIRST
    };
    let text = "red 45 7 56 56; green 49 56 56 56";
    assert_eq!(spends(Level::Hard, rules, text, &[6, 3]), [(7, 10)]);
}

#[test]
fn unspent_rolls_count_while_another_is_due() {
    let rules = Rules {
        roll_first: true,
        ..ONE_HOME
    };
    let after_six = rules::rolled(rules, "red 50; green 55", &[6]);
    assert!(chances(after_six.state())[Colour::Red] > 0.95);
}

#[test]
fn a_review_of_a_desi_game_blames_only_real_choices() {
    let rules = Rules {
        start_out: 4,
        pieces_to_win: 1,
        ..Mode::Desi.rules()
    };
    let mut game = Game::new(rules, first_seats(2), Colour::Red).unwrap();
    play(&mut game, 160, 2);
    let review = review_all(&game);
    for chances in &review.chances {
        assert_near(chances.0.iter().sum(), 1.0);
    }
    let [hard, easy, ..] = review.seats.0;
    assert_eq!(hard.given_up, 0.0);
    assert!(easy.given_up > 0.05, "{easy:?}");
    let is_choice =
        |(outcome, _): &(Outcome, State)| matches!(outcome, Outcome::Moved { forced: false, .. });
    assert_eq!(
        (hard.choices + easy.choices) as usize,
        game.history().filter(is_choice).count()
    );
}

#[test]
fn a_pair_that_moves_neither_makes_nor_breaks_a_block() {
    let pairs = Rules {
        pairs: true,
        ..CLASSIC
    };
    let state = rolled(pairs, "red 20 20; green", 4);
    let together = state.moves().iter().find(|one| one.partner.is_some());
    let reason = hint::reason(state.position(), state.moves(), together.unwrap());
    assert_eq!(reason, Reason::KeepsBlock);
}

#[test]
fn a_block_of_two_is_in_danger_from_a_pair() {
    let in_danger = |pairs| {
        let game = game(Rules { pairs, ..CLASSIC }, "red 20 20; green 5 5");
        is_in_danger(game.state().position(), Colour::Red, piece(1))
    };
    assert_eq!([false, true].map(in_danger), [false, true]);
}

#[test]
fn a_lead_is_worth_less_under_desi_rules_until_it_is_nearly_home() {
    let lead = |mode: Mode, text| chances(game(mode.rules(), text).state())[Colour::Red];
    let far = "red 40 42 30 56; green 5; yellow 5; blue 5";
    assert!(lead(Mode::Desi, far) < lead(Mode::Master, far) - 0.02);
    let near = "red 53 56 56 56; green 51 56 56 56; yellow 51 52 56 56; blue 51 52 56 56";
    assert!(lead(Mode::Desi, near) > lead(Mode::Master, near));
}

#[test]
fn a_lead_is_worth_more_in_a_race_that_a_limit_cuts_short() {
    let sharpness = |left| sharpness::sharpness(&with_turns_left(LIMITED, "red 2; green", left));
    // Red has 240 to go, which takes 80 turns.
    assert_eq!([200, 80, 20].map(sharpness), [1.0, 1.0, 2.0]);
}

#[test]
fn a_long_lead_is_not_safe_while_turns_remain_for_a_capture() {
    let text = "red 47 8 8 8; green 0 0 8 8; yellow 0 0 8 8; blue 0 0 8 8";
    let lead = |left| chances(&with_turns_left(Mode::Sprint.rules(), text, left))[Colour::Red];
    assert!(lead(1) > 0.99 && lead(4) < 0.95, "{} {}", lead(1), lead(4));
}

#[test]
fn a_turning_point_of_several_rolls_is_the_move_that_captures() {
    let mut game = rules::rolled(ROLL_FIRST, "red 1 56 56 56; green 49 56 56 56", &[6, 3]);
    while let Some(only) = game.state().forced() {
        game.apply(Event::Move(Colour::Red, only.choice())).unwrap();
    }
    assert_eq!(game.tally(Colour::Red).captures, 1);
    assert_eq!(review_all(&game).turning_steps(), [4]);
}

#[test]
fn a_move_is_rated_by_the_rolls_that_are_still_to_be_spent() {
    let rules = Rules {
        roll_first: true,
        ..ONE_HOME
    };
    let game = rules::rolled(rules, "red 20 41; green 55", &[6, 6, 3]);
    let ratings = Ratings::new(game.state()).unwrap();
    for one in game.state().moves().iter() {
        assert_eq!(ratings.chance(one) == 1.0, one.piece == piece(2), "{one:?}");
    }
}
