//! Who plays with whom in a contest of pairs. Two people are *partners* once both have agreed, and
//! *teammates* once they have been seated together, by agreement or not.

use serde::{Deserialize, Serialize};

use super::{Contest, EntrantId, Entrants, Format, Refusal};
use crate::id::UserId;
use crate::tables::table::Person;
use crate::time::Moment;

/// Those who win or lose together: one person, or a pair.
pub type Side = Vec<EntrantId>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Ties {
    /// Whom they want as a partner. That person need not have entered.
    pub asked: Option<UserId>,
    partner: Option<EntrantId>,
    /// At their latest table. In a tournament, that is for good.
    teammate: Option<EntrantId>,
}

impl Ties {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Entrants {
    pub fn partner(&self, id: EntrantId) -> Option<EntrantId> {
        self.ties(id).partner.filter(|&partner| self.is_in(partner))
    }

    pub(super) fn teammate(&self, id: EntrantId) -> Option<EntrantId> {
        self.ties(id).teammate
    }

    pub fn asked_by(&self, id: EntrantId) -> Option<UserId> {
        self.ties(id).asked
    }

    /// Those who want that person as a partner.
    pub fn asking(&self, user: UserId) -> Vec<EntrantId> {
        let mut all = self.all_in();
        all.retain(|&id| self.asked_by(id) == Some(user));
        all
    }

    /// Those people with teammates put together, in the order of the first of each side.
    pub fn sides(&self, people: &[EntrantId]) -> Vec<Side> {
        group(people, |id| self.teammate(id))
    }

    /// The same, of those who are still in.
    pub(super) fn sides_in(&self, people: &[EntrantId]) -> Vec<Side> {
        let mut people = people.to_vec();
        people.retain(|&id| self.is_in(id));
        self.sides(&people)
    }

    /// Those people with partners put together, before anybody else is paired.
    pub fn as_agreed(&self, people: &[EntrantId]) -> Vec<Side> {
        group(people, |id| self.partner(id))
    }

    /// Makes teammates of a side that has been given a table.
    pub(super) fn team_up(&mut self, side: &[EntrantId]) {
        for &id in side {
            self.tie(id, |ties| {
                ties.teammate = side.iter().copied().find(|&other| other != id);
                ties.asked = None;
            });
        }
    }

    /// Leaves somebody with no partner, and asking for none.
    pub(super) fn part(&mut self, id: EntrantId) {
        if let Some(partner) = self.ties(id).partner {
            self.tie(partner, |ties| ties.partner = None);
        }
        self.tie(id, |ties| (ties.partner, ties.asked) = (None, None));
    }

    fn agree(&mut self, one: EntrantId, other: EntrantId) {
        self.part(one);
        self.part(other);
        self.tie(one, |ties| ties.partner = Some(other));
        self.tie(other, |ties| ties.partner = Some(one));
    }
}

fn group(people: &[EntrantId], other_half: impl Fn(EntrantId) -> Option<EntrantId>) -> Vec<Side> {
    let mut sides: Vec<Side> = Vec::new();
    for &id in people {
        let half = other_half(id);
        let side = half.and_then(|half| sides.iter_mut().find(|side| side[..] == [half]));
        match side {
            Some(side) => side.push(id),
            None => sides.push(vec![id]),
        }
    }
    sides
}

/// Makes up to that many pairs of those who are alone, in their order.
pub(super) fn pair_off(sides: Vec<Side>, mut most: usize) -> Vec<Side> {
    let mut paired: Vec<Side> = Vec::new();
    for side in sides {
        match paired.iter_mut().find(|earlier| earlier.len() == 1) {
            Some(earlier) if side.len() == 1 && most > 0 => {
                earlier.extend(side);
                most -= 1;
            }
            _ => paired.push(side),
        }
    }
    paired
}

impl Contest {
    /// Enters somebody who wants that partner. Two who want each other have agreed.
    pub(super) fn ask_for_partner(
        &mut self,
        person: &Person,
        wanted: UserId,
        now: Moment,
    ) -> Result<(), Refusal> {
        let (own, other) = (self.entrants.of(person.id), self.entrants.of_if_in(wanted));
        if wanted == person.id {
            return Err(Refusal::OwnPartner);
        }
        if other.is_some_and(|other| self.entrants.asked_by(other) == Some(person.id)) {
            return self.accept_partner(person, wanted, now);
        }
        let theirs = other.and_then(|other| self.entrants.partner(other));
        if theirs.is_some() && theirs != own {
            return Err(Refusal::PartnerTaken);
        }
        if theirs.is_none() && own.is_some_and(|own| self.entrants.partner(own).is_some()) {
            return Err(Refusal::HasPartner);
        }
        let entrant = self.enter_to_pair(person, now)?;
        if theirs.is_none() {
            self.entrants.part(entrant);
            self.entrants.tie(entrant, |ties| ties.asked = Some(wanted));
            if let Format::Night(night) = &mut self.format {
                night.holds.renew(entrant);
            }
        }
        Ok(())
    }

    /// Enters somebody as the partner of one who has asked for them.
    pub(super) fn accept_partner(
        &mut self,
        person: &Person,
        asker: UserId,
        now: Moment,
    ) -> Result<(), Refusal> {
        let own = self.entrants.of(person.id);
        let is_open = |&asker: &EntrantId| {
            let has_agreed = own.is_some() && self.entrants.partner(asker) == own;
            has_agreed || self.entrants.asked_by(asker) == Some(person.id)
        };
        let asker = self.entrants.of_if_in(asker).filter(is_open);
        let asker = asker.ok_or(Refusal::NotAsked)?;
        let entrant = self.enter_to_pair(person, now)?;
        self.entrants.agree(asker, entrant);
        Ok(())
    }

    pub(super) fn go_alone(&mut self, user: UserId) -> Result<(), Refusal> {
        if matches!(&self.format, Format::Tournament(it) if it.is_drawn()) {
            return Err(Refusal::AlreadyDrawn);
        }
        let entrant = self.entrants.of_if_in(user).ok_or(Refusal::NotEntered)?;
        self.entrants.part(entrant);
        Ok(())
    }

    /// At a night, somebody who cannot queue yet can still agree on their next game.
    fn enter_to_pair(&mut self, person: &Person, now: Moment) -> Result<EntrantId, Refusal> {
        if !self.is_in_pairs() {
            return Err(Refusal::NotInPairs);
        }
        match (self.enter(person, now), &self.format) {
            (Ok(()), _) | (Err(Refusal::Seated(_) | Refusal::SittingOut(_)), Format::Night(_)) => {
                self.entrants.of_if_in(person.id).ok_or(Refusal::Removed)
            }
            (Err(refusal), _) => Err(refusal),
        }
    }
}
