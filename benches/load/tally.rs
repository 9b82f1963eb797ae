//! Adds up the clicks of a run and prints its figures.

use std::time::Duration;

use ludo_bot::standin::RESPONSE_WINDOW;

use crate::tables::{Click, Outcome};

#[derive(Default)]
pub struct Tally {
    /// Clicks that fell due while every table was still waiting for the bot.
    pub unsent: u32,
    sent: u32,
    deferred: u32,
    late: u32,
    lost: u32,
    stale: u32,
    repeats: u32,
    steps: usize,
    picture_bytes: usize,
    first_responses: Vec<Duration>,
    pictures: Vec<Duration>,
    refusals: Vec<Duration>,
}

impl Tally {
    pub fn add(&mut self, click: Option<Click>) {
        let Some(Click {
            step,
            first_response,
            deferred,
            outcome,
        }) = click
        else {
            return;
        };
        self.sent += 1;
        self.steps += step;
        self.deferred += u32::from(deferred);
        self.late += u32::from(first_response.is_some_and(|after| after > RESPONSE_WINDOW));
        self.first_responses.extend(first_response);
        match outcome {
            Outcome::Shown {
                after,
                bytes,
                is_repeat,
            } => {
                self.repeats += u32::from(is_repeat);
                self.pictures.push(after);
                self.picture_bytes += bytes;
            }
            Outcome::Refused => self.refusals.extend(first_response),
            Outcome::Stale => self.stale += 1,
            Outcome::Lost => self.lost += 1,
        }
    }

    pub fn print(mut self, bot_cpu: Duration, own_cpu: Duration) {
        let Self {
            unsent,
            sent,
            deferred,
            late,
            lost,
            stale,
            ..
        } = self;
        let shown = self.pictures.len();
        let refused = self.refusals.len();
        println!("sent {sent}, not sent for want of a free table {unsent}");
        println!("with a fresh picture {shown}, without {stale}, refused {refused}, lost {lost}");
        println!("fresh pictures that equal the one before: {}", self.repeats);
        println!("deferred {deferred}, first response over 3 s after it was due {late}");
        println!(
            "on average a game was {} events old and a picture had {:.1} KB",
            self.steps / sent.max(1) as usize,
            self.picture_bytes as f64 / shown.max(1) as f64 / 1e3,
        );
        print_times("first response", &mut self.first_responses);
        print_times("picture", &mut self.pictures);
        print_times("refusal", &mut self.refusals);
        let each = |cpu: Duration| cpu.as_secs_f64() * 1e3 / f64::from(sent.max(1));
        println!(
            "CPU for each click sent: the bot {:.2} ms, the stand-in {:.2} ms",
            each(bot_cpu),
            each(own_cpu)
        );
    }
}

fn print_times(what: &str, times: &mut [Duration]) {
    if times.is_empty() {
        return;
    }
    times.sort_unstable();
    let at =
        |per_mille: usize| times[(times.len() * per_mille).div_ceil(1000) - 1].as_secs_f64() * 1e3;
    println!(
        "click to {what}: median {:.1} ms, 99% {:.1} ms, 99.9% {:.1} ms, worst {:.1} ms",
        at(500),
        at(990),
        at(999),
        at(1000),
    );
}
