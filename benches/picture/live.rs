//! Pictures as the running bot asks for them: many tables in rotation, each with its own game and
//! its own four names, from two threads.

use std::process::Command;
use std::{env, thread};

use anyhow::{Context, Result};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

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
    fn new(seed: usize) -> Result<Self> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed as u64);
        let opening = State::new(
            Position::opening(Rules::CLASSIC, Arms::Four.colours())?,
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
        for unseen in &mut self.unseen.0 {
            unseen.extend(outcomes.iter());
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
    let mut tables = (0..TABLES).map(Table::new).collect::<Result<Vec<_>>>()?;
    println!("{TABLES} tables in rotation, on {THREADS} threads");
    println!(
        "{:28} {:>8} {:>10} {:>14}",
        "", "CPU ms", "median KB", "peak memory MB"
    );
    for lap in 1..=LAPS {
        tables.iter_mut().for_each(Table::click);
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
        })?;
        let title = format!(
            "lap {lap}{}",
            if lap == 1 { ", every name new" } else { "" }
        );
        println!(
            "{title:28} {:8.2} {:10.1} {:14.0}",
            ms / TABLES as f64,
            median(sizes),
            peak_memory_mb()?
        );
    }
    Ok(())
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
    let table = Table::new(0)?;
    let start = thread_cpu_ms()?;
    picture::warm_up();
    let warm = thread_cpu_ms()?;
    std::hint::black_box(picture::board_png(&table.scene));
    println!("{:?}", [warm - start, thread_cpu_ms()? - warm]);
    Ok(())
}
