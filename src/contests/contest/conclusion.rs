//! How a contest ends, and who has its title.

use serde::{Deserialize, Serialize};

use super::{Contest, EntrantId, Entrants, Format, Side};
use crate::tables::table::Person;

const PODIUM_STEPS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Conclusion {
    /// Those on the podium, best first. [`Contest::podium`] says who shares a step.
    Won(Vec<EntrantId>),
    /// The last side left. The title is only for those who have played a contested game.
    Walkover {
        entrant: EntrantId,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        partner: Option<EntrantId>,
        is_champion: bool,
    },
    Cancelled(Cancelled),
}

/// Why a contest has no champion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cancelled {
    /// By its organiser or a moderator, or because its channel has gone.
    CalledOff,
    NeverDrawn,
    /// When it was to draw itself.
    TooFew,
    /// The bot was down when it was to draw itself.
    MissedDraw,
    /// It had too few for a table when the channel's weekly contest was due.
    MadeWay,
    /// No game of a night was contested, or nothing decided a tournament's final.
    NobodyPlayed,
    NoThreads,
    /// See [`super::Tournament::was_foreseeable`].
    Restored,
}

impl Conclusion {
    /// The conclusion when these are ranked, best first.
    pub(super) fn of(ranked: Vec<Side>) -> Self {
        let podium: Vec<_> = ranked.into_iter().take(PODIUM_STEPS).flatten().collect();
        if podium.is_empty() {
            Self::Cancelled(Cancelled::NobodyPlayed)
        } else {
            Self::Won(podium)
        }
    }

    /// The conclusion when no contested game decides between these.
    pub(super) fn undecided(left: &[Side], entrants: &Entrants) -> Self {
        let [side] = left else {
            return Self::Cancelled(Cancelled::NobodyPlayed);
        };
        let is_champion = side.iter().any(|&one| entrants.has_competed(one));
        let people = side.iter().copied();
        let mut named = people.filter(|&one| entrants.has_competed(one) == is_champion);
        match named.next() {
            Some(entrant) => Self::Walkover {
                entrant,
                partner: named.next(),
                is_champion,
            },
            None => Self::Cancelled(Cancelled::NobodyPlayed),
        }
    }

    /// Those whom it names, with a title or without, best first.
    pub fn named(&self) -> Vec<EntrantId> {
        match *self {
            Self::Won(ref podium) => podium.clone(),
            Self::Walkover {
                entrant, partner, ..
            } => [entrant].into_iter().chain(partner).collect(),
            Self::Cancelled(_) => Vec::new(),
        }
    }
}

impl Contest {
    /// The champions, and up to two steps of runners-up. Only a pair shares a step.
    pub fn podium(&self) -> Vec<Side> {
        let named = match &self.outcome {
            Some(Conclusion::Walkover {
                is_champion: false, ..
            })
            | None => return Vec::new(),
            Some(outcome) => outcome.named(),
        };
        match &self.format {
            Format::Night(night) => night.steps(&named),
            _ => self.entrants.sides(&named),
        }
    }

    /// One person or a pair, once it is won, less any who have asked to be forgotten.
    pub fn champions(&self) -> Vec<&Person> {
        let best = self.podium().into_iter().take(1).flatten();
        best.filter_map(|one| self.entrants.person(one)).collect()
    }
}
