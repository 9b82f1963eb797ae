//! How good somebody is, as far as their games can tell. `docs/ratings.md` has the method.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

/// What everybody starts a season with.
pub const FIRST_POINTS: i64 = 1000;

/// In points, as are the next two.
const FIRST_UNCERTAINTY: f64 = 100.0;
/// People get better and worse, and a veteran's win must still show in whole points.
const LEAST_UNCERTAINTY: f64 = 60.0;
/// Weng-Lin's β: how far the dice move somebody's showing in one game from their skill. Being much
/// more than a newcomer's uncertainty, it keeps one lucky game from saying much.
const LUCK: f64 = 250.0;

/// A Weng-Lin rating.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    points: f64,
    uncertainty: f64,
    pub games: u32,
}

impl Rating {
    const NEWCOMER: Self = Self {
        points: FIRST_POINTS as f64,
        uncertainty: FIRST_UNCERTAINTY,
        games: 0,
    };

    /// What people are ranked by. Nothing is taken off for uncertainty, since that would pay
    /// people for playing and not for winning.
    pub fn points(self) -> i64 {
        self.points.round() as i64
    }

    /// A side's estimates are added up, so they count from a newcomer's: one more member is then
    /// no advantage.
    fn estimate(self) -> WengLinRating {
        WengLinRating {
            rating: self.points - Self::NEWCOMER.points,
            uncertainty: self.uncertainty,
        }
    }

    fn after(self, estimate: WengLinRating) -> Self {
        Self {
            points: estimate.rating + Self::NEWCOMER.points,
            uncertainty: estimate.uncertainty.max(LEAST_UNCERTAINTY),
            games: self.games.saturating_add(1),
        }
    }
}

/// Those who win or lose together. A member without a rating is a newcomer.
pub struct Side {
    pub members: Vec<Option<Rating>>,
    /// Less is better, and sides of one rank have drawn.
    pub rank: usize,
}

impl Side {
    fn ratings(&self) -> impl Iterator<Item = Rating> {
        let members = self.members.iter();
        members.map(|member| member.unwrap_or(Rating::NEWCOMER))
    }
}

/// Every member's rating after a game between these sides, in the order given.
pub fn after_game(sides: &[Side]) -> Vec<Vec<Rating>> {
    let before: Vec<Vec<_>> = (sides.iter())
        .map(|side| side.ratings().map(Rating::estimate).collect())
        .collect();
    let ranked: Vec<_> = (before.iter().zip(sides))
        .map(|(members, side)| (members.as_slice(), MultiTeamOutcome::new(side.rank)))
        .collect();
    let rating = |(before, estimate)| Rating::after(before, estimate);
    (sides.iter())
        .zip(weng_lin_multi_team(&ranked, &config()))
        .map(|(side, after)| side.ratings().zip(after).map(rating).collect())
        .collect()
}

fn config() -> WengLinConfig {
    WengLinConfig {
        beta: LUCK,
        ..WengLinConfig::new()
    }
}
