//! CPU time and memory, as Linux counts them.

use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result};

/// Runs `work`, and gives the CPU milliseconds of this process and of the children that it waited
/// for. They come in hundredths of a second, so the work should take a second or so.
pub fn cpu_ms(work: impl FnOnce() -> Result<()>) -> Result<f64> {
    let before = cpu_ms_so_far()?;
    work()?;
    Ok(cpu_ms_so_far()? - before)
}

fn cpu_ms_so_far() -> Result<f64> {
    let stat = fs::read_to_string("/proc/self/stat").context("this benchmark needs Linux")?;
    let (_, after_name) = stat
        .rsplit_once(')')
        .context("no name in /proc/self/stat")?;
    // utime, stime, cutime and cstime.
    let ticks = after_name.split_whitespace().skip(11).take(4);
    Ok(10.0 * ticks.map(str::parse::<f64>).sum::<Result<f64, _>>()?)
}

/// This thread's CPU milliseconds so far, finely enough to time one frame.
pub fn thread_cpu_ms() -> Result<f64> {
    // The count is brought up to date when the thread leaves its core.
    thread::sleep(Duration::from_micros(100));
    let counts = fs::read_to_string("/proc/thread-self/schedstat")?;
    let (nanoseconds, _) = counts.split_once(' ').context("no time in schedstat")?;
    Ok(nanoseconds.parse::<f64>()? / 1e6)
}

pub fn peak_memory_mb() -> Result<f64> {
    let status = fs::read_to_string("/proc/self/status")?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kibibytes = line.and_then(|line| line.split_whitespace().next());
    Ok(kibibytes
        .context("no VmHWM in /proc/self/status")?
        .parse::<f64>()?
        * 1024.0
        / 1e6)
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}
