//! Taking over a seat in mid-game.

use super::*;
use crate::tables::league;

/// People 1 and 2, with that many computers.
fn two_and_computers(count: u8) -> SeededTable {
    let requested = StartOptions {
        computers: Some(count),
        ..StartOptions::default()
    };
    begun(1, 2, requested)
}

impl SeededTable {
    /// Plays on, with that person idle, until their seat can be taken over.
    pub fn idle_until_open(&mut self, user: u64) {
        let colour = self.colour_of(user);
        while !self.in_play().open_seats().contains(colour) {
            match self.awaited() {
                Some(awaited) if awaited == user => self.time_out(),
                _ => self.advance(),
            }
        }
    }

    /// That person asks for a seat, and person 1 admits them.
    pub fn take_over(&mut self, user: u64, colour: Option<Colour>) {
        self.ask(user, Action::Join(colour)).unwrap();
        self.ask(1, Action::Admit(UserId(user))).unwrap();
    }

    /// Whom the ended game rates, and whom it gives a figure.
    fn counted(&self) -> [Vec<u64>; 2] {
        let rated = league::rate(self.finished().unwrap(), |_| None);
        let rated = rated.into_iter().map(|(user, _)| user.0).collect();
        [rated, self.placings().map(|it| it.person.id.0).collect()]
    }
}

#[test]
fn a_computers_seat_takes_a_request_and_a_players_consent_and_earns_nothing() {
    let mut table = two_and_computers(1);
    assert_eq!(
        table.refusal(1, Action::Admit(UserId(7))),
        Refusal::NobodyToAdmit
    );
    let taken = table.colour_of(2);
    assert_eq!(
        table.refusal(7, Action::Join(Some(taken))),
        Refusal::SeatNotOpen(taken)
    );
    for user in 7..10 {
        table.ask(user, Action::Join(None)).unwrap();
    }
    assert_eq!(table.refusal(7, Action::AskForSeat), Refusal::AlreadyAsked);
    assert_eq!(
        table.refusal(10, Action::AskForSeat),
        Refusal::TooManyAsking
    );
    for outsider in [0, 7, 8] {
        assert_eq!(
            table.refusal(outsider, Action::Admit(UserId(7))),
            Refusal::OnlyPlayersAdmit
        );
    }
    table.ask(2, Action::Admit(UserId(8))).unwrap();
    assert_eq!(table.in_play().latecomers.asking, []);
    assert_eq!(table.refusal(7, Action::Join(None)), Refusal::NoOpenSeat);
    assert_eq!(table.refusal(8, Action::Stop), Refusal::NoVote);
    table.advance_until(|table| table.awaited() == Some(8));
    table.finish_without(&[]);

    assert!(table.finished().unwrap().record().verify().is_ok());
    for mut counted in table.counted() {
        counted.sort_unstable();
        assert_eq!(counted, [1, 2]);
    }
    let result = table.result().unwrap();
    assert!(result.entries.len() == 3 && result.of(table.colour_of(8)).unwrap().is_substitute);
}

#[test]
fn a_request_lapses_and_can_be_withdrawn() {
    let mut table = two_and_computers(1);
    table.ask(7, Action::Join(None)).unwrap();
    table.ask(7, Action::Leave).unwrap();
    table.ask(8, Action::Join(None)).unwrap();
    assert_eq!(table.in_play().latecomers.asking.len(), 1);
    table.ask_after(301, 1, Action::ToggleAutoRoll).unwrap();
    assert_eq!(table.in_play().latecomers.asking, []);
}

#[test]
fn a_seat_opens_after_five_turns_away_and_its_owner_can_take_it_back() {
    let mut table = plain(2);
    let seat = table.colour_of(2);
    assert_eq!(table.refusal(7, Action::Join(None)), Refusal::NoOpenSeat);
    table.idle_until_open(2);
    assert_eq!(table.played().turns(seat), 2 + 5);
    table.take_over(7, None);
    table.advance_until(|table| table.awaited() == Some(7));
    assert_eq!(table.with_present(UserId(2), RequestId(1), START), None);

    let asked_at = table.since;
    table.ask_after(20, 2, Action::Show).unwrap();
    assert_eq!(
        (table.awaited(), table.since - asked_at),
        (Some(2), Duration::from_secs(20))
    );
    assert_eq!(table.refusal(7, ROLL), Refusal::NotSeated);
    table.idle_until_open(2);
    assert_eq!(table.refusal(7, Action::Join(None)), Refusal::SatHereBefore);
}

#[test]
fn whoever_walked_away_loses_although_their_substitute_wins() {
    let won_by_a_substitute = (1..20).find_map(|game| {
        let mut table = begun(game, 2, StartOptions::default());
        table.advance_until_it_counts();
        table.idle_until_open(2);
        table.take_over(7, None);
        table.finish_without(&[]);
        let has_won = table.result().unwrap().winners().eq([table.colour_of(7)]);
        has_won.then_some(table)
    });
    let table = won_by_a_substitute.unwrap();
    assert_eq!(table.counted(), [[1, 2], [1, 2]]);
    assert!(table.placings().map(|it| it.place).eq([2, 2]));
    assert_eq!(
        table.finished().unwrap().meetings(),
        [[UserId(1), UserId(2)]]
    );
}

#[test]
fn a_team_leavers_seat_goes_to_a_newcomer_and_the_leaver_stays_last() {
    let mut table = begun(
        1,
        4,
        StartOptions {
            teams: Some(true),
            ..StartOptions::default()
        },
    );
    table.advance_until_it_counts();
    table.ask(3, Action::Leave).unwrap();
    assert_eq!(table.refusal(3, Action::Join(None)), Refusal::SatHereBefore);
    table.take_over(7, None);
    assert_eq!(table.refusal(3, Action::Join(None)), Refusal::SatHereBefore);
    table.advance_until(|table| table.awaited() == Some(7));
    table.finish_without(&[]);
    assert!(table.finished().unwrap().record().verify().is_ok());
    for counted in table.counted() {
        assert_eq!((counted.len(), counted.last()), (4, Some(&3)));
    }
    assert!(table.pinged().any(|user| user == UserId(7)));
}

#[test]
fn a_substitute_who_leaves_or_stays_away_gives_the_seat_back_to_the_computer() {
    let mut table = two_and_computers(2);
    table.take_over(7, None);
    table.take_over(8, None);
    table.ask(7, Action::Leave).unwrap();
    table.idle_until_open(8);
    assert_eq!(table.players().people().count(), 2);
    assert!(
        !table
            .played()
            .events()
            .iter()
            .any(|it| matches!(it, Event::Leave(_)))
    );
    for user in [7, 8] {
        assert_eq!(
            table.refusal(user, Action::Join(None)),
            Refusal::SatHereBefore
        );
    }
}

#[test]
fn a_game_that_a_substitute_abandons_still_counts_against_its_leavers() {
    let mut table = two_and_computers(2);
    table.advance_until_it_counts();
    table.take_over(7, None);
    for user in [2, 1] {
        table.ask(user, Action::Leave).unwrap();
    }
    assert_eq!(table.stopped(table.since).unwrap().counted()[0], [1, 2]);
}

#[test]
fn an_owner_and_a_substitute_can_each_be_forgotten() {
    let mut table = plain(2);
    table.idle_until_open(2);
    table.take_over(7, None);
    for (user, other) in [(2, 7), (7, 2)] {
        assert!(table.named().any(|named| named.0 == user));
        let in_play = table
            .forgetting(UserId(user), START)
            .unwrap()
            .stopped(START);
        let ended = table
            .stopped(START)
            .unwrap()
            .forgetting(UserId(user), START);
        for json in [in_play, ended].map(|table| table.unwrap().to_json().unwrap()) {
            assert!(!json.contains(&person(user).name) && json.contains(&person(other).name));
        }
    }
}

#[test]
fn a_contests_table_takes_no_latecomer_and_leaves_removals_to_its_contest() {
    let mut table = plain(2);
    table.idle_until_open(2);
    table.policy = Policy::from(PartOf {
        id: crate::id::ContestId(1),
        kind: ContestKind::Night,
        channel: ChannelId(2),
        going_through: 0,
    });
    assert_eq!(table.refusal(7, Action::Join(None)), Refusal::NoLatecomers);
    assert_eq!(
        table.refusal(0, Action::Remove(UserId(2))),
        Refusal::RemoveInPlay
    );
}
