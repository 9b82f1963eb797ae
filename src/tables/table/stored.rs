//! A table's stored form. It keeps the first release's shape, so every field added since needs a
//! default. A row can hold contradictions that a [`Table`] cannot, and those are refused here.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Serialize};

use super::lobby::InLobby;
use super::packed::Packed;
use super::{
    Closure, CutShort, Ended, Finished, InPlay, Invitation, Latecomers, Lobby, Milestones, News,
    Options, PartOf, Phase, Ping, Play, Policy, RatingChange, Readiness, ReadyCheck, Remarks,
    Removals, Rivalry, Seats, SeededTable, Table, TurnLength, Wait,
};
use crate::game::dice::{Dice, Seed};
use crate::game::rules::{Colour, Game, PerColour};
use crate::id::{ChannelId, GameId, Install, RequestId, UserId, Venue};
use crate::time::Moment;

/// In characters. Well above any `lucky` text or request id, and short enough to show.
const LONGEST_SALT: usize = 64;
/// The version is stored as a signed number too, and must have room to grow.
const LAST_VERSION: u64 = 1 << 62;
const CONTRADICTION: &str = "the table's parts do not agree";

#[derive(Serialize, Deserialize)]
struct StoredTable {
    id: GameId,
    venue: Venue,
    #[serde(default)]
    install: Install,
    parent: Option<ChannelId>,
    /// Schema 5 has this in place of a policy.
    #[serde(skip_serializing)]
    contest: Option<PartOf>,
    /// Left out if it is the default.
    #[serde(skip_serializing_if = "Option::is_none")]
    policy: Option<Policy>,
    #[serde(skip_serializing_if = "Option::is_none")]
    closure: Option<Closure>,
    version: u64,
    since: Moment,
    /// Only a lobby needs one.
    host: Option<UserId>,
    options: Options,
    /// Left out if there are none.
    #[serde(skip_serializing_if = "Option::is_none")]
    remarks: Option<Remarks>,
    #[serde(default, skip_serializing_if = "Removals::is_empty")]
    removals: Removals,
    seats: Seats<StoredStatus>,
    phase: StoredPhase,
    #[serde(rename = "summons")]
    ping: Option<Ping>,
    handled: VecDeque<RequestId>,
}

/// A seat is stored with the fields of every phase.
#[derive(Default, Serialize, Deserialize)]
struct StoredStatus {
    #[serde(flatten)]
    lobby: InLobby,
    #[serde(flatten)]
    play: InPlay,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredPhase {
    /// Or a ready check, as the policy says.
    Lobby {
        seed: Seed,
        rematch_of: Option<GameId>,
        #[serde(default)]
        asked_at: u64,
        held_until: Option<Moment>,
        #[serde(default)]
        invitations: Vec<Invitation>,
        host_pinged_at: Option<Moment>,
    },
    /// A game in play or ended.
    Play(Box<StoredGame>),
    Closed,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    game: Packed,
    dice: Dice,
    wait: StoredWait,
    began: u64,
    news_from: usize,
    #[serde(default)]
    news: Vec<News>,
    #[serde(default, skip_serializing_if = "Latecomers::is_empty")]
    latecomers: Latecomers,
    last_present: Option<Colour>,
    cut_short: Option<CutShort>,
    #[serde(default)]
    ratings: PerColour<Option<RatingChange>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rivalry: Option<Rivalry>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredWait {
    Person {
        seat: Colour,
        reminded: bool,
    },
    #[serde(rename = "beat")]
    Automatic,
    Paused,
    Over,
}

impl SeededTable {
    pub fn to_json(&self) -> serde_json::Result<String> {
        let (seats, phase) = match (&self.phase, &self.seed) {
            (Phase::Lobby(lobby), Some(seed)) => store_lobby(lobby, seed),
            (Phase::ReadyCheck(check), Some(seed)) => store_ready_check(check, seed),
            (Phase::Play(play), Some(seed)) => store_play(play, seed),
            (Phase::Ended(ended), _) => store_ended(ended),
            _ => (Seats::NONE, StoredPhase::Closed),
        };
        serde_json::to_string(&StoredTable {
            id: self.id,
            venue: self.venue,
            install: self.install,
            parent: self.parent,
            contest: None,
            policy: Some(self.policy).filter(|&policy| policy != Policy::default()),
            closure: match self.phase {
                Phase::Closed(why) => Some(why),
                _ => None,
            },
            version: self.version,
            since: self.since,
            host: self.lobby().map(|lobby| lobby.host),
            options: self.options,
            remarks: Some(self.remarks).filter(|&remarks| remarks != Remarks::default()),
            removals: self.removals.clone(),
            seats,
            phase,
            ping: self.ping,
            handled: self.handled.clone(),
        })
    }

    pub fn from_json(json: &str) -> serde_json::Result<Self> {
        let stored: StoredTable = serde_json::from_str(json)?;
        let colours = stored.options.rules.arms.colours();
        require(
            stored.version < LAST_VERSION
                && stored.options.rules.checked().is_ok()
                && stored
                    .seats
                    .iter()
                    .all(|seat| colours.contains(seat.colour))
                && TurnLength::SECONDS.contains(&stored.options.turn.seconds()),
        )?;
        let policy = stored.policy.or(stored.contest.map(Policy::from));
        let policy = policy.unwrap_or_default();
        let (phase, seed) = match &stored.phase {
            StoredPhase::Lobby { seed, .. } if policy.beginning.has_a_ready_check() => {
                let check = ReadyCheck {
                    seats: stored.seats.with_status(|seat| Readiness {
                        ready: seat.status.lobby.ready,
                    }),
                    commitment: seed.commitment(),
                };
                (Phase::ReadyCheck(check), Some(seed.clone()))
            }
            StoredPhase::Lobby {
                seed,
                rematch_of,
                asked_at,
                held_until,
                invitations,
                host_pinged_at,
            } => {
                let lobby = Lobby {
                    host: stored.host.ok_or_else(|| Error::custom(CONTRADICTION))?,
                    arms: stored.options.rules.arms,
                    seats: stored.seats.with_status(|seat| seat.status.lobby),
                    commitment: seed.commitment(),
                    rematch_of: *rematch_of,
                    asked_at: *asked_at,
                    held_until: *held_until,
                    invitations: invitations.clone(),
                    host_pinged_at: *host_pinged_at,
                };
                (Phase::Lobby(lobby), Some(seed.clone()))
            }
            StoredPhase::Play(game) => read_game(&stored, game)?,
            StoredPhase::Closed => (Phase::Closed(stored.closure.unwrap_or_default()), None),
        };
        let table = Arc::new(Table {
            id: stored.id,
            venue: stored.venue,
            install: stored.install,
            parent: stored.parent,
            policy,
            version: stored.version,
            since: stored.since,
            options: stored.options,
            remarks: stored.remarks.unwrap_or_default(),
            removals: stored.removals,
            phase,
            ping: stored.ping,
            handled: stored.handled,
        });
        Ok(Self { table, seed })
    }
}

fn store_lobby(lobby: &Lobby, seed: &Seed) -> (Seats<StoredStatus>, StoredPhase) {
    let seats = lobby.seats.with_status(|seat| StoredStatus {
        lobby: seat.status,
        ..StoredStatus::default()
    });
    let phase = StoredPhase::Lobby {
        seed: seed.clone(),
        rematch_of: lobby.rematch_of,
        asked_at: lobby.asked_at,
        held_until: lobby.held_until,
        invitations: lobby.invitations.clone(),
        host_pinged_at: lobby.host_pinged_at,
    };
    (seats, phase)
}

fn store_ready_check(check: &ReadyCheck, seed: &Seed) -> (Seats<StoredStatus>, StoredPhase) {
    let seats = check.seats.with_status(|seat| StoredStatus {
        lobby: InLobby {
            ready: seat.status.ready,
            ..InLobby::default()
        },
        ..StoredStatus::default()
    });
    let phase = StoredPhase::Lobby {
        seed: seed.clone(),
        rematch_of: None,
        asked_at: 0,
        held_until: None,
        invitations: Vec::new(),
        host_pinged_at: None,
    };
    (seats, phase)
}

fn store_play(play: &Play, seed: &Seed) -> (Seats<StoredStatus>, StoredPhase) {
    let seats = play.seats.with_status(|seat| StoredStatus {
        play: seat.status.clone(),
        ..StoredStatus::default()
    });
    let game = StoredGame {
        game: Packed::from(&play.game),
        dice: Dice {
            salt: play.salt.clone(),
            seed: seed.clone(),
        },
        wait: match play.wait {
            Wait::Person { seat, reminded } => StoredWait::Person { seat, reminded },
            Wait::Automatic => StoredWait::Automatic,
            Wait::Paused => StoredWait::Paused,
        },
        began: play.milestones.began,
        news_from: play.milestones.news_from,
        news: play.news.clone(),
        latecomers: play.latecomers.clone(),
        last_present: play.last_present,
        cut_short: None,
        ratings: PerColour::default(),
        rivalry: None,
    };
    (seats, StoredPhase::Play(Box::new(game)))
}

fn store_ended(ended: &Ended) -> (Seats<StoredStatus>, StoredPhase) {
    let seats = ended.finished.seats.with_status(|seat| StoredStatus {
        play: InPlay {
            conduct: seat.status.clone(),
            ..InPlay::default()
        },
        ..StoredStatus::default()
    });
    let game = StoredGame {
        game: Packed::from(&ended.finished.game),
        dice: ended.finished.dice.clone(),
        wait: StoredWait::Over,
        began: ended.milestones.began,
        news_from: ended.milestones.news_from,
        news: Vec::new(),
        latecomers: Latecomers::default(),
        last_present: None,
        cut_short: ended.cut_short.clone(),
        ratings: ended.ratings,
        rivalry: ended.rivalry,
    };
    (seats, StoredPhase::Play(Box::new(game)))
}

/// The phase of a stored game, and its seed unless it has ended.
fn read_game(
    table: &StoredTable,
    stored: &StoredGame,
) -> serde_json::Result<(Phase, Option<Seed>)> {
    let game = Game::try_from(&stored.game).map_err(Error::custom)?;
    let dice = stored.dice.clone();
    let was_restored = table.remarks.is_some_and(|remarks| remarks.was_restored);
    require(
        table.seats.colours() == game.seats()
            && table.options.rules == game.rules()
            && matches!(stored.wait, StoredWait::Over) == game.is_over()
            && dice.salt.chars().count() <= LONGEST_SALT,
    )?;
    let milestones = Milestones {
        began: stored.began,
        news_from: stored.news_from,
    };
    let wait = match stored.wait {
        StoredWait::Person { seat, reminded } => Wait::Person { seat, reminded },
        StoredWait::Automatic => Wait::Automatic,
        StoredWait::Paused => Wait::Paused,
        StoredWait::Over => {
            let finished = Finished {
                id: table.id,
                options: table.options,
                seats: table
                    .seats
                    .with_status(|seat| seat.status.play.conduct.clone()),
                game,
                dice,
                was_restored,
                hides_salt: table.removals.cover_the_salt(),
                removed: table.removals.removed.clone(),
            };
            let ended = Ended {
                finished,
                milestones,
                cut_short: stored.cut_short.clone(),
                ratings: stored.ratings,
                rivalry: stored.rivalry,
            };
            return Ok((Phase::Ended(Box::new(ended)), None));
        }
    };
    let play = Play {
        seats: table.seats.with_status(|seat| seat.status.play.clone()),
        game,
        commitment: dice.seed.commitment(),
        salt: dice.salt,
        wait,
        milestones,
        news: stored.news.clone(),
        latecomers: stored.latecomers.clone(),
        last_present: stored.last_present,
        was_restored,
    };
    Ok((Phase::Play(Box::new(play)), Some(dice.seed)))
}

fn require(parts_agree: bool) -> serde_json::Result<()> {
    parts_agree
        .then_some(())
        .ok_or_else(|| Error::custom(CONTRADICTION))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::tables::table::StartOptions;
    use crate::tables::table::tests::{begun, opened};

    fn stored(table: &SeededTable) -> Value {
        serde_json::from_str(&table.to_json().unwrap()).unwrap()
    }

    #[test]
    fn a_table_loads_at_every_step_of_a_game() {
        let requested = StartOptions {
            mode: Some(crate::game::rules::Mode::Quick),
            computers: Some(1),
            ..StartOptions::default()
        };
        let loads = |table: &SeededTable| {
            let json = table.to_json().unwrap();
            assert_eq!(&SeededTable::from_json(&json).unwrap(), table);
        };
        let lobby = opened(1, requested);
        loads(&lobby);
        loads(&lobby.stopped(lobby.since).unwrap());
        let mut table = begun(1, 2, requested);
        while !table.is_over() {
            table.advance();
            loads(&table);
        }
    }

    #[test]
    fn a_ping_owed_by_the_first_release_is_still_owed() {
        let mut json = stored(&opened(1, StartOptions::default()));
        json["summons"] = json!({ "version": 1, "seat": "red" });
        let table = SeededTable::from_json(&json.to_string()).unwrap();
        assert_eq!(table.pinged().collect::<Vec<_>>(), [UserId(1)]);
    }

    #[test]
    fn a_table_whose_parts_disagree_does_not_load() {
        let lobby = stored(&opened(1, StartOptions::default()));
        let game = stored(&begun(1, 2, StartOptions::default()));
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
            let error = SeededTable::from_json(&table.to_string()).unwrap_err();
            assert!(error.to_string().contains("do not agree"), "{part}");
        }
    }

    #[test]
    fn a_stored_game_whose_events_were_altered_does_not_load() {
        let mut table = begun(1, 2, StartOptions::default());
        table.advance_until(|table| table.played().step() > 60);
        let mut json = stored(&table);
        assert_eq!(SeededTable::from_json(&json.to_string()).unwrap(), table);
        json["phase"]["play"]["game"]["events"] = "".into();
        assert!(SeededTable::from_json(&json.to_string()).is_err());
    }
}
