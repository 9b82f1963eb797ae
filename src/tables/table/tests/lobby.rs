//! Seats, the host, agreement and rematches.

use super::*;

#[test]
fn players_who_do_not_choose_sit_as_far_apart_as_possible() {
    assert_eq!(
        [1, 2, 3].map(|user| plain(3).colour_of(user)),
        [Red, Yellow, Green]
    );
    let mut table = lobby();
    table.ask(2, Action::Join(None)).unwrap();
    table.ask(1, Action::Join(Some(Green))).unwrap();
    table
        .ask(
            1,
            Action::Begin {
                lucky: None,
                fast: false,
            },
        )
        .unwrap();
    assert_eq!([1, 2].map(|user| table.colour_of(user)), [Green, Blue]);
}

#[test]
fn a_lobby_refuses_what_cannot_be() {
    let mut table = lobby();
    let begin = || Action::Begin {
        lucky: None,
        fast: false,
    };
    assert_eq!(table.refusal(1, begin()), Impossible::TooFewSeats(1).into());
    assert_eq!(
        table.refusal(2, Action::Join(Some(Red))),
        Refusal::ColourTaken(Red)
    );
    assert_eq!(table.refusal(1, ROLL), Refusal::NotBegun);
    table.ask(2, Action::Join(None)).unwrap();
    for action in [
        begin(),
        Action::Stop,
        Action::AddComputer(Level::Easy),
        Action::Change(Change::Hints(true)),
    ] {
        assert_eq!(table.refusal(2, action), Refusal::NotHost);
    }
    table.ask(1, Action::Change(Change::Teams(true))).unwrap();
    assert_eq!(
        table.refusal(1, begin()),
        Impossible::TeamsNeedFourSeats.into()
    );
    let clash = Change::HouseRules(vec![
        HouseRule::Switch(Switch::Teams),
        HouseRule::PiecesToWin(2),
    ]);
    assert_eq!(
        table.refusal(1, Action::Change(clash)),
        Impossible::Rules(RulesError::TeamsNeedAllPieces).into()
    );
    let twice = Change::HouseRules(vec![HouseRule::StartOut(1), HouseRule::StartOut(2)]);
    assert_eq!(table.refusal(1, Action::Change(twice)), Refusal::RuleTwice);
    for _ in 0..2 {
        table.ask(1, Action::AddComputer(Level::Easy)).unwrap();
    }
    assert_eq!(
        table.refusal(1, Action::AddComputer(Level::Easy)),
        Refusal::TableFull
    );
}

#[test]
fn the_host_s_role_passes_on_and_the_last_to_leave_closes_the_lobby() {
    let mut table = opened(
        1,
        StartOptions {
            computers: Some(1),
            ..StartOptions::default()
        },
    );
    table.ask(2, Action::Join(None)).unwrap();
    table.ask(1, Action::Leave).unwrap();
    assert_eq!(table.lobby().unwrap().host, UserId(2));
    table.ask(2, Action::Leave).unwrap();
    assert_eq!(table.phase, Phase::Closed(Closure::GivenUp));
}

#[test]
fn an_idle_lobby_closes_after_fifteen_minutes_or_one_turn() {
    let mut table = lobby();
    assert_eq!(table.wake_at() - START, Duration::from_mins(15));
    table
        .ask(
            1,
            Action::Change(Change::Turn(TurnLength::from_seconds(86_400).unwrap())),
        )
        .unwrap();
    assert_eq!(table.wake_at() - table.since, Duration::from_hours(24));
    table.wake();
    assert_eq!(
        (&table.phase, table.woken(table.wake_at())),
        (&Phase::Closed(Closure::GivenUp), None)
    );
}

#[test]
fn the_salt_is_the_lucky_text_or_else_the_interaction() {
    let at_once = opened(
        77,
        StartOptions {
            computers: Some(3),
            ..StartOptions::default()
        },
    );
    assert_eq!(at_once.play().unwrap().salt, "77");
    let mut table = opened(
        1,
        StartOptions {
            computers: Some(1),
            ..StartOptions::default()
        },
    );
    table
        .ask(
            1,
            Action::Begin {
                lucky: Some(" چھکا ".into()),
                fast: false,
            },
        )
        .unwrap();
    assert_eq!(table.play().unwrap().salt, " چھکا ");
}

#[test]
fn a_rematch_keeps_the_seats_and_begins_when_all_are_ready() {
    let last = begun(
        1,
        3,
        StartOptions {
            computers: Some(1),
            mode: Some(Mode::Master),
            ..StartOptions::default()
        },
    )
    .stopped(START)
    .unwrap();
    let last = last.finished().unwrap();
    assert_eq!(
        SeededTable::rematch(&opening(2, 9), last, &surroundings(2)),
        Err(Refusal::NotInThatGame)
    );
    let mut table = SeededTable::rematch(&opening(2, 2), last, &surroundings(2)).unwrap();
    assert_eq!(table.pinged().count(), 2);
    table.ask(9, Action::Join(Some(Red))).unwrap();
    assert!(!table.has_a_seat_for(UserId(9)));
    table.ask(1, READY).unwrap();
    assert!(table.play().is_none());
    table.ask(3, READY).unwrap();
    assert_eq!(table.played().rules(), Mode::Master.rules());
    assert!(
        table
            .in_play()
            .seats
            .iter()
            .zip(last.seats.iter())
            .all(|(now, then)| (now.colour, &now.player) == (then.colour, &then.player))
    );
}

#[test]
fn one_request_can_open_several_tables_with_their_ids_salts_and_seats_given() {
    for id in [71, 72] {
        let opening = Opening {
            id: GameId(id),
            guests: [2, 3].map(|user| Player::Person(person(user))).into(),
            policy: Policy {
                beginning: Beginning::AtOnce,
                ..Policy::default()
            },
            ..opening(1, 1)
        };
        let table =
            SeededTable::open(&opening, StartOptions::default(), &surroundings(id)).unwrap();
        assert_eq!(table.id, GameId(id));
        assert_eq!(table.play().unwrap().salt, id.to_string());
        assert_eq!(table.pinged().collect::<Vec<_>>(), [1, 3, 2].map(UserId));
    }
}

/// The rematch that person 1 has just called, of a game between that many people.
fn rematch(people: u64) -> SeededTable {
    let last = plain(people).stopped(START).unwrap();
    SeededTable::rematch(&opening(2, 1), last.finished().unwrap(), &surroundings(2)).unwrap()
}

fn seated(table: &Table) -> Vec<u64> {
    let mut people: Vec<_> = table
        .players()
        .people()
        .map(|(_, person)| person.id.0)
        .collect();
    people.sort_unstable();
    people
}

#[test]
fn a_rematch_begins_without_whoever_has_not_agreed_to_it_as_it_stands() {
    let mut table = rematch(4);
    assert_eq!(table.refusal(1, BEGIN), Refusal::TooFewReady);
    table.ask(2, READY).unwrap();
    table
        .ask(1, Action::Change(Change::Mode(Mode::Master)))
        .unwrap();
    assert_eq!(
        table.refusal(3, Action::Ready { seen: 1 }),
        Refusal::GameChanged
    );
    table.ask(3, READY).unwrap();
    table.ask(1, BEGIN).unwrap();
    assert_eq!(seated(&table), [1, 3]);
}

#[test]
fn a_held_seat_opens_after_a_minute_and_the_last_unready_player_s_going_begins_a_rematch() {
    let mut table = rematch(4);
    table.ask(2, READY).unwrap();
    assert_eq!(table.lobby().unwrap().free_seats(), 0);
    assert_eq!(table.wake_at() - START, Duration::from_mins(1));
    table.wake();
    table
        .ask(9, Action::Join(Some(table.colour_of(3))))
        .unwrap();
    table.ask(4, Action::Leave).unwrap();
    assert!(table.play().is_some());
    assert_eq!(seated(&table), [1, 2, 9]);
}

#[test]
fn a_silent_host_s_lobby_is_not_extended_and_can_be_taken_over_or_replaced() {
    let mut table = lobby();
    let idle = START + Duration::from_mins(2);
    assert!(
        !table.may_be_replaced_by(UserId(9), START) && table.may_be_replaced_by(UserId(9), idle)
    );
    table.ask(2, Action::Join(None)).unwrap();
    assert_eq!(table.since, START);
    assert!(
        !table.may_be_replaced_by(UserId(9), idle) && table.may_be_replaced_by(UserId(2), idle)
    );
    let request = |user| Request {
        id: RequestId(7),
        person: person(user),
        moderator: false,
        game: None,
        action: Action::Remove(UserId(1)),
    };
    assert_eq!(
        table.decide(&request(9), idle).1.unwrap_err(),
        Refusal::NotHost
    );
    let taken = table.decide(&request(2), idle).0.unwrap();
    assert_eq!(
        (taken.lobby().unwrap().host, seated(&taken)),
        (UserId(2), vec![2])
    );
}

#[test]
fn a_moderator_runs_a_lobby_and_three_swaps_try_every_partner() {
    let mut table = lobby();
    for user in 2..=5 {
        table.ask(user, Action::Join(None)).unwrap();
        if user == 2 {
            table.ask(0, Action::Remove(UserId(2))).unwrap();
        }
    }
    assert_eq!(
        table.refusal(0, Action::Remove(UserId(2))),
        Refusal::NobodyToRemove
    );
    table.ask(0, Action::Change(Change::Teams(true))).unwrap();
    let mut partners = [(); 3].map(|()| {
        table.ask(0, Action::SwapPartners).unwrap();
        table.players().person(Yellow).unwrap().id.0
    });
    partners.sort_unstable();
    assert_eq!(partners, [3, 4, 5]);
    table.ask(0, BEGIN).unwrap();
    assert_eq!(
        table.refusal(1, Action::Remove(UserId(3))),
        Refusal::RemoveInPlay
    );
}

#[test]
fn an_explicit_choice_wins_over_a_default_that_clashes_with_it() {
    let with = |options: Options, change| options.with(&[change]).unwrap();
    let quick = with(Options::default(), Change::Mode(Mode::Quick));
    let teams = with(quick, Change::Teams(true));
    assert_eq!((teams.rules.teams, teams.rules.pieces_to_win), (true, 4));
    assert!(
        !with(with(quick, Change::Fast(true)), Change::Fast(false))
            .rules
            .first_home_ends
    );
    assert_eq!(with(teams, Change::Mode(Mode::Quick)), quick);
    assert!(
        quick
            .with(&[Change::Mode(Mode::Quick), Change::Teams(true)])
            .is_err()
    );
}

#[test]
fn making_a_rematch_fast_asks_everybody_again() {
    let mut table = rematch(3);
    table.ask(2, READY).unwrap();
    table
        .ask(
            1,
            Action::Begin {
                lucky: None,
                fast: true,
            },
        )
        .unwrap();
    assert_eq!(table.refusal(1, BEGIN), Refusal::TooFewReady);
    table.ask(2, READY).unwrap();
    table.ask(3, READY).unwrap();
    assert!(table.played().rules().first_home_ends);
}
