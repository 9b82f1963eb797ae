//! A weekly schedule, from the command to the ping, through the real binary.

use std::time::Duration;

use jiff::Timestamp;
use ludo_bot::standin::{Permissions, Role};

use crate::support::{Database, Stage, assert_says, board, on_both_databases};

on_both_databases!(a_schedule_keeps_an_event_and_opens_once_across_a_kill);
async fn a_schedule_keeps_an_event_and_opens_once_across_a_kill(database: Database) {
    let stage = Stage::new(database).await;
    let mut bot = stage.start(&[]).await;
    let (discord, guild, table) = (&stage.discord, stage.guild, stage.table());
    let [manager, member, ..] = stage.people;
    let managers = Role {
        permissions: Permissions::MANAGE_SERVER | Permissions::MANAGE_ROLES,
        position: 5,
        ..Role::named("Managers")
    };
    let players = Role { mentionable: true, ..Role::named("Ludo") };
    let [managers, players, _] = [managers, players, Role::named("Champion")].map(|role| discord.add_role(guild, role).unwrap());
    discord.give_role(guild, manager, managers).unwrap();

    let suggested = discord.suggestions(manager, table.channel, "/ludo schedule zone:lahore");
    assert_eq!(suggested.await.unwrap()[0].value, "Asia/Karachi");
    table.refuses(member, "/ludo schedule", &["Manage Server"]).await;
    table.refuses(manager, "/ludo schedule time:8", &["`day`", "8:00 PM", "`zone`"]).await;

    let command = |kind, ahead: Duration| {
        let start = (discord.now() + ahead).as_secs() / 60 * 60;
        let time = Timestamp::from_second(start.cast_signed()).unwrap();
        let when = time.strftime("day:%A time:%I:%M %p");
        (start, format!("/ludo schedule kind:{kind} {when} zone:utc ping:@Ludo champion_role:@Champion"))
    };
    let (start, tomorrow) = command("night", Duration::from_hours(24));
    let panel = table.command(manager, &tomorrow).await;
    assert_says(&panel.content, &[&format!("<t:{start}:F>")]);
    let has_event_at = |start: u64| {
        stage.until("the event", move |discord| match &discord.events(guild)[..] {
            [only] if only.starts_at.as_secs() == start => Some(()),
            _ => None,
        })
    };
    has_event_at(start).await;
    table.press(manager, &panel, "skip").await;
    has_event_at(start + 7 * 24 * 3600).await;

    // Its half hour has begun, so the sign-up opens at once.
    table.command(manager, &command("tournament", Duration::from_mins(20)).1).await;
    let pings = || table.messages().iter().filter(|it| it.pinged_roles == [players]).count();
    let sign_up = table.shows("the sign-up", |it| board::offers(it, "enter")).await;
    stage.until("the ping", |_| (pings() == 1).then_some(())).await;
    bot.kill().await;
    let _bot = stage.start(&[]).await;
    assert_says(&table.press(member, &sign_up, "enter").await.content, &["Bob", "The draw"]);
    let question = table.press(manager, &table.command(manager, "/ludo schedule").await, "unschedule").await;
    table.press(manager, &question, "unschedule").await;
    stage.until("the event to go", |discord| discord.events(guild).is_empty().then_some(())).await;
    assert_eq!(pings(), 1);
}
