//! A schedule's calendar, and its rows on both databases.

use jiff::Timestamp;

use super::*;
use crate::contests::ContestStore;
use crate::contests::contest::Action;
use crate::contests::contest::tests::night;
use crate::db::Error;
use crate::db::tests::{Scratch, on_both_databases};
use crate::id::UserId;

const MINUTE: Duration = Duration::from_mins(1);
const WEEK: Duration = Duration::from_hours(7 * 24);
const GUILD: GuildId = GuildId(1);
const CHANNEL: ChannelId = ChannelId(1);
const CHAMPION: RoleId = RoleId(7);
/// Half past eight on a Friday evening in Karachi.
const FRIDAY: &str = "2027-01-15 15:30";

pub fn utc(time: &str) -> Moment {
    let time: Timestamp = format!("{time}Z").parse().unwrap();
    Moment(time.as_millisecond().try_into().unwrap())
}

fn weekly(day: Day, time: &str, zone: &str) -> Weekly {
    let (time, zone) = (time.parse().unwrap(), Zone::named(zone).unwrap());
    Weekly { day, time, zone }
}

pub fn plan(kind: ContestKind) -> Plan {
    Plan {
        kind,
        when: weekly(Day::Friday, "20:30", "Asia/Karachi"),
        minutes: 120,
        settings: night().settings,
        ping: Some(RoleId(6)),
        champion_role: Some(CHAMPION),
    }
}

fn schedule(kind: ContestKind) -> Schedule {
    Schedule::new(GUILD, CHANNEL, plan(kind), utc("2027-01-11 12:00"))
}

#[test]
fn the_local_time_holds_through_skipped_and_repeated_hours() {
    use Day::{Friday, Saturday, Sunday};
    for (when, starts) in [
        (
            weekly(Friday, "20:00", "Europe/London"),
            ["2027-03-26 20:00", "2027-04-02 19:00", "2027-04-09 19:00"],
        ),
        // There is no 02:30 on the 14th, and there are two 01:30s on the 7th.
        (
            weekly(Sunday, "02:30", "America/New_York"),
            ["2027-03-07 07:30", "2027-03-14 07:30", "2027-03-21 06:30"],
        ),
        (
            weekly(Sunday, "01:30", "America/New_York"),
            ["2027-10-31 05:30", "2027-11-07 05:30", "2027-11-14 06:30"],
        ),
        // The clocks go from 23:00 on the 27th to Sunday.
        (
            weekly(Saturday, "23:30", "America/Nuuk"),
            ["2027-03-21 01:30", "2027-03-28 01:30", "2027-04-04 00:30"],
        ),
    ] {
        let starts = starts.map(utc);
        for (earlier, later) in starts.into_iter().zip(starts.into_iter().skip(1)) {
            for now in [earlier, earlier + 45 * MINUTE, Moment(later.0 - 1)] {
                assert_eq!(when.after(now), later, "{when:?} at {now:?}");
            }
        }
    }
}

#[test]
fn a_week_opens_late_only_while_most_of_it_is_to_come() {
    for (kind, now, is_due, next) in [
        (ContestKind::Night, "2027-01-15 15:29", false, FRIDAY),
        (ContestKind::Night, "2027-01-15 16:29", true, FRIDAY),
        (
            ContestKind::Night,
            "2027-01-15 16:30",
            false,
            "2027-01-22 15:30",
        ),
        (
            ContestKind::Night,
            "2027-02-05 15:40",
            true,
            "2027-02-05 15:30",
        ),
        (
            ContestKind::Night,
            "2027-02-06 15:40",
            false,
            "2027-02-12 15:30",
        ),
        (ContestKind::Tournament, "2027-01-15 14:59", false, FRIDAY),
        (ContestKind::Tournament, "2027-01-15 15:14", true, FRIDAY),
        (
            ContestKind::Tournament,
            "2027-01-15 15:15",
            false,
            "2027-01-22 15:30",
        ),
    ] {
        let mut schedule = schedule(kind);
        schedule.advance(utc(now));
        let found = (schedule.is_due(utc(now)), schedule.next.starts_at);
        assert_eq!(found, (is_due, utc(next)), "{kind:?} at {now}");
    }
}

#[test]
fn no_change_brings_back_a_week_that_has_opened() {
    let mut schedule = schedule(ContestKind::Tournament);
    let now = utc("2027-01-15 15:00");
    schedule.open([1; 32].into(), now);
    let next = utc(FRIDAY) + WEEK;
    // A second press on the same button skips no second week.
    schedule.skip(next, now);
    schedule.skip(next, now);
    assert!(schedule.has_skipped(now));
    assert_eq!(schedule.next.starts_at, next + WEEK);
    schedule.unskip(now);
    assert!(!schedule.has_skipped(now));
    assert_eq!(schedule.next.starts_at, next);
    schedule.end();
    schedule.set(plan(ContestKind::Night), now);
    assert_eq!(schedule.next.starts_at, next);
}

#[test]
fn a_backup_opens_no_week_that_may_have_opened_since() {
    let mut schedule = schedule(ContestKind::Night);
    schedule.note_restored(utc(FRIDAY) + WEEK + MINUTE);
    assert_eq!(schedule.next.starts_at, utc(FRIDAY) + WEEK * 2);
}

#[test]
fn a_chore_that_is_asked_for_again_while_it_is_being_done_is_done_again() {
    let (mut schedule, now) = (schedule(ContestKind::Night), utc("2027-01-12 12:00"));
    assert_eq!(schedule.begin_chore(now), Some(Chore::KeepEvent));
    schedule.skip(utc(FRIDAY), now);
    assert_eq!(schedule.begin_chore(now), None);
    schedule.chores.finish(Chore::KeepEvent);
    assert_eq!(schedule.begin_chore(now), Some(Chore::KeepEvent));
    schedule.chores.finish(Chore::KeepEvent);
    assert_eq!(schedule.chores.due_at(), None);
}

on_both_databases!(a_week_is_stored_with_its_contest_and_a_title_with_its_role);
async fn a_week_is_stored_with_its_contest_and_a_title_with_its_role(scratch: &Scratch) {
    let database = scratch.open().await;
    let (store, contests) = (
        ScheduleStore(database.clone()),
        ContestStore(database.clone()),
    );
    let wearers = WearerStore(database);
    let (monday, friday) = (utc("2027-01-11 12:00"), utc(FRIDAY));
    let stored = store
        .set(GUILD, CHANNEL, plan(ContestKind::Night), monday)
        .await
        .unwrap();
    assert_eq!(store.next_in(GUILD).await.unwrap().as_ref(), Some(&stored));
    let open = async |now| {
        let mut schedule = stored.clone();
        let contest = schedule.open([1; 32].into(), now);
        store
            .open(schedule, contest.clone())
            .await
            .map(|()| contest)
    };

    let other = night();
    contests.commit(None, &other).await.unwrap();
    assert!(open(friday).await.is_err());
    assert_eq!(store.load(CHANNEL).await.unwrap().as_ref(), Some(&stored));
    contests.delete(other.id).await.unwrap();

    let opened = open(friday).await.unwrap();
    assert!(matches!(open(friday + MINUTE).await, Err(Error::Conflict)));
    let mut won = opened.clone();
    won.enter_all(1..=2);
    won.play_round();
    won.ask(0, Action::Close).unwrap();
    won.version += 1;
    contests.commit(Some(&opened), &won).await.unwrap();
    let [earned] = wearers.unsettled(GUILD).await.unwrap()[..] else {
        panic!("not one champion");
    };
    assert_eq!((earned.person, earned.role), (UserId(1), CHAMPION));
    wearers.step(earned, Some(Wearing::Given)).await.unwrap();
    assert!(matches!(
        wearers.step(earned, None).await,
        Err(Error::Conflict)
    ));

    let backup = Scratch::sqlite();
    let restored = WearerStore(backup.open().await);
    restored.copy_from(&wearers.0).await.unwrap();
    assert_eq!(
        restored.of_person(UserId(1)).await.unwrap()[0].wearing,
        Wearing::Given
    );

    store.change(CHANNEL, Schedule::end).await.unwrap();
    assert_eq!(store.next_in(GUILD).await.unwrap(), None);
    assert_eq!(store.due_by(friday).await.unwrap(), [stored.venue()]);
    store.delete_all_in(GUILD).await.unwrap();
    assert_eq!(store.load(CHANNEL).await.unwrap(), None);
}
