//! How good somebody is, as far as their games can tell.

use serde::{Deserialize, Serialize};
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

/// What everybody starts a season with.
pub const FIRST_POINTS: i64 = 1000;

/// A Weng-Lin rating.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    mean: f64,
    uncertainty: f64,
    pub games: u32,
}

impl Rating {
    /// What people are ranked by: a cautious estimate, so that one lucky game does not top the
    /// board.
    pub fn points(self) -> i64 {
        FIRST_POINTS.saturating_add((40.0 * (self.mean - 3.0 * self.uncertainty)).round() as i64)
    }
}

/// Those who win or lose together. A member without a rating is a newcomer.
pub struct Side {
    pub members: Vec<Option<Rating>>,
    /// Less is better, and sides of one rank have drawn.
    pub rank: usize,
}

/// Every member's rating after a game between these sides, in the order given.
pub fn after_game(sides: &[Side]) -> Vec<Vec<Rating>> {
    let estimate = |member: &Option<Rating>| {
        member.map_or_else(WengLinRating::new, |known| WengLinRating {
            rating: known.mean,
            uncertainty: known.uncertainty,
        })
    };
    let before: Vec<Vec<_>> = sides
        .iter()
        .map(|side| side.members.iter().map(estimate).collect())
        .collect();
    let ranked: Vec<_> = (before.iter().zip(sides))
        .map(|(members, side)| (members.as_slice(), MultiTeamOutcome::new(side.rank)))
        .collect();
    let rating = |(known, after): (&Option<Rating>, WengLinRating)| Rating {
        mean: after.rating,
        uncertainty: after.uncertainty,
        games: known.map_or(0, |known| known.games).saturating_add(1),
    };
    (sides.iter())
        .zip(weng_lin_multi_team(&ranked, &WengLinConfig::new()))
        .map(|(side, after)| side.members.iter().zip(after).map(rating).collect())
        .collect()
}
