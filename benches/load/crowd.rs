//! A full game night presses Play at one moment, as it does at a ping.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::future::join_all;
use ludo_bot::standin::{ReplyKind, Standin, User};
use tokio::time::sleep;

use crate::board;
use crate::tally::{milliseconds, print_spread};

const PEOPLE: usize = 200;
/// The names that a night's message shows before it only counts the rest.
const NAMED: usize = 12;
/// Time for the night's message to be posted, or for its next paced edit.
const SHOWN_WITHIN: Duration = Duration::from_secs(3);

/// Fails unless every press is answered in time, and the night's message has them all waiting.
pub async fn run(discord: &Standin) -> Result<()> {
    let channel = discord.add_channel(discord.add_guild("en-US"), "night");
    let add = |number| discord.add_user(User::named(&format!("Guest {number}")));
    let people: Vec<_> = (0..PEOPLE).map(add).collect();
    let _opening = discord.command(people[0], channel, "/ludo night")?;
    let message = async || {
        sleep(SHOWN_WITHIN).await;
        board::live(discord, channel).context("the night has no message")
    };
    let night = message().await?;
    let play = board::buttons(&night, "enter").next();
    let play = &play.context("the night has no Play button")?.custom_id;

    let pinged = Instant::now();
    let presses = people.iter().map(|&one| discord.click(one, &night, play));
    let mut presses = presses.collect::<Result<Vec<_>, _>>()?;
    let responses = join_all(presses.iter_mut().map(|press| press.response())).await;
    let answered = responses.iter().flatten();
    let deferred = answered.clone();
    let deferred = deferred.filter(|reply| reply.kind == ReplyKind::DeferredUpdate);
    let are_queued = format!("and {} more", PEOPLE - NAMED);
    let are_queued = message().await?.content.contains(&are_queued);
    println!(
        "{PEOPLE} pressed Play at once: answered {}, deferred {}, all queued: {are_queued}",
        answered.clone().count(),
        deferred.count(),
    );
    let waits = answered
        .clone()
        .map(|reply| milliseconds(reply.at - pinged));
    print_spread("ping to response, ms", waits);
    ensure!(
        are_queued && answered.count() == PEOPLE,
        "somebody was turned away, or not answered"
    );
    Ok(())
}
