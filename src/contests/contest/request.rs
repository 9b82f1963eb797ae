//! What a person can ask of a contest, and what comes of it.

use super::entrants::Status;
use super::{Cancelled, Contest, Format, Night, Stage, Tournament};
use crate::id::{ChannelId, RequestId, UserId};
use crate::tables::table::{self, Person};
use crate::time::Moment;

#[derive(Clone, Debug)]
pub struct ContestRequest {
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
    /// Giving up a seat at a table cannot be undone, so it must be confirmed.
    Leave {
        confirmed: bool,
    },
    /// Enters, and asks that person to be one's partner.
    Ask(UserId),
    /// Enters as the partner of that person, who has asked.
    Accept(UserId),
    /// Stays in, with no partner of one's own choosing.
    GoAlone,
    Draw,
    /// Lets a night open no more tables: at once, or after a notice if an entrant asks.
    Close,
    Cancel,
    /// Takes that person out for good, and frees their seat.
    Remove(UserId),
    /// Asks for the power to stop a table, which bars one from entering.
    Judge,
    /// Asks only whether one may do what the organiser does.
    Manage,
    /// Asks nothing but to see the contest.
    Show,
    /// Asks nothing but one's own place in it.
    Standing,
}

impl Action {
    const fn is_for_the_organiser(self) -> bool {
        matches!(
            self,
            Self::Draw | Self::Close | Self::Cancel | Self::Remove(_) | Self::Judge | Self::Manage
        )
    }
}

/// A person's mistake, to be explained to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    NotOrganiser,
    Removed,
    /// An entrant may not remove a rival or stop a table.
    HasStake,
    /// Nor may whoever has removed somebody or stopped a table enter.
    HasJudged,
    SittingOut(Moment),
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
    NotInPairs,
    OwnPartner,
    PartnerTaken,
    /// Asking another would leave their partner alone without a word.
    HasPartner,
    /// That invitation is not theirs, or no longer stands.
    NotAsked,
    RulesFixed,
    /// No table would take those rules.
    Unplayable(table::Refusal),
}

impl Contest {
    pub fn act(&mut self, request: &ContestRequest, now: Moment) -> Result<(), Refusal> {
        let user = request.person.id;
        self.authorise(request)?;
        let in_pairs = self.is_in_pairs();
        let has_stake = self.has_stake(user);
        match (request.action, &mut self.format) {
            (Action::Enter, _) => self.enter(&request.person, now)?,
            (Action::Ask(wanted), _) => self.ask_for_partner(&request.person, wanted, now)?,
            (Action::Accept(asker), _) => self.accept_partner(&request.person, asker, now)?,
            (Action::GoAlone, _) => self.go_alone(user)?,
            (Action::Judge, _) => self.appoint_judge(&request.person)?,
            (Action::Leave { confirmed }, _) => self.leave(user, confirmed, now)?,
            (Action::Remove(other), _) if other == user => self.leave(user, true, now)?,
            (Action::Remove(other), Format::Pickup(pickup)) => {
                self.entrants
                    .of_if_in(other)
                    .ok_or(Refusal::NobodyToRemove)?;
                pickup.sit_out(other, now);
                self.leave(other, true, now)?;
            }
            (Action::Remove(other), _) => {
                // Somebody who has withdrawn is still named in the standings or the bracket.
                let entrant = self
                    .entrants
                    .of(other)
                    .filter(|&it| self.entrants.shown(it).is_some());
                let entrant = entrant.ok_or(Refusal::NobodyToRemove)?;
                self.appoint_judge(&request.person)?;
                self.entrants.set_status(entrant, Status::Removed);
                self.was_organiser_removed |= self.organiser.take_if(|it| *it == other).is_some();
            }
            (Action::Draw, Format::Tournament(tournament)) if tournament.draws_at.is_none() => {
                tournament.begin(request.id.to_string(), &self.entrants, in_pairs)?;
            }
            (Action::Close, Format::Night(night)) if has_stake => night.give_notice(now),
            (Action::Close, Format::Night(night)) => night.close(),
            (Action::Cancel, _) => self.cancel(Cancelled::CalledOff),
            (
                Action::Draw | Action::Close | Action::Manage | Action::Show | Action::Standing,
                _,
            ) => {}
        }
        Ok(())
    }

    pub fn may_be_run_by(&self, request: &ContestRequest) -> bool {
        request.moderator || self.organiser == Some(request.person.id)
    }

    pub(super) fn authorise(&self, request: &ContestRequest) -> Result<(), Refusal> {
        if self.is_over() {
            Err(Refusal::Over)
        } else if request.action.is_for_the_organiser() && !self.may_be_run_by(request) {
            Err(Refusal::NotOrganiser)
        } else {
            Ok(())
        }
    }

    /// Lets somebody with no stake use a power over the players, after which they cannot enter.
    fn appoint_judge(&mut self, person: &Person) -> Result<(), Refusal> {
        if self.has_stake(person.id) {
            return Err(Refusal::HasStake);
        }
        self.entrants.register(person, Status::Judge);
        Ok(())
    }

    pub(super) fn enter(&mut self, person: &Person, now: Moment) -> Result<(), Refusal> {
        let seated_at = self.match_of(person.id).map(|table| table.stage.thread());
        match (&mut self.format, seated_at) {
            (_, Some(thread)) => return Err(Refusal::Seated(thread)),
            (Format::Night(night), _) if night.is_closed => return Err(Refusal::NightClosed),
            (Format::Night(night), _) => {
                let entrant = self.entrants.admit(person, Night::MOST_PEOPLE)?;
                match night.score_of(entrant).sits_out_until {
                    Some(until) => return Err(Refusal::SittingOut(until)),
                    None => night.queue.join(entrant),
                }
            }
            (Format::Tournament(tournament), _) if tournament.is_drawn() => {
                return Err(Refusal::AlreadyDrawn);
            }
            (Format::Tournament(_), _) => {
                self.entrants.admit(person, Tournament::MOST_PEOPLE)?;
            }
            (Format::Pickup(pickup), _) => {
                if let Some(until) = pickup.sits_out_until(person.id, now) {
                    return Err(Refusal::SittingOut(until));
                }
                pickup.join(self.entrants.admit(person, Night::MOST_PEOPLE)?, now);
            }
        }
        Ok(())
    }

    fn leave(&mut self, user: UserId, confirmed: bool, now: Moment) -> Result<(), Refusal> {
        let entrant = self.entrants.of_if_in(user).ok_or(Refusal::NotEntered)?;
        match &mut self.format {
            Format::Night(night) => {
                let stage = self.matches.seating(entrant).map(|table| table.stage);
                let has_a_thread = stage.and_then(Stage::thread).is_some();
                match stage {
                    None => night.queue.leave(entrant)?,
                    Some(_) if has_a_thread && !confirmed => return Err(Refusal::Unconfirmed),
                    Some(_) => self.matches.unseat(entrant),
                }
                self.entrants.part(entrant);
                if !has_a_thread && !night.has_had_a_table(entrant) {
                    self.entrants.erase(entrant);
                }
            }
            Format::Pickup(pickup) => {
                let table = self.matches.seating(entrant);
                if table.is_some_and(|it| it.stage != Stage::Planned) {
                    pickup.note_no_show(user, now);
                }
                pickup.queue.leave(entrant).ok();
                self.matches.unseat(entrant);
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
