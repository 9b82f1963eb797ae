//! What somebody who watches a game can tell of its result: that a takeover or a removal spares
//! nobody a loss, and earns nobody anything.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::tables::league;

#[derive(Default)]
pub struct Onlooker {
    /// Who had each seat as the game began.
    began: BTreeMap<Colour, UserId>,
    /// How many of their own seat's choices each of them has made.
    choices: BTreeMap<UserId, u32>,
    has_sat: BTreeSet<UserId>,
    removed: BTreeSet<UserId>,
    /// How often each kind of thing has happened, in all games.
    pub seen: BTreeMap<&'static str, u32>,
}

impl Onlooker {
    pub fn watch_request(&mut self, before: &SeededTable, request: &Request, after: &SeededTable) {
        let (user, Some(play)) = (request.person.id, before.play()) else {
            return;
        };
        let first = after.played().since(play.game.step()).next();
        match request.action {
            Action::Move { .. } => {
                if let Some(Outcome::Moved {
                    seat,
                    forced: false,
                    ..
                }) = first
                    && self.began.get(&seat) == Some(&user)
                {
                    *self.choices.entry(user).or_default() += 1;
                }
            }
            Action::Admit(newcomer) => {
                assert!(
                    self.has_sat.contains(&user),
                    "an outsider admitted somebody"
                );
                assert!(self.has_sat.insert(newcomer), "somebody sat down twice");
                let seat = after.players().colour_of(newcomer);
                self.note(match seat.and_then(|seat| play.seats.get(seat)) {
                    Some(seat) if seat.is_away() => "an absent player's seat taken",
                    Some(seat) if play.is_vacated(seat) => "a leaver's seat taken",
                    _ => "a computer's seat taken",
                });
            }
            Action::Remove(other) => {
                assert!(request.moderator && self.began.values().all(|&owner| owner != user));
                self.removed.insert(other);
                self.note("a removal");
                if let Some(left) = before.ruled(Ruling::Unseat(other), after.since)
                    && self.began.values().any(|&owner| owner == other)
                {
                    assert_eq!(after.result(), left.result(), "a removal is not a leaving");
                }
            }
            _ => {}
        }
        // A removal is the only way in which another's act can rate somebody.
        for (&colour, &owner) in self.began.iter().filter(|&(_, &owner)| owner != user) {
            let [was, is] = [before, after].map(|table| owners_entry(table, colour).is_rated);
            assert!(
                was == is || is && request.action == Action::Remove(owner),
                "{request:?}"
            );
        }
    }

    pub fn watch(&mut self, before: &SeededTable, table: &SeededTable) {
        let Some(game) = table.game() else { return };
        if before.id != table.id || before.game().is_none() {
            self.began = table
                .players()
                .people()
                .map(|(seat, it)| (seat, it.id))
                .collect();
            self.has_sat = self.began.values().copied().collect();
            self.choices.clear();
            self.removed.clear();
        } else if self.began.is_empty() {
            return;
        }
        let is_an_owner = |user| self.began.values().any(|&owner| owner == user);
        for (&colour, owner) in &self.began {
            let entry = owners_entry(table, colour);
            let own = self.choices.get(owner).copied().unwrap_or_default();
            let has_played = !game.has_left(colour) && 2 * own >= game.tally(colour).choices;
            assert!(
                has_played || !entry.has_played(),
                "others played for {owner}'s place"
            );
            assert!(entry.is_rated || entry.attendance != Attendance::Left);
            let account = table.owners().get(colour).and_then(Player::account);
            assert!(
                account.is_none_or(|it| it.id == *owner),
                "a seat changed its owner"
            );
        }
        assert!(
            table.placings().all(|it| is_an_owner(it.person.id)),
            "a substitute has a figure"
        );
        let mut shown = table.players().people().chain(table.owners().people());
        assert!(
            shown.all(|(_, it)| !self.removed.contains(&it.id)),
            "somebody removed is shown"
        );
        if let Some(play) = table.play() {
            let mut alone = play.clone();
            let substitutes = play.seats.iter().filter(|seat| seat.is_taken_over());
            substitutes.for_each(|seat| alone.hand_back(seat.colour));
            let quorum = table.policy.quorum;
            assert!(
                play.wait == Wait::Paused || play.votes(quorum) == alone.votes(quorum),
                "a substitute has a say"
            );
        }
        if let Some(finished) = table.finished() {
            let rated = league::rate(finished, |_| None)
                .into_iter()
                .map(|(user, _)| user);
            let mut counted = rated.chain(finished.meetings().into_iter().flatten());
            assert!(counted.all(is_an_owner), "a substitute is rated");
            let is_anybody_left = self.began.keys().any(|&seat| !game.has_left(seat));
            assert!(
                is_anybody_left || !game.was_stopped(),
                "a game was stopped for its leavers"
            );
        }
        let is_back = |seat: &Seat<InPlay>| {
            let now = table.play().and_then(|play| play.seats.get(seat.colour));
            now.is_some_and(|now| now.user() == seat.owning_user() && !now.is_away())
        };
        if before
            .play()
            .is_some_and(|play| play.on_loan().any(is_back))
        {
            self.note("a seat taken back");
        }
    }

    fn note(&mut self, what: &'static str) {
        *self.seen.entry(what).or_default() += 1;
    }
}

fn owners_entry(table: &Table, colour: Colour) -> Entry {
    let mut entries = table.result().unwrap().entries.into_iter();
    entries
        .find(|it| it.colour == colour && !it.is_substitute)
        .unwrap()
}
