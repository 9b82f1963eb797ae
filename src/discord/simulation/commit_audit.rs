//! What must hold of every change to a table, judged as it is committed.

use std::time::Duration;

use super::discord::{Discord, turn_of};
use crate::contests::contest::Contest;
use crate::discord::commands::button;
use crate::discord::commands::intent::Intent;
use crate::game::rules::{Colour, Event};
use crate::id::RequestId;
use crate::tables::table::{Action, Play, Seat, SeededTable};

/// What a board may be late by without its turn being given back, and the way there.
const LATENESS: Duration = Duration::from_millis(2200);

/// Whether the table's contest has taken that seat from its person.
fn has_withdrawn(contest: Option<&Contest>, table: &SeededTable, seat: Colour) -> bool {
    let user = table.players().person(seat).map(|person| person.id);
    contest.zip(user).is_some_and(|(contest, user)| {
        let planned = contest.matches.get(table.id);
        planned.is_some_and(|planned| contest.to_unseat(planned, table).contains(&user))
    })
}

/// Every event must have a cause of its own: a deadline, or an interaction not seen before
/// whose button, if any, was drawn for exactly this step.
pub fn check(
    discord: &mut Discord,
    contest: Option<&Contest>,
    before: Option<&SeededTable>,
    after: &SeededTable,
) {
    let (now, Some(game)) = (discord.bot_now(), after.game()) else {
        return;
    };
    let channel = discord.channel(after.venue.channel.0);
    channel.committed.insert(*game.state());
    let Some((before, was)) = before
        .filter(|before| before.id == after.id)
        .and_then(|before| Some((before, before.game()?)))
    else {
        return;
    };
    let cause = channel
        .interactions
        .iter()
        .rev()
        .take(200)
        .copied()
        .find(|&id| after.has_handled(RequestId(id.0)) && !before.has_handled(RequestId(id.0)));
    let click = cause.and_then(|id| discord.interactions[&id].click.clone());
    let pressed = click
        .as_ref()
        .map(|click| button::parse(&click.control, &[]));
    // A lost channel, for one, ends a game with no interaction and no deadline.
    let is_cut_short = matches!(
        game.events().get(was.step()..),
        Some([Event::Stop | Event::Finish])
    );
    // Computers then play out one that only substitutes had a part in.
    let is_unowned = |play: &Play| play.contestants().all(Seat::is_taken_over);
    let is_cut_short = is_cut_short || game.is_over() && before.play().is_some_and(is_unowned);
    let is_unseated = match game.events().get(was.step()) {
        Some(&Event::Leave(seat)) => has_withdrawn(contest, before, seat),
        _ => false,
    };
    let is_justified = match pressed {
        _ if game.step() == was.step() || is_cut_short || is_unseated => true,
        Some(Intent::Act(_, Action::Roll { step } | Action::Move { step, .. })) => {
            step == Some(was.step())
        }
        _ => cause.is_some() || before.wake_at() <= now,
    };
    if !is_justified {
        discord.violations.push(format!(
            "an action happened twice at step {} of game {}, by {click:?}: {:?}",
            was.step(),
            after.id,
            game.events().get(was.step()..)
        ));
    }
    let was_awaited = before.play().and_then(|play| play.wait.seat()).is_some();
    if was_awaited
        && cause.is_none()
        && game.step() > was.step()
        && before.deadline() <= now
        && !is_cut_short
        && !is_unseated
    {
        audit_time_out(discord, before, was.step());
    }
    // A bystander's leaving makes a new step of the same turn, whose clock runs on.
    let awaited = |table: &SeededTable| table.play().and_then(|play| play.wait.seat());
    if let Some([Event::Leave(_)]) = game.events().get(was.step()..)
        && was_awaited
        && awaited(before) == awaited(after)
    {
        let had = time_had(discord, before, was.step());
        let channel = discord.channel(after.venue.channel.0);
        channel.had_earlier.insert((after.id, game.step()), had);
    }
    if !game.events().starts_with(was.events()) {
        discord.violations.push(format!(
            "game {} lost or changed a committed event",
            after.id
        ));
    }
}

/// For how long the player could both see their turn and play it.
fn time_had(discord: &mut Discord, table: &SeededTable, step: usize) -> Duration {
    let turn = (table.id, step);
    let channel = discord.channel(table.venue.channel.0);
    // The bot may not have been told that a moderator deleted the board.
    let is_shown = channel.meddled_with
        || channel
            .messages
            .values()
            .any(|message| turn_of(message) == Some(turn));
    let asked = channel.asked.get(&turn).copied().filter(|_| is_shown);
    let earlier = channel.had_earlier.get(&turn).copied().unwrap_or_default();
    earlier + asked.map_or(Duration::ZERO, |asked| discord.reachable_since(asked))
}

/// Nobody loses a turn that they could not see, or whose press could not have arrived.
fn audit_time_out(discord: &mut Discord, table: &SeededTable, step: usize) {
    let had = time_had(discord, table, step);
    discord.time_outs += 1;
    if discord.lacks_token(table.venue.channel) {
        let game = table.id;
        discord
            .violations
            .push(format!("game {game} timed out with no token to show it"));
    }
    if had + LATENESS < table.options.turn.duration() {
        discord.violations.push(format!(
            "step {step} of game {} timed out when its player had had {had:?} of {:?}",
            table.id,
            table.options.turn.duration()
        ));
    }
}
