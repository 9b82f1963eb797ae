//! Plays the network against Priority and itself, and works out what it should have estimated.
//!
//! This is TD(λ) with the luck taken out. At each step all six rolls are tried, and the error is
//! the gap between the estimate and their average. The roll that then comes only picks the path,
//! so the noise of the dice, which is most of Ludo, never reaches the targets.

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};

use crate::computer::features::SWITCHES;
use crate::computer::network::{Chances, Network};
use crate::computer::race::{Race, mean};
use crate::game::rules::{
    Arms, Colour, Colours, Die, Impossible, Mode, PerColour, Position, Rules, State,
};

/// How much of the next step's error counts towards this one's.
const LAMBDA: f32 = 0.65;
/// How often a move is random, so that the network also learns what poor moves lead to.
const EXPLORATION: f64 = 0.05;
/// The share of games in which the network plays every seat.
const AMONG_EQUALS: f64 = 0.2;

/// A state with a seat about to roll, and the chances that the network should give it.
pub struct Example {
    pub state: State,
    pub greedy: Colours,
    pub target: Chances,
}

/// Most games are classic. On four arms more than half have two seats, which take longest to learn,
/// and on six, half have the five or six that the board is chosen for.
pub fn random_opening(arms: Arms, rng: &mut impl Rng) -> Result<State, Impossible> {
    let mut rules = match rng.random_range(0..16) {
        0..10 => Rules::CLASSIC,
        10 => Mode::Modern.rules(),
        11 => Mode::Quick.rules(),
        12 => Mode::Master.rules(),
        _ => random_rules(rng),
    };
    let tenths = match arms {
        Arms::Four => [2, 2, 2, 2, 2, 2, 3, 4, 4, 4],
        Arms::Six => [2, 2, 3, 3, 4, 5, 5, 6, 6, 6],
    };
    let seats = tenths[usize::from(rng.random_range(0..10_u8))];
    rules.arms = arms;
    let as_teams = Rules {
        teams: true,
        ..rules
    };
    rules.teams = seats == 4 && as_teams.checked().is_ok() && rng.random_bool(0.2);
    let mut colours: Vec<Colour> = rules.arms.colours().into();
    colours.shuffle(rng);
    // Two players sit opposite each other, unless they choose or are left otherwise.
    if seats == 2 && rng.random_bool(0.7) {
        colours[1] = rules.arms.opposite(colours[0]);
    }
    let seated = colours.iter().copied().take(seats).collect();
    State::new(Position::opening(rules, seated)?, colours[0])
}

/// The seats that Priority plays: all but one side's, or in a game among equals none.
pub fn random_greedy_seats(opening: &State, rng: &mut impl Rng) -> Colours {
    let learner = opening.playing().iter().choose(rng);
    let learner = learner.filter(|_| !rng.random_bool(AMONG_EQUALS));
    learner.map_or(Colours::NONE, |seat| {
        opening.position().opponents(seat).collect()
    })
}

fn random_rules(rng: &mut impl Rng) -> Rules {
    let rules = Rules {
        start_out: rng.random_range(0..=8_u8).saturating_sub(4),
        pieces_to_win: rng.random_range(1..=6).min(4),
        ..Rules::CLASSIC
    };
    let changed = SWITCHES.into_iter().filter(|_| rng.random_bool(0.4));
    changed.fold(rules, Rules::toggled)
}

/// The examples of one game, last first. It ends when somebody wins, since the race for each
/// later place is a game with fewer seats.
pub fn play(
    network: &Network,
    opening: State,
    greedy: Colours,
    rng: &mut impl Rng,
) -> Vec<Example> {
    let race = Race::new(network, &opening, greedy);
    let mut steps = Vec::new();
    let mut state = opening;
    let mut estimate = race.estimate(&opening);
    while !race.is_decided(&state) {
        let replies = race.replies(&state);
        steps.push((state, estimate, mean(replies.map(|(_, chances)| chances))));
        let face = rng.random_range(0..Die::ALL.len());
        if rng.random_bool(EXPLORATION) {
            state.roll(Die::ALL[face]);
            if let Some(any) = state.moves().distinct().choose(rng) {
                state.play_unchecked(any);
            }
            estimate = race.estimate(&state);
        } else {
            (state, estimate) = replies[face];
        }
    }

    let mut later_error = Chances::default();
    let example = |(state, estimate, expected): (State, Chances, Chances)| {
        let target = PerColour::from_fn(|seat| expected[seat] + LAMBDA * later_error[seat]);
        later_error = PerColour::from_fn(|seat| target[seat] - estimate[seat]);
        // Beyond 0 and 1 the loss has no floor, and training would run away.
        let target = PerColour(target.0.map(|chance| chance.clamp(0.0, 1.0)));
        Example {
            state,
            greedy,
            target,
        }
    };
    steps.into_iter().rev().map(example).collect()
}
