//! The source of the dice's secret seeds.

use rand::TryRng;
use rand::rngs::SysRng;

use crate::game::dice::Seed;

/// A seed from the operating system. If it has none to give, the cause is logged.
pub fn draw() -> Option<Seed> {
    let mut bytes = [0; 32];
    SysRng
        .try_fill_bytes(&mut bytes)
        .inspect_err(|error| tracing::error!(%error, "the system has no randomness to give"))
        .ok()?;
    Some(bytes.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_seed_is_new() {
        assert_ne!(draw().unwrap(), draw().unwrap());
    }
}
