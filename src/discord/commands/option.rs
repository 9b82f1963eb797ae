//! The options of slash commands. Each states its limits once, for Discord and for reading.

use std::ops::RangeInclusive;
use std::str::FromStr;

use strum::IntoEnumIterator;

use crate::computer::Level;
use crate::contests::schedule::Day;
use crate::discord::api::OptionValue;
use crate::game::rules::{Arms, Colour, Die, Mode, Piece};
use crate::id::RoleId;
use crate::language::Language;
use crate::picture::Theme;
use crate::tables::table::{ContestKind, Person, TurnLength};

/// The choice of no language of one's own.
pub const AUTO: &str = "auto";

pub const AUTO_ROLL: Optional<bool> = flag("auto_roll");
pub const CHAMPION_ROLE: Optional<RoleId> = role("champion_role");
pub const COLOUR: Optional<Colour> = choice("colour");
pub const COMPUTERS: Optional<u8> = integer("computers", 0..=5);
pub const CONTESTS: Optional<bool> = flag("contests");
pub const DAY: Optional<Day> = choice("day");
pub const DIE: Optional<Die> = integer("die", 1..=6);
pub const FAST: Optional<bool> = flag("fast");
pub const HINTS: Optional<bool> = flag("hints");
pub const KIND: Optional<ContestKind> = choice("kind");
pub const LEVEL: Optional<Level> = choice("level");
pub const LUCKY: Optional<String> = text("lucky", 1..=32);
pub const MINUTES: Optional<u16> = integer("minutes", 10..=720);
pub const MODE: Optional<Mode> = choice("mode");
pub const NAME: Optional<String> = text("name", 1..=60);
pub const NEW_SEASON: Optional<bool> = flag("new_season");
pub const PAIR: Optional<bool> = flag("pair");
pub const PIECE: Optional<Piece> = integer("piece", 1..=4);
pub const PING: Optional<RoleId> = role("ping");
pub const PLAYER: Optional<Person> = person("player");
pub const REMOVE: Optional<Person> = person("remove");
pub const TEAMS: Optional<bool> = flag("teams");
pub const THEME: Optional<Theme> = choice("theme");
pub const TIME: Optional<String> = text("time", 1..=40);
pub const LANGUAGE: Optional<Language> = Optional {
    name: "language",
    kind: Kind::Language { or_auto: false },
    convert: |value| Language::from_tag(value.text()?),
};
pub const LANGUAGE_OR_AUTO: Optional<Option<Language>> = Optional {
    name: "language",
    kind: Kind::Language { or_auto: true },
    convert: |value| match value.text()? {
        AUTO => Some(None),
        tag => Language::from_tag(tag).map(Some),
    },
};
/// A bot could never press its seat's button.
pub const WITH: Optional<Person> = Optional {
    name: "with",
    kind: Kind::Person,
    convert: |value| match value {
        OptionValue::Person(person) => Some(person.clone()),
        _ => None,
    },
};
pub const PARTNER: Optional<Person> = Optional {
    name: "partner",
    ..WITH
};
pub const SEATS: Optional<Arms> = Optional {
    name: "seats",
    kind: Kind::Numbers(&[Arms::Four as i32, Arms::Six as i32]),
    convert: |value| value.integer()?.try_into().ok(),
};
pub const TURN_SECONDS: Optional<TurnLength> = Optional {
    name: "turn_seconds",
    kind: Kind::Integer(TurnLength::SECONDS),
    convert: |value| TurnLength::from_seconds(value.integer()?.try_into().ok()?),
};
pub const ZONE: Optional<String> = Optional {
    name: "zone",
    kind: Kind::Suggested,
    convert: |value| value.text().map(str::to_owned),
};

/// The options that somebody filled in, by name.
pub type Arguments = [(String, OptionValue)];

impl OptionValue {
    const fn integer(&self) -> Option<i64> {
        match *self {
            Self::Integer(number) => Some(number),
            _ => None,
        }
    }

    fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }
}

/// The name of an option that is missing or has a value that it cannot have.
pub type BadOption = &'static str;

/// The values that an option accepts.
pub enum Kind {
    Flag,
    Integer(RangeInclusive<u32>),
    /// One of these, each shown as the message `<option>-<number>`.
    Numbers(&'static [i32]),
    /// With that many characters.
    Text(RangeInclusive<u16>),
    /// One of these keys, each shown as the message `<option>-<key>`.
    Choice(fn() -> Vec<&'static str>),
    Language {
        or_auto: bool,
    },
    Person,
    Role,
    /// Any text, for which the bot suggests values as it is typed.
    Suggested,
}

impl Kind {
    /// Discord checks these limits too, but against whichever release registered last.
    fn is_within_limits(&self, value: &OptionValue) -> bool {
        match (self, value) {
            (Self::Integer(range), &OptionValue::Integer(number)) => {
                u32::try_from(number).is_ok_and(|number| range.contains(&number))
            }
            (Self::Text(lengths), OptionValue::Text(text)) => {
                u16::try_from(text.chars().count()).is_ok_and(|length| lengths.contains(&length))
            }
            _ => true,
        }
    }
}

/// What Discord is told about an option. Its description is the message `option-<name>`.
pub struct Declaration {
    pub name: &'static str,
    pub kind: Kind,
    pub required: bool,
}

/// One or more options of a command, and the typed value that they give.
pub trait Parameter {
    type Output;

    fn declare(self) -> Vec<Declaration>;

    fn read(self, arguments: &Arguments) -> Result<Self::Output, BadOption>;
}

/// An option that may be left out.
pub struct Optional<T> {
    pub name: &'static str,
    kind: Kind,
    convert: fn(&OptionValue) -> Option<T>,
}

impl<T> Optional<T> {
    /// Reads the option from its field in a button's id, which is empty if it was left out.
    pub fn read_field(self, field: &str) -> Result<Option<T>, BadOption> {
        let value = match self.kind {
            _ if field.is_empty() => return Ok(None),
            Kind::Flag => field.parse().map_or(OptionValue::Other, OptionValue::Flag),
            Kind::Integer(_) | Kind::Numbers(_) => field
                .parse()
                .map_or(OptionValue::Other, OptionValue::Integer),
            _ => OptionValue::Text(field.to_owned()),
        };
        self.checked(&value).map(Some)
    }

    fn checked(&self, value: &OptionValue) -> Result<T, BadOption> {
        (self.convert)(value)
            .filter(|_| self.kind.is_within_limits(value))
            .ok_or(self.name)
    }

    fn declaration(self, required: bool) -> Vec<Declaration> {
        vec![Declaration {
            name: self.name,
            kind: self.kind,
            required,
        }]
    }
}

impl<T> Parameter for Optional<T> {
    type Output = Option<T>;

    fn declare(self) -> Vec<Declaration> {
        self.declaration(false)
    }

    fn read(self, arguments: &Arguments) -> Result<Option<T>, BadOption> {
        let given = arguments.iter().find(|(name, _)| name == self.name);
        given.map(|(_, value)| self.checked(value)).transpose()
    }
}

/// An option that must be given. Discord wants these before the optional ones.
pub struct Required<T>(pub Optional<T>);

impl<T> Parameter for Required<T> {
    type Output = T;

    fn declare(self) -> Vec<Declaration> {
        self.0.declaration(true)
    }

    fn read(self, arguments: &Arguments) -> Result<T, BadOption> {
        let name = self.0.name;
        self.0.read(arguments)?.ok_or(name)
    }
}

const fn flag(name: &'static str) -> Optional<bool> {
    Optional {
        name,
        kind: Kind::Flag,
        convert: |value| match *value {
            OptionValue::Flag(on) => Some(on),
            _ => None,
        },
    }
}

const fn integer<T: TryFrom<i64>>(name: &'static str, range: RangeInclusive<u32>) -> Optional<T> {
    Optional {
        name,
        kind: Kind::Integer(range),
        convert: |value| value.integer()?.try_into().ok(),
    }
}

const fn text(name: &'static str, lengths: RangeInclusive<u16>) -> Optional<String> {
    Optional {
        name,
        kind: Kind::Text(lengths),
        convert: |value| value.text().map(str::to_owned),
    }
}

const fn choice<T>(name: &'static str) -> Optional<T>
where
    T: IntoEnumIterator + Into<&'static str> + FromStr,
{
    Optional {
        name,
        kind: Kind::Choice(|| T::iter().map(Into::into).collect()),
        convert: |value| value.text()?.parse().ok(),
    }
}

const fn role(name: &'static str) -> Optional<RoleId> {
    Optional {
        name,
        kind: Kind::Role,
        convert: |value| match *value {
            OptionValue::Role(role) => Some(role),
            _ => None,
        },
    }
}

const fn person(name: &'static str) -> Optional<Person> {
    Optional {
        name,
        kind: Kind::Person,
        convert: |value| match value {
            OptionValue::Person(person) | OptionValue::Bot(person) => Some(person.clone()),
            _ => None,
        },
    }
}
