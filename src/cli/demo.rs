//! `ludo-bot demo`: the same bot against the local stand-in, with a page to play on.

use std::io::{self, Write};

use anyhow::Context;

use super::run::{block_on, serve};
use super::settings::Settings;
use crate::standin::{Config, GuildId, Permissions, Refused, Role, Standin, User, UserId};
use crate::time::{Clock, Moment};

/// Enough for a tournament of three rounds.
const PEOPLE: [&str; 13] = [
    "Ayesha", "Ben", "Chitra", "Dmitri", "Esha", "Farid", "Grace", "Hamza", "Isha", "Jun", "Kiran",
    "Laila", "Manoj",
];
const EXAMPLES: [&str; 5] = [
    "/ludo start computers:3 fast:true",
    "/ludo start",
    "/ludo night",
    "/ludo tournament",
    "/ludo help",
];

#[derive(clap::Args)]
pub struct Args {
    /// The page's port [default: any free one]
    #[arg(long)]
    port: Option<u16>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    let database = format!("sqlite://{}", folder.path().join("demo.db").display());
    block_on(async {
        let config = Config {
            port: args.port.unwrap_or(0),
            keep_requests: false,
            examples: EXAMPLES.map(String::from).into(),
            ..Config::default()
        };
        let discord = Standin::start(config)
            .await
            .context("cannot listen on that port")?;
        discord.name_bot("Ludo");
        let guild = discord.add_guild("en-US");
        discord.set_system_channel(discord.add_channel(guild, "game-night"))?;
        discord.invite_bot(guild)?;
        discord.add_group_dm("Cousins");
        let people = PEOPLE.map(|name| discord.add_user(User::named(name)));
        for person in people {
            discord.install_to(person);
        }
        add_roles(&discord, guild, people)?;

        // Nothing but the log filter comes from outside, so a real token or database is never used.
        let settings = Settings::from_lookup(|name| match name {
            "DISCORD_TOKEN" => Some(discord.token()),
            "DISCORD_API_URL" => Some(discord.url()),
            "DATABASE_URL" => Some(database.clone()),
            "RUST_LOG" => std::env::var(name).ok().or_else(|| Some("warn".to_owned())),
            _ => None,
        })?;
        tokio::spawn(announce(discord.clone(), guild));
        let settings = Settings {
            prints_invite: false,
            ..settings
        };
        // The page moves the stand-in's clock, and the bot follows it as it would a machine's.
        serve(settings, || {
            Clock::following(move || Moment(0) + discord.now())
        })
        .await
    })
}

/// The first person manages the server, and everybody has a role for a schedule to ping.
fn add_roles(
    discord: &Standin,
    guild: GuildId,
    people: [UserId; PEOPLE.len()],
) -> Result<(), Refused> {
    let manager = Role {
        permissions: Permissions::MANAGE_SERVER
            | Permissions::MANAGE_ROLES
            | Permissions::MANAGE_MESSAGES,
        position: 20,
        ..Role::named("Manager")
    };
    discord.give_role(guild, people[0], discord.add_role(guild, manager)?)?;
    discord.add_role(guild, Role::named("Champion"))?;
    let players = Role {
        mentionable: true,
        ..Role::named("Ludo")
    };
    let players = discord.add_role(guild, players)?;
    people
        .into_iter()
        .try_for_each(|person| discord.give_role(guild, person, players))
}

/// Prints the page's address once the bot can be played there.
async fn announce(discord: Standin, guild: GuildId) -> io::Result<()> {
    discord
        .wait_for(|discord| (discord.connected_sessions(guild) > 0).then_some(()))
        .await;
    writeln!(
        io::stdout(),
        "Play at {}\nCtrl-C ends the demo and deletes its games.",
        discord.url()
    )
}
