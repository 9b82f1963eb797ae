//! The big moments of a game, each kept until everybody has been asked to act since.

use serde::{Deserialize, Serialize};

use super::{Play, Wait};
use crate::game::rules::{Colour, Event, Illegal, Outcome, Progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct News {
    pub what: Happening,
    /// The step of the game at which it happened.
    pub step: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Happening {
    Captured {
        by: Colour,
        victim: Colour,
    },
    Placed(Colour),
    /// Schema 5 has a name of its own for the miss that made somebody away.
    #[serde(alias = "went_away")]
    Missed(Colour),
    CameBack(Colour),
    Left(Colour),
    TookOver(Colour),
}

impl Happening {
    /// The seat whose person came or went.
    pub(super) const fn whose_presence(self) -> Option<Colour> {
        match self {
            Self::Missed(seat) | Self::CameBack(seat) | Self::Left(seat) | Self::TookOver(seat) => {
                Some(seat)
            }
            Self::Captured { .. } | Self::Placed(_) => None,
        }
    }

    /// Whether telling this makes that older news needless.
    fn replaces(self, older: Self) -> bool {
        match (self, older) {
            (Self::CameBack(seat), Self::Missed(same)) => seat == same,
            (Self::Left(seat) | Self::TookOver(seat), _) => older.whose_presence() == Some(seat),
            _ => self == older,
        }
    }
}

impl Play {
    /// The step from which a board that waits so accounts for the game. Somebody who is asked to
    /// act has not looked since they were last asked.
    pub fn unseen_from(&self, wait: Wait) -> usize {
        let asked = wait.seat().and_then(|seat| self.seats.get(seat));
        let last_asked = asked.and_then(|seat| seat.status.last_asked);
        last_asked.unwrap_or(self.milestones.news_from)
    }

    /// Adds an event to the game, and notes whatever is news in it.
    pub(super) fn apply(&mut self, event: Event) -> Result<Outcome, Illegal> {
        let step = self.game.step();
        let outcome = self.game.apply(event)?;
        match outcome {
            Outcome::Moved { seat, played, .. } => {
                for (victim, _) in played.captures() {
                    self.announce(Happening::Captured { by: seat, victim }, step);
                }
                if played.to == Progress::HOME && self.game.state().place(seat).is_some() {
                    self.announce(Happening::Placed(seat), step);
                }
            }
            Outcome::Left { seat } => self.announce(Happening::Left(seat), step),
            _ => {}
        }
        let acts_for =
            |seat| matches!(event, Event::Roll(it, _) | Event::Move(it, _) if it == seat);
        if let Some(seat) = self.wait.seat().filter(|&seat| acts_for(seat)) {
            self.note_asked(seat, step);
        }
        Ok(outcome)
    }

    /// No happening is kept twice, which bounds the list.
    pub(super) fn announce(&mut self, what: Happening, step: usize) {
        self.news.retain(|older| !what.replaces(older.what));
        self.news.push(News { what, step });
    }

    /// That seat was asked at that step, and the wait for it is over.
    fn note_asked(&mut self, seat: Colour, step: usize) {
        self.wait = Wait::Automatic;
        if let Some(status) = self.seats.status_mut(seat) {
            status.last_asked = Some(step);
        }
        let asked = self.contestants().filter_map(|seat| seat.status.last_asked);
        let seen_by_all = asked.min().unwrap_or(step);
        self.news.retain(|news| {
            news.step >= seen_by_all
                && !matches!(news.what, Happening::CameBack(_) | Happening::TookOver(_))
        });
    }
}
