//! Splits a game into luck and skill, by following each seat's chance of first place.

use super::Ratings;
use super::network::Chances;
use super::search;
use crate::game::rules::{Colour, Colours, Game, Move, Outcome, PerColour, Progress, State};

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
    /// How far its chance rose through the game, but for leavers and its side's own mistakes.
    pub luck: f32,
    /// The chance given up by choosing other moves than `hard` would.
    pub given_up: f32,
    /// The moves that its player chose, and those of them that cost nothing to speak of.
    pub choices: u32,
    pub best_choices: u32,
    pub costliest: Option<Mistake>,
}

/// A move that had a better one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    pub roll_number: usize,
    pub played: Move,
    pub better: Move,
    pub cost: f32,
}

/// Reviews a game as far as it has been played. The `absent` seats cannot win, whatever their
/// pieces do, and a seat's move is judged only if `is_own` says so of its step.
pub fn review(game: &Game, absent: Colours, is_own: impl Fn(Colour, usize) -> bool) -> Review {
    let mut before = *game.opening();
    let mut ratings = Ratings::new(&before);
    let mut swing_from = chances(&before, ratings.as_ref(), absent);
    let mut review = Review {
        chances: vec![swing_from],
        turning_points: Vec::new(),
        seats: PerColour::default(),
    };
    let mut roll_number = 0;
    let mut race_length = 0;
    for (index, (outcome, state)) in (1..).zip(game.history()) {
        let last = review.chances[index - 1];
        // Those who play against nobody but the absent still have their choices judged.
        if before.has_winner() && winners(&before, absent).is_some() {
            review.chances.push(chances(&state, None, absent));
            continue;
        }
        race_length = index;
        match (outcome, &ratings) {
            (Outcome::Rolled { .. } | Outcome::Passed { .. }, _) => roll_number += 1,
            (Outcome::Moved { seat, played, .. }, Some(ratings))
                if before.forced().is_none() && is_own(seat, index - 1) =>
            {
                review.judge_move(&before, ratings, roll_number, played);
            }
            _ => {}
        }
        ratings = Ratings::new(&state);
        let now = chances(&state, ratings.as_ref(), absent);
        if !matches!(outcome, Outcome::Left { .. }) {
            for seat in Colour::ALL {
                review.seats[seat].luck += now[seat] - last[seat];
            }
        }
        if ends_a_swing(outcome, &state) {
            // Partners gain alike, and of the two it is the one who plays who can win.
            let (gainer, swing) = largest_gain(swing_from, now, before.turn());
            let mut side = before.position().side(gainer);
            let plays = |seat| !before.has_left(seat) && !absent.contains(seat);
            let stand_in = side.find(|&ally| plays(ally) && !plays(gainer));
            review.turning_points.push(TurningPoint {
                index,
                roll_number,
                outcome,
                gainer: stand_in.unwrap_or(gainer),
                swing,
            });
            swing_from = now;
        }
        review.chances.push(now);
        before = state;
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

    /// Charges a move's cost to its seat.
    fn judge_move(&mut self, before: &State, ratings: &Ratings, roll_number: usize, played: Move) {
        let better = ratings.best;
        let cost = ratings.chance(better) - ratings.chance(played);
        for ally in before.position().side(before.turn()) {
            self.seats[ally].luck += cost;
        }
        let seat = &mut self.seats[before.turn()];
        seat.given_up += cost;
        seat.choices += 1;
        seat.best_choices += u32::from(cost <= LEAST_MISTAKE);
        if cost > seat.costliest.map_or(LEAST_MISTAKE, |worst| worst.cost) {
            seat.costliest = Some(Mistake {
                roll_number,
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

/// Each seat's chance of first place, if any unspent rolls are played as `hard` would play them.
/// `ratings` are that state's, if they are at hand.
fn chances(state: &State, ratings: Option<&Ratings>, absent: Colours) -> Chances {
    if let Some(winners) = winners(state, absent) {
        return PerColour::from_fn(|seat| f32::from(winners.contains(seat)));
    }
    // The race is among the others, so it is judged with the absent off the board.
    let mut race = *state;
    for seat in state.playing().iter().filter(|&seat| absent.contains(seat)) {
        race.leave(seat);
    }
    match ratings {
        Some(ratings) if race == *state => ratings.chances,
        _ => Ratings::new(&race).map_or_else(|| search::chances(&race), |it| it.chances),
    }
}

/// The side that has first place among those who play, once it is won or nobody else is left.
fn winners(state: &State, absent: Colours) -> Option<Colours> {
    let seats = state.position().seats().iter();
    let mut playing = seats.filter(|&seat| !absent.contains(seat) && !state.has_left(seat));
    let by_place = |&seat: &Colour| state.place(seat).unwrap_or(u8::MAX);
    let Some(first) = playing.clone().min_by_key(by_place) else {
        return Some(Colours::NONE);
    };
    let side: Colours = state.position().side(first).collect();
    (state.place(first).is_some() || playing.all(|seat| side.contains(seat))).then_some(side)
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
