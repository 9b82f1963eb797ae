//! What the fuzzer and the benchmarks need from inside the library. The bot uses none of it.

#[cfg(feature = "standin")]
pub mod aged_games;
#[cfg(any(fuzzing, test))]
pub mod fuzzing;
mod scripted;
