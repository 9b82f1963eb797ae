//! What restoring replaces.

use std::fs::File;
use std::time::{Duration, SystemTime};

use super::{Scratch, connect};
use crate::db::open_error::OpenError;
use crate::db::restore::RestoreError;
use crate::db::{COPIES_KEPT_FOR, Purge, Restoration};
use crate::time::Clock;

async fn restore(scratch: &Scratch) -> Result<std::path::PathBuf, RestoreError> {
    let backup = Scratch::released(1);
    let restoration = Restoration::prepare(&scratch.url, &backup.file("ludo.db")).await?;
    Ok(restoration.finish().await?.unwrap())
}

#[tokio::test]
async fn it_is_kept_for_14_days_from_the_restore() {
    let scratch = Scratch::sqlite();
    let ruined = File::create(scratch.file("ludo.db")).unwrap();
    ruined.set_len(1000).unwrap();
    ruined.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    let kept = restore(&scratch).await.unwrap();
    let database = scratch.open().await;
    let (now, hour) = (Clock::system().now(), Duration::from_hours(1));
    for (age, is_kept) in [
        (COPIES_KEPT_FOR - hour, true),
        (COPIES_KEPT_FOR + hour, false),
    ] {
        database.purge(Purge::Log, now + age).await.unwrap();
        assert_eq!(kept.exists(), is_kept);
    }
}

#[tokio::test]
async fn it_is_not_taken_from_a_program_that_holds_no_lock() {
    let scratch = Scratch::sqlite();
    scratch.open().await;
    let mut other = connect(&scratch.url).await;
    sqlx::query("DELETE FROM tables")
        .execute(&mut other)
        .await
        .unwrap();
    let refused = restore(&scratch).await;
    assert!(matches!(
        refused,
        Err(RestoreError::Irreplaceable(OpenError::InUse))
    ));
}
