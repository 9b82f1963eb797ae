//! Adds up a run and prints its figures.

use std::time::Duration;

use anyhow::Result;
use ludo_bot::standin::{RESPONSE_WINDOW, Standin};

use crate::process::Usage;
use crate::tables::{Click, Outcome, Reminder, Review};

/// The counters at one moment.
#[derive(Default)]
pub struct Reading {
    bot: Usage,
    standin: Usage,
    refused_requests: u64,
}

impl Reading {
    pub fn take(discord: &Standin, bot: u32) -> Result<Self> {
        Ok(Self {
            bot: Usage::of(bot)?,
            standin: Usage::of(std::process::id())?,
            refused_requests: discord.refusals(),
        })
    }
}

#[derive(Default)]
pub struct Tally {
    start: Reading,
    pub end: Reading,
    /// Clicks that fell due while no table was free.
    pub unsent: u32,
    /// Why each table that stopped playing did.
    pub abandoned: Vec<anyhow::Error>,
    pub clicks: Vec<Click>,
    pub reminders: Vec<Reminder>,
    pub reviews: Vec<Review>,
}

impl From<Reading> for Tally {
    fn from(start: Reading) -> Self {
        Self {
            start,
            ..Self::default()
        }
    }
}

impl Tally {
    pub fn print(&self) {
        println!();
        self.print_clicks();
        self.print_reminders_and_reviews();
        println!("tables abandoned {}", self.abandoned.len());
        if let Some(why) = self.abandoned.first() {
            println!("the first: {why}");
        }
        let each = |cpu: Duration| cpu.as_secs_f64() * 1e3 / self.clicks.len().max(1) as f64;
        println!(
            "CPU for each click: the bot {:.2} ms, the stand-in {:.2} ms",
            each(self.end.bot.cpu - self.start.bot.cpu),
            each(self.end.standin.cpu - self.start.standin.cpu)
        );
        println!(
            "peak memory: the bot {:.0} MB, the stand-in {:.0} MB",
            self.end.bot.peak_mb, self.end.standin.peak_mb
        );
        println!(
            "requests that the stand-in refused: {}\n",
            self.end.refused_requests - self.start.refused_requests
        );
    }

    fn print_clicks(&self) {
        let clicks = || self.clicks.iter();
        let count = |is_one: fn(&Click) -> bool| clicks().filter(|click| is_one(click)).count();
        let pictures = || {
            clicks().filter_map(|click| match click.outcome {
                Outcome::Shown { after, bytes, .. } => Some((after, bytes)),
                _ => None,
            })
        };
        println!(
            "clicks sent {}, not sent for want of a free table {}",
            self.clicks.len(),
            self.unsent
        );
        println!(
            "with a new picture {}, without {}, refused {}, lost {}, deferred {}, answered over 3 s after they were due {}",
            pictures().count(),
            count(|click| matches!(click.outcome, Outcome::Stale)),
            count(|click| matches!(click.outcome, Outcome::Refused)),
            count(|click| matches!(click.outcome, Outcome::Lost)),
            count(|click| click.deferred),
            count(|click| click.first_response > Some(RESPONSE_WINDOW)),
        );
        println!(
            "pictures in a new message {}, equal to the one before {}",
            count(|click| matches!(
                click.outcome,
                Outcome::Shown {
                    has_moved: true,
                    ..
                }
            )),
            count(|click| matches!(
                click.outcome,
                Outcome::Shown {
                    is_repeat: true,
                    ..
                }
            )),
        );
        let first_responses = clicks().filter_map(|click| click.first_response);
        print_spread("click to response, ms", first_responses.map(milliseconds));
        print_spread(
            "click to picture, ms",
            pictures().map(|(after, _)| milliseconds(after)),
        );
        print_spread(
            "a picture, KB",
            pictures().map(|(_, bytes)| bytes as f64 / 1e3),
        );
        print_spread(
            "a game's age, events",
            clicks().map(|click| click.step as f64),
        );
    }

    fn print_reminders_and_reviews(&self) {
        let late = self.reminders.iter().filter(|it| it.is_late()).count();
        println!(
            "reminders due {}, over 2 s late or missing {late} ({:.2}%)",
            self.reminders.len(),
            100.0 * late as f64 / self.reminders.len().max(1) as f64
        );
        let delays = self.reminders.iter().filter_map(|reminder| reminder.delay);
        print_spread("a reminder's delay, ms", delays.map(milliseconds));
        let made = || self.reviews.iter().filter_map(|review| review.took);
        println!(
            "games that ended {}, reviewed {}",
            self.reviews.len(),
            made().count()
        );
        print_spread("click to review, ms", made().map(milliseconds));
    }
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

pub fn print_spread(what: &str, values: impl Iterator<Item = f64>) {
    let mut values: Vec<_> = values.collect();
    if values.is_empty() {
        return;
    }
    values.sort_unstable_by(f64::total_cmp);
    let at = |per_mille: usize| values[(values.len() * per_mille).div_ceil(1000) - 1];
    println!(
        "{what}: median {:.1}, 99% {:.1}, 99.9% {:.1}, most {:.1}",
        at(500),
        at(990),
        at(999),
        at(1000),
    );
}
