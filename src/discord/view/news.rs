//! A game's big moments in words.

use super::say;
use super::words::{self, Wording};
use crate::tables::table::{Happening, Play, Player};

pub fn line(play: &Play, what: Happening, wording: &Wording<'_>) -> String {
    let language = wording.language;
    let (id, seat) = match what {
        Happening::Captured { by, victim } => {
            let player = wording.name(by);
            return say!(
                language,
                "news-captured",
                player = player,
                victim = wording.name(victim)
            );
        }
        Happening::Placed(seat) => {
            let player = wording.name(seat);
            return match play.result().medals()[seat] {
                Some(1) => format!("### {}", say!(language, "end-won", player = player)),
                Some(place) => {
                    let medal = words::medal(place);
                    say!(language, "news-placed", medal = medal, player = player)
                }
                None => say!(language, "news-home-absent", player = player),
            };
        }
        Happening::Missed(seat) => ("news-missed", seat),
        Happening::CameBack(seat) => ("news-back", seat),
        Happening::Left(seat) => match wording.players.get(seat) {
            Some(Player::Removed(_)) => ("news-removed", seat),
            _ => ("news-left", seat),
        },
        Happening::TookOver(seat) => ("news-took-over", seat),
    };
    say!(language, id, player = wording.name(seat))
}
