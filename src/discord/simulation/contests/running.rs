//! A contest as its organiser finds it: chat, a crowd, and the Manage panel.

use std::time::Duration;

use super::{HOME, ORGANISER};
use crate::contests::contest::{Action, Contest, Format};
use crate::discord::api::Interaction;
use crate::discord::commands::button;
use crate::discord::commands::intent::Intent;
use crate::discord::simulation::discord::controls;
use crate::discord::simulation::scenarios::scenario;
use crate::discord::simulation::{Bot, World, pass};
use crate::discord::view::{Message, Row, Tone};
use crate::id::{InteractionId, MessageId, UserId};
use crate::tables::table;
use crate::tables::table::ContestKind::{Night, Tournament};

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
        let intent = button::parse(id, picked);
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
        assert!(bot.world.contest().version < 20, "they share their commits");
        let discord = bot.world.discord();
        let answers = presses.iter().map(|press| &discord.interactions[press]);
        assert!(answers.clone().all(|it| it.responses == 1));
        let mut notes = answers.flat_map(|it| &it.notes);
        assert!(notes.all(|note| note.text.contains("You are in the queue")));
    });
}

#[test]
fn the_organiser_ends_a_stuck_table_by_command_or_from_the_panel_unless_they_have_a_stake() {
    for (has_stake, by_command) in [(false, false), (false, true), (true, false), (true, true)] {
        scenario(async |bot| {
            let thread = bot.first_table(Night, 2).await;
            let panel = bot.panel(ORGANISER, "manage").await;
            let game = bot.stored(thread).id.to_string();
            let question = bot.pick(ORGANISER, &panel, "halt", &[&game]).await;
            bot.press_on(3, &question, "halt").await;
            bot.type_in(3, thread, Intent::Act(None, table::Action::Stop));
            if has_stake {
                bot.press_in(ORGANISER, HOME, "enter");
            }
            pass(2.0).await;
            assert!(!bot.stored(thread).is_over());
            let answer = if by_command {
                let typed = bot.type_in(ORGANISER, thread, Intent::Act(None, table::Action::Stop));
                pass(1.0).await;
                bot.answer(typed).1
            } else {
                bot.press_on(ORGANISER, &question, "halt").await.text
            };
            assert_eq!(answer.contains("You have a stake"), has_stake);
            pass(5.0).await;
            assert_eq!(
                bot.last_text(thread).contains("who runs the contest"),
                !has_stake
            );
            assert_eq!(bot.world.contest().matches.is_empty(), !has_stake);
        });
    }
}

#[test]
fn each_round_has_one_line_even_across_a_restart() {
    let world = World::new(1);
    world.live(Duration::ZERO, async |bot| {
        bot.gather(Tournament, 5).await;
        pass(5.0).await;
    });
    world.live(Duration::from_mins(10), async |bot| {
        pass(5.0).await;
        bot.play_until(Contest::is_over).await;
    });
    let lines = world.posted("⚔️ **");
    let titles: Vec<_> = lines
        .iter()
        .map(|it| it.text.lines().next().unwrap())
        .collect();
    assert_eq!(titles, ["⚔️ **Round 1 of 2**", "⚔️ **Final**"]);
    assert!(lines[1].text.ends_with("3 players at one table"));
}

#[test]
fn whoever_is_still_waiting_is_told_once_that_no_table_is_coming() {
    let cases = [
        (Night, 1, None, "nobody came"),
        (
            Night,
            3,
            Some(Action::Close),
            "before your table could open",
        ),
        (Night, 3, Some(Action::Cancel), "was cancelled"),
        (Tournament, 1, Some(Action::Cancel), "was cancelled"),
    ];
    for (kind, people, ending, words) in cases {
        scenario(async |bot| {
            bot.gather(kind, people).await;
            if let Some(ending) = ending {
                bot.ask_contest(ORGANISER, ending);
            }
            pass(900.0).await;
            assert_eq!(bot.pings(HOME), [Vec::from_iter(1..=people)]);
            let told = bot.world.posted(words);
            assert!(told.iter().any(|it| !it.pings.is_empty()), "{words}");
        });
    }
}

#[test]
fn somebody_alone_plays_computers_in_a_thread_for_no_points_and_keeps_their_place() {
    scenario(async |bot| {
        bot.gather(Night, 1).await;
        pass(3.0).await;
        let (message, solo) = bot.world.button(HOME, "solo").unwrap();
        let press = Interaction {
            can_open_thread: true,
            ..bot.interaction(1, HOME, Some((message, &solo)))
        };
        bot.send(press, button::parse(&solo, &[]));
        pass(5.0).await;
        let own = bot.stored(bot.world.threads()[1].0);
        assert!(own.has_a_game_for(UserId(1)) && own.policy.sequel.contest().is_none());
        bot.press_in(2, HOME, "enter").unwrap();
        pass(25.0).await;
        assert!(
            bot.stored(bot.live_threads()[0].0)
                .has_a_game_for(UserId(1))
        );
        assert!(bot.world.button(HOME, "solo").is_none());
    });
}
