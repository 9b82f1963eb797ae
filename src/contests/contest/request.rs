//! What a person can ask of a contest, and what comes of it.

use super::entrants::Status;
use super::{Cancelled, Contest, Format, Night, Tournament};
use crate::id::{ChannelId, RequestId, UserId};
use crate::tables::table::Person;

#[derive(Clone, Debug)]
pub struct Request {
    pub id: RequestId,
    pub person: Person,
    pub moderator: bool,
    pub action: Action,
}

/// Each does no more when it is delivered twice than once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Joins a night's queue, or signs up for a tournament.
    Enter,
    /// Once a tournament has been drawn there is no way back in, so it must be confirmed.
    Leave {
        confirmed: bool,
    },
    Draw,
    /// Lets a night open no more tables.
    Close,
    Cancel,
    /// Takes that person out for good. A game that they are in goes on.
    Remove(UserId),
    /// Asks only whether one may do what the organiser does.
    Manage,
    /// Asks nothing but to see the contest.
    Show,
}

impl Action {
    const fn is_for_the_organiser(self) -> bool {
        !matches!(self, Self::Enter | Self::Leave { .. } | Self::Show)
    }
}

/// A person's mistake, to be explained to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    NotOrganiser,
    Removed,
    Full {
        most: usize,
    },
    /// They have a table, in that thread if it has one yet.
    Seated(Option<ChannelId>),
    NotEntered,
    NightClosed,
    AlreadyDrawn,
    TooFew,
    NobodyToRemove,
    Unconfirmed,
}

impl Contest {
    pub fn act(&mut self, request: &Request) -> Result<(), Refusal> {
        let user = request.person.id;
        if self.is_over() {
            return Err(Refusal::Over);
        }
        if request.action.is_for_the_organiser()
            && !(request.moderator || self.organiser == Some(user))
        {
            return Err(Refusal::NotOrganiser);
        }
        match (request.action, &mut self.format) {
            (Action::Enter, _) => self.enter(&request.person)?,
            (Action::Leave { confirmed }, _) => self.leave(user, confirmed)?,
            (Action::Remove(other), _) => {
                let entrant = self.entrants.of_if_in(other);
                let entrant = entrant.ok_or(Refusal::NobodyToRemove)?;
                self.entrants.set_status(entrant, Status::Removed);
            }
            (Action::Draw, Format::Tournament(tournament)) => {
                tournament.begin(request.id.to_string(), &self.entrants)?;
            }
            (Action::Close, Format::Night(night)) => night.close(),
            (Action::Cancel, _) => self.cancel(Cancelled::CalledOff),
            (Action::Draw | Action::Close | Action::Manage | Action::Show, _) => {}
        }
        Ok(())
    }

    fn enter(&mut self, person: &Person) -> Result<(), Refusal> {
        let seated_at = self.match_of(person.id).map(|table| table.stage.thread());
        match (&mut self.format, seated_at) {
            (_, Some(thread)) => return Err(Refusal::Seated(thread)),
            (Format::Night(night), _) if night.is_closed => return Err(Refusal::NightClosed),
            (Format::Night(night), _) => {
                night.queue(self.entrants.admit(person, Night::MOST_PEOPLE)?);
            }
            (Format::Tournament(tournament), _) if tournament.is_drawn() => {
                return Err(Refusal::AlreadyDrawn);
            }
            (Format::Tournament(_), _) => {
                self.entrants.admit(person, Tournament::MOST_PEOPLE)?;
            }
        }
        Ok(())
    }

    fn leave(&mut self, user: UserId, confirmed: bool) -> Result<(), Refusal> {
        let entrant = self.entrants.of_if_in(user).ok_or(Refusal::NotEntered)?;
        match &mut self.format {
            Format::Night(night) => {
                if !self.matches.unseat(entrant) {
                    let seated = self.matches.seating(entrant);
                    let seated = seated.map(|table| Refusal::Seated(table.stage.thread()));
                    seated.map_or_else(|| night.unqueue(entrant), Err)?;
                }
                if !night.has_played(entrant) {
                    self.entrants.erase(entrant);
                }
            }
            Format::Tournament(tournament) if !tournament.is_drawn() => {
                self.entrants.erase(entrant);
            }
            Format::Tournament(tournament) if !tournament.is_in(entrant, &self.entrants) => {
                return Err(Refusal::NotEntered);
            }
            Format::Tournament(_) if !confirmed => return Err(Refusal::Unconfirmed),
            Format::Tournament(_) => self.entrants.set_status(entrant, Status::Withdrawn),
        }
        Ok(())
    }
}
