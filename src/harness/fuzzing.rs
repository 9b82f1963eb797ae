//! What `fuzz/` drives: each parser, its sound samples, and what must hold of whatever it accepts.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use strum::IntoEnumIterator;

use super::scripted;
use crate::cli::settings::{Settings, parse_env_file};
use crate::cli::{analyse, record_file, text_file};
use crate::computer::Level;
use crate::discord::commands::button;
use crate::discord::commands::intent::Intent;
use crate::discord::view::{self, Restrictions, Row};
use crate::game::rules::Mode;
use crate::id::{ChannelId, GuildId, UserId, Venue};
use crate::tables::table::{Options, Person, SeededTable, StartOptions, Surroundings};
use crate::time::Moment;

/// One parser.
pub struct Target {
    /// What `fuzz/run` calls it.
    pub name: &'static str,
    /// Inputs that it accepts. They are made by the code, so they cannot go stale.
    pub samples: fn() -> Vec<Vec<u8>>,
    /// `Some` if the input is accepted. A panic is a finding.
    pub read: fn(&[u8]) -> Option<()>,
}

/// Every parser.
pub const TARGETS: [Target; 5] = [
    Target {
        name: "button",
        samples: buttons,
        read: read_button,
    },
    Target {
        name: "record",
        samples: records,
        read: read_record,
    },
    Target {
        name: "position",
        samples: positions,
        read: read_position,
    },
    Target {
        name: "settings",
        samples: settings,
        read: read_settings,
    },
    Target {
        name: "table",
        samples: || {
            tables()
                .filter_map(|table| table.to_json().ok().map(String::into_bytes))
                .collect()
        },
        read: read_table,
    },
];

/// The first line is the id, and the others are a menu's picks.
fn read_button(bytes: &[u8]) -> Option<()> {
    let mut lines = str::from_utf8(bytes).ok()?.lines();
    let id = lines.next()?;
    let picked: Vec<_> = lines.map(str::to_owned).collect();
    (button::parse(id, &picked) != Intent::Unknown).then_some(())
}

fn read_record(bytes: &[u8]) -> Option<()> {
    let record = record_file::read(bytes).ok()?;
    let written = record.to_json().ok()?;
    assert_eq!(
        record_file::read(written.as_slice()).ok(),
        Some(record.clone())
    );
    // `render` replays without the dice, which lets changed rolls reach the rules.
    let replayed = record.replay().ok();
    let verified = record.verify().map_err(|flaw| flaw.to_string()).ok()?;
    assert_eq!(Some(verified), replayed);
    Some(())
}

fn read_position(bytes: &[u8]) -> Option<()> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let answer = analyse::answer(bytes, Level::Hard, &mut rng).ok()?;
    let answer = serde_json::to_value(answer).ok()?;
    let moves = answer["moves"].as_array()?;
    let best = &answer["best"];
    let is_chance = |win: f64| (0.0..=1.0).contains(&win);
    assert!(
        moves
            .iter()
            .all(|one| one["win"].as_f64().is_some_and(is_chance))
    );
    match answer["choice"].as_u64() {
        Some(index) => assert_eq!(moves[index as usize]["piece"], *best),
        None => assert!(moves.is_empty() && best.is_null()),
    }
    Some(())
}

fn read_settings(bytes: &[u8]) -> Option<()> {
    let mut file = parse_env_file(&text_file::read(bytes, 1).ok()?).ok()?;
    // Its host would be looked up.
    file.remove("METRICS_ADDR");
    let settings = Settings::from_lookup(|name| file.get(name).cloned()).ok()?;
    assert!(settings.token.bytes().all(|byte| byte.is_ascii_graphic()));
    assert!(
        settings
            .shards
            .is_none_or(|(ids, count)| !ids.is_empty() && *ids.end() < count)
    );
    Some(())
}

fn read_table(bytes: &[u8]) -> Option<()> {
    let table = SeededTable::from_json(str::from_utf8(bytes).ok()?).ok()?;
    let woken = table.woken(table.wake_at());
    for table in [table].into_iter().chain(woken) {
        // In this build, a view over one of Discord's limits panics.
        view::table(&table, Restrictions::default());
        assert!(table.play().is_none_or(|play| !play.game.is_over()));
        let stored = table.to_json().ok()?;
        assert_eq!(SeededTable::from_json(&stored).ok(), Some(table));
    }
    Some(())
}

/// A lobby, a game just begun, one well under way and a stopped one, in each mode.
fn tables() -> impl Iterator<Item = SeededTable> {
    let host = Person {
        id: UserId(1),
        name: "Zoë".to_owned(),
        username: "zoe".to_owned(),
    };
    let in_mode = move |mode| {
        let surroundings = Surroundings {
            venue: Venue {
                guild: Some(GuildId(1)),
                channel: ChannelId(1),
            },
            defaults: Options::default(),
            seed: [7; 32].into(),
            now: Moment(0),
        };
        let requested = |computers| StartOptions {
            computers: Some(computers),
            mode: Some(mode),
            teams: Some(mode == Mode::Master),
            ..StartOptions::default()
        };
        let open = |computers| {
            scripted::opened(
                host.clone(),
                Vec::new(),
                requested(computers),
                &surroundings,
            )
        };
        let (lobby, begun) = (open(1)?, open(3)?);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let later = (0..12).try_fold(begun.clone(), |table, _| scripted::next(&table, &mut rng))?;
        let stopped = later.stopped(Moment(0))?;
        Some([lobby, begun, later, stopped])
    };
    Mode::iter().filter_map(in_mode).flatten()
}

fn buttons() -> Vec<Vec<u8>> {
    let ids = |row| match row {
        Row::Buttons(buttons) => buttons.into_iter().map(|button| button.id).collect(),
        Row::Menu(menu) => vec![format!("{}\n{}", menu.id, menu.choices[0].value)],
    };
    tables()
        .flat_map(|table| view::table(&table, Restrictions::default()).rows)
        .flat_map(ids)
        .chain(["v1:replace:1:red:3:hard:quick:false:true:30:en:true".to_owned()])
        .map(String::into_bytes)
        .collect()
}

fn records() -> Vec<Vec<u8>> {
    tables()
        .filter_map(|table| table.finished()?.record().to_json().ok())
        .collect()
}

fn positions() -> Vec<Vec<u8>> {
    vec![
        br#"{"pieces":{"red":[10,-1,-1,56],"green":[0,-1,-1,-1]},"turn":"red","roll":3}"#.into(),
        br#"{"pieces":{"red":[56,56,56,56],"green":[57,4,4,-1],"yellow":[50,53,8,-1],"blue":[1,2,3,47]},"turn":"red","roll":6,
            "rules":{"teams":true,"capture_to_enter":true,"safe_squares":true,"blocks":true,"start_out":1,"pieces_to_win":4},"captured":["red"]}"#
            .into(),
        br#"{"pieces":{"red":[11,11,49,-1],"green":[0,0,9,56]},"turn":"red","unspent":[6,6,4],"turns_left":2,"first":"green",
            "rules":{"roll_first":true,"pairs":true,"capture_bonus":true,"capture_to_enter":true,"turn_limit":10}}"#
            .into(),
        br#"{"pieces":{"Red":[52,57,53,-1],"purple":[0,0,12,56],"orange":[6,9.0,51,55]},"turn":"orange","roll":6,
            "rules":{"arms":6,"capture_to_enter":true,"safe_squares":true,"pairs":true}}"#
            .into(),
    ]
}

fn settings() -> Vec<Vec<u8>> {
    let text = "\u{feff}# mine\r\nexport DISCORD_TOKEN=“Bot a.b” # pasted\nDATABASE_URL='sqlite://ludo.db'\n\
        DISCORD_API_URL=http://127.0.0.1:3000/api\nDISCORD_GUILD_ID=1\nSHARD_IDS=0-3\nSHARD_COUNT=8\nRUST_LOG=warn,ludo_bot=debug";
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    vec![text.into(), utf16]
}

#[test]
fn every_parser_accepts_its_samples_and_refuses_an_empty_input() {
    for target in TARGETS {
        let samples = (target.samples)();
        assert!(samples.len() >= 2, "{}", target.name);
        for sample in samples {
            let text = String::from_utf8_lossy(&sample);
            assert_eq!((target.read)(&sample), Some(()), "{text}");
        }
        assert_eq!((target.read)(b""), None, "{}", target.name);
    }
}
