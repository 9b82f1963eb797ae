//! What SQLite's files hold, and who can read them.

use std::fs;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use sqlx::Executor;

use super::{Scratch, connect};
use crate::db::{COPIES_KEPT_FOR, Database, Purge};
use crate::time::{Clock, Moment};

const NAME: &str = "Zebunnisa";
const DELETE: &str = "DELETE FROM server_defaults";

fn has_the_name(scratch: &Scratch) -> bool {
    ["ludo.db", "ludo.db-wal"].into_iter().any(|file| {
        let bytes = fs::read(scratch.file(file)).unwrap_or_default();
        String::from_utf8_lossy(&bytes).contains(NAME)
    })
}

/// Fills many pages, so that deleting frees whole ones.
async fn store_the_name(database: &Database) {
    let insert = "INSERT INTO server_defaults VALUES (1, $1)";
    database
        .execute(insert, &[&NAME.repeat(20_000)])
        .await
        .unwrap();
}

#[tokio::test]
async fn a_purge_leaves_no_byte_of_a_deleted_row() {
    let scratch = Scratch::sqlite();
    let database = scratch.open().await;
    store_the_name(&database).await;
    database.purge(Purge::Log, Moment(0)).await.unwrap();
    database.execute(DELETE, &[]).await.unwrap();
    assert!(has_the_name(&scratch));
    database.purge(Purge::Log, Moment(0)).await.unwrap();
    assert!(!has_the_name(&scratch));
}

#[tokio::test]
async fn a_rewrite_takes_the_pieces_of_rows_that_rearranged_pages_keep() {
    let scratch = Scratch::sqlite();
    let database = scratch.open().await;
    let churned = database.write(async move |mut transaction| {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..10_000 {
            let upsert =
                "INSERT INTO server_defaults VALUES ($1, $2) ON CONFLICT DO UPDATE SET state = $2";
            let (guild, state) = (
                random.random_range(0..2000_u32),
                NAME.repeat(random.random_range(3..70)),
            );
            transaction.execute(upsert, &[&guild, &state]).await?;
        }
        // As in a finished game, the row stays and the name goes.
        let update = "UPDATE server_defaults SET state = replace(state, $1, upper($1))";
        transaction.execute(update, &[&NAME.to_owned()]).await
    });
    churned.await.unwrap();
    for (what, is_left) in [(Purge::Log, true), (Purge::LogAndFile, false)] {
        database.purge(what, Moment(0)).await.unwrap();
        assert_eq!(has_the_name(&scratch), is_left);
    }
}

#[tokio::test]
async fn an_upgrade_blanks_the_pages_that_an_earlier_release_freed() {
    let scratch = Scratch::released(5);
    let state = NAME.repeat(100_000);
    scratch
        .run(&format!(
            "INSERT INTO server_defaults VALUES (7, '{state}'); {DELETE}"
        ))
        .await;
    assert!(has_the_name(&scratch));
    scratch
        .open()
        .await
        .purge(Purge::Log, Moment(0))
        .await
        .unwrap();
    assert!(!has_the_name(&scratch));
}

#[tokio::test]
async fn a_purge_does_not_wait_for_a_backup_and_the_next_one_does_its_work() {
    let scratch = Scratch::sqlite();
    let database = scratch.open().await;
    store_the_name(&database).await;
    let mut backup = connect(&scratch.url).await;
    backup
        .execute("BEGIN; SELECT * FROM server_defaults")
        .await
        .unwrap();
    database.execute(DELETE, &[]).await.unwrap();
    let purged = tokio::time::timeout(
        Duration::from_secs(3),
        database.purge(Purge::Log, Moment(0)),
    );
    purged.await.unwrap().unwrap();
    backup.execute("COMMIT").await.unwrap();
    assert!(has_the_name(&scratch));
    database.purge(Purge::Log, Moment(0)).await.unwrap();
    assert!(!has_the_name(&scratch));
}

#[tokio::test]
async fn the_copy_before_an_upgrade_goes_after_14_days_and_no_other_file_does() {
    let scratch = Scratch::released(1);
    let others = [
        "backup.db",
        "other.schema-1.db",
        "ludo.schema-mine.db",
        "ludo.schema-1.db.kept",
    ];
    for other in others {
        fs::write(scratch.file(other), "").unwrap();
    }
    let database = scratch.open().await;
    let now = Clock::system().now();
    for (age, is_kept) in [
        (Duration::from_hours(14 * 24 - 1), true),
        (COPIES_KEPT_FOR + Duration::from_secs(1), false),
    ] {
        database.purge(Purge::Log, now + age).await.unwrap();
        assert_eq!(scratch.file("ludo.schema-1.db").exists(), is_kept);
    }
    assert!(others.iter().all(|other| scratch.file(other).exists()));
}

#[cfg(unix)]
#[tokio::test]
async fn every_file_is_its_owners_alone_whether_it_is_new_or_was_not() {
    use std::os::unix::fs::PermissionsExt;

    let own = ["ludo.db", "ludo.db-wal", "ludo.db-shm"];
    let with_a_copy = [&own[..], &["ludo.schema-1.db"]].concat();
    for (scratch, files) in [
        (Scratch::sqlite(), &own[..]),
        (Scratch::released(1), &with_a_copy),
    ] {
        for _ in ["as it is made", "once it has been loosened"] {
            scratch.open().await.execute(DELETE, &[]).await.unwrap();
            for file in files.iter().map(|name| scratch.file(name)) {
                let mode = file.metadata().unwrap().permissions().mode();
                assert_eq!(mode & 0o777, 0o600, "{}", file.display());
                fs::set_permissions(file, fs::Permissions::from_mode(0o644)).unwrap();
            }
        }
    }
}
