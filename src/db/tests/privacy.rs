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

/// Grows and shrinks rows of that text, in a range of 2,000 servers.
async fn churn(database: &Database, text: &'static str, first: u32, writes: u32, seed: u64) {
    let churned = database.write(async move |mut transaction| {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        for _ in 0..writes {
            let upsert =
                "INSERT INTO server_defaults VALUES ($1, $2) ON CONFLICT DO UPDATE SET state = $2";
            let (guild, state) = (
                first + random.random_range(0..2000),
                text.repeat(random.random_range(3..70)),
            );
            transaction.execute(upsert, &[&guild, &state]).await?;
        }
        Ok(())
    });
    churned.await.unwrap();
}

/// Leaves the name only where no row is.
async fn leave_pieces_of_the_name(scratch: &Scratch, database: &Database) {
    churn(database, NAME, 0, 10_000, 1).await;
    // As in a finished game, the row stays and the name goes.
    let update = "UPDATE server_defaults SET state = replace(state, $1, upper($1))";
    database.execute(update, &[&NAME.to_owned()]).await.unwrap();
    database.purge(Purge::Log, Moment(0)).await.unwrap();
    assert!(has_the_name(scratch));
}

/// One row of 9 MiB, whose pages are full of the bytes that a page of rows begins with.
async fn make_too_large_to_rewrite(database: &Database) {
    let insert = "INSERT INTO server_defaults VALUES (-1, $1)";
    let state = "\r\n".repeat(9 << 19);
    database.execute(insert, &[&state]).await.unwrap();
}

#[tokio::test]
async fn a_purge_takes_the_pieces_of_rows_that_rearranged_pages_keep_and_changes_no_row() {
    for is_large in [false, true] {
        let scratch = Scratch::sqlite();
        let database = scratch.open().await;
        if is_large {
            make_too_large_to_rewrite(&database).await;
        }
        leave_pieces_of_the_name(&scratch, &database).await;
        let rows = || scratch.column::<String>("SELECT state FROM server_defaults ORDER BY guild");
        let before = rows().await;
        database.purge(Purge::LogAndFile, Moment(0)).await.unwrap();
        assert!(!has_the_name(&scratch));
        assert!(rows().await == before);
        let soundness = scratch.column::<String>("PRAGMA integrity_check");
        assert_eq!(soundness.await, ["ok"]);
    }
}

#[tokio::test]
async fn purging_a_large_file_undoes_no_write_that_is_made_meanwhile() {
    let scratches = [(); 2].map(|()| Scratch::sqlite());
    let [scratch, unpurged] = &scratches;
    let (database, control) = (scratch.open().await, unpurged.open().await);
    for (scratch, database) in [(scratch, &database), (unpurged, &control)] {
        leave_pieces_of_the_name(scratch, database).await;
        make_too_large_to_rewrite(database).await;
    }
    let play = async |database| {
        for seed in 0..50 {
            churn(database, "Somebody", 1000, 40, seed).await;
        }
    };
    let (purged, ()) = tokio::join!(
        database.purge(Purge::LogAndFile, Moment(0)),
        play(&database)
    );
    purged.unwrap();
    play(&control).await;
    let rows = "SELECT guild || state FROM server_defaults ORDER BY guild";
    assert!(scratch.column::<String>(rows).await == unpurged.column::<String>(rows).await);
    let soundness = scratch.column::<String>("PRAGMA integrity_check");
    assert_eq!(soundness.await, ["ok"]);
    database.purge(Purge::Log, Moment(0)).await.unwrap();
    assert!(!has_the_name(scratch));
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
