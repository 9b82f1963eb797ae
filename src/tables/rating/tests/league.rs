//! A seeded league of computer players whose strengths are known, and how well ratings tell them.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::computer::{self, Level};
use crate::game::rules::{Colour, Die, Mode, PerColour, Position, State};

const STRENGTHS: usize = 6;
/// How keen to play each player of one strength is. So strength says nothing of games played.
const KEENNESS: [f64; 8] = [1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0];
pub const PLAYERS: usize = STRENGTHS * KEENNESS.len();
const MODES: [Mode; 4] = [Mode::Classic, Mode::Modern, Mode::Quick, Mode::Sprint];

/// The share of a player's moves that `normal` chooses. `easy` chooses the others.
fn strength(player: usize) -> f64 {
    (player % STRENGTHS) as f64 / (STRENGTHS - 1) as f64
}

/// Each game's players, from first place to last.
pub fn play(seed: u64, games: usize) -> Vec<Vec<usize>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    (0..games).map(|_| play_one(&mut rng)).collect()
}

fn play_one(rng: &mut Xoshiro256PlusPlus) -> Vec<usize> {
    let seats = match rng.random_range(2..=4) {
        2 => &[Colour::Red, Colour::Yellow],
        count => &Colour::ALL[..count],
    };
    let everybody: Vec<_> = (0..PLAYERS).collect();
    let keenness = |player: &usize| KEENNESS[player / STRENGTHS];
    let drawn = everybody.sample_weighted(rng, seats.len(), keenness);
    let mut players = PerColour::<usize>::default();
    for (&seat, &player) in seats.iter().zip(drawn.unwrap()) {
        players[seat] = player;
    }
    let rules = MODES.choose(rng).unwrap().rules();
    let opening = Position::opening(rules, seats.iter().copied().collect()).unwrap();
    let mut state = State::new(opening, *seats.choose(rng).unwrap()).unwrap();
    while !state.is_over() {
        if state.must_move() {
            let is_careful = rng.random_bool(strength(players[state.turn()]));
            let level = if is_careful {
                Level::Normal
            } else {
                Level::Easy
            };
            state.play_unchecked(computer::choose(level, &state, rng).unwrap());
        } else {
            state.roll(*Die::ALL.choose(rng).unwrap());
        }
    }
    let places = state.standings().into_iter();
    places.map(|seat| players[seat]).collect()
}

/// A way to rate the league's players.
pub trait Method {
    fn points(&self, player: usize) -> i64;
    fn chance_to_finish_ahead(&self, player: usize, other: usize) -> f64;
    fn rate(&mut self, places: &[usize]);
}

#[derive(Debug)]
pub struct Figures {
    /// Of who finishes ahead, for every two at a table, as foretold before their game.
    pub log_loss: f64,
    /// The correlations of the final points.
    pub with_strength: f64,
    pub with_games: f64,
}

pub fn measure(method: &mut impl Method, games: &[Vec<usize>]) -> Figures {
    let mut losses = Vec::new();
    for places in games {
        for (place, &ahead) in places.iter().enumerate() {
            let behind = places[place + 1..].iter();
            losses.extend(behind.map(|&other| -method.chance_to_finish_ahead(ahead, other).ln()));
        }
        method.rate(places);
    }
    let points = |player| method.points(player) as f64;
    let played = |player| games.iter().filter(|game| game.contains(&player)).count() as f64;
    Figures {
        log_loss: losses.iter().sum::<f64>() / losses.len() as f64,
        with_strength: correlation(points, strength),
        with_games: correlation(points, played),
    }
}

/// Pearson's, over all players.
fn correlation(one: impl Fn(usize) -> f64, other: impl Fn(usize) -> f64) -> f64 {
    let centred = |value: &dyn Fn(usize) -> f64| -> Vec<f64> {
        let mean = (0..PLAYERS).map(value).sum::<f64>() / PLAYERS as f64;
        (0..PLAYERS).map(|player| value(player) - mean).collect()
    };
    let dot = |one: &[f64], other: &[f64]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f64>();
    let (one, other) = (centred(&one), centred(&other));
    dot(&one, &other) / (dot(&one, &one) * dot(&other, &other)).sqrt()
}
