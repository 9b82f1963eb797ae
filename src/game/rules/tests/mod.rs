//! The rulebook as tests, and builders that other modules' tests share.

mod classic;
mod endings;
mod house;
mod pairs;
mod properties;
mod roll_first;
mod six_arms;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::*;

/// Classic, on the larger board.
pub const SIX_ARMS: Rules = Rules {
    arms: Arms::Six,
    ..Rules::CLASSIC
};

pub fn die(pips: i64) -> Die {
    Die::try_from(pips).unwrap()
}

pub fn piece(number: i64) -> Piece {
    Piece::try_from(number).unwrap()
}

/// That many seats, clockwise from red.
pub fn first_seats(count: usize) -> Colours {
    Colour::ALL.into_iter().take(count).collect()
}

/// Reads `"red 10; green 0 0; blue"`. Pieces that are not named are in base.
pub fn setup(rules: Rules, text: &str) -> Setup {
    let mut setup = Setup {
        rules,
        ..Setup::default()
    };
    for part in text.split(';') {
        let mut words = part.split_whitespace();
        let colour = words.next().unwrap().parse::<Colour>().unwrap();
        let mut given = words.map(|word| Progress::try_from(word.parse::<i64>().unwrap()).unwrap());
        setup.pieces[colour] = Some(Piece::ALL.map(|_| given.next().unwrap_or(Progress::BASE)));
    }
    setup
}

/// A game from that position, with red to roll.
pub fn game(rules: Rules, text: &str) -> Game {
    State::new(setup(rules, text).try_into().unwrap(), Colour::Red)
        .unwrap()
        .into()
}

/// Plays to the end with seeded random moves, on the rolls that `roll` gives.
pub fn play_out(game: &mut Game, seed: u64, mut roll: impl FnMut(&Game, Die) -> Die) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    while !game.is_over() {
        assert!(game.step() < 100_000, "the game does not end");
        let seat = game.state().turn();
        let event = match game.state().moves().iter().choose(&mut rng) {
            Some(chosen) => Event::Move(seat, chosen.choice()),
            None => Event::Roll(seat, roll(game, die(rng.random_range(1..=6)))),
        };
        game.apply(event).unwrap();
    }
}

pub fn rolls(pips: &[i64]) -> Rolls {
    pips.iter().copied().map(die).collect()
}

/// A game from that position, in which red has made those rolls.
pub fn rolled(rules: Rules, text: &str, pips: &[i64]) -> Game {
    let mut game = game(rules, text);
    for &pips in pips {
        game.apply(Event::Roll(Colour::Red, die(pips))).unwrap();
    }
    game
}

/// Moves that piece of the seat to act, with that roll.
fn spend(game: &mut Game, number: i64, pips: i64) -> Outcome {
    let choice = Choice {
        die: Some(die(pips)),
        ..piece(number).into()
    };
    game.apply(Event::Move(game.state().turn(), choice))
        .unwrap()
}

fn roll(game: &mut Game, pips: i64) -> Option<Pass> {
    match game
        .apply(Event::Roll(game.state().turn(), die(pips)))
        .unwrap()
    {
        Outcome::Passed { why, .. } => Some(why),
        _ => None,
    }
}

/// Rolls, moves that piece, and says whose turn it is then.
fn play(game: &mut Game, pips: i64, number: i64) -> Colour {
    assert_eq!(roll(game, pips), None);
    game.apply(Event::Move(game.state().turn(), piece(number).into()))
        .unwrap();
    game.state().turn()
}

/// Red's distinct moves with that roll.
fn options(game: &Game, pips: i64) -> String {
    describe(game.state().position().moves(Colour::Red, die(pips)))
}

/// The distinct moves, as `from>to`, or for a pair `from>>to`, with an `x` for each capture.
fn describe(moves: Moves) -> String {
    let describe = |one: Move| {
        format!(
            "{}{}{}{}",
            one.from.value(),
            ">".repeat(one.pieces().count()),
            one.to.value(),
            "x".repeat(one.captures().count())
        )
    };
    moves.distinct().map(describe).collect::<Vec<_>>().join(" ")
}

fn pieces(game: &Game, colour: Colour) -> [i8; 4] {
    game.state().position().pieces(colour).map(Progress::value)
}
