//! Game nights and tournaments in the simulation: the means to take part in one.

mod audit;
mod chaos;
mod fairness;
mod names;
mod pairs;
mod running;
mod scenarios;
mod schedules;

pub use self::audit::Audit;
use super::discord::{controls, turn_of};
use super::{Bot, World, pass};
use crate::contests::contest::{Action, Contest, Match};
use crate::discord::api::Interaction;
use crate::discord::commands::contest::{ContestOptions, ContestQuery};
use crate::discord::commands::intent::{Intent, Query};
use crate::discord::live::Subject;
use crate::discord::view::Message;
use crate::id::{ChannelId, InteractionId, MessageId};
use crate::tables::table::{ContestKind, Phase, TurnLength};

/// Far from the ids that threads get.
const HOME: u64 = 1 << 40;
const ORGANISER: u64 = 1000;
const NAME: &str = "Rude cup";

impl World {
    /// The contest as it was last stored, even if it has since been deleted.
    fn contest(&self) -> Contest {
        self.database.audit.lock().unwrap().latest.clone().unwrap()
    }

    fn contest_message(&self) -> Option<MessageId> {
        self.database
            .message_of(&Subject::Contest(self.contest().into()))
    }

    fn threads(&self) -> Vec<ChannelId> {
        let discord = self.discord();
        let threads = discord
            .channels
            .iter()
            .filter(|(_, it)| it.thread_name.is_some());
        threads.map(|(&id, _)| id).collect()
    }

    /// The channel's newest message with a button of that verb, and that button.
    fn button(&self, channel: u64, verb: &str) -> Option<(MessageId, String)> {
        let mut discord = self.discord();
        let mut newest_first = discord.channel(channel).messages.iter().rev();
        newest_first.find_map(|(&id, message)| {
            let control = controls(message).find(|it| it.split(':').nth(1) == Some(verb))?;
            Some((id, control.to_owned()))
        })
    }

    /// Those of a champion.
    fn announcements(&self) -> Vec<Message> {
        self.posted("### 🏆")
    }

    /// The channel's messages that have those words.
    fn posted(&self, words: &str) -> Vec<Message> {
        let mut discord = self.discord();
        let messages = discord.channel(HOME).messages.values();
        messages
            .filter(|it| it.text.contains(words))
            .cloned()
            .collect()
    }
}

impl Bot {
    pub(super) fn open_contest(&self, kind: ContestKind, turn_seconds: u32) -> InteractionId {
        self.open_contest_of(kind, turn_seconds, false)
    }

    fn open_contest_of(&self, kind: ContestKind, turn_seconds: u32, pairs: bool) -> InteractionId {
        let options = ContestOptions {
            kind,
            name: Some(NAME.to_owned()),
            mode: None,
            teams: Some(pairs),
            minutes: Some(10),
            turn: TurnLength::from_seconds(turn_seconds),
            language: None,
        };
        let interaction = Interaction {
            can_open_thread: true,
            ..self.interaction(ORGANISER, HOME, None)
        };
        self.send(
            interaction,
            Intent::Ask(Query::Contest(ContestQuery::Open(options))),
        )
    }

    /// Asks as a command does, which needs no message to press.
    fn ask_contest(&self, user: u64, action: Action) -> InteractionId {
        let query = ContestQuery::Act(self.world.contest().id, action);
        self.type_in(user, HOME, Intent::Ask(Query::Contest(query)))
    }

    fn press_in(&self, user: u64, channel: u64, verb: &str) -> Option<InteractionId> {
        let (message, control) = self.world.button(channel, verb)?;
        Some(self.press(user, channel, message, &control))
    }

    /// Opens a contest, has people 1 to `people` enter, and draws it if it is a tournament.
    async fn gather(&self, kind: ContestKind, people: u64) {
        self.open_contest(kind, 30);
        pass(2.0).await;
        for user in 1..=people {
            self.press_in(user, HOME, "enter").unwrap();
            pass(0.1).await;
        }
        pass(1.0).await;
        self.press_in(ORGANISER, HOME, "draw");
    }

    /// Presses what that table waits for, for each of its people who is there.
    fn attend(&self, table: &Match, is_there: impl Fn(u64) -> bool) {
        let Some(thread) = table.stage.thread().map(|thread| thread.0) else {
            return;
        };
        let Some(stored) = self.world.table(thread) else {
            return;
        };
        let unready = stored.players().people().filter_map(|(colour, person)| {
            let Phase::ReadyCheck(check) = &stored.phase else {
                return None;
            };
            (!check.seats.get(colour)?.status.ready).then_some(person.id)
        });
        for user in unready.filter(|user| is_there(user.0)) {
            self.press_in(user.0, thread, "ready");
        }
        let board = {
            let mut discord = self.world.discord();
            let mut newest_first = discord.channel(thread).messages.iter().rev();
            let board = newest_first.find(|(_, message)| turn_of(message).is_some());
            board.and_then(|(&id, message)| Some((id, controls(message).next()?.to_owned())))
        };
        if let Some(user) = stored.awaited().filter(|&user| is_there(user))
            && let Some((id, control)) = board
        {
            self.press(user, thread, id, &control);
        }
    }

    /// Everybody plays, a press every few seconds at each table, until the contest is as wanted.
    async fn play_until(&self, is_there: impl Fn(&Contest) -> bool) {
        for _ in 0..5000 {
            let contest = self.world.contest();
            if is_there(&contest) {
                return;
            }
            contest
                .matches
                .iter()
                .for_each(|table| self.attend(table, |_| true));
            pass(3.0).await;
        }
        panic!("it never came to that: {:?}", self.world.contest());
    }
}
