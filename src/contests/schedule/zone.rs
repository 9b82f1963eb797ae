//! A time zone of the bundled IANA database, and the ones that some text may have meant.

use std::fmt;
use std::sync::LazyLock;

use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::time::Moment;

/// Offered first, each with what its people might type instead.
const COMMON: [(&str, &str); 20] = [
    (
        "Asia/Karachi",
        "pakistan pkt lahore islamabad rawalpindi peshawar faisalabad multan quetta پاکستان کراچی لاہور",
    ),
    (
        "Asia/Kolkata",
        "india ist new_delhi delhi mumbai bangalore bengaluru chennai hyderabad भारत दिल्ली मुंबई",
    ),
    ("Asia/Dhaka", "bangladesh"),
    ("Asia/Kathmandu", "nepal"),
    ("Asia/Dubai", "uae gst abu_dhabi"),
    ("Asia/Riyadh", "saudi_arabia ksa jeddah"),
    ("Asia/Muscat", "oman"),
    ("Asia/Kuala_Lumpur", "malaysia"),
    ("Africa/Lagos", "nigeria"),
    ("Europe/Paris", "france"),
    ("Europe/London", "uk britain england bst"),
    ("Europe/Berlin", "germany cest"),
    ("America/New_York", "eastern est edt et usa"),
    ("America/Toronto", "canada"),
    ("America/Chicago", "central cst cdt ct"),
    ("America/Denver", "mountain mst mdt mt"),
    ("America/Los_Angeles", "pacific pst pdt pt california"),
    ("Asia/Singapore", "sgt"),
    ("Australia/Sydney", "aest aedt"),
    ("UTC", ""),
];
/// More characters than any name has. The rest would only cost time.
const LONGEST_NAME: usize = 48;
/// Of Jaro and Winkler's similarity, where 1 is the same.
const CLOSE_ENOUGH: f64 = 0.82;

/// Every zone, the common ones first, with the spellings by which it is found.
static ALL: LazyLock<Vec<(Zone, Vec<String>)>> = LazyLock::new(|| {
    let common = |name: &str| COMMON.iter().position(|&(it, _)| it == name);
    let names = jiff::tz::db().available().map(|name| name.to_string());
    let mut names: Vec<_> = names.filter(|name| !is_misleading(name)).collect();
    names.sort_by_cached_key(|name| (common(name).unwrap_or(usize::MAX), name.clone()));
    let spelt = names.into_iter().map(|name| {
        let others = common(&name)
            .into_iter()
            .flat_map(|at| COMMON[at].1.split_whitespace());
        let spellings = [name.as_str()].into_iter().chain(name.rsplit('/').take(1));
        let spellings = spellings.chain(others).map(fold).collect();
        (Zone(name), spellings)
    });
    spelt.collect()
});

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Zone(String);

impl Zone {
    /// The zone of that name, in any letter case and with spaces for underscores.
    pub fn named(text: &str) -> Option<Self> {
        let text = fold(text);
        let found = ALL
            .iter()
            .find(|(_, spellings)| spellings.first() == Some(&text));
        found.map(|(zone, _)| zone.clone())
    }

    /// Those that the text may mean, the likeliest first: by a name, a part or a misspelling of
    /// one, or a present offset such as `UTC+5`.
    pub fn nearest(text: &str, now: Moment) -> impl Iterator<Item = &'static Self> + use<> {
        let text = fold(&text.chars().take(LONGEST_NAME).collect::<String>());
        let offset = offset_in(&text);
        // A place may have been put in a region under which the database does not list it.
        let place = text
            .rsplit('/')
            .find(|part| !part.is_empty())
            .unwrap_or(&text);
        let score = |zone: &Self, spellings: &[String]| match offset {
            Some(_) => f64::from(zone.offset(now) == offset),
            None => {
                let each = spellings
                    .iter()
                    .map(|it| likeness(&text, it).max(likeness(place, it) - 0.1));
                each.fold(0.0, f64::max)
            }
        };
        let scored = ALL
            .iter()
            .map(|(zone, spellings)| (zone, score(zone, spellings)));
        let mut close: Vec<_> = scored.filter(|&(_, score)| score >= CLOSE_ENOUGH).collect();
        close.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        close.into_iter().map(|(zone, _)| zone)
    }

    /// What its clocks show, as `20:30`.
    pub fn clock(&self, now: Moment) -> Option<String> {
        let local = self.rules()?.to_datetime(now.timestamp()?);
        Some(local.strftime("%H:%M").to_string())
    }

    pub(super) fn rules(&self) -> Option<TimeZone> {
        TimeZone::get(&self.0).ok()
    }

    /// In minutes ahead of UTC.
    fn offset(&self, now: Moment) -> Option<i32> {
        Some(self.rules()?.to_offset(now.timestamp()?).seconds() / 60)
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl TryFrom<String> for Zone {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::named(&name).ok_or("an unknown time zone")
    }
}

/// `Factory` is a placeholder, `EST` and `MST` have no summer time, unlike most who would type
/// them, and `Etc/GMT+5` is five hours behind UTC.
fn is_misleading(name: &str) -> bool {
    let hours = name
        .strip_prefix("Etc/GMT")
        .and_then(|it| it.parse::<i8>().ok());
    matches!(name, "Factory" | "EST" | "MST") || hours.is_some_and(|hours| hours != 0)
}

fn fold(text: &str) -> String {
    text.trim().to_lowercase().replace(' ', "_")
}

fn likeness(text: &str, spelling: &str) -> f64 {
    match spelling.find(text) {
        Some(_) if spelling == text => 4.0,
        Some(0) => 3.0,
        Some(_) => 2.0,
        None => strsim::jaro_winkler(text, spelling),
    }
}

/// The minutes in such text as `utc+5`, `etc/gmt-3` or `+05:30`.
fn offset_in(text: &str) -> Option<i32> {
    let text = text.replace('_', "");
    let signed = text
        .trim_start_matches("etc/")
        .trim_start_matches("utc")
        .trim_start_matches("gmt");
    let (sign, time) = match signed.split_at_checked(1)? {
        ("+", time) => (1, time),
        ("-", time) => (-1, time),
        _ => return None,
    };
    let (hours, minutes) = time.split_once([':', '.']).unwrap_or((time, "0"));
    let [hours, minutes] = [hours, minutes].map(|it| it.parse::<u8>().ok().map(i32::from));
    Some(sign * (hours? * 60 + minutes?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_taken_in_any_case_and_nothing_else_is() {
        let named = |text| Zone::named(text).map(|zone| zone.0);
        assert_eq!(named(" asia/KARACHI").unwrap(), "Asia/Karachi");
        assert_eq!(named("america/new york").unwrap(), "America/New_York");
        for text in [
            "",
            "Karachi",
            "PKT",
            "UTC+5",
            "Factory",
            "est",
            "Etc/GMT+5",
            "Etc/Unknown",
            "../etc/passwd",
        ] {
            assert_eq!(named(text), None, "{text}");
        }
        assert!(COMMON.iter().all(|&(name, _)| named(name).is_some()));
    }

    #[test]
    fn the_nearest_is_found_by_a_part_a_slip_a_familiar_name_or_an_offset() {
        let january = Moment(1_800_000_000_000);
        for (expected, ways) in [
            (
                "Asia/Karachi",
                "|kara|Asia/Karchi|Karachee|Lahore|Asia/Lahore|PKT|UTC+5|gmt +05:00|پاکستان",
            ),
            ("Asia/Kolkata", "India|IST|New Delhi|Asia/Mumbai|+5:30"),
            ("America/New_York", "new york|America/NewYork|UTC-5|EST"),
            ("Europe/Paris", "Europe/Pariss|paris"),
        ] {
            for text in ways.split('|') {
                let nearest = Zone::nearest(text, january).next().map(Zone::to_string);
                assert_eq!(nearest.as_deref(), Some(expected), "{text}");
            }
        }
        assert_eq!(Zone::nearest("qqqq", january).next(), None);
    }
}
