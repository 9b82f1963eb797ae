//! The tables of game nights and tournaments.

use super::*;
use crate::id::ContestId;

/// A tournament's table for people 1 to `people`.
fn ready_check(people: u64, turn_seconds: u32) -> SeededTable {
    let opening = Opening {
        policy: Policy::from(PartOf {
            id: ContestId(1),
            kind: ContestKind::Tournament,
            channel: ChannelId(2),
            going_through: 0,
        }),
        guests: (2..=people).map(person).map(Player::Person).collect(),
        ..opening(7, 1)
    };
    let requested = StartOptions {
        mode: Some(Mode::Sprint),
        auto_roll: Some(true),
        turn: TurnLength::from_seconds(turn_seconds),
        ..StartOptions::default()
    };
    SeededTable::open(&opening, requested, &surroundings(7)).unwrap()
}

fn ranked_people(table: &SeededTable) -> Vec<u64> {
    let finished = table.finished().unwrap();
    let user = |colour| finished.seats.get(colour).unwrap().user().unwrap().0;
    let entries = finished.result().entries.into_iter();
    entries.map(|entry| user(entry.colour)).collect()
}

#[test]
fn a_table_pings_everybody_and_begins_when_all_are_ready_with_its_game_id_as_salt() {
    let mut table = ready_check(4, 30);
    assert_eq!(table.pinged().count(), 4);
    for user in 1..=4 {
        assert!(table.is_ready_check());
        table.ask(user, READY).unwrap();
    }
    assert_eq!(table.play().unwrap().salt, "7");
}

#[test]
fn it_waits_a_minute_or_one_turn_and_a_press_does_not_put_that_off() {
    for (turn, wait) in [(30, 60), (600, 600)] {
        let mut table = ready_check(3, turn);
        table.ask(1, READY).unwrap();
        assert_eq!(table.deadline(), START + Duration::from_secs(wait));
        assert!(table.is_overdue(table.deadline()));
        table.wake();
        assert_eq!(table.played().seats().len(), 3);
    }
}

#[test]
fn nobody_can_take_a_seat_change_a_rule_or_replace_the_table() {
    let mut table = ready_check(2, 30);
    for (user, action) in [
        (3, Action::Join(None)),
        (1, Action::AddComputer(Level::Easy)),
        (1, Action::Change(Change::Mode(Mode::Classic))),
        (1, Action::Remove(UserId(2))),
        (1, Action::Stop),
    ] {
        assert_eq!(table.refusal(user, action), Refusal::SeatsFixed);
    }
    table.wake();
    assert!(table.is_paused() && !table.may_be_replaced_by(UserId(3), table.deadline()));
}

#[test]
fn whoever_never_came_is_behind_everybody_who_did_even_a_leaver() {
    let mut table = ready_check(3, 30);
    table.ask(1, READY).unwrap();
    table.wake();
    table.ask(2, READY).unwrap_err();
    table.ask(1, Action::Leave).unwrap();
    table.ask(2, Action::Leave).unwrap();
    assert_eq!(table.played().place(table.colour_of(3)), Some(1));
    assert_eq!(ranked_people(&table), [2, 1, 3]);
    let reread = SeededTable::from_json(&table.to_json().unwrap()).unwrap();
    assert_eq!(reread, table);
}

#[test]
fn however_a_table_ends_it_leaves_a_game_that_is_ranked_by_what_is_left_to_go() {
    let unstarted = ready_check(3, 30);
    let mut deserted = unstarted.clone();
    deserted.wake();
    assert_eq!(deserted.deadline() - deserted.since, Duration::from_mins(2));
    deserted.wake();
    let mut by_moderator = unstarted.clone();
    by_moderator.ask(0, Action::Stop).unwrap();
    let mut midway = unstarted.clone();
    (1..=3).for_each(|user| drop(midway.ask(user, READY)));
    midway.advance_until(|table| table.played().step() > 60);
    let deleted = [&unstarted, &midway].map(|table| table.stopped(START).unwrap());
    for table in deleted.into_iter().chain([deserted, by_moderator]) {
        let finished = table.finished().unwrap();
        let ranking = finished.result().entries;
        assert_eq!(ranking.len(), 3);
        assert!(ranking.is_sorted_by_key(|entry| finished.game.to_go(entry.colour)));
        assert!(finished.record().verify().is_ok());
    }
}

#[test]
fn those_who_lead_cannot_vote_the_others_out() {
    let mut table = ready_check(3, 30);
    (1..=2).for_each(|user| drop(table.ask(user, READY)));
    table.wake();
    table = SeededTable::from_json(&table.to_json().unwrap()).unwrap();
    for user in 1..=3 {
        assert!(!table.is_over());
        table.ask(user, Action::Stop).unwrap();
    }
    assert!(table.is_over());
}

#[test]
fn the_league_leaves_out_whoever_never_came() {
    let mut table = ready_check(3, 30);
    (1..=2).for_each(|user| drop(table.ask(user, READY)));
    table.wake();
    table.advance_until(|table| table.is_over());
    let rated = crate::tables::league::rate(table.finished().unwrap(), |_| None);
    let placed = table.placings().map(|placing| placing.person.id);
    for mut users in [
        placed.collect::<Vec<_>>(),
        rated.iter().map(|&(user, _)| user).collect(),
    ] {
        users.sort_unstable();
        assert_eq!(users, [UserId(1), UserId(2)]);
    }
}

#[test]
fn a_freed_seat_is_not_waited_for_and_the_last_one_left_has_a_walkover() {
    let unseat = |table: &SeededTable, user| table.ruled(Ruling::Unseat(UserId(user)), START);
    let mut table = ready_check(3, 30);
    (1..=2).for_each(|user| drop(table.ask(user, READY)));
    let begun = unseat(&table, 3).unwrap();
    assert_eq!(begun.played().seats().len(), 2);
    assert_eq!(ranked_people(&unseat(&begun, 1).unwrap()), [2, 1]);
    let two = unseat(&table, 1).unwrap();
    assert!(two.is_ready_check() && unseat(&two, 1).is_none());
    let one = two.forgetting(UserId(3), START).unwrap();
    assert_eq!(one.phase, Phase::Closed(Closure::Walkover));
    assert_eq!(
        SeededTable::from_json(&one.to_json().unwrap()).unwrap(),
        one
    );
}

#[test]
fn once_called_off_a_waiting_table_closes_and_a_game_is_an_ordinary_one() {
    let mut table = ready_check(2, 30);
    let closed = table.ruled(Ruling::CallOff, START).unwrap();
    assert_eq!(closed.phase, Phase::Closed(Closure::CalledOff));
    (1..=2).for_each(|user| drop(table.ask(user, READY)));
    let ordinary = table.ruled(Ruling::CallOff, START).unwrap();
    assert_eq!(
        (ordinary.policy, ordinary.played()),
        (
            Policy {
                has_own_thread: true,
                ..Policy::default()
            },
            table.played()
        )
    );
    assert_eq!(ordinary.ruled(Ruling::CallOff, START), None);
}

#[test]
fn turning_up_once_the_computer_has_made_some_choices_is_not_rated() {
    let mut seen = Vec::new();
    for (user, least) in [(1, 0), (2, 0), (2, 3)] {
        let mut table = ready_check(2, 30);
        table.ask(3 - user, READY).unwrap();
        table.wake();
        let late = table.colour_of(user);
        table.advance_until(|table| table.played().tally(late).choices >= least);
        let missed = table.played().tally(late).choices;
        table.ask(user, Action::Show).unwrap();
        table.finish_without(&[]);
        let entry = table.result().unwrap().of(late).unwrap();
        assert_eq!((entry.has_played(), entry.is_rated), (true, missed < 2));
        seen.push(entry.is_rated);
    }
    assert!(seen.contains(&true) && seen.contains(&false));
}
