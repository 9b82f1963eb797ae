//! `ludo-bot verify`: checks a game record.

use std::io::{self, Write};
use std::path::Path;

pub fn run(path: &Path) -> anyhow::Result<()> {
    let record = super::record_file::open(path)?;
    let game = record.verify()?;
    let rolls: u32 = game.seats().iter().map(|seat| game.tally(seat).rolls).sum();
    let mut out = io::stdout().lock();
    writeln!(
        out,
        "Verified: all {rolls} rolls, every move and the places hold."
    )?;
    writeln!(
        out,
        "Compare these with what the channel showed before the first roll:"
    )?;
    writeln!(out, "  commitment {}", record.commitment().to_lowercase())?;
    let salt = super::shortened(&format!("{:?}", record.salt()));
    writeln!(out, "  salt       {salt}")?;
    Ok(())
}
