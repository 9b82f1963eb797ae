//! Dice that anyone can check: a committed seed, a salt, and a stream of rolls for each colour.

use std::fmt;

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::game::rules::{Colour, Colours, Die};

/// The secret behind a game's rolls. It has no `Display` and its `Debug` is blank, so that it
/// cannot slip into a log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(#[serde(with = "hex")] [u8; 32]);

impl Seed {
    /// The seed's SHA-256 in hex, which binds the bot to it without giving it away.
    pub fn commitment(&self) -> String {
        hex::encode(Sha256::digest(self.0))
    }

    /// The seed in hex. Only for a game that is over.
    pub fn reveal(&self) -> String {
        hex::encode(self.0)
    }
}

impl From<[u8; 32]> for Seed {
    fn from(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

/// Every roll of one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dice {
    pub salt: String,
    pub seed: Seed,
}

impl Dice {
    /// The seat that begins, if anybody is seated.
    pub fn first(&self, seats: Colours) -> Option<Colour> {
        seats.iter().nth(self.draw("first", 0, seats.len().max(1)))
    }

    /// A colour's roll number `n`, from 0.
    pub fn roll(&self, colour: Colour, n: u32) -> Die {
        Die::ALL[self.draw(colour.key(), n, Die::ALL.len())]
    }

    /// Shuffles at most 256 things: from the last down, number `n` swaps with one of 0 to `n`.
    pub fn shuffle<T>(&self, stream: &str, items: &mut [T]) {
        for n in (1..items.len()).rev() {
            items.swap(n, self.draw(stream, n as u32, n + 1));
        }
    }

    fn draw(&self, stream: &str, n: u32, sides: usize) -> usize {
        // HMAC pads a short key with zeros; doing it here avoids a constructor that can fail.
        let mut key = [0; 64];
        key[..32].copy_from_slice(&self.seed.0);
        let message = format!("{}:{stream}:{n}", self.salt);
        let digest = Hmac::<Sha256>::new(&key.into())
            .chain_update(message)
            .finalize();
        unbiased(digest.into_bytes().into(), sides)
    }
}

/// Skips the bytes that would favour the low faces.
fn unbiased(bytes: [u8; 32], sides: usize) -> usize {
    let fair = bytes
        .into_iter()
        .find(|&byte| usize::from(byte) < 256 - 256 % sides);
    usize::from(fair.unwrap_or(bytes[31])) % sides
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::rules::tests::first_seats;

    fn test_vector() -> Dice {
        Dice {
            seed: Seed(std::array::from_fn(|byte| byte as u8)),
            salt: "1453000000000000000".into(),
        }
    }

    #[test]
    fn the_test_vector_holds() {
        let dice = test_vector();
        assert_eq!(
            dice.seed.commitment(),
            "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
        );
        let stream = |colour| {
            (0..12)
                .map(|n| dice.roll(colour, n).to_string())
                .collect::<String>()
        };
        assert_eq!(
            first_seats(4).iter().map(stream).collect::<Vec<_>>(),
            [
                "631643216163",
                "252545163555",
                "354145335466",
                "613163414351"
            ]
        );
        let first = |seats| dice.first(first_seats(seats));
        assert_eq!(
            [2, 3, 4].map(first),
            [Colour::Green, Colour::Yellow, Colour::Blue].map(Some)
        );
    }

    #[test]
    fn bytes_that_would_bias_the_die_are_skipped() {
        let mut bytes = [252; 32];
        bytes[31] = 255;
        assert_eq!(
            unbiased(bytes, 6),
            3,
            "with no fair byte, the last one counts"
        );
        bytes[7] = 251;
        assert_eq!(unbiased(bytes, 6), 5);
    }

    #[test]
    fn a_seed_does_not_show_in_debug_output() {
        assert_eq!(format!("{:?}", test_vector().seed), "Seed(..)");
    }
}
