//! Splits a game into luck and skill, by following each seat's chance of first place.

use foldhash::HashMap;

use super::Ratings;
use super::network::Chances;
use super::race::mean;
use super::search;
use crate::game::rules::{Colour, Die, Game, Move, Outcome, PerColour, Progress, State};

const TURNING_POINTS: usize = 3;
/// Turning points lie at least this fraction of the race apart.
const SPACING: usize = 10;
/// A smaller change in the chances is not a turning point.
const LEAST_SWING: f32 = 0.03;
/// A smaller cost is within the error of the estimates, and would be shown as nothing.
const LEAST_MISTAKE: f32 = 0.005;

/// How a game went. Nothing counts once first place is decided.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The chances of first place at the start and after each event.
    pub chances: Vec<PerColour<f32>>,
    /// The largest swings, well apart, in game order.
    pub turning_points: Vec<TurningPoint>,
    pub seats: PerColour<SeatReview>,
}

/// A roll with its move, or a leaver, that changed the chances most.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint {
    /// Where in [`Review::chances`] the swing is complete.
    pub index: usize,
    /// Counted over all seats, from 1.
    pub roll_number: usize,
    /// `Moved`, `Passed` or `Left`.
    pub outcome: Outcome,
    pub gainer: Colour,
    /// The chance that the gainer gained.
    pub swing: f32,
}

/// One seat's luck and skill.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SeatReview {
    /// The chance gained or lost on everybody's rolls. On fair dice it averages zero.
    pub luck: f32,
    /// The chance given up by choosing other moves than `hard` would.
    pub given_up: f32,
    /// The moves at which there was a choice, and those of them that cost nothing to speak of.
    pub choices: u32,
    pub best_choices: u32,
    pub costliest: Option<Mistake>,
}

/// A move that had a better one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    pub roll_number: usize,
    pub die: Die,
    pub played: Move,
    pub better: Move,
    pub cost: f32,
}

/// Reviews a game as far as it has been played.
pub fn review(game: &Game) -> Review {
    let mut before = *game.opening();
    let (chances, mut ratings) = assess(&before);
    let mut review = Review {
        chances: vec![chances],
        turning_points: Vec::new(),
        seats: PerColour::default(),
    };
    let mut roll_number = 0;
    let mut race_length = 0;
    let mut swing_from = review.chances[0];
    for (index, (outcome, state)) in (1..).zip(game.history()) {
        let (chances, next_ratings) = assess(&state);
        if !before.has_winner() {
            race_length = index;
            match outcome {
                Outcome::Rolled { .. } | Outcome::Passed { .. } => {
                    roll_number += 1;
                    review.credit_luck(&before, &state, chances);
                }
                Outcome::Moved { die, played, .. } => {
                    if let Some(ratings) = &ratings {
                        review.judge_move(&before, ratings, roll_number, die, played);
                    }
                }
                Outcome::Left { .. } | Outcome::Stopped | Outcome::FinishedEarly => {}
            }
            if ends_a_swing(outcome, &state) {
                // Partners gain alike, and of the two it is the one who stayed who can win.
                let (gainer, swing) = largest_gain(swing_from, chances, before.turn());
                let is_for_partner = before.position().rules().teams && before.has_left(gainer);
                let gainer = if is_for_partner {
                    gainer.opposite()
                } else {
                    gainer
                };
                review.turning_points.push(TurningPoint {
                    index,
                    roll_number,
                    outcome,
                    gainer,
                    swing,
                });
                swing_from = chances;
            }
        }
        review.chances.push(chances);
        before = state;
        ratings = next_ratings;
    }
    review.turning_points = largest_apart(review.turning_points, race_length / SPACING);
    review
}

impl Review {
    /// Where in [`Self::chances`] the turning points are, which is also their step in the game.
    pub fn turning_steps(&self) -> Vec<usize> {
        self.turning_points
            .iter()
            .map(|point| point.index)
            .collect()
    }

    /// Luck is what a roll gave beyond the average of the six that might have come.
    fn credit_luck(&mut self, before: &State, after: &State, rolled: Chances) {
        // Most rolls that cannot be used lead to one and the same state.
        let mut known = HashMap::from_iter([(*after, rolled)]);
        let expected = mean(Die::ALL.map(|die| {
            let mut state = *before;
            state.roll(die);
            *known.entry(state).or_insert_with(|| assess(&state).0)
        }));
        for seat in Colour::ALL {
            self.seats[seat].luck += rolled[seat] - expected[seat];
        }
    }

    /// Charges a move's cost to its seat.
    fn judge_move(
        &mut self,
        before: &State,
        ratings: &Ratings,
        roll_number: usize,
        die: Die,
        played: Move,
    ) {
        // In a team game the computer plays on for a leaver, and those moves are not theirs.
        if before.forced().is_some() || before.has_left(before.turn()) {
            return;
        }
        let better = ratings.best;
        let cost = ratings.chance(better) - ratings.chance(played);
        let seat = &mut self.seats[before.turn()];
        seat.given_up += cost;
        seat.choices += 1;
        seat.best_choices += u32::from(cost <= LEAST_MISTAKE);
        if cost > seat.costliest.map_or(LEAST_MISTAKE, |worst| worst.cost) {
            seat.costliest = Some(Mistake {
                roll_number,
                die,
                played,
                better,
                cost,
            });
        }
    }
}

/// Rolls and their moves make one swing. It belongs to the move that captures or comes home, and
/// otherwise to the last.
fn ends_a_swing(outcome: Outcome, after: &State) -> bool {
    match outcome {
        Outcome::Rolled { .. } | Outcome::Stopped => false,
        Outcome::Moved { played, .. } => {
            after.unspent().is_empty() || played.is_capture() || played.to == Progress::HOME
        }
        Outcome::Passed { .. } | Outcome::Left { .. } | Outcome::FinishedEarly => true,
    }
}

/// Each seat's chance of first place, if any unspent rolls are played as `hard` would play them,
/// and its ratings of the moves that are due.
fn assess(state: &State) -> (Chances, Option<Ratings>) {
    if state.has_winner() {
        let is_first = |seat| f32::from(state.place(seat) == Some(1));
        (PerColour::from_fn(is_first), None)
    } else if let Some(ratings) = Ratings::new(state) {
        (ratings.chances, Some(ratings))
    } else {
        (search::chances(state), None)
    }
}

/// Partners gain alike, so a tie goes to the seat that acted.
fn largest_gain(from: Chances, to: Chances, actor: Colour) -> (Colour, f32) {
    let gain = |seat| (seat, to[seat] - from[seat]);
    let gains = Colour::ALL.into_iter().map(gain);
    gains.fold(
        gain(actor),
        |most, one| if one.1 > most.1 { one } else { most },
    )
}

fn largest_apart(mut swings: Vec<TurningPoint>, spacing: usize) -> Vec<TurningPoint> {
    swings.retain(|point| point.swing >= LEAST_SWING);
    swings.sort_by(|a, b| b.swing.total_cmp(&a.swing));
    let mut kept: Vec<TurningPoint> = Vec::new();
    for point in swings {
        let is_apart = |other: &TurningPoint| other.index.abs_diff(point.index) > spacing;
        if kept.len() < TURNING_POINTS && kept.iter().all(is_apart) {
            kept.push(point);
        }
    }
    kept.sort_by_key(|point| point.index);
    kept
}
