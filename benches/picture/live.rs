//! Pictures as the running bot asks for them: many tables in rotation, each with its own game and
//! its own names, from two threads.

use std::process::Command;
use std::{env, thread};

use anyhow::{Context, Result};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use strum::IntoEnumIterator;

use crate::game::rules::{
    Arms, Colour, Colours, Die, Outcome, PerColour, Position, Rolls, Rules, State,
};
use crate::meter::{cpu_ms, median, peak_memory_mb, thread_cpu_ms};
use crate::picture::{self, Name, Scene, Theme};

/// The argument on which the benchmark only times its first frame.
pub const FIRST_FRAME: &str = "--first-frame";

const TABLES: usize = 10_000;
const THREADS: usize = 2;
const LAPS: usize = 6;

struct Table {
    scene: Scene,
    opening: State,
    /// What each seat has not seen since it last had a choice.
    unseen: PerColour<Vec<Outcome>>,
    rng: Xoshiro256PlusPlus,
}

impl Table {
    /// A table somewhere in a game of random moves.
    fn new(seed: usize, arms: Arms) -> Result<Self> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed as u64);
        let opening = State::new(
            Position::opening(
                Rules {
                    arms,
                    ..Rules::CLASSIC
                },
                arms.colours(),
            )?,
            Colour::Red,
        )?;
        let scene = Scene {
            state: opening,
            names: PerColour::from_fn(|_| Some(name(&mut rng))),
            medals: PerColour::default(),
            outcomes: Vec::new(),
            computer_plays: Colours::NONE,
            over: false,
            theme: Theme::default(),
        };
        let mut table = Self {
            scene,
            opening,
            unseen: PerColour::default(),
            rng,
        };
        for _ in 0..table.rng.random_range(0..250) {
            table.click();
        }
        Ok(table)
    }

    /// Plays on to the next real choice, as a click does under auto-roll. That is the dearer kind
    /// of click, since its picture shows a whole round, or several, and a choice.
    fn click(&mut self) {
        let Scene {
            state,
            outcomes,
            over,
            ..
        } = &mut self.scene;
        if *over {
            *state = self.opening;
            self.unseen = PerColour::default();
        }
        outcomes.clear();
        while !state.is_over() {
            let seat = state.turn();
            if let (Some(die), Some(played)) = (
                state.pending_roll(),
                state.moves().iter().choose(&mut self.rng),
            ) {
                let forced = state.moves().forced().is_some();
                state.play_unchecked(played);
                outcomes.push(Outcome::Moved {
                    seat,
                    die,
                    played,
                    forced,
                    lost: Rolls::NONE,
                });
            } else if let Some(&die) = Die::ALL.choose(&mut self.rng) {
                outcomes.push(match state.roll(die) {
                    Some(why) => Outcome::Passed {
                        seat,
                        die,
                        why,
                        lost: Rolls::NONE,
                    },
                    None => Outcome::Rolled { seat, die },
                });
                if state.moves().distinct().count() > 1 {
                    break;
                }
            }
        }
        for seat in state.position().seats().iter() {
            self.unseen[seat].extend(outcomes.iter());
        }
        *outcomes = std::mem::take(&mut self.unseen[state.turn()]);
        *over = state.is_over();
    }
}

/// From 5 to 16 letters.
fn name(rng: &mut Xoshiro256PlusPlus) -> Name {
    let mut display = String::from(rng.random_range('A'..='Z'));
    for _ in 0..rng.random_range(4..16) {
        display.push(rng.random_range('a'..='z'));
    }
    let fallback = display.to_lowercase();
    Name { display, fallback }
}

pub fn many_tables() -> Result<()> {
    picture::warm_up();
    let square = laps(Arms::Four)?;
    let six_armed = laps(Arms::Six)?;
    println!("Six arms take {:.2} times as long", six_armed / square);
    Ok(())
}

/// Gives the median time of a frame once the names are known.
fn laps(arms: Arms) -> Result<f64> {
    let tables = (0..TABLES).map(|seed| Table::new(seed, arms));
    let mut tables = tables.collect::<Result<Vec<_>>>()?;
    let count = arms.count();
    println!("\n{TABLES} tables of {count} in rotation, on {THREADS} threads");
    println!(
        "{:28} {:>8} {:>10} {:>8} {:>8} {:>14}",
        "", "CPU ms", "median KB", "90%", "99%", "peak memory MB"
    );
    let mut times = Vec::new();
    for lap in 1..=LAPS {
        tables.iter_mut().for_each(Table::click);
        let title = format!(
            "lap {lap}{}",
            if lap == 1 { ", every name new" } else { "" }
        );
        let ms = draw(&title, &tables)?;
        times.extend((lap > 1).then_some(ms));
    }
    // Enough for the sizes. Each meets the tiles of the one before, so their times are left out.
    tables.truncate(TABLES / 20);
    for theme in Theme::iter() {
        let sizes = tables.iter_mut().map(|table| {
            table.scene.theme = theme;
            picture::board_png(&table.scene).len() as f64 / 1e3
        });
        println!("{:37} {:10.1}", theme, median(sizes));
    }
    Ok(median(times))
}

/// Draws each table once, prints a line of figures, and gives the time of a frame.
fn draw(title: &str, tables: &[Table]) -> Result<f64> {
    let mut sizes = vec![0.0; TABLES];
    let ms = cpu_ms(|| {
        let shares = tables
            .chunks(TABLES / THREADS)
            .zip(sizes.chunks_mut(TABLES / THREADS));
        thread::scope(|scope| {
            for (tables, sizes) in shares {
                scope.spawn(move || {
                    for (table, size) in tables.iter().zip(sizes) {
                        *size = picture::board_png(&table.scene).len() as f64 / 1e3;
                    }
                });
            }
        });
        Ok(())
    })? / TABLES as f64;
    sizes.sort_by(f64::total_cmp);
    let [half, most, nearly_all] = [50, 90, 99].map(|share| sizes[TABLES * share / 100]);
    let memory = peak_memory_mb()?;
    println!("{title:28} {ms:8.2} {half:10.1} {most:8.1} {nearly_all:8.1} {memory:14.0}");
    Ok(ms)
}

/// The caches cannot be emptied, so a frame that misses them all takes a process of its own.
pub fn cold_caches() -> Result<()> {
    let run = |_| -> Result<(f64, f64)> {
        let output = Command::new(env::current_exe()?)
            .arg(FIRST_FRAME)
            .output()?;
        serde_json::from_slice(&output.stdout).context("no figures from the first frame")
    };
    let runs = (0..15).map(run).collect::<Result<Vec<_>>>()?;
    let (warm_up, frame): (Vec<_>, Vec<_>) = runs.into_iter().unzip();
    println!("\nCPU time in a new process, median of {}", frame.len());
    println!("{:44} {:6.1} ms", "warm-up", median(warm_up));
    println!(
        "{:44} {:6.1} ms",
        "first frame: no tile, name or letter cached",
        median(frame)
    );
    Ok(())
}

pub fn first_frame() -> Result<()> {
    let table = Table::new(0, Arms::Four)?;
    let start = thread_cpu_ms()?;
    picture::warm_up();
    let warm = thread_cpu_ms()?;
    std::hint::black_box(picture::board_png(&table.scene));
    println!("{:?}", [warm - start, thread_cpu_ms()? - warm]);
    Ok(())
}
