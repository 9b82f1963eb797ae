//! What one game does to a rating, and what a season of them tells.

mod league;

use std::f64::consts::LN_2;
use std::sync::LazyLock;

use skillratings::weng_lin::expected_score;

use super::*;
use league::{Figures, Method, PLAYERS, measure};

/// The first was among the seeds that `LUCK` was chosen on. The others were not.
const SEEDS: [u64; 3] = [1, 101, 102];
const GAMES: usize = 500;

static SEASONS: LazyLock<[Vec<Vec<usize>>; 3]> =
    LazyLock::new(|| SEEDS.map(|seed| league::play(seed, GAMES)));

/// The sizes of the sides, from first to last. A team's leaver makes a side of their own.
const TABLES: [&[usize]; 9] = [
    &[1; 2],
    &[1; 3],
    &[1; 4],
    &[1; 5],
    &[1; 6],
    &[2; 2],
    &[2; 4],
    &[1, 2],
    &[2, 1],
];

fn sides(sizes: &[usize], everybody: Option<Rating>) -> Vec<Side> {
    let side = |(rank, &size)| Side {
        members: vec![everybody; size],
        rank,
    };
    sizes.iter().enumerate().map(side).collect()
}

/// Somebody who has played for years, always against their equal.
fn veteran(points: f64) -> Rating {
    let mut rating = Rating::NEWCOMER;
    for _ in 0..5_000 {
        rating = after_game(&sides(&[1; 2], Some(rating)))[0][0];
    }
    Rating { points, ..rating }
}

#[test]
fn a_first_game_moves_a_newcomer_by_at_most_150_points_whoever_they_meet() {
    let veterans = [-5_000.0, 1_000.0, 5_000.0].map(|points| Some(veteran(points)));
    for others in veterans.into_iter().chain([None]) {
        for sizes in TABLES {
            for place in 0..sizes.len() {
                let mut sides = sides(sizes, others);
                sides[place].members[0] = None;
                let moved = after_game(&sides)[place][0].points() - FIRST_POINTS;
                assert!(moved.abs() <= 150, "{moved}: {sizes:?} of {others:?}");
            }
        }
    }
}

#[test]
fn among_equals_the_winner_goes_up_and_the_last_goes_down() {
    for equals in [None, Some(veteran(700.0)), Some(veteran(1_600.0))] {
        let before = equals.map_or(FIRST_POINTS, Rating::points);
        let is_even = |sizes: &&[usize]| equals.is_none() || sizes.first() == sizes.last();
        for sizes in TABLES.into_iter().filter(is_even) {
            let after = after_game(&sides(sizes, equals));
            let points: Vec<_> = after.iter().map(|side| side[0].points()).collect();
            assert!(points.is_sorted_by(|one, next| one > next), "{points:?}");
            assert!(points[0] > before + 2, "{points:?}");
            assert!(points[sizes.len() - 1] < before - 2, "{points:?}");
        }
    }
}

#[test]
fn a_rating_is_read_as_it_was_stored() {
    let rating = veteran(1_234.5);
    let stored = serde_json::to_value(rating).unwrap();
    assert_eq!(serde_json::from_value::<Rating>(stored).unwrap(), rating);
}

/// The league's own ratings.
struct ForDice([Option<Rating>; PLAYERS]);

impl Method for ForDice {
    fn points(&self, player: usize) -> i64 {
        self.0[player].map_or(FIRST_POINTS, Rating::points)
    }

    fn chance_to_finish_ahead(&self, player: usize, other: usize) -> f64 {
        let estimate = |player: usize| self.0[player].unwrap_or(Rating::NEWCOMER).estimate();
        expected_score(&estimate(player), &estimate(other), &config()).0
    }

    fn rate(&mut self, places: &[usize]) {
        let side = |(rank, &player): (_, &usize)| Side {
            members: vec![self.0[player]],
            rank,
        };
        let sides: Vec<_> = places.iter().enumerate().map(side).collect();
        for (&player, after) in places.iter().zip(after_game(&sides)) {
            self.0[player] = Some(after[0]);
        }
    }
}

/// Weng-Lin as it comes, shown cautiously: what a database of schema 5 holds.
struct ForSkill([WengLinRating; PLAYERS]);

impl ForSkill {
    fn new() -> Self {
        Self([WengLinRating::new(); PLAYERS])
    }
}

impl Method for ForSkill {
    fn points(&self, player: usize) -> i64 {
        let known = self.0[player];
        1000 + (40.0 * (known.rating - 3.0 * known.uncertainty)).round() as i64
    }

    fn chance_to_finish_ahead(&self, player: usize, other: usize) -> f64 {
        expected_score(&self.0[player], &self.0[other], &WengLinConfig::new()).0
    }

    fn rate(&mut self, places: &[usize]) {
        let alone =
            |(rank, &player): (_, &usize)| (&self.0[player..=player], MultiTeamOutcome::new(rank));
        let sides: Vec<_> = places.iter().enumerate().map(alone).collect();
        let after = weng_lin_multi_team(&sides, &WengLinConfig::new());
        for (&player, after) in places.iter().zip(after) {
            self.0[player] = after[0];
        }
    }
}

fn suits_dice(figures: &Figures) -> bool {
    figures.log_loss < LN_2 && figures.with_strength >= 2.0 * figures.with_games.abs()
}

#[test]
fn ratings_beat_a_coin_and_follow_strength_twice_as_closely_as_games_played() {
    let mut defaults_suit = true;
    for (seed, games) in SEEDS.iter().zip(&*SEASONS) {
        let ours = measure(&mut ForDice([None; PLAYERS]), games);
        let defaults = measure(&mut ForSkill::new(), games);
        println!("seed {seed}: {ours:.3?}; with Weng-Lin's defaults, {defaults:.3?}");
        assert!(suits_dice(&ours) && ours.log_loss < defaults.log_loss);
        defaults_suit &= suits_dice(&defaults);
    }
    assert!(!defaults_suit, "this league cannot tell the two apart");
}

#[test]
fn points_carried_over_from_schema_5_come_to_follow_strength() {
    for (index, games) in SEASONS.iter().enumerate() {
        let mut old = ForSkill::new();
        let before = measure(&mut old, games);
        let mut carried = ForDice(std::array::from_fn(|player| {
            Some(Rating {
                points: old.points(player) as f64,
                ..Rating::NEWCOMER
            })
        }));
        let after = measure(&mut carried, &SEASONS[(index + 1) % SEEDS.len()]);
        println!("seed {}, carried over: {after:.3?}", SEEDS[index]);
        assert!(suits_dice(&after) && after.with_strength > before.with_strength);
    }
}
