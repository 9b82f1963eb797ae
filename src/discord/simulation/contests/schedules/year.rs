//! A year of Fridays in three zones, with trouble on every one.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use rand::RngExt;

use super::*;
use crate::contests::contest::Format;
use crate::db;
use crate::discord::api::Client;
use crate::discord::club::Club;
use crate::discord::schedules::Schedules;
use crate::discord::simulation::discord::Wire;

const WEEKS: u32 = 52;
const NIGHT: Duration = Duration::from_mins(20);
const HOUR: i64 = 3_600_000;
/// A channel, a plan, its first Friday, and the weeks of summer time. These dates do not come from the
/// zone rules. Cairo's clocks skip 00:30 in week 14, when it comes at 01:30, which is its winter time.
const PLACES: [(u64, &str, &str, std::ops::Range<u32>); 3] = [
    (
        HOME,
        "time:00:30 zone:Africa/Cairo",
        "2027-01-21 22:30",
        15..40,
    ),
    (
        HOME + 1,
        "time:8:30PM zone:asia/karachi",
        "2027-01-22 15:30",
        0..0,
    ),
    (
        HOME + 2,
        "time:20:00 zone:Europe/London",
        "2027-01-22 20:00",
        10..41,
    ),
];

fn start(place: usize, week: u32) -> Moment {
    let (_, _, first, summer) = &PLACES[place];
    let winter_time = utc(first) + WEEK * week;
    Moment(
        winter_time
            .0
            .saturating_add_signed(-HOUR * i64::from(summer.contains(&week))),
    )
}

impl World {
    fn random(&self, most: f64) -> f64 {
        self.discord().rng.random_range(0.0..most)
    }

    /// One of the troubles, around the time at which a night is to open.
    fn suffer(&self, trouble: u32, start: Moment) {
        let settle = async |_| pass(100.0).await;
        match trouble {
            // Killed at some step of the opening, and again at some step of the recovery.
            0 => {
                self.live_at(start, -5, async |_| pass(5.0 + self.random(0.15)).await);
                self.live(Duration::from_secs(1), async |_| {
                    pass(self.random(0.15)).await
                });
                self.live(Duration::from_secs(1), settle);
            }
            1 => self.live_at(start, self.random(400.0) as i64, settle),
            2 => self.live_at(start, -60, async |bot| {
                pass(1.0).await;
                bot.set_connected(false);
                pass(90.0).await;
                bot.set_connected(true);
                settle(bot).await;
            }),
            3 => self.live_at(start, -10, async |bot| {
                pass(9.0).await;
                self.database.is_down.store(true, Ordering::Relaxed);
                pass(self.random(30.0)).await;
                self.database.is_down.store(false, Ordering::Relaxed);
                settle(bot).await;
            }),
            4 => self.live_at(start, -5, async |bot| {
                self.discord().fail_for(Duration::from_secs(25));
                settle(bot).await;
            }),
            // The machine's clock is set back, so that the time comes round again.
            5 => {
                self.live_at(start, -5, settle);
                self.clock_error.store(-HOUR, Ordering::Relaxed);
                self.live_at(start, 3595, settle);
                self.clock_error.store(0, Ordering::Relaxed);
            }
            // It has been an hour behind, and is put right just after the time.
            6 => {
                self.clock_error.store(-HOUR, Ordering::Relaxed);
                self.live_at(start, -5, async |bot| {
                    pass(20.0).await;
                    self.clock_error.store(0, Ordering::Relaxed);
                    settle(bot).await;
                });
            }
            // A second process runs the same schedules.
            _ => self.live_at(start, -5, async |bot| {
                let client = Arc::new(Client::new(Arc::new(Wire(self.discord.clone())), 1.0));
                let (live, database) = (
                    bot.dispatcher.live.clone(),
                    db::Database::new(self.database.clone()),
                );
                let club = Club::start(live.clone(), client.clone(), database.clone());
                let _second = Schedules::start(live, client, club.panels.clone(), database);
                settle(bot).await;
            }),
        }
    }
}

#[test]
fn a_year_of_fridays_in_three_zones_has_52_nights_each_and_none_twice() {
    let seed = std::env::var("YEAR_SEED").map_or(1, |seed| seed.parse().unwrap());
    let world = World::for_schedules(seed);
    world.live_at(utc("2027-01-18 12:00"), 0, async |bot| {
        for (channel, when, ..) in PLACES {
            bot.schedule(channel, &format!("day:friday {when} minutes:20 ping:10"))
                .await;
        }
    });
    for week in 0..WEEKS {
        world.discord().fault_rate = 0.05;
        for place in 0..PLACES.len() {
            world.suffer((week + place as u32 * 3) % 8, start(place, week));
        }
        world.discord().fault_rate = 0.0;
        // Nobody plays, so on Saturday a manager keeps the pings going.
        world.live_at(start(2, week), 10 * 3600, async |bot| {
            for (channel, ..) in PLACES {
                bot.schedule(channel, "ping:10").await;
            }
        });
        let mut events = world.events();
        events.sort();
        assert_eq!(
            events,
            [0, 1, 2].map(|place| start(place, week + 1)),
            "seed {seed}, week {week}"
        );
    }
    for (place, (channel, when, ..)) in PLACES.into_iter().enumerate() {
        let starts: Vec<_> = (0..WEEKS).map(|week| start(place, week)).collect();
        let ends = world
            .openings(channel)
            .into_iter()
            .map(|contest| match contest.format {
                Format::Night(night) => night.ends_at,
                _ => panic!("not a night"),
            });
        assert_eq!(
            Vec::from_iter(ends),
            Vec::from_iter(starts.iter().map(|&it| it + NIGHT)),
            "seed {seed}, {when}"
        );
        let pings = world.discord().channel(channel).role_pings.clone();
        assert_eq!(pings.len(), starts.len(), "seed {seed}, {when}");
        for ((_, at), start) in pings.into_iter().zip(starts) {
            assert!(
                (start..start + NIGHT / 2).contains(&at),
                "seed {seed}, {when}: {at:?}"
            );
        }
    }
    assert_eq!(world.discord().server.most_events, PLACES.len());
}
