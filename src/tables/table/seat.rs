//! Who sits at a table.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::computer::Level;
use crate::game::rules::{Colour, Colours, PerColour};
use crate::id::UserId;

/// Somebody who plays. Both names are their own text, and are never trusted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: UserId,
    pub name: String,
    pub username: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    Person(Person),
    Computer(Level),
    /// In a finished game, somebody who has since asked to be forgotten.
    Forgotten,
    /// Somebody who was removed during play. Only the league still knows them.
    Removed(Person),
}

impl Player {
    pub const fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            Self::Computer(_) | Self::Forgotten | Self::Removed(_) => None,
        }
    }

    /// Whose figures and rating the seat counts for. Unlike [`Self::person`], it is not for showing.
    pub const fn account(&self) -> Option<&Person> {
        match self {
            Self::Person(person) | Self::Removed(person) => Some(person),
            Self::Computer(_) | Self::Forgotten => None,
        }
    }

    pub const fn level(&self) -> Option<Level> {
        match *self {
            Self::Computer(level) => Some(level),
            Self::Person(_) | Self::Forgotten | Self::Removed(_) => None,
        }
    }
}

/// A player, their colour, and what the table's phase keeps about them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat<S> {
    pub colour: Colour,
    pub player: Player,
    #[serde(flatten)]
    pub status: S,
}

impl<S> Seat<S> {
    pub fn user(&self) -> Option<UserId> {
        self.player.person().map(|person| person.id)
    }

    pub fn belongs_to(&self, user: UserId) -> bool {
        self.user() == Some(user)
    }
}

/// At most one seat of each colour, in colour order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Seat<S>>")]
pub struct Seats<S>(Vec<Seat<S>>);

impl<S> Seats<S> {
    pub const NONE: Self = Self(Vec::new());

    pub fn colours(&self) -> Colours {
        self.iter().map(|seat| seat.colour).collect()
    }

    pub fn players(&self) -> Players<'_> {
        Players::from_fn(|colour| self.get(colour).map(|seat| &seat.player))
    }

    pub fn get(&self, colour: Colour) -> Option<&Seat<S>> {
        self.iter().find(|seat| seat.colour == colour)
    }

    pub fn of(&self, user: UserId) -> Result<&Seat<S>, Refusal> {
        let seat = self.iter().find(|seat| seat.belongs_to(user));
        seat.ok_or(Refusal::NotSeated)
    }

    pub(super) fn get_mut(&mut self, colour: Colour) -> Option<&mut Seat<S>> {
        self.0.iter_mut().find(|seat| seat.colour == colour)
    }

    pub fn status_mut(&mut self, colour: Colour) -> Option<&mut S> {
        self.get_mut(colour).map(|seat| &mut seat.status)
    }

    pub fn status_of_mut(&mut self, user: UserId) -> Result<&mut S, Refusal> {
        let colour = self.of(user)?.colour;
        self.status_mut(colour).ok_or(Refusal::NotSeated)
    }

    pub fn statuses_mut(&mut self) -> impl Iterator<Item = &mut S> {
        self.0.iter_mut().map(|seat| &mut seat.status)
    }

    pub fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.0.iter_mut().map(|seat| &mut seat.player)
    }

    /// Gives a person's seat the names that they have now.
    pub fn rename(&mut self, person: &Person) {
        for player in self.players_mut() {
            if let Player::Person(seated) = player
                && seated.id == person.id
            {
                seated.clone_from(person);
            }
        }
    }

    pub fn add(&mut self, seat: Seat<S>) -> Result<(), Refusal> {
        match self.binary_search_by_key(&seat.colour, |other| other.colour) {
            Ok(_) => return Err(Refusal::ColourTaken(seat.colour)),
            Err(index) => self.0.insert(index, seat),
        }
        Ok(())
    }

    pub fn remove(&mut self, colour: Colour) -> Option<Seat<S>> {
        let index = self.iter().position(|seat| seat.colour == colour)?;
        Some(self.0.remove(index))
    }

    pub fn retain(&mut self, keep: impl FnMut(&Seat<S>) -> bool) {
        self.0.retain(keep);
    }

    /// The same players in the same colours, each with the status of another phase.
    pub fn with_status<T>(&self, status: impl Fn(&Seat<S>) -> T) -> Seats<T> {
        let convert = |seat: &Seat<S>| Seat {
            colour: seat.colour,
            player: seat.player.clone(),
            status: status(seat),
        };
        Seats(self.iter().map(convert).collect())
    }
}

impl<S> Deref for Seats<S> {
    type Target = [Seat<S>];

    fn deref(&self) -> &[Seat<S>] {
        &self.0
    }
}

impl<S> TryFrom<Vec<Seat<S>>> for Seats<S> {
    type Error = &'static str;

    fn try_from(seats: Vec<Seat<S>>) -> Result<Self, Self::Error> {
        if seats.is_sorted_by(|one, next| one.colour < next.colour) {
            Ok(Self(seats))
        } else {
            Err("the seats and their colours do not agree")
        }
    }
}

/// Who has each colour, whatever the table's phase.
#[derive(Clone, Copy, Default)]
pub struct Players<'a>(PerColour<Option<&'a Player>>);

impl<'a> Players<'a> {
    pub(super) fn from_fn(player: impl FnMut(Colour) -> Option<&'a Player>) -> Self {
        Self(PerColour::from_fn(player))
    }

    pub fn get(self, colour: Colour) -> Option<&'a Player> {
        self.0[colour]
    }

    pub fn person(self, colour: Colour) -> Option<&'a Person> {
        self.get(colour)?.person()
    }

    pub fn people(self) -> impl Iterator<Item = (Colour, &'a Person)> {
        Colour::ALL
            .into_iter()
            .filter_map(move |colour| Some((colour, self.person(colour)?)))
    }

    /// Those of [`Player::account`].
    pub fn accounts(self) -> impl Iterator<Item = &'a Person> {
        self.0.0.into_iter().flatten().filter_map(Player::account)
    }

    pub fn colour_of(self, user: UserId) -> Option<Colour> {
        let found = self.people().find(|(_, person)| person.id == user);
        found.map(|(colour, _)| colour)
    }
}
