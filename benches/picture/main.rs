//! What a picture costs, beside Pillow and plain `image`: `cargo bench --bench picture`.
//! It reads CPU time and memory from `/proc`, so it needs Linux.

// The library exports only `main`, so the live figures take in its modules by path.
#![allow(unused, reason = "the benchmark calls only part of these modules")]

#[path = "../../src/game/mod.rs"]
mod game;
#[path = "../../src/picture/mod.rs"]
mod picture;

#[warn(unused)]
mod command;
#[warn(unused)]
mod live;
#[warn(unused)]
mod meter;

// As in the program.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> anyhow::Result<()> {
    if std::env::args().any(|argument| argument == live::FIRST_FRAME) {
        return live::first_frame();
    }
    // First, while this process's peak memory is still the pictures' own.
    live::many_tables()?;
    live::cold_caches()?;
    command::frames()?;
    command::replay()
}
