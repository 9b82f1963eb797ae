//! Games of every age, for the load benchmark. Clicking them there would take it an hour.

use anyhow::{Context, anyhow};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::db;
use crate::id::{ChannelId, GameId, GuildId, Install, RequestId, UserId, Venue};
use crate::standin::{self, Standin};
use crate::tables::store::TableStore;
use crate::tables::table::{
    Action, Opening, Options, Person, Policy, Request, SeededTable, StartOptions, Surroundings,
};
use crate::time::{Clock, Moment};

/// A channel of the stand-in, and the four who play there.
pub type Seating = (standin::GuildId, standin::ChannelId, [standin::UserId; 4]);

/// Stores a classic game for each channel, stopped at a random one of its clicks.
pub async fn store_aged_games(
    database_url: &str,
    discord: &Standin,
    seatings: &[Seating],
) -> anyhow::Result<()> {
    let clock = Clock::system();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let tables = seatings.iter().map(|seating| {
        let first = opened(discord, seating, clock.now(), &mut rng)?;
        let mut choices = Xoshiro256PlusPlus::from_rng(&mut rng);
        let versions = std::iter::successors(Some(first), |table| next(table, &mut choices));
        let waiting = versions.filter(|table| awaited(table).is_some());
        waiting.choose(&mut rng).context("a game asked nobody")
    });
    let tables = tables.collect::<anyhow::Result<Vec<_>>>()?;

    let store = TableStore(db::open(database_url).await?.database);
    let commits = tables.into_iter().map(async |table| {
        let table = table.waiting_since(clock.now());
        store.commit(None, Some(&table)).await
    });
    futures_util::future::try_join_all(commits).await?;
    store.0.close().await;
    Ok(())
}

fn opened(
    discord: &Standin,
    &(guild, channel, people): &Seating,
    now: Moment,
    rng: &mut Xoshiro256PlusPlus,
) -> anyhow::Result<SeededTable> {
    let [host, guests @ ..] = people.map(|user| {
        let name = discord.display_name(user).unwrap_or_default();
        Person {
            id: UserId(user.0),
            username: standin::User::named(&name).username,
            name,
        }
    });
    let opening = Opening {
        request: RequestId(channel.0),
        id: GameId(channel.0),
        host,
        install: Install::Bot,
        parent: None,
        policy: Policy::default(),
        guests: guests.into(),
        fallback_language: None,
    };
    let surroundings = Surroundings {
        venue: Venue {
            guild: Some(GuildId(guild.0)),
            channel: ChannelId(channel.0),
        },
        defaults: Options::default(),
        seed: rng.random::<[u8; 32]>().into(),
        now,
    };
    SeededTable::open(&opening, StartOptions::default(), &surroundings)
        .map_err(|refusal| anyhow!("cannot open a table: {refusal:?}"))
}

fn awaited(table: &SeededTable) -> Option<&Person> {
    table.players().person(table.play()?.wait.seat()?)
}

/// The table after a random click, or after its automatic turns. `None` once the game is over.
fn next(table: &SeededTable, rng: &mut Xoshiro256PlusPlus) -> Option<SeededTable> {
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
