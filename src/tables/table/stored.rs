//! Reading a stored table. A row can be well formed and still hold what no play leads to.

use serde::de::Error;

use super::{Play, Table, TurnLength, Wait};

/// In characters. Well above any `lucky` text or interaction id, and short enough to show.
const LONGEST_SALT: usize = 64;

impl Table {
    /// Reads a table's stored form, unless its parts contradict each other.
    pub fn from_json(json: &str) -> serde_json::Result<Self> {
        Some(serde_json::from_str(json)?)
            .filter(Self::is_sound)
            .ok_or_else(|| Error::custom("the table's parts do not agree"))
    }

    fn is_sound(&self) -> bool {
        // The version is stored as a signed number too, and must have room to grow.
        self.version < 1 << 62
            && self
                .seats
                .is_sorted_by(|one, next| one.colour < next.colour)
            && self.options.rules.checked().is_ok()
            && TurnLength::SECONDS.contains(&self.options.turn.seconds())
            && self.play().is_none_or(|play| self.agrees_with(play))
    }

    fn agrees_with(&self, play: &Play) -> bool {
        self.colours() == play.game.seats()
            && self.options.rules == play.game.rules()
            && (play.wait == Wait::Over) == play.game.is_over()
            && play.dice.salt.chars().count() <= LONGEST_SALT
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::tables::table::StartOptions;
    use crate::tables::table::tests::{begun, opening};

    #[test]
    fn a_table_loads_at_every_step_of_a_game() {
        let requested = StartOptions {
            mode: Some(crate::game::rules::Mode::Quick),
            computers: Some(1),
            ..StartOptions::default()
        };
        let loads = |table: &Table| {
            let json = serde_json::to_string(table).unwrap();
            assert_eq!(&Table::from_json(&json).unwrap(), table);
        };
        let lobby = Table::open(opening(1, 1), requested).unwrap();
        loads(&lobby);
        loads(&lobby.stopped(lobby.since).unwrap());
        let mut table = begun(1, 2, requested);
        while !table.is_over() {
            table.advance();
            loads(&table);
        }
    }

    #[test]
    fn a_table_whose_parts_disagree_does_not_load() {
        let lobby = json!(Table::open(opening(1, 1), StartOptions::default()).unwrap());
        let game = json!(begun(1, 2, StartOptions::default()));
        let seat = &game["seats"][0];
        for (table, part, value) in [
            (&lobby, "/version", json!(u64::MAX)),
            (&lobby, "/seats", json!([seat, seat])),
            (&lobby, "/options/rules", json!({ "start_out": 255 })),
            (&lobby, "/options/turn", json!(0)),
            (&game, "/seats", json!([seat])),
            (&game, "/options/rules", json!({ "blocks": false })),
            (&game, "/phase/play/wait", json!("over")),
            (&game, "/phase/play/dice/salt", json!("x".repeat(2000))),
        ] {
            let mut table = table.clone();
            *table.pointer_mut(part).unwrap() = value;
            let error = Table::from_json(&table.to_string()).unwrap_err();
            assert!(error.to_string().contains("do not agree"), "{part}");
        }
    }
}
