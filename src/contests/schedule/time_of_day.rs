//! A time of day, as people type it in the bot's languages.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The zeros of ASCII, Arabic, Urdu and Devanagari, which their other digits follow.
const ZEROS: [char; 4] = ['0', '\u{660}', '\u{6f0}', '\u{966}'];
const MORNING: &[&str] = &["am", "a", "morning", "subah", "subha", "صبح", "सुबह"];
const AFTERNOON: &[&str] = &[
    "pm",
    "p",
    "afternoon",
    "evening",
    "noon",
    "midday",
    "dopahar",
    "dopehar",
    "shaam",
    "sham",
    "دوپہر",
    "شام",
    "दोपहर",
    "शाम",
];
const NIGHT: &[&str] = &["night", "tonight", "midnight", "raat", "rat", "رات", "रात"];
/// These mark the 24-hour clock.
const HOURS: &[&str] = &["h", "hrs", "hours"];
const FILLERS: &[&str] = &[
    "at",
    "in",
    "the",
    "oclock",
    "baje",
    "bje",
    "ko",
    "بجے",
    "کو",
    "बजे",
    "को",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[u8; 2]", into = "[u8; 2]")]
pub struct TimeOfDay {
    hour: u8,
    minute: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadTime {
    #[error("it could be this morning time, or twelve hours later")]
    Ambiguous(TimeOfDay),
    #[error("it could be at the start of the day or after its end")]
    Midnight,
    #[error("it is no time of day")]
    Unreadable,
}

impl TimeOfDay {
    pub const fn hour(self) -> u8 {
        self.hour
    }

    pub const fn minute(self) -> u8 {
        self.minute
    }

    /// As a 12-hour clock shows it, without AM or PM.
    pub fn on_the_dial(self) -> String {
        format!("{}:{:02}", (self.hour + 11) % 12 + 1, self.minute)
    }
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.hour, self.minute)
    }
}

impl TryFrom<[u8; 2]> for TimeOfDay {
    type Error = BadTime;

    fn try_from([hour, minute]: [u8; 2]) -> Result<Self, BadTime> {
        let is_real = hour < 24 && minute < 60;
        is_real
            .then_some(Self { hour, minute })
            .ok_or(BadTime::Unreadable)
    }
}

impl From<TimeOfDay> for [u8; 2] {
    fn from(time: TimeOfDay) -> Self {
        [time.hour, time.minute]
    }
}

impl FromStr for TimeOfDay {
    type Err = BadTime;

    fn from_str(text: &str) -> Result<Self, BadTime> {
        let text: String = text.to_lowercase().chars().map(plain_digit).collect();
        let numbers = text
            .split(|it: char| !it.is_ascii_digit())
            .filter(|it| !it.is_empty());
        // Without its stops, `p.m.` is `pm`.
        let text_only = text.replace(['.', '\'', '’'], "");
        let words =
            text_only.split(|it: char| it.is_ascii_digit() || it.is_whitespace() || it == ':');
        let words: Vec<_> = words
            .filter(|it| !it.is_empty() && !FILLERS.contains(it))
            .collect();
        let (hour, minute) = match (&numbers.collect::<Vec<_>>()[..], &words[..]) {
            ([], ["noon" | "midday" | "midnight"]) => ("12", "00"),
            (&[hour], _) if hour.len() <= 2 => (hour, "00"),
            (&[both], _) if both.len() <= 4 => both.split_at(both.len() - 2),
            (&[hour, minute] | &[hour, minute, "00"], _) if minute.len() == 2 => (hour, minute),
            _ => return Err(BadTime::Unreadable),
        };
        let is_padded = hour.starts_with('0');
        let [hour, minute] = [hour, minute].map(|it| it.parse().unwrap_or(u8::MAX));
        let says = |kind: &[&str]| matches!(words[..], [word] if kind.contains(&word));
        let hour = match hour {
            24 if minute == 0 => return Err(BadTime::Midnight),
            12 if says(NIGHT) => return Err(BadTime::Midnight),
            0..=12 if says(MORNING) => hour % 12,
            0..=4 if says(NIGHT) => hour,
            1..=23 if says(AFTERNOON) || says(NIGHT) => hour % 12 + 12,
            _ if !words.is_empty() && !says(HOURS) => return Err(BadTime::Unreadable),
            1..=12 if words.is_empty() && !is_padded => {
                return Err(BadTime::Ambiguous([hour % 12, minute].try_into()?));
            }
            _ => hour,
        };
        [hour, minute].try_into()
    }
}

fn plain_digit(letter: char) -> char {
    let value = |zero| char::from_digit(u32::from(letter).checked_sub(u32::from(zero))?, 10);
    ZEROS.into_iter().find_map(value).unwrap_or(letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_read_as_people_type_it() {
        for (expected, ways) in [
            (
                "20:30",
                "20:30|8:30 PM|8.30pm|830p|2030|20h30| 08:30 p.m. |20:30 pm|20:30:00|8 30 in the evening|raat 8:30 baje|رات ۸:۳۰ بجے|रात ८:३० बजे",
            ),
            (
                "20:00",
                "20|8pm|8 P.M.|20h|8 o'clock at night|शाम 8 बजे|2000 hrs",
            ),
            ("08:30", "08:30|8:30 am|0830|8h30|subah 8:30"),
            ("12:00", "noon|12 noon|12pm|dopahar 12 baje"),
            ("00:00", "0:00|00:00|12 AM"),
            ("01:00", "raat 1 baje"),
        ] {
            for typed in ways.split('|') {
                let read = typed.parse().map(|time: TimeOfDay| time.to_string());
                assert_eq!(read.as_deref(), Ok(expected), "{typed}");
            }
        }
    }

    #[test]
    fn a_time_that_could_mean_two_things_or_none_is_refused_as_such() {
        let either = |hour, minute| BadTime::Ambiguous(TimeOfDay { hour, minute });
        for (expected, ways) in [
            (either(8, 30), "8:30|830|8.30|8:30 baje"),
            (either(11, 0), "11|11:00"),
            (either(0, 15), "12:15"),
            (BadTime::Midnight, "midnight|24:00|raat 12 baje"),
            (
                BadTime::Unreadable,
                "|soon|25:00|20:60|8:75|8:5|20:30 am|0 pm|8 am pm|-20|20:30 PKT|8-9pm|123456|999:00|20:30:15",
            ),
        ] {
            for typed in ways.split('|') {
                assert_eq!(typed.parse::<TimeOfDay>(), Err(expected), "{typed}");
            }
        }
    }
}
