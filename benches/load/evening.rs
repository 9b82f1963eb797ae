//! Who clicks when. The clicks come on schedule whether or not earlier ones have been answered, and
//! each is timed from when it was due, so a stall counts against every click that it holds up.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use anyhow::Result;
use ludo_bot::standin::Standin;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use crate::Options;
use crate::board::Turn;
use crate::process::Usage;
use crate::tables::{Click, Reminder, Review, Table};
use crate::tally::{Reading, Tally};

/// One wait in this many reaches its reminder.
const REMINDED_ONE_IN: u32 = 20;
/// After one click in this many, chat buries the board.
const BURIED_ONE_IN: u32 = 50;
const PROGRESS_EVERY_SECONDS: u32 = 10;

/// What happened at a table while it was not free for a click.
#[derive(Default)]
struct Visit {
    /// Unless it was in the warm-up.
    click: Option<Click>,
    reminder: Option<Reminder>,
    review: Option<Review>,
}

struct Evening {
    /// In rotation, which is the worst case for caches.
    free: VecDeque<Table>,
    busy: JoinSet<Result<(Table, Visit)>>,
    tally: Tally,
    rng: Xoshiro256PlusPlus,
    over: CancellationToken,
}

pub async fn run(
    options: &Options,
    discord: &Standin,
    tables: Vec<Table>,
    bot: u32,
) -> Result<(Vec<Table>, Tally)> {
    let rate = options.rate.get();
    let uncounted = rate.saturating_mul(options.warm_up);
    let clicks = uncounted.saturating_add(rate.saturating_mul(options.seconds.get()));
    let mut evening = Evening {
        free: tables.into(),
        busy: JoinSet::new(),
        tally: Tally::default(),
        rng: Xoshiro256PlusPlus::seed_from_u64(0),
        over: CancellationToken::new(),
    };
    let started = Instant::now();
    for number in 0..clicks {
        let due = started + Duration::from_secs(number.into()) / rate;
        tokio::time::sleep_until(due.into()).await;
        if number == uncounted {
            evening.tally = Tally::from(Reading::take(discord, bot)?);
        }
        while let Some(done) = evening.busy.try_join_next() {
            evening.take_back(done?);
        }
        match evening.next_turn() {
            Some((table, turn)) => evening.click(table, turn, due, number >= uncounted),
            None => evening.tally.unsent += 1,
        }
        if (number + 1) % (rate * PROGRESS_EVERY_SECONDS) == 0 {
            println!(
                "{:4.0} s, {:5} tables busy or thinking, {:4.0} MB",
                started.elapsed().as_secs_f64(),
                evening.busy.len(),
                Usage::of(bot)?.resident_mb
            );
        }
    }
    evening.tally.end = Reading::take(discord, bot)?;
    evening.over.cancel();
    while let Some(done) = evening.busy.join_next().await {
        evening.take_back(done?);
    }
    Ok((evening.free.into(), evening.tally))
}

impl Evening {
    fn take_back(&mut self, done: Result<(Table, Visit)>) {
        let (table, visit) = match done {
            Ok(done) => done,
            // An overloaded bot refuses commands too, and the run must still report.
            Err(error) => return self.tally.abandoned.push(error),
        };
        if visit.reminder.is_some() {
            self.free.push_front(table);
        } else {
            self.free.push_back(table);
        }
        self.tally.clicks.extend(visit.click);
        self.tally.reminders.extend(visit.reminder);
        self.tally.reviews.extend(visit.review);
    }

    /// The table that has waited longest. Any before it that ask for no click are seen to.
    fn next_turn(&mut self) -> Option<(Table, Turn)> {
        loop {
            let table = self.free.pop_front()?;
            if let Some(turn) = table.turn() {
                return Some((table, turn));
            }
            self.busy.spawn(async {
                let review = table.wait_for_turn().await?;
                let visit = Visit {
                    review,
                    ..Visit::default()
                };
                Ok((table, visit))
            });
        }
    }

    fn click(&mut self, table: Table, turn: Turn, due: Instant, is_counted: bool) {
        let is_slow = self.rng.random_ratio(1, REMINDED_ONE_IN);
        let is_chatty = self.rng.random_ratio(1, BURIED_ONE_IN);
        let over = self.over.clone();
        self.busy.spawn(async move {
            let click = table.click(&turn, due).await?;
            if is_chatty {
                table.bury_board()?;
            }
            let reminder = if is_slow {
                let reminder = over.run_until_cancelled(table.await_reminder(&click));
                reminder.await.flatten()
            } else {
                None
            };
            let visit = Visit {
                click: is_counted.then_some(click),
                reminder,
                review: None,
            };
            Ok((table, visit))
        });
    }
}
