//! The options of `/ludo start`, which also travel in the ids of buttons that open a table later.

use super::option::{
    AUTO_ROLL, Arguments, BadOption, COLOUR, COMPUTERS, Declaration, FAST, LANGUAGE, LEVEL, MODE,
    Parameter, SEATS, TEAMS, THEME, TURN_SECONDS,
};
use crate::game::rules::Arms;
use crate::language::Language;
use crate::tables::table::{StartOptions, TurnLength};

/// All of them, as one parameter.
pub struct Start;

/// Ids in channels have at least this many fields. Any after them count as left out if missing.
const FIELDS_RELEASED: usize = 9;

/// Takes `field: OPTION`, with `as function` where the field is not written as it displays.
macro_rules! start_options {
    ($($field:ident: $option:ident $(as $written:path)?,)*) => {
        impl Parameter for Start {
            type Output = StartOptions;

            fn declare(self) -> Vec<Declaration> {
                [$($option.declare()),*].into_iter().flatten().collect()
            }

            fn read(self, arguments: &Arguments) -> Result<StartOptions, BadOption> {
                Ok(StartOptions { $($field: $option.read(arguments)?),* })
            }
        }

        pub fn write_fields(options: StartOptions) -> String {
            [$(options.$field$(.map($written))?.map(|value| value.to_string())),*]
                .map(Option::unwrap_or_default)
                .join(":")
        }

        pub fn read_fields(fields: &[&str]) -> Option<StartOptions> {
            let mut fields = (fields.len() >= FIELDS_RELEASED).then(|| fields.iter().copied())?;
            Some(StartOptions {
                $($field: $option.read_field(fields.next().unwrap_or_default()).ok()?),*
            })
        }
    };
}

start_options! {
    colour: COLOUR,
    computers: COMPUTERS,
    level: LEVEL,
    mode: MODE,
    teams: TEAMS,
    auto_roll: AUTO_ROLL,
    turn: TURN_SECONDS as TurnLength::seconds,
    language: LANGUAGE as Language::tag,
    fast: FAST,
    seats: SEATS as Arms::count,
    theme: THEME,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::computer::Level;
    use crate::game::rules::{Colour, Mode};

    #[test]
    fn released_fields_keep_their_order_and_their_limits() {
        let fields = "blue:2:hard:quick:false:true:120:ur-Latn:";
        let read = |fields: &str| read_fields(&fields.split(':').collect::<Vec<_>>());
        let options = read(fields).unwrap();
        assert_eq!(options.colour, Some(Colour::Blue));
        assert_eq!(options.computers, Some(2));
        assert_eq!(options.level, Some(Level::Hard));
        assert_eq!(options.mode, Some(Mode::Quick));
        assert_eq!(options.teams, Some(false));
        assert_eq!(options.auto_roll, Some(true));
        assert_eq!(options.turn, TurnLength::from_seconds(120));
        assert_eq!(options.language, Language::from_tag("ur-Latn"));
        assert!(write_fields(options).starts_with(fields));
        assert_eq!(read("::::::::"), Some(StartOptions::default()));
        assert_eq!((read(":6:::::::"), read("::")), (None, None));
    }
}
