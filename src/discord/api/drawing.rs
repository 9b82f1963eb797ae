//! A message's file as bytes. A picture is drawn here, as it is about to be sent.

use std::io;
use std::sync::LazyLock;
use std::thread::available_parallelism;
use std::time::Instant;

use anyhow::anyhow;
use tokio::runtime::{Builder, Runtime};
use tokio::task::spawn_blocking;

use crate::discord::message::Content;
use crate::picture::{self, Scene};

/// Boards have threads of their own. One that draws nothing else keeps the art in its core's cache,
/// and holds up no commit.
static BOARD_THREADS: LazyLock<io::Result<Runtime>> = LazyLock::new(|| {
    Builder::new_multi_thread()
        .worker_threads(available_parallelism().map_or(1, |cores| cores.get().div_ceil(2)))
        .thread_name("boards")
        .build()
});

pub async fn bytes(content: &Content) -> Vec<u8> {
    // The message is worth sending even if its picture is empty.
    draw(content)
        .await
        .inspect_err(|error| tracing::error!(%error, "cannot draw a picture"))
        .unwrap_or_default()
}

async fn draw(content: &Content) -> anyhow::Result<Vec<u8>> {
    Ok(match content.clone() {
        Content::Bytes(bytes) => bytes,
        Content::Board(scene) => {
            let threads = BOARD_THREADS.as_ref().map_err(|error| anyhow!("{error}"))?;
            threads.spawn(async move { timed_board(&scene) }).await?
        }
        // These two take a hundred times as long as a board, and would hold up other clicks.
        Content::Bracket(bracket) => {
            spawn_blocking(move || picture::bracket_png(&bracket)).await??
        }
        Content::Podium(podium) => spawn_blocking(move || picture::podium_png(&podium)).await??,
    })
}

fn timed_board(scene: &Scene) -> Vec<u8> {
    let started = Instant::now();
    let png = picture::board_png(scene);
    metrics::histogram!("ludo_drawing_seconds").record(started.elapsed());
    png
}
