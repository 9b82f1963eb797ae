//! Headless Chromium, driven through its DevTools protocol with real key presses and clicks.

use std::path::{Path, PathBuf};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::process::Command;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use super::{Bot, eventually};

const NAMES: [&str; 3] = ["chromium", "chromium-browser", "google-chrome"];
const FLAGS: [&str; 9] = [
    "--headless",
    "--remote-debugging-port=0",
    "--lang=en-US",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
];

/// The browser that `CHROMIUM` names, or else the first on the `PATH`.
fn find() -> Option<PathBuf> {
    std::env::var_os("CHROMIUM").map(PathBuf::from).or_else(|| {
        let path = std::env::var_os("PATH")?;
        let candidates =
            std::env::split_paths(&path).flat_map(|dir| NAMES.map(|name| dir.join(name)));
        candidates.into_iter().find(|candidate| candidate.is_file())
    })
}

pub struct Browser {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    session: Option<Value>,
    calls: u64,
    /// How often the page has loaded since the last reload was asked for.
    loads: u32,
    /// Uncaught exceptions, and whatever the page's security policy blocked.
    pub errors: Vec<Value>,
    process: Bot,
}

impl Browser {
    /// Opens `url` on a screen of this size, with the browser's own files in `folder`.
    pub async fn open(folder: &Path, url: &str, [width, height]: [u32; 2]) -> Self {
        let mut command =
            Command::new(find().expect("no Chromium on the PATH, and CHROMIUM is not set"));
        command.args(FLAGS).arg(format!(
            "--user-data-dir={}",
            folder.join("profile").display()
        ));
        if is_root(folder) {
            // Chromium refuses to start as root with its sandbox on.
            command.arg("--no-sandbox");
        }
        let mut process = Bot::spawn(command.kill_on_drop(true), folder.join("browser.log"));
        let (socket, _) = tokio_tungstenite::connect_async(process.prints("ws://").await)
            .await
            .unwrap();
        let mut browser = Self {
            socket,
            session: None,
            calls: 0,
            loads: 0,
            errors: Vec::new(),
            process,
        };

        let tab = browser
            .call("Target.createTarget", json!({"url": "about:blank"}))
            .await;
        let attach = json!({"targetId": tab["targetId"], "flatten": true});
        browser.session =
            Some(browser.call("Target.attachToTarget", attach).await["sessionId"].take());
        let screen =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": true});
        browser
            .call("Emulation.setDeviceMetricsOverride", screen)
            .await;
        browser.call("Runtime.enable", json!({})).await;
        browser.call("Log.enable", json!({})).await;
        browser.call("Page.navigate", json!({"url": url})).await;
        browser
    }

    async fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut call = json!({"id": self.calls, "method": method, "params": params});
        if let Some(session) = &self.session {
            call["sessionId"] = session.clone();
        }
        self.socket
            .send(Message::text(call.to_string()))
            .await
            .unwrap();
        loop {
            let mut received = self.receive(&call.to_string()).await;
            if received["id"] == self.calls {
                assert!(received["error"].is_null(), "{call} failed: {received}");
                return received["result"].take();
            }
        }
    }

    /// The browser's next answer or event. `what` names the wait if it fails.
    async fn receive(&mut self, what: &str) -> Value {
        let frame = eventually(what, self.socket.next()).await.unwrap().unwrap();
        let received: Value = serde_json::from_slice(&frame.into_data()).unwrap();
        let is_blocked = received["params"]["entry"]["source"] == "security";
        if is_blocked || received["method"] == "Runtime.exceptionThrown" {
            self.errors.push(received.clone());
        }
        self.loads += u32::from(received["method"] == "Page.loadEventFired");
        received
    }

    /// The value of a JavaScript expression, once it is truthy. `$` and `$$` find elements.
    pub async fn until(&mut self, expression: &str) -> Value {
        let script = format!(
            "(async () => {{
                const $ = (selector) => document.querySelector(selector);
                const $$ = (selector) => [...document.querySelectorAll(selector)];
                for (let value; ; await new Promise(requestAnimationFrame)) {{
                    if (value = ({expression})) return value;
                }}
            }})()"
        );
        let evaluate = json!({"expression": script, "awaitPromise": true, "returnByValue": true});
        let mut result = self.call("Runtime.evaluate", evaluate).await;
        assert!(
            result["exceptionDetails"].is_null(),
            "{expression} threw {result}"
        );
        result["result"]["value"].take()
    }

    /// The middle of the element that a JavaScript expression gives, once there is one.
    async fn middle_of(&mut self, element: &str) -> Value {
        let middle = format!(
            "((element) => {{
                element?.scrollIntoView({{ block: 'nearest' }});
                const box = element?.getBoundingClientRect();
                return box && [box.x + box.width / 2, box.y + box.height / 2];
            }})({element})"
        );
        self.until(&middle).await
    }

    pub async fn click(&mut self, element: &str) {
        let at = self.middle_of(element).await;
        for kind in ["mousePressed", "mouseReleased"] {
            let event =
                json!({"type": kind, "x": at[0], "y": at[1], "button": "left", "clickCount": 1});
            self.call("Input.dispatchMouseEvent", event).await;
        }
    }

    /// Draws a finger 100 pixels to the left from the middle of an element.
    pub async fn swipe_left(&mut self, element: &str) {
        let at = self.middle_of(element).await;
        let point = |left: f64| json!([{"x": at[0].as_f64().unwrap() - left, "y": at[1]}]);
        for (kind, points) in [
            ("touchStart", point(0.0)),
            ("touchMove", point(50.0)),
            ("touchMove", point(100.0)),
            ("touchEnd", json!([])),
        ] {
            let event = json!({"type": kind, "touchPoints": points});
            self.call("Input.dispatchTouchEvent", event).await;
        }
    }

    /// Turns a mouse's wheel down over an element.
    pub async fn turn_wheel(&mut self, element: &str) {
        let at = self.middle_of(element).await;
        let event =
            json!({"type": "mouseWheel", "x": at[0], "y": at[1], "deltaX": 0, "deltaY": 100});
        self.call("Input.dispatchMouseEvent", event).await;
    }

    /// Types `text` and presses Enter.
    pub async fn enter(&mut self, text: &str) {
        self.call("Input.insertText", json!({"text": text})).await;
        let key =
            json!({"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 13});
        self.call("Input.dispatchKeyEvent", key).await;
    }

    /// Loads the page again, and returns once the old one has gone.
    pub async fn reload(&mut self) {
        self.call("Page.enable", json!({})).await;
        self.loads = 0;
        self.call("Page.reload", json!({})).await;
        while self.loads == 0 {
            self.receive("the page to load").await;
        }
    }

    /// Quits, so that no helper process goes on writing to the browser's folder.
    pub async fn close(mut self) {
        let quit = json!({"id": 0, "method": "Browser.close"});
        self.socket
            .send(Message::text(quit.to_string()))
            .await
            .unwrap();
        self.process.exit().await;
    }
}

/// Judged by who owns a folder that this process has made.
#[cfg(unix)]
fn is_root(folder: &Path) -> bool {
    std::os::unix::fs::MetadataExt::uid(&folder.metadata().unwrap()) == 0
}

#[cfg(not(unix))]
fn is_root(_: &Path) -> bool {
    false
}
