//! Feeds libFuzzer's inputs to the parser that `FUZZ_TARGET` names. Start it with `fuzz/run`.

#![no_main]

mod json;

use std::sync::LazyLock;
use std::{env, fs};

use ludo_bot::harness::fuzzing::{TARGETS, Target};

static TARGET: LazyLock<Target> = LazyLock::new(|| {
    let name = env::var("FUZZ_TARGET").unwrap_or_default();
    let target = TARGETS.into_iter().find(|target| target.name == name);
    target.unwrap_or_else(|| {
        panic!(
            "FUZZ_TARGET must be one of {:?}",
            TARGETS.map(|target| target.name)
        )
    })
});

static SAMPLES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| (TARGET.samples)());

fn write_samples() {
    for (number, sample) in SAMPLES.iter().enumerate() {
        fs::write(format!("corpus/{}/sample-{number}", TARGET.name), sample)
            .expect("cannot write to the corpus");
    }
}

libfuzzer_sys::fuzz_target!(init: write_samples(), |bytes: &[u8]| {
    (TARGET.read)(bytes);
});

libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, limit: usize, seed: u32| {
    // Most of a corpus is malformed, so some changes start afresh from a sample.
    let changed = match seed % 4 {
        0 => json::replace_value(&SAMPLES[size % SAMPLES.len()], seed / 4),
        1 => json::replace_value(&bytes[..size], seed / 4),
        _ => None,
    };
    match changed.filter(|changed| changed.len() <= limit) {
        Some(changed) => {
            bytes[..changed.len()].copy_from_slice(&changed);
            changed.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(bytes, size, limit),
    }
});
