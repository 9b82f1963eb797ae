//! Games of every age, for the benchmarks. Clicking them there would take an hour.

use anyhow::Context;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::scripted::{self, awaited, next};
use crate::db;
use crate::id::{ChannelId, GuildId, UserId, Venue};
use crate::standin::{self, Standin};
use crate::tables::store::TableStore;
use crate::tables::table::{Options, Person, SeededTable, StartOptions, Surroundings};
use crate::time::Clock;

/// A channel of the stand-in, and the four who play there.
pub type Seating = (standin::GuildId, standin::ChannelId, [standin::UserId; 4]);

/// Stores a classic game for each channel, stopped at a random one of its clicks.
pub async fn store_aged_games(
    database_url: &str,
    discord: &Standin,
    seatings: &[Seating],
) -> anyhow::Result<()> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let tables = seatings.iter().map(|seating| {
        let versions = versions(discord, seating, &mut rng)?;
        let waiting = versions.filter(|table| awaited(table).is_some());
        waiting.choose(&mut rng).context("a game asked nobody")
    });
    store(database_url, tables.collect::<Result<_, _>>()?).await
}

/// Stores a classic game that was played to its end, which rates its four people.
pub async fn store_finished_game(
    database_url: &str,
    discord: &Standin,
    seating: &Seating,
) -> anyhow::Result<()> {
    let versions = versions(discord, seating, &mut Xoshiro256PlusPlus::seed_from_u64(0))?;
    store(database_url, Vec::from_iter(versions.last())).await
}

async fn store(database_url: &str, tables: Vec<SeededTable>) -> anyhow::Result<()> {
    let store = TableStore(db::open(database_url).await?.database);
    let now = Clock::system().now();
    let commits = tables
        .into_iter()
        .map(async |table| store.commit(None, Some(&table.waiting_since(now))).await);
    futures_util::future::try_join_all(commits).await?;
    store.0.close().await;
    Ok(())
}

/// A table after each of its changes, under random clicks.
fn versions(
    discord: &Standin,
    &(guild, channel, people): &Seating,
    rng: &mut Xoshiro256PlusPlus,
) -> anyhow::Result<impl Iterator<Item = SeededTable> + use<>> {
    let [host, guests @ ..] = people.map(|user| {
        let name = discord.display_name(user).unwrap_or_default();
        Person {
            id: UserId(user.0),
            username: standin::User::named(&name).username,
            name,
        }
    });
    let surroundings = Surroundings {
        venue: Venue {
            guild: Some(GuildId(guild.0)),
            channel: ChannelId(channel.0),
        },
        defaults: Options::default(),
        seed: rng.random::<[u8; 32]>().into(),
        now: Clock::system().now(),
    };
    let first = scripted::opened(host, guests.into(), StartOptions::default(), &surroundings);
    let first = first.context("cannot open a table")?;
    let mut choices = Xoshiro256PlusPlus::from_rng(rng);
    Ok(std::iter::successors(Some(first), move |table| {
        next(table, &mut choices)
    }))
}
