//! The `ludo-bot` program.

fn main() {}
