//! What Ludo is: the rules, the dice and the record. No I/O, clock or randomness.

pub mod dice;
pub mod record;
pub mod rules;
pub mod whole;
