//! What holds in every game, on either board and under every mix of rules.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use strum::IntoEnumIterator;

use super::*;

fn any_game() -> impl Strategy<Value = Game> {
    let mix = (
        any::<[bool; 11]>(),
        0..=4u8,
        1..=4u8,
        prop_oneof![Just(0), 10..=60u32],
    )
        .prop_map(|(flips, start_out, pieces_to_win, turn_limit)| {
            let flipped = Switch::iter().zip(flips).filter(|&(_, flip)| flip);
            let rules = flipped.fold(Rules::CLASSIC, |rules, (switch, _)| rules.toggled(switch));
            Rules {
                start_out,
                turn_limit,
                pieces_to_win: if rules.teams { 4 } else { pieces_to_win },
                ..rules
            }
        });
    (
        prop_oneof![1 => Just(Rules::CLASSIC), 1 => Just(Mode::Desi.rules()), 6 => mix],
        select(&Arms::ALL).prop_flat_map(|arms| {
            (
                Just(arms),
                subsequence(Vec::from(arms.colours()), 2..=arms.count()),
            )
        }),
        any::<u64>(),
    )
        .prop_map(|(rules, (arms, seats), seed)| {
            let teams = rules.teams && arms == Arms::Four;
            let rules = Rules {
                arms,
                teams,
                ..rules
            };
            let first = seats[0];
            let seats = if teams { arms.colours() } else { seats.into() };
            let mut game = Game::new(rules, seats, first).unwrap();
            play_out(&mut game, seed, |_, random| random);
            game
        })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn games_end_with_every_seat_placed_once(game in any_game()) {
        let places = game.places();
        prop_assert_eq!(places.len(), game.seats().len());
        prop_assert_eq!(places.iter().copied().collect::<Colours>(), game.seats());
        prop_assert!(game.state().position().has_finished(places[0]) || game.ending() == Some(Ending::TurnLimit));
        prop_assert_eq!(&places, &game.standings());
        prop_assert_eq!(&serde_json::from_str::<Rules>(&serde_json::to_string(&game.rules())?)?, &game.rules());
    }

    #[test]
    fn a_game_cut_short_is_placed_by_what_is_left_to_go_after_equal_turns(game in any_game()) {
        let limit = game.rules().turn_limit;
        let by_limit = game.ending() == Some(Ending::TurnLimit);
        prop_assert!(game.places().is_sorted_by_key(|&seat| game.to_go(seat)));
        for seat in game.seats().iter() {
            prop_assert!(limit == 0 || game.turns(seat) <= limit);
            prop_assert!(!by_limit || game.to_go(seat) == 0 || game.turns(seat) == limit);
        }
        if game.rules().first_home_ends && !game.rules().teams {
            prop_assert!(game.seats().iter().filter(|&seat| game.to_go(seat) == 0).count() <= 1);
        }
    }

    #[test]
    fn a_playing_colour_keeps_four_pieces_and_opponents_share_only_stars(game in any_game()) {
        for (_, state) in game.history() {
            let position = state.position();
            for colour in state.playing().iter() {
                prop_assert!(!position.pieces(colour).contains(&Progress::OFF));
                for square in position.pieces(colour).into_iter().filter_map(|at| position.square(colour, at)) {
                    let among_friends = position.occupants(square).all(|(other, _)| position.are_allied(colour, other));
                    prop_assert!(among_friends || position.is_safe(square));
                }
            }
        }
    }

    #[test]
    fn a_move_is_as_long_as_its_roll_and_passes_no_block(game in any_game()) {
        let mut before = *game.opening().position();
        for (outcome, state) in game.history() {
            if let Outcome::Moved { die, played, .. } = outcome {
                let steps = if played.from == Progress::BASE { 1 } else { die.pips() / played.pieces().count() as u8 };
                prop_assert!(played.partner.is_none() || game.rules().pairs && die.is_even());
                prop_assert_eq!(played.path().count() - 1, usize::from(steps));
                for square in played.path().filter_map(|at| before.square(played.colour, at)) {
                    let opposed = before.occupants(square).any(|(other, _)| !before.are_allied(played.colour, other));
                    let outnumbered = before.occupants(square).count() > played.pieces().count();
                    prop_assert!(!(opposed && before.is_block(square) && outnumbered));
                }
            }
            before = *state.position();
        }
    }

    #[test]
    fn turning_the_board_turns_the_game(game in any_game()) {
        let turned = |colour| game.rules().arms.clockwise(colour, 1);
        let seats = game.seats().iter().map(turned).collect();
        let mut other = Game::new(game.rules(), seats, turned(game.opening().turn()))?;
        for &event in game.events() {
            other.apply(match event {
                Event::Roll(seat, die) => Event::Roll(turned(seat), die),
                Event::Move(seat, choice) => Event::Move(turned(seat), choice),
                _ => event,
            })?;
        }
        for seat in game.seats().iter() {
            prop_assert_eq!(pieces(&game, seat), pieces(&other, turned(seat)));
            prop_assert_eq!(game.place(seat), other.place(turned(seat)));
        }
    }

    #[test]
    fn every_roll_is_spent_or_lost_within_its_turn_and_lost_only_for_a_reason(game in any_game()) {
        let mut held = Rolls::NONE;
        let mut before = *game.opening();
        for (outcome, state) in game.history() {
            let has_no_move = |rolls: Rolls| state.position().moves(before.turn(), rolls).iter().next().is_none();
            match outcome {
                Outcome::Rolled { die, .. } => held = held.with(die),
                Outcome::Passed { die, why, lost, .. } => {
                    prop_assert_eq!(lost, held);
                    prop_assert!(why == Pass::ThirdSix || has_no_move(lost.with(die)));
                    held = Rolls::NONE;
                }
                Outcome::Moved { seat, die, lost, .. } => {
                    prop_assert!(held.contains(die));
                    prop_assert!(state.place(seat).is_some() || has_no_move(lost));
                    held = lost.iter().fold(held.without(die), Rolls::without);
                }
                _ => {}
            }
            prop_assert_eq!(state.unspent(), held);
            prop_assert!(held.is_empty() || state.turn() == before.turn());
            prop_assert!(held.len() <= 1 || game.rules().roll_first);
            before = state;
        }
    }

    #[test]
    fn a_move_that_is_due_exists_and_is_named_by_its_choice_whoever_leaves(game in any_game()) {
        for (_, state) in game.history().step_by(5) {
            prop_assert_eq!(state.must_move(), state.moves().iter().next().is_some());
            for one in state.moves().iter() {
                prop_assert_eq!(state.resolve(one.choice()), Ok(one));
            }
            for seat in state.playing().iter() {
                let mut left = state;
                left.leave(seat);
                prop_assert_eq!(left.must_move(), left.moves().iter().next().is_some());
                let turn_goes_on = left.turn() == state.turn() && !left.is_over();
                let can_play = left.position().moves(state.turn(), state.unspent()).iter().next().is_some();
                let are_kept = turn_goes_on && (can_play || !state.must_move());
                prop_assert_eq!(left.unspent(), if are_kept { state.unspent() } else { Rolls::NONE });
            }
        }
    }
}
