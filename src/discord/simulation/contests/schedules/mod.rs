//! Weekly schedules in the simulation: the means to set one, and to see what it has opened.

mod roles;
mod scenarios;
mod year;

use std::time::Duration;

use super::{Bot, HOME, ORGANISER, World, pass};
use crate::contests::contest::Contest;
use crate::contests::schedule::tests::utc;
use crate::discord::api::{Interaction, Invocation, OptionValue, Permission, Permissions};
use crate::discord::commands::{self, intent::Intent};
use crate::discord::view::Message;
use crate::id::{InteractionId, RoleId};
use crate::time::Moment;

const PLAYERS: RoleId = RoleId(10);
const CHAMPION: RoleId = RoleId(11);
const MANAGERS: RoleId = RoleId(20);
const WEEK: Duration = Duration::from_hours(7 * 24);
/// Simulated time begins on that morning.
const TONIGHT: &str = "day:friday time:20:30 zone:Asia/Karachi minutes:10 ping:10";

/// When [`TONIGHT`] comes, that many weeks on.
fn friday(weeks: u32) -> Moment {
    utc("2027-01-15 15:30") + WEEK * weeks
}

impl World {
    /// It has the three roles, and keeps every contest as it was first stored.
    fn for_schedules(seed: u64) -> Self {
        let world = Self::new(seed);
        world.database.query::<()>(
            "CREATE TABLE openings (channel BIGINT, state TEXT);
             CREATE TRIGGER week_opened AFTER INSERT ON contests
                 BEGIN INSERT INTO openings VALUES (new.channel, new.state); END",
        );
        let nothing = Permissions::default();
        let manage_roles = Permissions::from_iter([Permission::ManageRoles]);
        let roles = [
            (PLAYERS, nothing),
            (CHAMPION, nothing),
            (MANAGERS, manage_roles),
        ];
        world.discord().server.roles.extend(roles);
        world.discord().server.mentionable.insert(PLAYERS);
        world
    }

    /// Runs a process from that many seconds after that moment, or before it.
    fn live_at<T>(&self, moment: Moment, seconds: i64, script: impl AsyncFnOnce(Bot) -> T) -> T {
        let downtime =
            Moment(moment.0.saturating_add_signed(seconds * 1000)) - self.discord().now();
        // Discord keeps a nonce for only a few minutes.
        if downtime > Duration::from_mins(2) {
            self.discord().forget_nonces();
        }
        self.live(downtime, script)
    }

    /// Sets that schedule in a process of its own, and gives the answer.
    fn with_schedule(&self, channel: u64, options: &str) -> Message {
        self.live(Duration::ZERO, async |bot| {
            bot.schedule(channel, options).await
        })
    }

    fn openings(&self, channel: u64) -> Vec<Contest> {
        let select = format!("SELECT state FROM openings WHERE channel = {channel}");
        let states: Vec<(String,)> = self.database.query(&select);
        states
            .iter()
            .map(|(state,)| serde_json::from_str(state).unwrap())
            .collect()
    }

    fn has_a_schedule(&self) -> bool {
        !self
            .database
            .query::<()>("SELECT 1 FROM schedules")
            .is_empty()
    }

    fn role_pings(&self) -> usize {
        self.discord().channel(HOME).role_pings.len()
    }

    /// How many of the channel's messages have those words.
    fn saying(&self, words: &str) -> usize {
        let mut discord = self.discord();
        let messages = discord.channel(HOME).messages.values();
        messages.filter(|it| it.text.contains(words)).count()
    }

    /// When each of the server's events starts.
    fn events(&self) -> Vec<Moment> {
        let discord = self.discord();
        let starts = discord.server.events.values();
        let starts = starts.filter_map(|it| it["scheduled_start_time"].as_str());
        starts.map(|it| utc(it.trim_end_matches('Z'))).collect()
    }
}

/// `/ludo schedule` with options that have no spaces, and with roles by their ids.
fn typed(options: &str) -> Intent {
    let arguments = options.split_whitespace().map(|option| {
        let (name, value) = option.split_once(':').unwrap();
        let value = match name {
            "minutes" => OptionValue::Integer(value.parse().unwrap()),
            "ping" | "champion_role" => OptionValue::Role(RoleId(value.parse().unwrap())),
            _ => OptionValue::Text(value.to_owned()),
        };
        (name.to_owned(), value)
    });
    commands::parse(&Invocation::Command {
        name: "ludo".to_owned(),
        subcommand: Some("schedule".to_owned()),
        arguments: arguments.collect(),
    })
}

impl Bot {
    fn manager(&self, channel: u64) -> Interaction {
        Interaction {
            manager: true,
            roles: vec![MANAGERS],
            can_open_thread: true,
            ..self.interaction(ORGANISER, channel, None)
        }
    }

    pub(in super::super) async fn schedule(&self, channel: u64, options: &str) -> Message {
        self.answer_to(self.send(self.manager(channel), typed(options)))
            .await
    }

    /// Presses the button with that verb on a schedule's panel.
    async fn press_at_panel(&self, panel: &Message, verb: &str) -> Message {
        let control = super::controls(panel).find(|it| it.split(':').nth(1) == Some(verb));
        let intent = commands::button::parse(control.unwrap(), &[]);
        self.answer_to(self.send(self.manager(HOME), intent)).await
    }

    async fn answer_to(&self, interaction: InteractionId) -> Message {
        pass(3.0).await;
        let notes = &self.world.discord().interactions[&interaction].notes;
        notes.last().unwrap().clone()
    }

    async fn until(&self, moment: Moment) {
        let wait = moment - self.world.discord().now();
        tokio::time::sleep(wait).await;
    }
}
