//! Somebody who is removed from a table stays away from it.

use super::*;

const MODERATOR: u64 = 0;

#[test]
fn somebody_removed_from_a_lobby_cannot_come_back_by_any_door() {
    let mut table = opened(
        1,
        StartOptions {
            computers: Some(1),
            ..StartOptions::default()
        },
    );
    table.ask(2, Action::Join(None)).unwrap();
    table.ask(1, Action::Remove(UserId(2))).unwrap();
    table = table.forgetting(UserId(2), START).unwrap_or(table);
    assert_eq!(table.refusal(2, Action::Join(None)), Refusal::Removed);
    let invite = Action::Invite(Invite {
        friend: person(2),
        may_ping: true,
    });
    assert_eq!(table.refusal(1, invite), Refusal::FriendRemoved);
    let may_replace = |user| table.may_be_replaced_by(UserId(user), table.since + HOST_IDLE_AFTER);
    assert!(may_replace(3) && !may_replace(2));
    table.ask(1, BEGIN).unwrap();
    assert_eq!(table.refusal(2, Action::Join(None)), Refusal::Removed);
    let ended = table.stopped(START).unwrap();
    let rematch = SeededTable::rematch(&opening(2, 1), ended.finished().unwrap(), &surroundings(2));
    assert!(rematch.unwrap().removals.include(UserId(2)));
}

#[test]
fn only_a_moderator_with_no_part_in_a_game_removes_somebody_from_it() {
    let mut table = lobby();
    for user in [2, 3, MODERATOR] {
        table.ask(user, Action::Join(None)).unwrap();
    }
    table.ask(1, BEGIN).unwrap();
    table.ask(MODERATOR, Action::Leave).unwrap();
    for user in [1, 7, MODERATOR] {
        assert_eq!(
            table.refusal(user, Action::Remove(UserId(2))),
            Refusal::RemoveInPlay
        );
    }
}

#[test]
fn somebody_removed_in_play_is_a_leaver_with_no_voice_and_no_seat_in_the_rematch() {
    let mut table = plain(3);
    table.advance_until_it_counts();
    table.ask(MODERATOR, Action::Remove(UserId(2))).unwrap();
    assert_eq!(table.refusal(2, Action::Stop), Refusal::NotSeated);
    assert_eq!(
        table.refusal(MODERATOR, Action::Remove(UserId(2))),
        Refusal::NobodyToRemove
    );
    table.finish_without(&[]);
    let last = table.placings().last().unwrap();
    assert_eq!((last.person, last.place), (person(2), 3));
    let finished = table.finished().unwrap();
    assert_eq!(
        crate::tables::league::rate(finished, |_| None)[2].0,
        UserId(2)
    );
    assert!(finished.record().verify().is_ok());

    let rematch = |host| SeededTable::rematch(&opening(2, host), finished, &surroundings(2));
    assert_eq!(rematch(2), Err(Refusal::NotInThatGame));
    assert_eq!(
        rematch(1).unwrap().refusal(2, Action::Join(None)),
        Refusal::Removed
    );
    let forgotten = table.forgetting(UserId(2), START).unwrap();
    assert!(!forgotten.to_json().unwrap().contains("Player 2"));
}

#[test]
fn a_place_that_was_won_outlasts_a_removal() {
    let mut table = plain(3);
    table.advance_until(|table| table.placings().next().is_some());
    let winner = table.placings().next().unwrap();
    table
        .ask(MODERATOR, Action::Remove(winner.person.id))
        .unwrap();
    assert!(!table.has_a_seat_for(winner.person.id));
    assert_eq!(table.placings().next(), Some(winner));
}

#[test]
fn removing_a_substitute_or_a_request_leaves_the_seat_in_the_game() {
    let mut table = plain(2);
    table.idle_until_open(2);
    table.ask(7, Action::Join(None)).unwrap();
    table.ask(MODERATOR, Action::Remove(UserId(7))).unwrap();
    table.take_over(8, None);
    table.ask(MODERATOR, Action::Remove(UserId(8))).unwrap();
    assert!(table.has_a_game_for(UserId(2)) && table.named().all(|user| user.0 <= 2));
    for user in [7, 8] {
        assert_eq!(table.refusal(user, Action::Join(None)), Refusal::Removed);
    }
}
