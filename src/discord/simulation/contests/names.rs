//! What becomes of the text that somebody chose, once their contest is cancelled or they are removed.

use std::time::Duration;

use super::{HOME, NAME, ORGANISER};
use crate::contests::contest::Action;
use crate::discord::api::Interaction;
use crate::discord::commands::intent::Intent;
use crate::discord::simulation::scenarios::scenario;
use crate::discord::simulation::{Bot, World, pass};
use crate::id::UserId;
use crate::tables::table::{self, ContestKind};

impl World {
    /// How many channels show that text, of the contest's own and its threads.
    fn places_showing(&self, text: &str) -> usize {
        let channels = self.threads().into_iter().map(|it| it.0).chain([HOME]);
        channels.filter(|&it| self.shows(it, text)).count()
    }
}

impl Bot {
    async fn remove_from_the_contest(&self, user: u64) {
        let moderator = Interaction {
            moderator: true,
            ..self.interaction(99, HOME, None)
        };
        self.send(
            moderator,
            Intent::Act(None, table::Action::Remove(UserId(user))),
        );
        pass(10.0).await;
    }
}

#[test]
fn a_cancelled_contests_threads_lose_its_name_even_if_the_bot_is_killed_first() {
    let world = World::new(1);
    world.live(Duration::ZERO, async |bot| {
        bot.gather(ContestKind::Tournament, 8).await;
        pass(10.0).await;
        world.discord().fail_for(Duration::from_secs(60));
        bot.ask_contest(ORGANISER, Action::Cancel);
        pass(10.0).await;
        assert_eq!(world.places_showing(NAME), 3);
    });
    world.live(Duration::from_secs(5), async |_| pass(200.0).await);
    assert_eq!(world.places_showing(NAME), 0);
    for (number, thread) in (1..).zip(world.threads()) {
        let mut discord = world.discord();
        let thread = discord.channel(thread.0);
        assert_eq!(thread.thread_name, Some(format!("Ludo table · {number}")));
        assert!(thread.archived);
    }
}

#[test]
fn somebody_removed_is_gone_from_the_bracket_and_their_table_and_so_is_an_organisers_title() {
    scenario(async |bot| {
        bot.open_contest(ContestKind::Tournament, 30);
        pass(2.0).await;
        for user in [1, 2, 3, 4, 5, 6, 7, ORGANISER] {
            bot.ask_contest(user, Action::Enter);
            pass(1.0).await;
        }
        bot.ask_contest(ORGANISER, Action::Draw);
        pass(5.0).await;
        for table in bot.world.contest().matches.iter() {
            bot.attend(table, |_| true);
        }
        pass(5.0).await;
        assert_eq!(bot.world.places_showing("Player 7"), 2);
        // Withdrawing first does not keep a name on show.
        bot.ask_contest(7, Action::Leave { confirmed: true });
        pass(1.0).await;
        bot.remove_from_the_contest(7).await;
        assert_eq!(bot.world.places_showing("Player 7"), 0);
        assert_eq!(bot.world.places_showing(NAME), 3);

        bot.remove_from_the_contest(ORGANISER).await;
        assert_eq!(bot.world.places_showing(NAME), 0);
        bot.ask_contest(ORGANISER, Action::Cancel);
        pass(2.0).await;
        assert!(!bot.world.contest().is_over());
    });
}
