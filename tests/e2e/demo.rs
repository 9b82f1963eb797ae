//! `ludo-bot demo`, in a real browser.

use std::path::Path;
use std::time::Duration;

use ludo_bot::standin::User;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::browser::Browser;
use crate::support::{Bot, Database, Stage, assert_says, ludo_bot};

const PHONE: [u32; 2] = [390, 844];
const SMALL_PHONE: [u32; 2] = [360, 740];

/// The first button that plays a turn.
const TURN: &str = r#"$('button[value^="v1:roll:"]:enabled, button[value^="v1:move:"]:enabled')"#;
/// The page's presses carry the real time, so one that is meant has to come this long after the last.
const READING_TAKES: Duration = Duration::from_millis(500);
const LAST_MESSAGE: &str = "$$('article').at(-1)";

async fn start_demo(folder: &Path) -> (Bot, String) {
    let mut command = ludo_bot(folder);
    // An operator's own settings must not leak into the demo.
    command
        .arg("demo")
        .env("DATABASE_URL", "sqlite://real.db")
        .env("TMPDIR", folder);
    let mut demo = Bot::spawn(&mut command, folder.join("demo.log"));
    let url = demo.prints("http://127.0.0.1:").await;
    (demo, url)
}

/// A running demo, and a browser that shows its page.
struct Demo {
    page: Browser,
    process: Bot,
    _folder: TempDir,
}

impl Demo {
    async fn open(screen: [u32; 2]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (process, url) = start_demo(folder.path()).await;
        let mut page = Browser::open(folder.path(), &url, screen).await;
        page.until(&button("solo")).await;
        Self {
            page,
            process,
            _folder: folder,
        }
    }

    /// Sends a line, and waits for the message that it leads to.
    async fn send(&mut self, text: &str) {
        let last = self
            .page
            .until(&format!("{LAST_MESSAGE}?.id ?? 'none'"))
            .await;
        self.page.click("$('#text')").await;
        self.page.enter(text).await;
        self.page
            .until(&format!("({LAST_MESSAGE}?.id ?? 'none') !== {last}"))
            .await;
    }

    async fn act_as(&mut self, person: usize) {
        let button = format!("$$('#people button')[{person}]");
        self.page.click(&button).await;
        self.page
            .until(&format!("{button}.ariaPressed === 'true'"))
            .await;
    }

    /// Presses one of the bot's buttons, too late to be a second tap.
    async fn press(&mut self, button: &str) {
        tokio::time::sleep(READING_TAKES).await;
        self.page.click(button).await;
    }

    async fn play_turn(&mut self) {
        let pressed = self.page.until(&format!("{TURN}?.value")).await;
        self.press(TURN).await;
        self.page
            .until(&format!("!$('button[value={pressed}]:enabled')"))
            .await;
    }

    /// Checks that every control is 44 pixels each way. Links within text are exempt.
    async fn assert_touchable(&mut self) {
        let too_small = "$$('button, summary, label, li, #text, .button, .file')
            .filter((it) => it.checkVisibility() && Math.min(it.offsetWidth, it.offsetHeight) < 44)
            .map((it) => it.outerHTML)";
        assert_eq!(self.page.until(too_small).await, json!([]));
    }

    async fn close(self) {
        assert!(self.page.errors.is_empty(), "{:#?}", self.page.errors);
        self.page.close().await;
    }
}

fn button(verb: &str) -> String {
    format!("$$('button[value^=\"v1:{verb}:\"]').at(-1)")
}

fn shows(text: &str) -> String {
    format!("$('#messages').textContent.includes({text:?})")
}

/// Whether the whole of an element is between the header and the footer.
fn in_view(element: &str) -> String {
    format!(
        "((box, frame) => box && box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1)
            ({element}?.getBoundingClientRect(), $('main').getBoundingClientRect())"
    )
}

#[cfg(unix)]
#[tokio::test]
async fn the_demo_needs_no_token_and_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let (mut demo, url) = start_demo(folder.path()).await;
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let view = client
        .get(format!("{url}/page/view"))
        .send()
        .await
        .unwrap()
        .text()
        .await
        .unwrap();
    assert!(view.contains(r#""name":"roll""#), "{view}");

    demo.signal("INT").await;
    assert!(demo.exit().await.success(), "{}", demo.log());
    let left: Vec<_> = folder
        .path()
        .read_dir()
        .unwrap()
        .map(|it| it.unwrap().file_name())
        .collect();
    assert_eq!(left, ["demo.log"]);
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_game_against_the_computer_is_played_in_a_browser_on_a_phone() {
    let mut demo = Demo::open(SMALL_PHONE).await;
    demo.send("<img src=x> **bold** \\*plain\\*").await;
    demo.page.until(&shows("<img src=x> bold *plain*")).await;
    demo.page.enter("/LUDO Sta").await;
    assert_eq!(demo.page.until("$('#text').value").await, "/ludo start ");
    demo.assert_touchable().await;
    demo.page
        .enter("computers:1 turn_seconds:1800 colour:red")
        .await;

    demo.page.click("$('article summary')").await;
    demo.assert_touchable().await;
    demo.page.click("$('input[value=quick]')").await;
    demo.page.until(&shows("Ludo · Quick")).await;
    demo.press(&button("begin")).await;
    for _ in 0..5 {
        demo.play_turn().await;
    }
    // The first is the welcome's.
    let pictures = "$$('#messages img').slice(1)";
    demo.page
        .until(&format!(
            "{pictures}.length === 1 && {pictures}[0].naturalWidth >= 900"
        ))
        .await;
    let widths = demo.page.until("[innerWidth, $('main').scrollWidth]").await;
    assert_eq!(
        widths,
        json!([SMALL_PHONE[0], SMALL_PHONE[0]]),
        "the page is wider than the phone"
    );

    demo.act_as(1).await;
    demo.page.click(TURN).await;
    demo.page.until(&shows("Only you can see this")).await;
    demo.assert_touchable().await;
    demo.act_as(0).await;
    demo.page
        .until(&format!("!{}", shows("Only you can see this")))
        .await;
    demo.close().await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_boards_prompt_picture_and_buttons_are_in_view_together() {
    let mut demo = Demo::open(PHONE).await;
    demo.send("/ludo start computers:3 turn_seconds:1800").await;
    let board = format!("{TURN}?.closest('article')");
    for _ in 0..5 {
        for part in [".text p:last-child", "img", ".row:last-child"] {
            demo.page
                .until(&in_view(&format!("{board}?.querySelector('{part}')")))
                .await;
        }
        demo.play_turn().await;
    }
    demo.close().await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_double_tap_acts_once_and_shows_no_error_whichever_button_it_names() {
    let mut demo = Demo::open(PHONE).await;
    // Taps the button, then the same one when it has gone, then the one that took its place.
    let add = button("computer");
    let taps = format!(
        "await (async () => {{
            const until = async (holds) => {{ while (!holds()) await new Promise((go) => setTimeout(go)); }};
            const notices = [];
            const tap = async (button) => {{
                button.click();
                await until(() => !button.ariaBusy);
                notices.push($('#notice').textContent);
            }};
            const [old, started] = [{add}, performance.now()];
            await tap(old);
            await until(() => !old.isConnected);
            await tap(old);
            const successor = {add};
            await tap(successor);
            const took = performance.now() - started;
            const view = await (await fetch('/page/view')).text();
            return {{ took, notices, isUnchanged: view.includes(successor.value) }};
        }})()"
    );
    // A busy machine can take so long that the last tap is no second one.
    for _ in 0..20 {
        demo.send("/ludo start").await;
        tokio::time::sleep(READING_TAKES).await;
        let tapped = demo.page.until(&taps).await;
        assert_eq!(tapped["notices"], json!(["", "", ""]));
        demo.page.enter("/ludo stop").await;
        demo.page.until(&format!("!{add}")).await;
        if tapped["took"].as_f64().unwrap() < 490.0 {
            assert_eq!(tapped["isUnchanged"], true, "two computers were added");
            return demo.close().await;
        }
    }
    panic!("no two taps came within half a second");
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn the_strips_of_channels_and_people_scroll_and_show_what_is_chosen() {
    let stage = Stage::new(Database::Sqlite).await;
    let [.., channel] = [(); 12].map(|()| stage.table().channel);
    let [.., user] = [(); 12].map(|()| stage.discord.add_user(User::named("Somebody")));
    let folder = tempfile::tempdir().unwrap();
    let url = format!("{}/?user={user}&channel={channel}", stage.discord.url());
    let mut page = Browser::open(folder.path(), &url, PHONE).await;
    for strip in ["$('#channels')", "$('#people')"] {
        let chosen =
            format!("{strip}?.querySelector('[aria-pressed=true]')?.getBoundingClientRect()");
        let right = page.until(&format!("{chosen}?.right")).await;
        assert!(right.as_f64().unwrap() <= PHONE[0].into(), "{strip}");

        let rewind = format!("[{strip}.scrollLeft = 0]");
        let has_moved = format!("{strip}.scrollLeft > 50");
        page.until(&rewind).await;
        page.turn_wheel(strip).await;
        page.until(&has_moved).await;
        page.until(&rewind).await;
        page.swipe_left(strip).await;
        page.until(&has_moved).await;
    }
    page.close().await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_move_is_typed_without_its_options_name_in_any_letter_case() {
    let mut demo = Demo::open(PHONE).await;
    for text in ["/move 2", "/MOVE 2", "/Move 2 ", "/mOvE PIECE:2"] {
        demo.send(text).await;
        let byline = format!("{LAST_MESSAGE}.querySelector('.byline').textContent");
        let byline = demo.page.until(&byline).await;
        assert!(byline.as_str().unwrap().ends_with("used /move"), "{byline}");
    }
    demo.close().await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn an_answer_comes_into_view_and_stays_dismissed() {
    let mut demo = Demo::open(PHONE).await;
    demo.send("/ludo start computers:3 turn_seconds:1800").await;
    demo.page.until(TURN).await;
    demo.send(&"chat ".repeat(300)).await;
    demo.act_as(1).await;
    assert_eq!(
        demo.page.until(&format!("[{}]", in_view(TURN))).await,
        json!([false])
    );

    demo.page.click(TURN).await;
    demo.page.until(&in_view("$('.private')")).await;
    demo.page.click("$('.dismiss')").await;
    demo.page.until("!$('.private')").await;
    demo.page.reload().await;
    demo.page.until(TURN).await;
    assert_eq!(demo.page.until("[$$('.private').length]").await, json!([0]));
    demo.close().await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_reload_keeps_the_person_and_the_channel() {
    let mut demo = Demo::open(PHONE).await;
    demo.send("/ludo start turn_seconds:1800").await;
    demo.act_as(2).await;
    demo.send("/ludo start").await;
    demo.page.click("$('.private .row button')").await;
    demo.page.until("$$('#channels button').length === 3").await;
    demo.page.click("$$('#channels button')[1]").await;
    demo.page
        .until("$$('#channels button')[1].ariaPressed === 'true'")
        .await;

    demo.page.reload().await;
    let chosen = "$('#people button') && ['#channels', '#people']
        .map((bar) => [...$(bar).children].findIndex((it) => it.ariaPressed === 'true'))";
    assert_eq!(demo.page.until(chosen).await, json!([1, 2]));
    demo.close().await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn the_notice_about_a_stopped_demo_says_that_its_games_are_gone() {
    let mut demo = Demo::open(PHONE).await;
    demo.process.kill().await;
    let notice = demo.page.until("$('#notice').textContent").await;
    assert_says(
        notice.as_str().unwrap(),
        &["games are gone", "open the address that it prints"],
    );
    demo.close().await;
}

/// Puts a message of the bot's on the page, drawn by the page's own code.
async fn draw(page: &mut Browser, content: &str, components: Value) {
    let message = json!({
        "id": "sample",
        "author": {"id": "1", "global_name": "Ludo", "bot": true},
        "content": content,
        "timestamp": "2026-01-01T00:00:00Z",
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
        "embeds": [],
        "components": [{"components": components}],
    });
    let view = json!({
        "users": [{"id": "2", "global_name": "Ben"}],
        "channels": [{"id": "3", "name": "ludo"}],
    });
    let article = format!("(await import('/message.js')).drawMessage({message}, {view}, {{}})");
    page.until(&format!("[$('#welcome').after({article})]"))
        .await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn headings_small_text_times_and_disabled_buttons_look_as_in_discord() {
    let mut demo = Demo::open(PHONE).await;
    let text = "## a\n### b\nc **d**\n-# e\n<t:1782907200:D>\n<t:1:R>";
    let buttons = json!([{"label": "6", "disabled": true}, {"label": "Go"}]);
    draw(&mut demo.page, text, buttons).await;
    let looks = "$$('#sample .text :is(p, strong)').slice(0, 5).map((it) =>
        [it.textContent, getComputedStyle(it).fontSize, getComputedStyle(it).fontWeight])";
    let expected = json!([
        ["a", "20px", "700"],
        ["b", "16px", "700"],
        ["c d", "15px", "400"],
        ["d", "15px", "700"],
        ["e", "13px", "400"],
    ]);
    assert_eq!(demo.page.until(looks).await, expected);

    let times = demo
        .page
        .until("$$('#sample time').map((it) => it.textContent)")
        .await;
    assert_says(times[0].as_str().unwrap(), &["July", "2026"]);
    assert_says(times[1].as_str().unwrap(), &["years ago"]);
    let buttons = "$$('#sample button').map((it) => [it.disabled, getComputedStyle(it).opacity])";
    assert_eq!(
        demo.page.until(buttons).await,
        json!([[true, "0.5"], [false, "1"]])
    );
    demo.close().await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_line_takes_its_direction_from_its_first_strong_character() {
    let mut demo = Demo::open(PHONE).await;
    let lines = [
        ("باری Ben", "right"),
        ("Ben باری", "left"),
        ("<@2> باری", "left"),
        ("🍀 3 باری", "right"),
        ("\u{200f}Ben باری", "right"),
        ("\u{200e}باری Ben", "left"),
        ("\u{2068}Ben\u{2069} باری", "right"),
        ("\u{2068}**باری**\u{2069} Ben", "left"),
        ("\u{2067}باری\u{2069}", "left"),
        ("-# \u{200f}**Ben** باری", "right"),
    ];
    draw(
        &mut demo.page,
        &lines.map(|(line, _)| line).join("\n"),
        json!([]),
    )
    .await;
    let sides = "$$('#sample .text p').map((line) => {
        const text = new Range();
        text.selectNodeContents(line);
        const gap = text.getBoundingClientRect().left - line.getBoundingClientRect().left;
        return gap < 1 ? 'left' : 'right';
    })";
    assert_eq!(
        demo.page.until(sides).await,
        json!(lines.map(|(_, side)| side))
    );
    demo.close().await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_link_a_mention_or_a_countdown_is_whole_in_a_right_to_left_line_only_if_isolated() {
    let mut demo = Demo::open(PHONE).await;
    let lines = ["<#3>", "<@2>", "<t:1:R>"]
        .map(|part| format!("باری {part} ہے\nباری \u{2068}{part}\u{2069} ہے"));
    draw(&mut demo.page, &lines.join("\n"), json!([])).await;
    // Each begins with a sign or a number, which the line's direction would carry to its right.
    let begins_at_its_left =
        "$$('#sample .text :is(.mention, time)').map(({ firstChild: text }) => {
        const left = (at) => {
            const letter = new Range();
            letter.setStart(text, at);
            letter.setEnd(text, at + 1);
            return letter.getBoundingClientRect().left;
        };
        return left(0) < left(text.length - 1);
    })";
    assert_eq!(
        demo.page.until(begins_at_its_left).await,
        json!([false, true].repeat(3))
    );
    demo.close().await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_deleted_message_leaves_the_page() {
    let stage = Stage::new(Database::Sqlite).await;
    let channel = stage.table().channel;
    for text in ["one", "two"] {
        stage.discord.say(stage.people[0], channel, text).unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    let url = format!("{}/?channel={channel}", stage.discord.url());
    let mut page = Browser::open(folder.path(), &url, PHONE).await;
    page.until("$$('article').length === 2").await;
    let first = &stage.discord.messages(channel)[0];
    stage.discord.delete_message(first).unwrap();
    page.until(&format!("!{} && {}", shows("one"), shows("two")))
        .await;
    page.close().await;
}
