//! Seats that are kept for friends, and whom a lobby pings.

use super::*;

fn invite(friend: u64) -> Invite {
    Invite {
        friend: person(friend),
        may_ping: true,
    }
}

fn with_computers(count: u8) -> SeededTable {
    opened(
        1,
        StartOptions {
            computers: Some(count),
            ..StartOptions::default()
        },
    )
}

/// Whom the table's latest change pings.
fn newly_pinged(table: &Table) -> Vec<u64> {
    let is_new = table.ping.is_some_and(|ping| ping.version == table.version);
    table
        .pinged()
        .filter(|_| is_new)
        .map(|user| user.0)
        .collect()
}

#[test]
fn the_last_seat_is_kept_for_a_friend_for_five_minutes_and_only_their_press_takes_it() {
    let mut table = with_computers(2).inviting(&invite(2)).unwrap();
    assert_eq!((table.version, newly_pinged(&table)), (1, vec![2]));
    assert!(!table.has_a_seat_for(UserId(2)));
    assert_eq!(table.refusal(3, Action::Join(None)), Refusal::TableFull);
    assert_eq!(
        table.refusal(1, Action::AddComputer(Level::Easy)),
        Refusal::TableFull
    );
    let mut accepted = table.clone();
    accepted.ask(2, Action::Join(None)).unwrap();
    assert!(accepted.has_a_seat_for(UserId(2)) && accepted.invitations().is_empty());
    let mut begun = table.clone();
    begun.ask(1, BEGIN).unwrap();
    assert_eq!(begun.players().people().count(), 1);

    assert_eq!(table.wake_at() - START, Duration::from_mins(5));
    table.wake();
    table.ask(3, Action::Join(None)).unwrap();
}

#[test]
fn a_kept_seat_is_freed_when_its_friend_declines_or_is_forgotten() {
    let invited = with_computers(2).inviting(&invite(2)).unwrap();
    assert!(invited.named().any(|user| user == UserId(2)));
    let mut declined = invited.clone();
    declined.ask(2, Action::LeaveLobby).unwrap();
    for table in [declined, invited.forgetting(UserId(2), START).unwrap()] {
        assert_eq!(table.lobby().unwrap().free_seats(), 1);
        assert!(!table.to_json().unwrap().contains("Player 2"));
    }
}

#[test]
fn nobody_is_invited_twice_or_to_a_table_without_room_for_them() {
    assert_eq!(lobby().inviting(&invite(1)), Err(Refusal::FriendSeated));
    assert_eq!(
        with_computers(3).inviting(&invite(2)),
        Err(Refusal::NoSeatForFriend)
    );
    let mut table = with_computers(1).inviting(&invite(2)).unwrap();
    assert_eq!(
        table.refusal(1, Action::Invite(invite(2))),
        Refusal::FriendSeated
    );
    table.ask(1, Action::Invite(invite(3))).unwrap();
    assert_eq!(newly_pinged(&table), [3]);
    assert_eq!(
        table.refusal(1, Action::Invite(invite(4))),
        Refusal::NoSeatForFriend
    );
}

#[test]
fn a_quiet_host_is_pinged_when_somebody_sits_down_but_not_again_and_again() {
    let mut table = lobby();
    for (seconds, action, pinged) in [
        (29, Action::Join(None), &[][..]),
        (40, Action::Join(Some(Blue)), &[]),
        (41, Action::Leave, &[]),
        (42, Action::Join(None), &[1]),
        (43, Action::Leave, &[]),
        (341, Action::Join(None), &[]),
        (342, Action::Leave, &[]),
        (343, Action::Join(None), &[1]),
    ] {
        table.ask_after(seconds, 2, action).unwrap();
        assert_eq!(newly_pinged(&table), pinged, "after {seconds} s");
    }
}

#[test]
fn a_rematch_pings_each_player_once_however_often_it_is_changed() {
    let last = plain(3).stopped(START).unwrap();
    let rematch = SeededTable::rematch(&opening(2, 1), last.finished().unwrap(), &surroundings(2));
    let mut table = rematch.unwrap();
    let mut pinged = newly_pinged(&table);
    for (user, action) in [
        (2, READY),
        (1, Action::Change(Change::Mode(Mode::Master))),
        (1, Action::Invite(invite(4))),
        (2, READY),
        (3, READY),
        (4, Action::Join(None)),
    ] {
        table.ask(user, action).unwrap();
        pinged.extend(newly_pinged(&table));
    }
    pinged.sort_unstable();
    assert_eq!(
        (pinged, table.played().seats().len()),
        (vec![1, 2, 3, 4], 4)
    );
}
