//! Tables that are opened and played without Discord.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use crate::id::{GameId, Install, RequestId};
use crate::tables::table::{
    Action, Opening, Person, Player, Policy, Request, SeededTable, StartOptions, Surroundings,
};

/// A table whose game has its channel's id.
pub fn opened(
    host: Person,
    guests: Vec<Person>,
    requested: StartOptions,
    surroundings: &Surroundings,
) -> Option<SeededTable> {
    let id = surroundings.venue.channel.0;
    let opening = Opening {
        request: RequestId(id),
        id: GameId(id),
        host,
        install: Install::Bot,
        parent: None,
        policy: Policy::default(),
        guests: guests.into_iter().map(Player::Person).collect(),
        options: None,
        fallback_language: None,
    };
    SeededTable::open(&opening, requested, surroundings).ok()
}

pub fn awaited(table: &SeededTable) -> Option<&Person> {
    table.players().person(table.play()?.wait.seat()?)
}

/// The table after a random click, or after its automatic turns. `None` once the game is over.
pub fn next(table: &SeededTable, rng: &mut Xoshiro256PlusPlus) -> Option<SeededTable> {
    let Some(person) = awaited(table) else {
        return table.woken(table.wake_at());
    };
    let chosen = table.game()?.state().moves().iter().choose(rng);
    let request = Request {
        id: RequestId(table.version),
        person: person.clone(),
        moderator: false,
        game: None,
        action: chosen.map_or(Action::Roll { step: None }, |chosen| Action::Move {
            selection: chosen.into(),
            step: None,
        }),
    };
    table.decide(&request, table.since).0
}
