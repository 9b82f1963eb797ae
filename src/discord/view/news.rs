//! A game's big moments in words.

use super::say;
use super::words::{self, Wording};
use crate::game::rules::Game;
use crate::tables::table::Happening;

pub fn line(game: &Game, what: Happening, wording: &Wording<'_>) -> String {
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
            return match game.place(seat) {
                Some(place @ 2..) => {
                    say!(
                        language,
                        "news-placed",
                        medal = words::medal(place),
                        player = player
                    )
                }
                _ => format!("### {}", say!(language, "end-won", player = player)),
            };
        }
        Happening::Missed(seat) => ("news-missed", seat),
        Happening::WentAway(seat) => ("news-away", seat),
        Happening::CameBack(seat) => ("news-back", seat),
        Happening::Left(seat) if game.rules().teams => ("news-left-team", seat),
        Happening::Left(seat) => ("news-left", seat),
    };
    say!(language, id, player = wording.name(seat))
}
