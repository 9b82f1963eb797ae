//! A contest as its organiser finds it: chat, a crowd, and the Manage panel.

use super::{HOME, ORGANISER};
use crate::contests::contest::{Action, Format};
use crate::discord::commands::intent::Intent;
use crate::discord::simulation::discord::controls;
use crate::discord::simulation::scenarios::scenario;
use crate::discord::simulation::{Bot, pass};
use crate::discord::view::{Message, Row, Tone};
use crate::id::{InteractionId, MessageId};
use crate::tables::table;
use crate::tables::table::ContestKind::Night;

impl Bot {
    fn bury(&self) {
        (0..5).for_each(|_| self.world.discord().chat(HOME));
    }

    /// The one message with buttons that the channel has.
    fn only_message(&self) -> MessageId {
        let mut discord = self.world.discord();
        let messages = discord.channel(HOME).messages.iter();
        let live: Vec<_> = messages.filter(|(_, it)| !it.rows.is_empty()).collect();
        assert_eq!(live.len(), 1);
        *live[0].0
    }

    pub(super) async fn private_answer(&self, to: InteractionId) -> Message {
        pass(1.0).await;
        let notes = &self.world.discord().interactions[&to].notes;
        notes.last().expect("no private answer").clone()
    }

    /// Presses the button with that verb on a private message, and gives the answer.
    pub(super) async fn press_on(&self, user: u64, panel: &Message, verb: &str) -> Message {
        let control = controls(panel).find(|it| it.split(':').nth(1) == Some(verb));
        self.use_privately(user, control.expect(verb), &[]).await
    }

    pub(super) async fn use_privately(&self, user: u64, id: &str, picked: &[String]) -> Message {
        let control = format!("{id} {}", picked.join(" "));
        let mut interaction = self.interaction(user, HOME, Some((MessageId(1), &control)));
        interaction
            .click
            .iter_mut()
            .for_each(|it| it.is_private = true);
        let intent = crate::discord::commands::button::parse(id, picked);
        self.private_answer(self.send(interaction, intent)).await
    }
}

#[test]
fn a_buried_message_comes_down_at_a_press_a_change_or_a_command_but_not_all_the_time() {
    scenario(async |bot| {
        bot.gather(Night, 0).await;
        let board = || Intent::Act(None, table::Action::Show);
        let ways: [&dyn Fn() -> InteractionId; 3] = [
            &|| bot.press_in(1, HOME, "enter").unwrap(),
            &|| bot.ask_contest(1, Action::Enter),
            &|| bot.type_in(1, HOME, board()),
        ];
        for way in ways {
            for comes_down in [true, false] {
                let before = bot.only_message();
                bot.bury();
                way();
                pass(5.0).await;
                assert_eq!(bot.only_message() != before, comes_down);
                bot.ask_contest(1, Action::Leave { confirmed: true });
                pass(5.0).await;
            }
            pass(60.0).await;
        }
    });
}

#[test]
fn a_result_links_to_the_contests_message_wherever_that_moves() {
    scenario(async |bot| {
        let thread = bot.first_table(Night, 2).await;
        let first = bot.only_message();
        bot.bury();
        bot.type_in(2, thread, Intent::Act(None, table::Action::Leave));
        pass(10.0).await;
        let link = format!(
            "https://discord.com/channels/1/{HOME}/{}",
            bot.only_message()
        );
        assert!(bot.only_message() != first && bot.last_text(thread).ends_with(&link));
    });
}

#[test]
fn manage_opens_every_time_and_what_cannot_be_undone_asks_first() {
    for verb in ["cancel", "close"] {
        scenario(async |bot| {
            bot.gather(Night, 1).await;
            let mut question = Message::default();
            for _ in 0..3 {
                let manage = bot.press_in(ORGANISER, HOME, "manage").unwrap();
                let panel = bot.private_answer(manage).await;
                question = bot.press_on(ORGANISER, &panel, verb).await;
            }
            let [Row::Buttons(buttons)] = &question.rows[..] else {
                panic!("{question:?}")
            };
            assert!(buttons[0].tone == Tone::Danger && !bot.world.contest().is_over());
            bot.press_on(1, &question, verb).await;
            assert!(!bot.world.contest().is_over(), "only for the organiser");
            bot.press_on(ORGANISER, &question, verb).await;
            assert!(bot.world.contest().is_over());
        });
    }
}

#[test]
fn two_hundred_who_press_play_at_once_are_all_queued_and_told_so() {
    scenario(async |bot| {
        bot.gather(Night, 0).await;
        let presses = (1..=200).map(|user| bot.press_in(user, HOME, "enter").unwrap());
        let presses: Vec<_> = presses.collect();
        pass(3.0).await;
        let Format::Night(night) = bot.world.contest().format else {
            panic!("not a night")
        };
        assert_eq!(night.queue.waiting.len(), 200);
        let discord = bot.world.discord();
        let answers = presses.iter().map(|press| &discord.interactions[press]);
        assert!(answers.clone().all(|it| it.responses == 1));
        let mut notes = answers.flat_map(|it| &it.notes);
        assert!(notes.all(|note| note.text.contains("You are in the queue")));
    });
}
