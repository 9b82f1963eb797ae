//! The gradient against its definition, repeatability, and the duel's counting.

use std::num::NonZero;

use strum::IntoEnumIterator;

use super::duel::{Counts, Duel, Results};
use super::self_play::Example;
use super::styles::Style::{self, Easy, Hard, Normal};
use super::*;
use crate::computer::features::Description;
use crate::game::rules::tests::{game, rolled};
use crate::game::rules::{Arms, Colour, Colours, Die, Game, PerColour, Rules};

const SPRINT: Rules = Rules {
    start_out: 4,
    pieces_to_win: 1,
    ..Rules::CLASSIC
};

fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

fn duel(lineup: &[Style], rules: Rules, games: u32, seed: u32, threads: u8) -> Results {
    let duel = Duel::new(lineup, rules, seed).unwrap();
    duel.run(games, NonZero::new(threads).unwrap(), || ())
}

/// A example that red's side wins.
fn example(teams: bool) -> Example {
    let rules = Rules {
        teams,
        ..Rules::CLASSIC
    };
    Example {
        state: *game(rules, "red 30 4 4; green 9 20 52; yellow 11; blue 0 48").state(),
        greedy: Colours::NONE.with(Colour::Green).with(Colour::Blue),
        target: PerColour::from_iter([1.0, 0.0, f32::from(teams), 0.0]),
    }
}

fn loss(network: &Network, example: &Example) -> f32 {
    let description = Description::new(&example.state, example.greedy);
    let chances = network.evaluate(&description).chances(&description, 1.0);
    -chances[Colour::Red].ln()
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    const NUDGE: f32 = 1e-3;
    for example in [example(false), example(true)] {
        let network = Network::shipped(Arms::Four);
        let mut gradient = Network::zeroed();
        gradient::add_gradient(network, std::slice::from_ref(&example), &mut gradient);
        for (part, slopes) in gradient.parts_mut().into_iter().enumerate() {
            let steepest =
                (0..slopes.len()).max_by(|&a, &b| slopes[a].abs().total_cmp(&slopes[b].abs()));
            let index = steepest.unwrap();
            let nudged = |by: f32| {
                let mut network = network.clone();
                network.parts_mut()[part][index] += by;
                loss(&network, &example)
            };
            let measured = (nudged(NUDGE) - nudged(-NUDGE)) / (2.0 * NUDGE);
            let ratio = measured / slopes[index];
            assert!((0.95..1.05).contains(&ratio), "part {part}: {ratio}");
        }
    }
}

#[test]
fn learning_an_example_lowers_its_loss() {
    let mut network = random_network(&mut rng(1));
    let mut adam = Adam::new();
    let before = loss(&network, &example(false));
    for _ in 0..30 {
        adam.learn(&mut network, &[example(false)], FIRST_STEP_SIZE);
    }
    assert!(loss(&network, &example(false)) < before / 2.0);
}

#[test]
fn a_target_is_the_average_over_the_die_whatever_was_rolled() {
    // The game ends on a 1, but the mover is credited with what all six rolls would have given.
    let state = *game(Rules::CLASSIC, "red 55 56 56 56; green 55 56 56 56").state();
    let last = self_play::play(
        Network::shipped(Arms::Four),
        state,
        Colours::NONE,
        &mut rng(1),
    )
    .remove(0);
    let target = last.target[last.state.turn()];
    assert!((0.3..0.8).contains(&target), "{target}");
}

#[test]
fn a_seed_decides_the_weights() {
    for arms in Arms::ALL {
        let weights = |seed| train(arms, 1, seed, || ()).unwrap().into_bytes();
        let first = weights(4);
        assert!(first == weights(4) && first != weights(5));
    }
}

#[test]
fn the_shipped_weights_are_read_as_they_were_written() {
    let four = include_bytes!("../../../assets/hard.weights");
    let six = include_bytes!("../../../assets/hard-six.weights");
    for (arms, file) in [(Arms::Four, four), (Arms::Six, six)] {
        assert!(Network::shipped(arms).clone().into_bytes() == file);
    }
}

#[test]
fn a_duel_depends_on_its_seed_and_not_on_its_threads() {
    let run = |seed, threads| duel(&[Normal, Easy, Easy], SPRINT, 12, seed, threads);
    assert_eq!(run(1, 1), run(1, 3));
    assert_ne!(run(1, 1), run(2, 1));
    assert_eq!(run(1, 2).rolls.total(), 12);
}

#[test]
fn partners_in_a_duel_win_together() {
    let rules = Rules {
        teams: true,
        start_out: 4,
        ..Rules::CLASSIC
    };
    let [first, second, third, ..] = duel(&[Normal, Easy, Normal, Easy], rules, 5, 1, 1).places;
    assert_eq!(first, third);
    assert_eq!(first.share(1), second.share(2));
}

#[test]
fn hard_beats_easy() {
    let results = duel(&[Hard, Easy], SPRINT, 24, 1, 2);
    assert!(
        results.places[0].interval(1).0 > 0.5,
        "{:?}",
        results.places
    );
    let rated: u64 = results.calibration.iter().map(|tenth| tenth.moves).sum();
    assert!(rated > results.decisions.total());
}

#[test]
fn counts_give_textbook_statistics() {
    let mut counts = Counts::default();
    counts.add(1, 50);
    counts.add(3, 49);
    counts.add(103, 1);
    assert_eq!(counts.mean(), 3.0);
    assert_eq!(
        [50, 51, 99, 100].map(|p| counts.percentile(p)),
        [1, 3, 3, 103]
    );
    let (low, high) = counts.interval(1);
    assert!((low - 0.4038).abs() < 1e-4 && (high - 0.5962).abs() < 1e-4);
}

#[test]
fn every_style_plays_legally_under_any_mix_of_rules() {
    let mut rng = rng(6);
    for arms in Arms::ALL.repeat(20) {
        let opening = self_play::random_opening(arms, &mut rng).unwrap();
        let rules = Rules {
            roll_first: rng.random(),
            pairs: rng.random(),
            turn_limit: rng.random_range(0..2) * 15,
            ..opening.position().rules()
        };
        let game = Game::new(rules, opening.playing(), opening.turn()).unwrap();
        let mut state = *game.state();
        for style in Style::iter().cycle().take(150) {
            if state.must_move() {
                let chosen = style.choose(&state, &mut rng).unwrap();
                assert!(state.moves().iter().any(|legal| legal == chosen));
                state.play_unchecked(chosen);
            } else if !state.is_over() {
                state.roll(Die::ALL[rng.random_range(0..6)]);
            }
        }
    }
}

#[test]
fn the_hunter_hunts_the_hider_hides_and_the_racer_races() {
    let plays = |text| {
        let game = rolled(Rules::CLASSIC, text, &[3]);
        [Style::Hunter, Style::Hider, Style::Racer].map(|style| {
            style
                .choose(game.state(), &mut rng(0))
                .unwrap()
                .piece
                .number()
        })
    };
    // Piece 1 can capture or close in, piece 2 can escape, and piece 3 leads.
    assert_eq!(plays("red 2 25 45; green 44 7"), [1, 2, 3]);
    assert_eq!(plays("red 2 25 45; green 45 7"), [1, 2, 3]);
}
