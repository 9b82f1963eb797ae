//! The big moments of a game, each kept until the people whom it concerns have had a turn to see it.

use serde::{Deserialize, Serialize};

use super::Play;
use crate::game::rules::{Colour, Colours, Event, Illegal, Outcome, Progress, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct News {
    pub what: Happening,
    /// The step of the game at which it happened.
    pub step: usize,
    /// Those whom it concerns, and who have not rolled or moved since.
    pub unread_by: Colours,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Happening {
    Captured { by: Colour, victim: Colour },
    Placed(Colour),
    Missed(Colour),
    WentAway(Colour),
    CameBack(Colour),
    Left(Colour),
}

impl Happening {
    /// The captures that a move made, and the place that it won.
    pub fn in_a_move(outcome: Outcome, after: &State) -> Vec<Self> {
        let Outcome::Moved { seat, played, .. } = outcome else {
            return Vec::new();
        };
        let captures = played
            .captures()
            .map(|(victim, _)| Self::Captured { by: seat, victim });
        let has_finished = played.to == Progress::HOME && after.place(seat).is_some();
        captures
            .chain(has_finished.then_some(Self::Placed(seat)))
            .collect()
    }

    /// Those who must see it when they are next asked. The rest is told once, to whoever is there.
    fn concerns(self) -> Colours {
        match self {
            Self::Captured { by, victim } => [by, victim].into_iter().collect(),
            Self::Placed(_) => Colours::ALL,
            Self::Missed(seat) => Colours::NONE.with(seat),
            Self::WentAway(_) | Self::CameBack(_) | Self::Left(_) => Colours::NONE,
        }
    }

    /// Whether telling this makes that older news needless.
    fn replaces(self, older: Self) -> bool {
        match (self, older) {
            (Self::CameBack(seat), Self::WentAway(same))
            | (Self::WentAway(seat) | Self::Left(seat), Self::CameBack(same))
            | (Self::Left(seat), Self::WentAway(same) | Self::Missed(same)) => seat == same,
            _ => self == older,
        }
    }
}

impl Play {
    /// Adds an event to the game, and notes whatever is news in it.
    pub(super) fn apply(&mut self, event: Event) -> Result<Outcome, Illegal> {
        let step = self.game.step();
        let outcome = self.game.apply(event)?;
        for what in Happening::in_a_move(outcome, self.game.state()) {
            self.announce(what, step);
        }
        if let Outcome::Left { seat } = outcome {
            self.announce(Happening::Left(seat), step);
        }
        Ok(outcome)
    }

    /// No happening is kept twice, which bounds the list.
    pub(super) fn announce(&mut self, what: Happening, step: usize) {
        self.news.retain(|older| !what.replaces(older.what));
        self.news.push(News {
            what,
            step,
            unread_by: what.concerns(),
        });
    }

    /// That seat's person has seen the board and is acting on it.
    pub(super) fn mark_read(&mut self, reader: Colour) {
        let others: Colours = self
            .contestants()
            .map(|seat| seat.colour)
            .filter(|&colour| colour != reader)
            .collect();
        self.news.retain_mut(|news| {
            news.unread_by = news
                .unread_by
                .iter()
                .filter(|&seat| others.contains(seat))
                .collect();
            news.unread_by != Colours::NONE
        });
    }
}
