//! Nobody gains power through a schedule, and the champion's role goes where it should.

use super::*;
use crate::discord::commands::intent::Query;
use crate::discord::simulation::discord::{Fault, NO_CHANNEL, Server};
use crate::id::UserId;

const CUP: &str = "kind:tournament day:friday time:20:30 zone:Asia/Karachi champion_role:11";

fn only(permission: Permission) -> Permissions {
    Permissions::from_iter([permission])
}

impl World {
    fn wearers(&self) -> Vec<u64> {
        self.discord().server.wearers(CHAMPION)
    }

    /// Plays that week's tournament between those two, and kills the bot `after` its title.
    fn play_week(&self, week: u32, people: [u64; 2], after: f64) -> u64 {
        self.live_at(friday(week), -1800, async |bot| {
            pass(3.0).await;
            for user in people {
                bot.press_in(user, HOME, "enter").unwrap();
            }
            pass(1.0).await;
        });
        self.live_at(friday(week), 0, async |bot| {
            let is_over = async {
                while !self.contest().is_over() {
                    pass(0.02).await;
                }
            };
            tokio::select! {
                biased;
                () = is_over => pass(after).await,
                () = bot.play_until(|_| false) => {}
            }
        });
        self.live(Duration::from_mins(1), async |_| pass(100.0).await);
        self.contest().champions()[0].id.0
    }
}

#[test]
fn whatever_is_in_the_way_is_named_when_the_schedule_is_set() {
    type Setup = fn(&mut Server, &mut Interaction);
    let cases: [(&str, Setup, &str); 18] = [
        ("", |_, manager| manager.manager = false, "Manage Server"),
        (
            "",
            |_, manager| manager.can_open_thread = false,
            "ordinary text channel",
        ),
        (
            "",
            |_, it| it.app_permissions = only(Permission::ViewChannel),
            "**Create Public Threads**",
        ),
        ("time:8:30", |_, _| {}, "`8:30 PM` or `8:30 AM`"),
        ("time:<@&10>", |_, _| {}, r"\<\@&10\>"),
        ("zone:Asia/Karchi", |_, _| {}, "nearest: `Asia/Karachi`"),
        ("minutes:30", |_, _| {}, "only for a night"),
        ("ping:1", |_, _| {}, "do not ping everybody"),
        ("ping:11", |_, _| {}, "cannot ping <@&11> yourself"),
        (
            "ping:11",
            |_, it| {
                it.permissions = only(Permission::MentionEveryone);
                it.app_permissions = it.app_permissions.without(it.permissions);
            },
            "I cannot ping",
        ),
        ("champion_role:1", |_, _| {}, "cannot be given"),
        ("champion_role:50", |_, _| {}, "cannot be given"),
        (
            "",
            |server, _| {
                _ = server
                    .roles
                    .insert(CHAMPION, only(Permission::TimeoutMembers))
            },
            "**Timeout Members**",
        ),
        (
            "",
            |server, _| {
                _ = server
                    .exceptions
                    .insert(CHAMPION, only(Permission::ManageMessages))
            },
            "**Manage Messages**",
        ),
        // In a channel, that bit is only Manage Permissions.
        (
            "",
            |_, it| (it.roles, it.permissions) = (vec![], only(Permission::ManageRoles)),
            "yourself: that needs **Manage Roles**",
        ),
        (
            "champion_role:30",
            |server, _| _ = server.roles.insert(RoleId(30), Permissions(0)),
            "not below your highest",
        ),
        (
            "",
            |server, _| _ = server.roles.insert(Server::BOTS_ROLE, Permissions(0)),
            "my own role needs",
        ),
        (
            "champion_role:60",
            |server, manager| {
                server
                    .roles
                    .extend([60, 70].map(|id| (RoleId(id), Permissions(0))));
                manager.roles.push(RoleId(70));
            },
            "my own role must be above",
        ),
    ];
    for (options, setup, words) in cases {
        let world = World::for_schedules(1);
        world.live(Duration::ZERO, async |bot| {
            let mut manager = bot.manager(HOME);
            setup(&mut world.discord().server, &mut manager);
            let answer = bot
                .answer_to(bot.send(manager, typed(&format!("{options} {CUP}"))))
                .await;
            assert!(answer.text.contains(words), "{words}: {}", answer.text);
        });
        assert!(!world.has_a_schedule(), "{words}");
    }
}

#[test]
fn a_manager_cannot_change_a_schedule_whose_role_is_not_theirs_to_give() {
    let world = World::for_schedules(1);
    world.with_schedule(HOME, CUP);
    world.live(Duration::ZERO, async |bot| {
        let junior = Interaction {
            roles: Vec::new(),
            ..bot.manager(HOME)
        };
        let answer = bot.answer_to(bot.send(junior, typed("day:monday"))).await;
        assert!(answer.text.contains("not set"), "{}", answer.text);
    });
}

#[test]
fn the_role_passes_on_across_kills_and_is_taken_only_from_those_who_were_given_it() {
    let world = World::for_schedules(1);
    world.with_schedule(HOME, CUP);
    let first = world.play_week(0, [1, 2], 0.0);
    assert_eq!(world.wearers(), [first]);

    // The request is carried out, and the bot is killed before it knows.
    world.discord().channel(NO_CHANNEL.0).edit_fault = Some(Fault::LostAnswer);
    let second = world.play_week(1, [3, 4], 2.0);
    world.discord().channel(NO_CHANNEL.0).edit_fault = None;
    world.live(Duration::from_mins(10), async |_| pass(5.0).await);
    assert_eq!(world.wearers(), [second]);

    // A week with no title changes nothing.
    world.live_at(friday(2), -1800, async |bot| {
        pass(3.0).await;
        bot.press_in(1, HOME, "enter").unwrap();
        pass(1.0).await;
    });
    world.live_at(friday(2), 0, async |_| pass(5.0).await);
    assert_eq!(world.wearers(), [second]);

    world
        .discord()
        .server
        .worn
        .extend([5, 6].map(|user| (UserId(user), CHAMPION)));
    world.play_week(3, [5, 6], 5.0);
    assert_eq!(world.wearers(), [5, 6]);
    let last = world.play_week(4, [7, 8], 0.3);
    assert_eq!(world.wearers(), [5, 6, last]);

    world.live(Duration::ZERO, async |bot| {
        bot.type_in(last, HOME, Intent::Ask(Query::Forget { confirmed: true }));
        pass(3.0).await;
    });
    assert_eq!(world.wearers(), [5, 6]);
    assert!(
        world
            .database
            .query::<()>("SELECT 1 FROM champion_roles")
            .is_empty()
    );
}

#[test]
fn a_role_that_has_since_gained_a_power_is_not_given_and_the_channel_hears_why() {
    let world = World::for_schedules(1);
    world.with_schedule(HOME, CUP);
    world
        .discord()
        .server
        .roles
        .insert(CHAMPION, only(Permission::BanMembers));
    world.play_week(0, [1, 2], 5.0);
    assert_eq!(
        (world.wearers(), world.saying("**Ban Members**")),
        (vec![], 1)
    );
}
