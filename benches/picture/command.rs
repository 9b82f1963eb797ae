//! The release binary's `render` on one real game, and the baselines beside it.

use std::fs;
use std::io::Cursor;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::meter::{cpu_ms, median};

const RECORD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/game.json");
const PILLOW: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/benches/picture/pillow_board.py"
);
/// The contenders take turns, so that a busy spell on the machine slows them all.
const ROUNDS: usize = 5;
/// Runs of `render` in a round, to make up for the coarse clock.
const RUNS: usize = 5;

/// For one frame.
#[derive(Clone, Copy)]
struct Cost {
    ms: f64,
    bytes: f64,
}

pub fn frames() -> Result<()> {
    let mut rounds = Vec::new();
    let mut count = 0;
    for _ in 0..ROUNDS {
        let (ours, files) = ours()?;
        let [png, jpeg] = pillow()?;
        rounds.push([ours, plain_image(&files)?, png, jpeg]);
        count = files.len();
    }
    println!("\nA frame of a four-player game of {count} rolls, median of {ROUNDS} rounds");
    println!(
        "{:28} {:>8} {:>10} {:>8} {:>10}",
        "", "CPU ms", "× ours", "KB", "× ours"
    );
    let names = [
        "ludo-bot render --frames",
        "image, RGB PNG (no drawing)",
        "Pillow PNG",
        "Pillow JPEG",
    ];
    for (index, name) in names.into_iter().enumerate() {
        let over_rounds = |figure: fn(Cost, Cost) -> f64| {
            median(rounds.iter().map(|round| figure(round[index], round[0])))
        };
        println!(
            "{name:28} {:8.2} {:10.1} {:8.1} {:10.1}",
            over_rounds(|this, _| this.ms),
            over_rounds(|this, ours| this.ms / ours.ms),
            over_rounds(|this, _| this.bytes / 1e3),
            over_rounds(|this, ours| this.bytes / ours.bytes),
        );
    }
    Ok(())
}

pub fn replay() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("replay.gif");
    let ms = cpu_ms(|| (0..RUNS).try_for_each(|_| render("--gif", &path)))? / RUNS as f64;
    let megabytes = fs::metadata(path)?.len() as f64 / 1e6;
    println!("\nIts replay: {:.2} s of CPU, {megabytes:.2} MB", ms / 1e3);
    Ok(())
}

fn render(flag: &str, output: &Path) -> Result<()> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ludo-bot"));
    let done = command
        .args(["render", RECORD, flag])
        .arg(output)
        .output()?;
    ensure!(
        done.status.success(),
        "{}",
        String::from_utf8_lossy(&done.stderr)
    );
    Ok(())
}

/// The whole process, from start-up to the last file written, divided by its frames.
fn ours() -> Result<(Cost, Vec<Vec<u8>>)> {
    let folder = tempfile::tempdir()?;
    let output = |run: usize| folder.path().join(run.to_string());
    let ms = cpu_ms(|| (0..RUNS).try_for_each(|run| render("--frames", &output(run))))?;
    let files = fs::read_dir(output(0))?.map(|entry| fs::read(entry?.path()));
    let files = files.collect::<Result<Vec<_>, _>>()?;
    let cost = Cost {
        ms: ms / (RUNS * files.len()) as f64,
        bytes: median(files.iter().map(|file| file.len() as f64)),
    };
    Ok((cost, files))
}

/// Encodes a sample of our own frames with the `image` crate's defaults.
fn plain_image(files: &[Vec<u8>]) -> Result<Cost> {
    let decode = |file: &Vec<u8>| Ok(image::load_from_memory(file)?.into_rgb8());
    let pictures = files
        .iter()
        .step_by(4)
        .map(decode)
        .collect::<Result<Vec<_>>>()?;
    let mut sizes = Vec::new();
    let ms = cpu_ms(|| {
        for picture in &pictures {
            let mut file = Cursor::new(Vec::new());
            picture.write_to(&mut file, image::ImageFormat::Png)?;
            sizes.push(file.get_ref().len() as f64);
        }
        Ok(())
    })?;
    Ok(Cost {
        ms: ms / pictures.len() as f64,
        bytes: median(sizes),
    })
}

fn pillow() -> Result<[Cost; 2]> {
    #[derive(Deserialize)]
    struct Report {
        png_ms: f64,
        png_bytes: f64,
        jpeg_ms: f64,
        jpeg_bytes: f64,
    }

    let done = Command::new("python3")
        .arg(PILLOW)
        .output()
        .context("cannot run python3")?;
    let complaint = String::from_utf8_lossy(&done.stderr);
    ensure!(
        done.status.success(),
        "the baseline needs `pip install pillow`:\n{complaint}"
    );
    let report: Report = serde_json::from_slice(&done.stdout)?;
    let costs = [
        (report.png_ms, report.png_bytes),
        (report.jpeg_ms, report.jpeg_bytes),
    ];
    Ok(costs.map(|(ms, bytes)| Cost { ms, bytes }))
}
