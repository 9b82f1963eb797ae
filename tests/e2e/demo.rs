//! `ludo-bot demo`, in a real browser.

use std::path::Path;

use crate::support::browser::{self, Browser};
use crate::support::{Bot, ludo_bot, skipped};

const PHONE: [u32; 2] = [360, 740];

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
async fn a_game_against_the_computer_is_played_in_a_browser_on_a_phone() {
    let Some(program) = browser::find() else {
        return skipped(
            "the demo page",
            "no Chromium on the PATH, and CHROMIUM is not set",
        );
    };
    let folder = tempfile::tempdir().unwrap();
    let (_demo, url) = start_demo(folder.path()).await;
    let mut page = Browser::open(&program, folder.path(), &url, PHONE).await;
    let button = |verb| format!("$$('button[value^=\"v1:{verb}:\"]').at(-1)");
    let shows = |text| format!("$('#messages').textContent.includes({text:?})");

    page.until("$('#people button')").await;
    page.click("$('#text')").await;
    page.enter("<img src=x> **bold** \\*plain\\*").await;
    page.until(&shows("<img src=x> bold *plain*")).await;
    page.enter("/ludo sta").await;
    assert_eq!(page.until("$('#text').value").await, "/ludo start ");
    page.enter("computers:1 turn_seconds:1800 colour:red").await;

    page.click("$('summary')").await;
    page.click("$('input[value=quick]')").await;
    page.until(&shows("Rules: Quick")).await;
    page.click(&button("begin")).await;
    let turn = "$('button[value^=\"v1:roll:\"], button[value^=\"v1:move:\"]')";
    for _ in 0..5 {
        let pressed = page.until(&format!("{turn}?.value")).await;
        page.click(turn).await;
        page.until(&format!("!$('button[value={pressed}]')")).await;
    }
    page.until("$$('#messages img').length === 1 && $('#messages img').naturalWidth >= 900")
        .await;
    let widths = page.until("[innerWidth, $('main').scrollWidth]").await;
    assert_eq!(
        widths,
        serde_json::json!([PHONE[0], PHONE[0]]),
        "the page is wider than the phone"
    );

    page.click("$$('#people button')[1]").await;
    page.until("$$('#people button')[1].ariaPressed === 'true'")
        .await;
    page.click(turn).await;
    page.until(&shows("Only you can see this")).await;
    page.click("$('#people button')").await;
    page.until(&format!("!{}", shows("Only you can see this")))
        .await;

    assert!(page.errors.is_empty(), "{:#?}", page.errors);
    page.close().await;
}
