//! Turns, the clock and hints.

use super::*;

#[test]
fn play_refuses_what_cannot_be() {
    let mut table = plain(2);
    let (player, piece) = (table.awaited().unwrap(), crate::game::rules::Piece::ALL[0]);
    assert_eq!(
        table.refusal(3 - player, ROLL),
        Illegal::OutOfTurn(table.colour_of(player)).into()
    );
    assert_eq!(table.refusal(9, ROLL), Refusal::NotSeated);
    assert_eq!(table.refusal(9, Action::Join(None)), Refusal::NoOpenSeat);
    assert_eq!(
        table.refusal(
            player,
            Action::Move {
                selection: piece.into(),
                step: None
            }
        ),
        Illegal::MustRoll.into()
    );
    assert_eq!(
        table.refusal(player, Action::Roll { step: Some(7) }),
        Refusal::StaleStep
    );
    table.advance_until(|table| table.played().state().pending_roll().is_some());
    assert!(matches!(
        table.refusal(table.awaited().unwrap(), ROLL),
        Refusal::Illegal(Illegal::MustMove(_))
    ));
}

#[test]
fn with_auto_roll_a_person_is_asked_only_for_real_choices() {
    let mut table = begun(
        2,
        4,
        StartOptions {
            auto_roll: Some(true),
            ..StartOptions::default()
        },
    );
    while !table.is_over() {
        assert!(table.awaited().is_none() || table.played().state().moves().distinct().count() > 1);
        table.advance();
    }
    assert_eq!(
        table
            .finished()
            .unwrap()
            .record()
            .verify()
            .unwrap()
            .places()
            .len(),
        4
    );
}

#[test]
fn with_several_people_one_change_never_holds_two_moving_turns_of_one_colour() {
    let mut table = begun(
        3,
        2,
        StartOptions {
            computers: Some(2),
            auto_roll: Some(true),
            ..StartOptions::default()
        },
    );
    while let Some(play) = table.play().filter(|play| !play.is_alone()) {
        let mut turns: Vec<_> = play
            .game
            .since(play.milestones.news_from)
            .filter_map(|outcome| match outcome {
                Outcome::Moved { seat, .. } => Some((seat, true)),
                Outcome::Passed { seat, .. } => Some((seat, false)),
                _ => None,
            })
            .collect();
        turns.dedup();
        let moving = |colour| {
            turns
                .split(|turn| turn.0 != colour)
                .filter(|turn| turn.contains(&(colour, true)))
                .count()
        };
        assert!(
            Colour::ALL.into_iter().all(|colour| moving(colour) <= 1),
            "{turns:?}"
        );
        table.advance();
    }
}

#[test]
fn two_missed_turns_make_a_seat_away_and_even_a_refused_request_brings_it_back() {
    let mut table = plain(2);
    for _ in 0..2 {
        table.advance_until(|table| table.awaited() == Some(1));
        assert!(!table.in_play().seats[0].is_away());
        table.time_out();
    }
    for _ in 0..20 {
        assert_ne!(table.awaited(), Some(1), "an away seat is not waited for");
        table.advance();
    }
    assert_eq!(table.ask(1, BEGIN).unwrap_err(), Refusal::AlreadyBegun);
    assert!(!table.in_play().seats[0].is_away());
}

#[test]
fn playing_a_turn_forgives_the_one_missed_before() {
    let mut table = plain(2);
    for _ in 0..3 {
        table.advance_until(|table| table.awaited() == Some(1));
        table.time_out();
        table.advance_until(|table| table.awaited() == Some(1));
        table.advance();
    }
    assert_eq!(table.in_play().seats[0].status.missed, 0);
}

#[test]
fn with_everybody_away_a_game_pauses_silently_and_expires_in_a_week() {
    let mut table = plain(2);
    (0..4).for_each(|_| table.time_out());
    assert!(table.is_paused() && table.ping.is_none());
    assert_eq!(table.wake_at() - table.since, Duration::from_hours(7 * 24));
    table.wake();
    assert!(
        table
            .finished()
            .unwrap()
            .record()
            .verify()
            .unwrap()
            .was_stopped()
    );
}

#[test]
fn a_lone_person_s_game_pauses_and_their_old_button_still_plays() {
    let mut table = begun(
        1,
        1,
        StartOptions {
            computers: Some(1),
            ..StartOptions::default()
        },
    );
    let step = table.played().step();
    table.time_out();
    assert_eq!((table.is_paused(), table.played().step()), (true, step));
    table.ask(1, Action::Roll { step: Some(step) }).unwrap();
    assert!(!table.is_paused());
}

#[test]
fn a_bystander_s_leaving_gives_no_extra_time() {
    let mut table = plain(3);
    let deadline = table.deadline();
    table
        .ask(table.awaited().unwrap() % 3 + 1, Action::Leave)
        .unwrap();
    assert_eq!(table.deadline(), deadline);
}

#[test]
fn hints_need_a_lone_player_or_the_host_s_leave_and_are_counted_once() {
    let choosing = |mut table: SeededTable| {
        table.advance_until(|table| {
            table.awaited() == Some(1) && table.played().state().pending_roll().is_some()
        });
        table
    };
    let mut table = choosing(plain(2));
    assert_eq!(table.refusal(1, Action::Hint), Refusal::HintsOff);
    table.options.hints = true;
    assert!(matches!(
        [table.ask(1, Action::Hint), table.ask(1, Action::Hint)],
        [Ok(Answer::Hint(_)), Ok(Answer::Hint(_))]
    ));
    assert_eq!(table.in_play().seats[0].status.conduct.hints.len(), 1);
    let mut alone = choosing(begun(
        1,
        1,
        StartOptions {
            computers: Some(1),
            ..StartOptions::default()
        },
    ));
    assert!(alone.ask(1, Action::Hint).is_ok());
    alone.options.hints_forbidden = true;
    assert_eq!(alone.refusal(1, Action::Hint), Refusal::HintsForbidden);
}

#[test]
fn long_turns_ping_only_when_the_turn_reaches_somebody_else_and_at_the_end() {
    let turn = TurnLength::from_seconds(86_400);
    let mut table = begun(
        1,
        2,
        StartOptions {
            turn,
            ..StartOptions::default()
        },
    );
    table.advance_until(|table| table.awaited().is_some());
    while let Some(player) = table.awaited() {
        let version = table.version;
        table.advance();
        table.advance_until(|table| table.awaited().is_some() || table.is_over());
        let is_new = table.ping.is_some_and(|ping| ping.version > version);
        assert_eq!(is_new, table.awaited() != Some(player));
    }
    assert_eq!(table.pinged().count(), 2);
}
