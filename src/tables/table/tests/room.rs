//! Tables for six, and how a table for four becomes one.

use super::*;
use crate::game::rules::Arms;
use crate::game::rules::Colour::{Orange, Purple};

const JOIN: Action = Action::Join(None);
const SIX_SEATS: Action = Action::Change(Change::Seats(Arms::Six));
const FOUR_SEATS: Action = Action::Change(Change::Seats(Arms::Four));

fn for_six() -> StartOptions {
    StartOptions {
        seats: Some(Arms::Six),
        ..StartOptions::default()
    }
}

fn lobby_of(people: u64, requested: StartOptions) -> SeededTable {
    let mut table = opened(1, requested);
    for user in 2..=people {
        table.ask(user, JOIN).unwrap();
    }
    table
}

fn waiting(table: &Table) -> Vec<u64> {
    table.lobby().unwrap().waiting().map(|it| it.id.0).collect()
}

fn colours(table: &Table) -> Vec<Colour> {
    table.players().people().map(|(colour, _)| colour).collect()
}

#[test]
fn seats_computers_or_a_colour_choose_six_arms() {
    let plain = StartOptions::default();
    for (requested, arms, has_begun) in [
        (for_six(), Arms::Six, false),
        (
            StartOptions {
                colour: Some(Orange),
                ..plain
            },
            Arms::Six,
            false,
        ),
        (
            StartOptions {
                computers: Some(3),
                ..plain
            },
            Arms::Four,
            true,
        ),
        (
            StartOptions {
                computers: Some(3),
                ..for_six()
            },
            Arms::Six,
            false,
        ),
        (
            StartOptions {
                computers: Some(4),
                ..plain
            },
            Arms::Six,
            false,
        ),
        (
            StartOptions {
                computers: Some(5),
                ..plain
            },
            Arms::Six,
            true,
        ),
    ] {
        let table = opened(1, requested);
        let found = (table.options.rules.arms, table.play().is_some());
        assert_eq!(found, (arms, has_begun), "{requested:?}");
    }
}

#[test]
fn the_board_outlasts_a_change_of_mode_or_house_rules_and_a_rematch() {
    let mut table = lobby_of(5, for_six());
    let rules = Change::HouseRules(vec![HouseRule::Switch(Switch::Pairs)]);
    for change in [Change::Mode(Mode::Quick), rules, Change::Sprint] {
        table.ask(1, Action::Change(change)).unwrap();
        assert_eq!(table.options.rules.arms, Arms::Six);
    }
    assert!(table.options.rules.turn_limit > 0 && table.options.rolls_automatically());
    table.ask(1, BEGIN).unwrap();
    let last = table.stopped(START).unwrap();
    let again = SeededTable::rematch(&opening(2, 1), last.finished().unwrap(), &surroundings(2));
    assert_eq!(again.unwrap().lobby().unwrap().free_seats(), 1);
}

#[test]
fn teams_are_refused_on_six_arms_and_give_way_to_them() {
    let refused = Refusal::from(Impossible::Rules(RulesError::TeamsNeedFourArms));
    let both = StartOptions {
        teams: Some(true),
        ..for_six()
    };
    assert_eq!(
        SeededTable::open(&opening(1, 1), both, &surroundings(1)),
        Err(refused)
    );
    let teams = Action::Change(Change::Teams(true));
    assert_eq!(lobby_of(1, for_six()).refusal(1, teams.clone()), refused);

    let mut table = lobby_of(4, StartOptions::default());
    table.ask(1, teams).unwrap();
    assert_eq!(table.refusal(5, JOIN), Refusal::TableFull);
    table.ask(1, SIX_SEATS).unwrap();
    assert!(!table.options.rules.teams && table.remarks.dropped.unwrap().teams);
}

#[test]
fn a_fifth_and_a_sixth_wait_until_the_host_makes_room_and_are_then_seated() {
    let mut table = lobby_of(6, StartOptions::default());
    assert_eq!(waiting(&table), [5, 6]);
    assert_eq!(table.refusal(5, JOIN), Refusal::AlreadyWaiting);
    assert_eq!(table.refusal(7, JOIN), Refusal::TableFull);
    assert_eq!(table.refusal(5, SIX_SEATS), Refusal::NotHost);
    let before = [1, 2, 3, 4].map(|user| table.colour_of(user));

    table = SeededTable::from_json(&table.to_json().unwrap()).unwrap();
    table.ask(1, SIX_SEATS).unwrap();
    assert_eq!([1, 2, 3, 4].map(|user| table.colour_of(user)), before);
    assert_eq!([5, 6].map(|user| table.colour_of(user)), [Purple, Orange]);
    assert_eq!(table.refusal(7, JOIN), Refusal::TableFull);
    table.ask(1, BEGIN).unwrap();
    assert_eq!(table.played().seats().len(), 6);
}

#[test]
fn somebody_who_waits_takes_a_seat_that_is_freed_or_else_is_not_played_for() {
    let mut table = lobby_of(6, StartOptions::default());
    table.ask(2, Action::Leave).unwrap();
    assert!(table.has_a_seat_for(UserId(5)) && waiting(&table) == [6]);

    let gone: [fn(&mut SeededTable); 3] = [
        |table| drop(table.ask(6, Action::Leave)),
        |table| drop(table.ask(1, Action::Remove(UserId(6)))),
        |table| *table = table.forgetting(UserId(6), START).unwrap(),
    ];
    for go in gone {
        let mut table = table.clone();
        go(&mut table);
        table.ask(1, SIX_SEATS).unwrap();
        assert!(!table.to_json().unwrap().contains("Player 6"));
    }
    table.ask(1, BEGIN).unwrap();
    assert!(!table.has_a_seat_for(UserId(6)));
}

#[test]
fn a_rematch_that_grows_asks_the_others_again() {
    let last = plain(4).stopped(START).unwrap();
    let last = last.finished().unwrap();
    let mut table = SeededTable::rematch(&opening(2, 1), last, &surroundings(2)).unwrap();
    for user in [2, 3] {
        table.ask(user, READY).unwrap();
    }
    table.ask(5, JOIN).unwrap();
    table.ask(1, SIX_SEATS).unwrap();
    assert_eq!(
        table.refusal(2, Action::Ready { seen: 1 }),
        Refusal::GameChanged
    );
    for user in [4, 3, 2] {
        assert!(table.play().is_none());
        table.ask(user, READY).unwrap();
    }
    assert_eq!(table.played().seats().len(), 5);
}

#[test]
fn those_who_choose_no_colour_sit_far_apart_on_whichever_board_they_get() {
    assert_eq!(colours(&begun(1, 2, for_six())), [Red, Blue]);
    assert_eq!(colours(&begun(1, 3, for_six())), [Red, Yellow, Purple]);
    let mut table = lobby_of(3, StartOptions::default());
    assert_eq!(
        table.refusal(4, Action::Join(Some(Purple))),
        Impossible::NotOnBoard(Purple).into()
    );
    table.ask(1, SIX_SEATS).unwrap();
    assert_eq!(colours(&table), [Red, Yellow, Purple]);
    table.ask(4, Action::Join(Some(Orange))).unwrap();
    table.ask(5, JOIN).unwrap();
    assert_eq!(table.refusal(1, FOUR_SEATS), Refusal::TooManySeated);
    table.ask(5, Action::Leave).unwrap();
    table.ask(1, FOUR_SEATS).unwrap();
    assert_eq!(colours(&table), [Red, Green, Yellow, Blue]);
}

#[test]
fn a_game_of_six_is_stored_as_it_goes_and_places_all_six() {
    let mut table = begun(
        1,
        6,
        StartOptions {
            mode: Some(Mode::Sprint),
            ..for_six()
        },
    );
    while !table.is_over() {
        table.advance();
        if table.version.is_multiple_of(50) || table.is_over() {
            assert_eq!(
                SeededTable::from_json(&table.to_json().unwrap()).unwrap(),
                table
            );
        }
    }
    let mut places: Vec<_> = table.placings().map(|it| it.place).collect();
    places.sort_unstable();
    assert_eq!(places, [1, 2, 3, 4, 5, 6]);
}

#[test]
fn a_fifth_waits_for_as_long_as_the_lobby_and_is_pinged_when_a_rematch_begins() {
    let last = begun(1, 4, StartOptions::default()).stopped(START).unwrap();
    let again = SeededTable::rematch(&opening(2, 1), last.finished().unwrap(), &surroundings(2));
    let mut table = again.unwrap();
    table.ask(5, JOIN).unwrap();
    let mut lobby = table.lobby().unwrap().clone();
    lobby.release_seats(table.deadline());
    assert_eq!(lobby.waiting().count(), 1);
    table.ask(1, SIX_SEATS).unwrap();
    for user in 2..=4 {
        table.ask(user, Action::Ready { seen: u64::MAX }).unwrap();
    }
    assert!(table.play().is_some());
    assert_eq!(Vec::from_iter(table.pinged().map(|it| it.0)), [1, 5]);
}
