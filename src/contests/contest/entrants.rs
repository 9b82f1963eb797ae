//! The people of a contest. Everything else names them by number, so that forgetting somebody
//! changes one entry.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Refusal;
use super::partners::Ties;
use crate::id::{Trace, UserId};
use crate::tables::table::Person;

/// Later entrants have greater numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EntrantId(u32);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entrants(BTreeMap<EntrantId, Entrant>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Entrant {
    /// `None` once they have asked to be forgotten.
    person: Option<Person>,
    status: Status,
    /// Who sat at their last table.
    opponents: Vec<EntrantId>,
    /// Whether they have played a contested game here.
    has_competed: bool,
    #[serde(default, skip_serializing_if = "Ties::is_empty")]
    ties: Ties,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Status {
    In,
    Withdrawn,
    Removed,
    /// They have removed somebody or stopped a table, so they may not compete.
    Judge,
    /// A judge who has asked to be forgotten, with too little of their id to tell who they are.
    ForgottenJudge(Trace),
}

impl Entrants {
    pub fn of(&self, user: UserId) -> Option<EntrantId> {
        let is_them = |&id: &EntrantId| self.person(id).is_some_and(|person| person.id == user);
        self.0.keys().copied().find(is_them)
    }

    /// The entrant that a user is, unless they have left or been removed.
    pub fn of_if_in(&self, user: UserId) -> Option<EntrantId> {
        self.of(user).filter(|&id| self.is_in(id))
    }

    pub fn person(&self, id: EntrantId) -> Option<&Person> {
        self.0.get(&id)?.person.as_ref()
    }

    /// An entrant who may be named, as they may until they are removed.
    pub fn shown(&self, id: EntrantId) -> Option<&Person> {
        let entrant = self.0.get(&id).filter(|it| it.status != Status::Removed);
        entrant?.person.as_ref()
    }

    /// The entrants, and those whom they have asked to be their partners.
    pub(super) fn users(&self) -> impl Iterator<Item = UserId> {
        self.0.values().flat_map(|entrant| {
            let own = entrant.person.as_ref().map(|person| person.id);
            own.into_iter().chain(entrant.ties.asked)
        })
    }

    pub(super) fn ties(&self, id: EntrantId) -> Ties {
        self.0.get(&id).map(|it| it.ties).unwrap_or_default()
    }

    pub(super) fn tie(&mut self, id: EntrantId, change: impl FnOnce(&mut Ties)) {
        if let Some(entrant) = self.0.get_mut(&id) {
            change(&mut entrant.ties);
        }
    }

    /// Whether they have neither withdrawn nor been removed.
    pub fn is_in(&self, id: EntrantId) -> bool {
        let entrant = self.0.get(&id);
        entrant.is_some_and(|entrant| entrant.status == Status::In)
    }

    /// Whether they have played a contested game here, which a title takes.
    pub fn has_competed(&self, id: EntrantId) -> bool {
        self.0.get(&id).is_some_and(|entrant| entrant.has_competed)
    }

    pub fn has_anybody_competed(&self) -> bool {
        self.0.values().any(|entrant| entrant.has_competed)
    }

    /// Everybody who is in, in the order of their first entry.
    pub fn all_in(&self) -> Vec<EntrantId> {
        let all = self.0.keys().copied();
        all.filter(|&id| self.is_in(id)).collect()
    }

    /// Those of these entrants who are in.
    pub fn people_in(&self, ids: &[EntrantId]) -> impl Iterator<Item = &Person> {
        let still_in = ids.iter().filter(|&&id| self.is_in(id));
        still_in.filter_map(|&id| self.person(id))
    }

    /// Whether either of the two met the other at their last table.
    pub(super) fn have_just_met(&self, one: EntrantId, other: EntrantId) -> bool {
        let met = |id, opponent| {
            let entrant = self.0.get(&id);
            entrant.is_some_and(|entrant: &Entrant| entrant.opponents.contains(&opponent))
        };
        met(one, other) || met(other, one)
    }

    /// Lets a person in if there is room, or gives one who is in the names that they have now.
    pub(super) fn admit(&mut self, person: &Person, most: usize) -> Result<EntrantId, Refusal> {
        let known = self.of(person.id).and_then(|id| self.0.get(&id));
        let forgotten = Status::ForgottenJudge(person.id.trace());
        let mut statuses = self.0.values().map(|entrant| entrant.status);
        let status = known.map(|entrant| entrant.status);
        match status.or_else(|| statuses.find(|&status| status == forgotten)) {
            Some(Status::Judge | Status::ForgottenJudge(_)) => Err(Refusal::HasJudged),
            Some(Status::Withdrawn | Status::Removed) => Err(Refusal::Removed),
            None if self.all_in().len() >= most => Err(Refusal::Full { most }),
            None | Some(Status::In) => Ok(self.register(person, Status::In)),
        }
    }

    /// Adds a person with that status, or gives one who is known the names that they have now.
    pub(super) fn register(&mut self, person: &Person, status: Status) -> EntrantId {
        let next = self
            .0
            .last_key_value()
            .map_or(0, |(id, _)| id.0.saturating_add(1));
        let id = self.of(person.id).unwrap_or(EntrantId(next));
        let entrant = self.0.entry(id).or_insert(Entrant {
            person: None,
            status,
            opponents: Vec::new(),
            has_competed: false,
            ties: Ties::default(),
        });
        entrant.person = Some(person.clone());
        id
    }

    pub(super) fn set_status(&mut self, id: EntrantId, status: Status) {
        if let Some(entrant) = self.0.get_mut(&id) {
            entrant.status = status;
        }
    }

    pub(super) fn note_opponents(&mut self, table: &[EntrantId]) {
        for id in table {
            if let Some(entrant) = self.0.get_mut(id) {
                entrant.opponents = table.to_vec();
            }
        }
    }

    pub(super) fn note_competed(&mut self, id: EntrantId) {
        if let Some(entrant) = self.0.get_mut(&id) {
            entrant.has_competed = true;
        }
    }

    /// Only for somebody who has not played, since their number may be given out again.
    pub(super) fn erase(&mut self, id: EntrantId) {
        self.part(id);
        self.0.remove(&id);
    }

    pub(super) fn retain(&mut self, keep: impl Fn(EntrantId) -> bool) {
        self.0.retain(|&id, _| keep(id));
    }

    pub(super) fn forget(&mut self, user: UserId) {
        for entrant in self.0.values_mut() {
            entrant.ties.asked.take_if(|asked| *asked == user);
        }
        if let Some(entrant) = self.of(user).and_then(|id| self.0.get_mut(&id)) {
            entrant.person = None;
            entrant.ties.asked = None;
            entrant.status = match entrant.status {
                Status::Judge => Status::ForgottenJudge(user.trace()),
                _ => Status::Withdrawn,
            };
        }
    }
}
