//! Game nights and tournaments, from the command to the champion.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Instant;

use ludo_bot::standin::{ChannelId, Effect, Endpoint, Fault, Message, Permissions, User, UserId};

use crate::support::{Database, Stage, Table, assert_says, board, on_both_databases};

/// A channel with a contest, and the games in it that have been dealt with.
struct Hall<'a> {
    channel: Table<'a>,
    moderator: UserId,
    people: Vec<UserId>,
    seen: BTreeSet<String>,
}

fn game_of(message: &Message) -> Option<String> {
    let mut ids = ["ready", "move", "die", "roll", "dice"]
        .into_iter()
        .flat_map(|verb| {
            message
                .components()
                .filter(move |it| board::verb(it) == verb)
        });
    Some(ids.next()?.custom_id.split(':').nth(2)?.to_owned())
}

impl<'a> Hall<'a> {
    async fn open(stage: &'a Stage, command: &str, people: usize) -> Self {
        let channel = stage.table();
        let moderator = stage.people[0];
        let rights = Permissions::ORDINARY | Permissions::MANAGE_MESSAGES;
        let granted = stage
            .discord
            .set_member_permissions(stage.guild, moderator, rights);
        granted.unwrap();
        channel
            .command(moderator, &format!("{command} turn_seconds:1800"))
            .await;
        let add = |number| {
            stage
                .discord
                .add_user(User::named(&format!("Guest {number:02}")))
        };
        let people: Vec<_> = (1..=people).map(add).collect();
        let message = channel
            .shows("the contest", |it| board::offers(it, "enter"))
            .await;
        for (number, &person) in (1..).zip(&people) {
            let answer = channel.press(person, &message, "enter").await;
            assert_eq!(answer.id, message.id, "a press updates the one message");
            assert_says(&answer.content, &[&format!("Guest {number:02}")]);
        }
        Self {
            channel,
            moderator,
            people,
            seen: BTreeSet::new(),
        }
    }

    fn message(&self) -> Arc<Message> {
        let mut messages = self.channel.messages().into_iter();
        messages.find(|it| it.private_to.is_none()).unwrap()
    }

    fn threads(&self) -> Vec<ChannelId> {
        self.channel.stage.discord.threads(self.channel.channel)
    }

    /// Waits for that many new games, and gives each one's table with the people whom it pinged.
    async fn next_tables(&mut self, count: usize) -> Vec<(Table<'a>, Vec<UserId>)> {
        let stage = self.channel.stage;
        let new_game = |thread| {
            let messages = stage.discord.messages(thread).into_iter();
            messages.filter(|it| it.pinged.len() > 1).find_map(|it| {
                let game = game_of(&it).filter(|game| !self.seen.contains(game))?;
                Some((thread, game, it.pinged.clone()))
            })
        };
        let all_open = |_: &_| {
            let games: Vec<_> = self.threads().into_iter().filter_map(new_game).collect();
            (games.len() >= count).then_some(games)
        };
        let games = stage.until("the tables to open", all_open).await;
        assert_eq!(games.len(), count);
        let seated: Vec<_> = games.iter().flat_map(|(.., people)| people).collect();
        assert_eq!(seated.iter().collect::<BTreeSet<_>>().len(), seated.len());
        self.seen
            .extend(games.iter().map(|(_, game, _)| game.clone()));
        let table = |(thread, _, people): (_, _, Vec<_>)| {
            let table = Table {
                people: std::array::from_fn(|seat| people[seat % people.len()]),
                ..stage.table_at(thread)
            };
            (table, people)
        };
        games.into_iter().map(table).collect()
    }

    async fn champion(&self) -> UserId {
        self.champions().await[0]
    }

    async fn champions(&self) -> Vec<UserId> {
        let announced = |_: &_| {
            let mut messages = self.channel.messages().into_iter();
            messages.find(|it| it.content.starts_with("### 🏆"))
        };
        let announcement = self.channel.stage.until("the champion", announced).await;
        assert_says(&announcement.content, &["🏆"]);
        assert_eq!(announcement.attachments[0].content_type, "image/png");
        assert_eq!(self.message().components().count(), 0);
        announcement.pinged.clone()
    }
}

async fn get_ready(table: &Table<'_>, people: &[UserId]) {
    let lobby = table
        .shows("the table", |it| board::offers(it, "ready"))
        .await;
    for &person in people {
        table.press(person, &lobby, "ready").await;
    }
}

/// Plays until two opponents have each made the five choices that points and titles need.
async fn contest(table: &Table<'_>) {
    until_five_choices(table, 2).await;
}

async fn until_five_choices(table: &Table<'_>, people: usize) {
    let mut choices = BTreeMap::<_, usize>::new();
    let mut turn = table.turn().await;
    while choices.values().filter(|&&made| made >= 5).count() < people {
        *choices.entry(turn.player).or_default() += 1;
        turn = table.play(&turn).await.expect("the game is over");
    }
}

/// Ends a contested game by everybody's vote, which ranks it by what is left to go.
async fn contest_and_stop(table: &Table<'_>, people: &[UserId]) -> Arc<Message> {
    contest(table).await;
    for &person in people {
        table.command(person, "/ludo stop").await;
    }
    let result = table.last_board().await;
    assert_eq!(
        result.content.matches("steps left").count(),
        people.len() + 1
    );
    result
}

on_both_databases!(a_night_of_nine_goes_on_across_kills);
async fn a_night_of_nine_goes_on_across_kills(database: Database) {
    let stage = Stage::new(database).await;
    let mut bot = stage.start(&[]).await;
    let mut hall = Hall::open(&stage, "/ludo night name:@everyone", 9).await;
    bot.kill().await;
    let lost = Fault::new(Effect::LoseResponse).on(Endpoint::CreateThread);
    stage.discord.inject(lost);
    bot = stage.start(&[]).await;
    let first = hall.next_tables(3).await;
    let [(played, _), others @ ..] = &first[..] else {
        panic!("no tables")
    };
    let mut results = vec![played.finish().await];
    played.verified_record().await;
    for (table, people) in others {
        results.push(contest_and_stop(table, people).await);
    }
    bot.kill().await;

    bot = stage.start(&[]).await;
    for ((table, people), result) in first.iter().zip(&results) {
        assert_eq!(people.len(), 3);
        assert_says(
            &result.content,
            &[
                &format!("/{}/{}", hall.channel.channel, hall.message().id),
                "+2 points",
                "+1 point",
                "no points",
            ],
        );
        for &person in people {
            assert_says(
                &table.press(person, result, "enter").await.content,
                &["in the queue"],
            );
        }
    }
    let second = hall.next_tables(3).await;
    assert_eq!(hall.threads().len(), 3, "free threads are used again");
    let panel = hall
        .channel
        .press(hall.moderator, &hall.message(), "manage")
        .await;
    let question = hall.channel.press(hall.moderator, &panel, "close").await;
    hall.channel.press(hall.moderator, &question, "close").await;
    bot.kill().await;

    let _bot = stage.start(&[]).await;
    for (table, people) in &second {
        let met =
            |(_, old): &(Table, Vec<UserId>)| people.iter().filter(|it| old.contains(it)).count();
        assert!(first.iter().map(met).all(|count| count == 1));
        contest_and_stop(table, people).await;
    }
    let champion = hall.champion().await;
    let standings = hall.message().content.clone();
    let points = standings.lines().filter_map(|line| {
        let (number, _) = line.split(" · ").nth(1)?.split_once(" point")?;
        number.parse::<u32>().ok()
    });
    let points: Vec<_> = points.collect();
    assert_eq!(points.iter().sum::<u32>(), 18, "{standings}");
    let name = stage.discord.display_name(champion).unwrap();
    assert_says(&standings, &[&format!("🥇 {name}"), "wins the tie"]);
    let stats = hall.channel.command(champion, "/ludo stats").await;
    assert_says(&stats.content, &["Game nights won: 1"]);
    let names = stage
        .discord
        .requests_from(0)
        .into_iter()
        .filter_map(|request| {
            let name = request.json["name"].as_str().map(str::to_owned);
            name.filter(|_| request.endpoint == Endpoint::CreateThread)
        });
    assert!(names.eq((1..=3).map(|number| format!("@everyone · {number}"))));
}

on_both_databases!(a_tournament_of_thirteen_goes_on_across_kills);
async fn a_tournament_of_thirteen_goes_on_across_kills(database: Database) {
    let stage = Stage::new(database).await;
    // The table whose thread is deleted has a board on its way.
    stage.expect_errors(&[10003, 10008, 10015]);
    let mut bot = stage.start(&[]).await;
    let mut hall = Hall::open(&stage, "/ludo tournament name:Cup", 13).await;
    let sign_up = hall.message();
    let early = hall.channel.press(hall.people[0], &sign_up, "draw").await;
    assert_says(&early.content, &["Only the organiser"]);
    let bracket = hall.channel.press(hall.moderator, &sign_up, "draw").await;
    assert_says(
        bracket.attachments[0].description.as_ref().unwrap(),
        &["Round 1 of 3", "Guest 13"],
    );

    let mut field = hall.people.clone();
    for count in [4, 2] {
        bot.kill().await;
        bot = stage.start(&[]).await;
        let tables = hall.next_tables(count).await;
        let mut seated: Vec<_> = tables
            .iter()
            .flat_map(|(_, people)| people.clone())
            .collect();
        seated.sort_unstable();
        field.sort_unstable();
        assert_eq!(seated, field);
        let links = |it: &Arc<Message>| it.content.matches("<#").count() == count;
        hall.channel.shows("a link to each table", links).await;
        field.clear();
        for (index, (table, people)) in tables.iter().enumerate() {
            if count == 4 && index == 0 {
                get_ready(table, &people[..2]).await;
                stage.discord.delete_channel(table.channel).unwrap();
                field.extend(&people[..2]);
            } else {
                get_ready(table, people).await;
                let result = contest_and_stop(table, people).await;
                let (_, through) = result.content.split_once("Going through").unwrap();
                let name = |person| stage.discord.display_name(person).unwrap();
                field.extend(people.iter().filter(|&&it| through.contains(&name(it))));
            }
        }
    }
    let last = hall.next_tables(1).await;
    let [(table, finalists)] = &last[..] else {
        panic!("no final")
    };
    assert!(finalists.len() == 4 && finalists.iter().all(|it| field.contains(it)));
    get_ready(table, finalists).await;
    let result = table.finish().await;
    bot.kill().await;

    let _bot = stage.start(&[]).await;
    let champion = hall.champion().await;
    let name = stage.discord.display_name(champion).unwrap();
    assert_says(&result.content, &[&format!("{name} wins")]);
    assert_eq!(hall.threads().len(), 3, "no thread was opened twice");
    let stats = hall.channel.command(champion, "/ludo stats").await;
    assert_says(&stats.content, &["Tournaments won: 1", "Rating"]);
}

#[tokio::test]
async fn leaving_at_once_gives_no_title_and_the_organiser_cannot_remove_a_rival() {
    let (stage, _bot) = Stage::with_bot().await;
    let mut hall = Hall::open(&stage, "/ludo tournament", 1).await;
    let (channel, organiser, rival) = (hall.channel, hall.moderator, hall.people[0]);
    channel.press(organiser, &hall.message(), "enter").await;
    let refusal = channel
        .command(organiser, "/ludo remove player:guest_01")
        .await;
    assert_says(&refusal.content, &["You have a stake"]);
    channel.press(organiser, &hall.message(), "draw").await;
    let (table, people) = hall.next_tables(1).await.remove(0);
    get_ready(&table, &people).await;
    let result = table.end_by_leaving(&[rival]).await;
    assert_says(&result.content, &["A walkover"]);
    let has_ended = |_: &_| Some(hall.message()).filter(|it| it.content.contains("walkover"));
    assert_says(
        &stage.until("the end", has_ended).await.content,
        &["no title"],
    );
    let stats = channel.command(organiser, "/ludo stats").await;
    assert_says(&stats.content, &["has not finished"]);
}

#[tokio::test]
async fn a_deleted_channel_cancels_its_final_even_if_its_thread_goes_first() {
    let (stage, _bot) = Stage::with_bot().await;
    stage.expect_errors(&[10003, 10008, 10015]);
    let mut hall = Hall::open(&stage, "/ludo tournament", 2).await;
    hall.channel
        .press(hall.moderator, &hall.message(), "draw")
        .await;
    let bracket = hall.message();
    let (table, people) = hall.next_tables(1).await.remove(0);
    get_ready(&table, &people).await;
    contest(&table).await;
    stage.discord.delete_channel(table.channel).unwrap();
    stage.discord.delete_channel(hall.channel.channel).unwrap();
    // Its message has gone, so the only way to see that it has ended is to ask from elsewhere.
    let elsewhere = stage.table();
    let mut moved = Message::clone(&bracket);
    moved.channel = elsewhere.channel;
    let answer = async || elsewhere.press(hall.moderator, &moved, "manage").await;
    while !answer().await.content.contains("That is over") {}
    for person in people {
        let stats = elsewhere.command(person, "/ludo stats").await;
        assert!(!stats.content.contains("Tournaments won"));
    }
}

#[tokio::test]
async fn a_contest_s_channel_answers_for_the_contest() {
    let (stage, _bot) = Stage::with_bot().await;
    let mut hall = Hall::open(&stage, "/ludo tournament", 2).await;
    let (channel, stranger) = (hall.channel, stage.people[3]);
    let rules = channel.command(stranger, "/ludo rules").await;
    assert_says(&rules.content, &["Sprint", "go through"]);
    let commitment = rules.content.rsplit(' ').next().unwrap();
    assert_eq!(commitment.len(), 64);
    assert!(!hall.message().content.contains(&commitment[..8]));
    channel.press(hall.moderator, &hall.message(), "draw").await;
    let (table, people) = hall.next_tables(1).await.remove(0);
    let drawn = hall.message().content.clone();
    assert!(drawn.ends_with(&commitment[..32]), "{drawn}");
    let thread = format!("<#{}>", table.channel);
    for (person, command, words) in [
        (people[0], "/roll", &*thread),
        (stranger, "/move piece:1", "you have no table"),
        (stranger, "/ludo review", "in its threads"),
    ] {
        assert_says(&channel.command(person, command).await.content, &[words]);
    }
}

#[tokio::test]
async fn a_round_of_64_opens_without_meeting_a_limit() {
    let (stage, _bot) = Stage::with_bot().await;
    let mut hall = Hall::open(&stage, "/ludo tournament", 64).await;
    let late = hall
        .channel
        .press(stage.people[1], &hall.message(), "enter")
        .await;
    assert_says(&late.content, &["full", "64"]);
    let before = stage.discord.requests_from(0).len();
    let drawn = Instant::now();
    hall.channel
        .press(hall.moderator, &hall.message(), "draw")
        .await;
    hall.next_tables(16).await;
    let requests = stage.discord.requests_from(before);
    println!("{} requests in {:.1?}", requests.len(), drawn.elapsed());
    assert!(requests.iter().all(|request| request.error.is_none()));
}

#[tokio::test]
async fn the_command_says_why_it_cannot_be_played_before_anybody_signs_up() {
    let (stage, _bot) = Stage::with_bot().await;
    stage.expect_errors(&[50013]);
    let table = stage.table();
    let [ann, bob, ..] = stage.people;
    for (lacking, words) in [
        (Permissions::CREATE_PUBLIC_THREADS, "Create Public Threads"),
        (
            Permissions::SEND_MESSAGES_IN_THREADS,
            "Send Messages in Threads",
        ),
        (Permissions::SEND_MESSAGES, "Send Messages"),
    ] {
        let rights = Permissions::ORDINARY.without(lacking);
        stage
            .discord
            .set_app_permissions(table.channel, rights)
            .unwrap();
        table.refuses(ann, "/ludo night", &[words]).await;
    }
    let table = stage.table();
    for (code, words) in [(160_006, "as many active threads"), (200_001, "AutoMod")] {
        let refusal = Fault::new(Effect::Error { status: 400, code });
        stage.discord.inject(refusal.on(Endpoint::CreateThread));
        table.refuses(ann, "/ludo tournament", &[words]).await;
    }
    let thread = stage.discord.add_thread(table.channel, "chat").unwrap();
    stage
        .table_at(thread)
        .refuses(ann, "/ludo night", &["text channel"])
        .await;

    let rights = Permissions::ORDINARY | Permissions::MANAGE_SERVER;
    stage
        .discord
        .set_member_permissions(stage.guild, ann, rights)
        .unwrap();
    table.command(ann, "/ludo settings contests:false").await;
    table
        .refuses(bob, "/ludo night", &["only moderators"])
        .await;
}

#[tokio::test]
async fn one_runs_at_a_time_and_people_can_be_removed_or_forgotten_and_it_can_be_cancelled() {
    let (stage, _bot) = Stage::with_bot().await;
    // Without Manage Threads its unused thread is archived instead.
    stage.expect_errors(&[50013]);
    let hall = Hall::open(&stage, "/ludo tournament", 3).await;
    let channel = hall.channel;
    let [first, second, third] = hall.people[..] else {
        panic!("not three")
    };
    let another = channel.command(first, "/ludo night").await;
    assert_says(
        &another.content,
        &["already", &hall.message().id.to_string()],
    );
    let remove = "/ludo remove player:guest_01";
    assert_says(
        &channel.command(third, remove).await.content,
        &["Only the organiser"],
    );
    assert_says(
        &channel.command(hall.moderator, remove).await.content,
        &["They are out"],
    );
    assert_says(
        &channel.command(first, "/ludo join").await.content,
        &["taken out"],
    );
    let question = channel.command(second, "/ludo forget").await;
    channel.press(second, &question, "forget").await;
    let has_one = |_: &_| Some(hall.message()).filter(|it| it.content.contains("**1** of 64"));
    let left = stage.until("one entrant", has_one).await;
    assert!(left.content.contains("Guest 03") && !left.content.contains("Guest 02"));

    let panel = channel.command(hall.moderator, "/ludo stop").await;
    let question = channel.press(hall.moderator, &panel, "cancel").await;
    channel.press(hall.moderator, &question, "cancel").await;
    let is_cancelled = |_: &_| hall.message().content.contains("cancelled").then_some(());
    stage.until("the cancellation", is_cancelled).await;
    assert_says(
        &channel.press(third, &left, "enter").await.content,
        &["over"],
    );
    assert_says(
        &channel.command(third, "/ludo night").await.content,
        &["is open"],
    );
}

#[tokio::test]
async fn a_tournament_of_pairs_under_house_rules_has_two_champions() {
    let stage = Stage::new(Database::Sqlite).await;
    let mut bot = stage.start(&[]).await;
    let mut hall = Hall::open(&stage, "/ludo tournament teams:true", 4).await;
    let (channel, organiser) = (&hall.channel, hall.moderator);
    let [asker, _, _, asked] = hall.people[..] else {
        panic!("not four")
    };
    let options = channel.press(organiser, &hall.message(), "options").await;
    channel.choose(organiser, &options, &["Master"]).await;
    let partners = channel.press(asker, &hall.message(), "partner").await;
    let invitation = channel.choose(asker, &partners, &["Guest 04"]).await;
    assert_eq!(invitation.pinged, [asked]);
    bot.kill().await;

    let _bot = stage.start(&[]).await;
    let agreed = channel.press(asked, &invitation, "pair").await;
    assert_says(&agreed.content, &["Guest 01 and Guest 04 are a pair"]);
    channel.press(organiser, &hall.message(), "draw").await;
    let (table, people) = hall.next_tables(1).await.remove(0);
    get_ready(&table, &people).await;
    // Two could be partners.
    until_five_choices(&table, 3).await;
    table.command(organiser, "/ludo stop").await;
    table.last_board().await;
    let export = table.command(organiser, "/ludo export").await;
    let record = String::from_utf8_lossy(&export.attachments[0].bytes);
    assert_says(&record, &["teams", "capture_to_enter"]);
    let champions = hall.champions().await;
    assert_eq!(champions.len(), 2);
    assert_eq!(champions.contains(&asker), champions.contains(&asked));
}
