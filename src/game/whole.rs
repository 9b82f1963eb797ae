//! Reads whole numbers from JSON, where many scripts write `3.0` for 3.

use std::fmt;

use serde::de::{self, IntoDeserializer, Unexpected};
use serde::{Deserialize, Deserializer};

/// For `deserialize_with`, on a field that is an integer.
pub fn integer<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    T::deserialize(deserializer.deserialize_any(Whole)?.into_deserializer())
}

/// For a type that checks the number itself.
pub fn checked<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: TryFrom<i64, Error: fmt::Display>,
{
    T::try_from(deserializer.deserialize_any(Whole)?).map_err(de::Error::custom)
}

struct Whole;

impl de::Visitor<'_> for Whole {
    type Value = i64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number")
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<i64, E> {
        Ok(number)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<i64, E> {
        i64::try_from(number).map_err(|_| E::custom(format_args!("{number} is too large")))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<i64, E> {
        let whole = number as i64;
        if whole as f64 == number {
            Ok(whole)
        } else {
            Err(E::invalid_value(Unexpected::Float(number), &self))
        }
    }
}
