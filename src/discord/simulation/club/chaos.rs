//! A club under every kind of fault, and what must hold once they stop.

use std::collections::BTreeSet;
use std::sync::atomic::Ordering;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{CLUB, people};
use crate::discord::commands::intent::{Intent, Query};
use crate::discord::simulation::chaos::{check_answers, for_each_seed};
use crate::discord::simulation::{World, pass};
use crate::tables::table::Action;

/// These only ever press Notify me, once.
const SUBSCRIBERS: [u64; 2] = [50, 51];

#[test]
fn a_club_goes_on_working_under_every_fault() {
    let mut tables = 0;
    let seeds = for_each_seed(simulate, |world| tables += world.stored().tables.len());
    println!("seeds {seeds}: {tables} tables");
}

fn simulate(world: &World, seed: u64) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed << 8);
    let joined_at = world.discord().now();
    world.discord().thread_wait = Duration::from_secs(*[0, 0, 219].choose(&mut rng).unwrap());
    world.live(Duration::ZERO, async |bot| {
        bot.set_up_club().await;
        for user in SUBSCRIBERS {
            bot.press_in_club(user, "notify").await;
        }
    });
    world.discord().fault_rate = *[0.02, 0.1, 0.3].choose(&mut rng).unwrap();
    for _ in 0..4 {
        let downtime = Duration::from_secs(rng.random_range(0..60));
        world.live(downtime, async |bot| {
            bot.hear_of_joining(joined_at, CLUB + 1);
            for _ in 0..rng.random_range(1..30) {
                let user = rng.random_range(1..=6);
                match rng.random_range(0..20) {
                    0..7 => bot.press_first(user, CLUB, "play"),
                    7..15 => bot.answer_roll_call(user),
                    15 => bot.press_first(user, CLUB, "exit"),
                    16 => bot.press_first(user, CLUB, "friends"),
                    17 => bot.press_first(user, CLUB, "sit"),
                    18 => Some(bot.type_in(user, CLUB, Intent::Act(None, Action::Leave))),
                    _ => Some(bot.type_in(
                        user,
                        CLUB,
                        Intent::Ask(Query::Forget { confirmed: true }),
                    )),
                };
                pass(rng.random_range(0.0..10.0)).await;
            }
        });
    }
    world.discord().fault_rate = 0.0;
    world.database.is_down.store(false, Ordering::Relaxed);
    world.live(Duration::from_secs(5), async |bot| {
        pass(25.0 * 60.0).await;
        assert!(!world.database.has_a_contest(), "somebody waits for ever");
        assert!(!world.panel().contains("Waiting"), "{}", world.panel());
        let pinged = world.pinged();
        for user in SUBSCRIBERS {
            assert!(pinged.iter().filter(|&&it| it == user).count() <= 1);
        }
        for user in [20, 21] {
            bot.press_in_club(user, "play").await;
        }
        pass(28.0).await;
        let seated: BTreeSet<_> = world.tables_in_use().iter().map(people).collect();
        assert!(seated.contains(&vec![20, 21]), "{seated:?}");
        pass(240.0).await;
    });
    assert!(
        world.with_button(CLUB + 1, "solo").len() <= 1,
        "two welcomes"
    );
    check_answers(world);
}
