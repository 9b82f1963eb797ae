//! Makes and measures the computer players. Nothing that runs a real game uses this.
//!
//! [`train`] alternates `self_play`, which finds better estimates than the network's own, with
//! `gradient` descent towards them. [`duel`] measures the result.

pub mod duel;
mod gradient;
mod self_play;
pub mod styles;
#[cfg(test)]
mod tests;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};

use crate::computer::features::{SEATING, SEATINGS};
use crate::computer::network::Network;
use crate::game::rules::{Arms, Impossible};
use gradient::Adam;

/// Enough games that each round has a fair mix of rules and seats.
const GAMES_IN_A_ROUND: u32 = 16;
const BATCH: usize = 128;
const FIRST_STEP_SIZE: f32 = 0.003;

/// The games behind the weights that are built in.
pub const fn shipped_games(arms: Arms) -> u32 {
    match arms {
        Arms::Four => 90_000,
        Arms::Six => 24_000,
    }
}

/// Learns a board's network. The same games and seed give the same weights, bit for bit.
pub fn train(
    arms: Arms,
    games: u32,
    seed: u64,
    mut after_game: impl FnMut(),
) -> Result<Network, Impossible> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut network, first_step_size) = match arms {
        Arms::Four => (random_network(&mut rng), FIRST_STEP_SIZE),
        Arms::Six => (from_the_square_board(), FIRST_STEP_SIZE / 3.0),
    };
    let mut adam = Adam::new();
    let mut examples = Vec::new();
    for played in (0..games).step_by(GAMES_IN_A_ROUND as usize) {
        examples.clear();
        for _ in 0..GAMES_IN_A_ROUND.min(games - played) {
            let opening = self_play::random_opening(arms, &mut rng)?;
            let greedy = self_play::random_greedy_seats(&opening, &mut rng);
            examples.extend(self_play::play(&network, opening, greedy, &mut rng));
            after_game();
        }
        examples.shuffle(&mut rng);
        let left = 1.0 - played as f32 / games as f32;
        for batch in examples.chunks(BATCH) {
            adam.learn(&mut network, batch, first_step_size * left * left);
        }
    }
    Ok(network)
}

/// Games for six are long, and most of what the square board taught still holds. Only the rows for
/// the seating mean something else.
fn from_the_square_board() -> Network {
    let mut network = Network::shipped(Arms::Four).clone();
    network.features[SEATING..][..SEATINGS].fill([0.0; _]);
    network
}

fn random_network(rng: &mut impl Rng) -> Network {
    let mut network = Network::zeroed();
    let mut scatter = |weights: &mut [f32], spread: f32| {
        weights.fill_with(|| rng.random_range(-spread..spread));
    };
    // A rare feature keeps much of its first value, as noise, so these start small.
    scatter(network.features.as_flattened_mut(), 0.02);
    scatter(network.lead.as_flattened_mut(), 0.25);
    scatter(&mut network.score, 0.25);
    network
}
