//! Leaving, votes and ending early.

use super::*;

#[test]
fn when_only_computers_are_left_the_game_finishes_at_once() {
    for teams in [false, true] {
        let mut table = begun(
            1,
            1,
            StartOptions {
                computers: Some(3),
                teams: Some(teams),
                ..StartOptions::default()
            },
        );
        table.advance_until_it_counts();
        table.ask(1, Action::Leave).unwrap();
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
        assert_eq!(
            table
                .placings()
                .map(|placing| placing.place)
                .collect::<Vec<_>>(),
            [4]
        );
    }
}

#[test]
fn a_majority_or_a_moderator_stops_a_game() {
    let mut table = plain(4);
    assert_eq!(table.refusal(9, Action::Stop), Refusal::NotSeated);
    table.ask(1, Action::Stop).unwrap();
    assert_eq!(table.refusal(1, Action::Stop), Refusal::AlreadyVoted);
    table.ask(2, Action::Stop).unwrap();
    let (cast, needed) = table.in_play().votes(Quorum::MostOfThosePresent);
    assert_eq!((cast.len(), needed), (2, 3));
    table.ask(3, Action::Stop).unwrap();
    assert_eq!(table.played().events(), [Event::Stop]);
    let mut table = plain(2);
    table.ask(0, Action::Stop).unwrap();
    assert!(table.is_over());
}

#[test]
fn the_absent_have_no_vote_and_an_old_vote_lapses() {
    let mut table = plain(2);
    table.ask(1, Action::Stop).unwrap();
    table.since = table.since + Duration::from_mins(10);
    table.ask(2, Action::Stop).unwrap();
    assert!(!table.is_over());
    table.in_play().seats.status_mut(Red).unwrap().missed = 2;
    table.ask(2, Action::Stop).unwrap();
    assert!(table.is_over());
}

#[test]
fn a_winner_who_leaves_keeps_the_win() {
    let mut table = begun(
        1,
        3,
        StartOptions {
            mode: Some(Mode::Quick),
            ..StartOptions::default()
        },
    );
    table.advance_until(|table| table.placings().count() == 1);
    let winner = table.placings().next().unwrap();
    assert!(matches!(
        table.refusal(winner.person.id.0, Action::Leave),
        Refusal::Illegal(Illegal::NotPlaying(_))
    ));
    assert_eq!(winner.place, 1);
}

#[test]
fn a_vote_carries_when_a_player_who_has_not_voted_leaves_or_goes_away() {
    let mut voted = plain(4);
    voted.ask(1, Action::Stop).unwrap();
    voted.ask(2, Action::Stop).unwrap();
    let mut table = voted.clone();
    table.ask(3, Action::Leave).unwrap();
    assert!(table.played().was_stopped());
    for _ in 0..2 {
        voted.advance_until(|table| table.awaited() == Some(3));
        voted.time_out();
    }
    assert!(voted.played().was_stopped());
}

#[test]
fn once_a_place_is_won_a_stop_or_an_expiry_places_everybody() {
    let mut table = begun(
        1,
        3,
        StartOptions {
            mode: Some(Mode::Quick),
            ..StartOptions::default()
        },
    );
    assert_eq!(table.refusal(1, Action::Finish), Illegal::NoPlaceWon.into());
    table.advance_until(|table| table.placings().count() == 1);
    let expired = table.stopped(START).unwrap();
    table.ask(0, Action::Stop).unwrap();
    for table in [table, expired] {
        assert_eq!(table.played().events().last(), Some(&Event::Finish));
        assert_eq!(table.placings().count(), 3);
    }
}

#[test]
fn a_vote_carries_when_a_voter_comes_back_and_not_because_the_channel_is_out_of_reach() {
    let mut table = plain(3);
    table.ask(1, Action::Stop).unwrap();
    assert!(table.paused(table.since).unwrap().is_paused());
    table
        .in_play()
        .seats
        .status_of_mut(UserId(1))
        .unwrap()
        .missed = 2;
    table.ask(2, Action::Stop).unwrap();
    assert!(!table.is_over());
    table.ask(1, Action::Show).unwrap();
    assert!(table.is_over());
}
