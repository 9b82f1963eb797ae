//! A database that cannot work is refused with its cause and its cure.

use super::{Scratch, on_both_databases};
use crate::db::open;

async fn assert_refused(url: &str, words: &str) {
    let error = open(url).await.err().unwrap().to_string();
    assert!(error.contains(words), "{url}: {error}");
    assert!(!error.contains("secret"), "{error}");
}

#[tokio::test]
async fn a_file_is_created_whatever_its_options_unless_it_cannot_work() {
    let folder = tempfile::tempdir().unwrap();
    let url = |name: &str| format!("sqlite://{}/{name}", folder.path().display());
    open(&url("b.db?cache=shared")).await.unwrap();
    open(&url("a b#%20.db")).await.unwrap();
    assert!(
        folder.path().join("a b#%20.db").exists(),
        "the path is taken literally"
    );
    std::fs::write(folder.path().join("notes.txt"), "text ".repeat(100)).unwrap();
    for (url, words) in [
        (url("notes.txt"), "not a database; choose another path"),
        (url("no/b.db"), "no does not exist"),
        (url(""), "is a folder"),
        (url("b.db?mode=ro"), "write to the file"),
        (url("b.db?colour=red"), "check the URL's form"),
        ("sqlite::memory:".to_owned(), "names no file"),
        ("postgres://me:secret/x@host".to_owned(), "percent-encode"),
    ] {
        assert_refused(&url, words).await;
    }
}

on_both_databases!(a_schema_that_is_not_this_releases_is_named);
async fn a_schema_that_is_not_this_releases_is_named(scratch: &Scratch) {
    scratch.open().await;
    let url = &scratch.url;
    for (change, words) in [
        (
            "UPDATE _sqlx_migrations SET version = 999 WHERE version = 2",
            "newer release",
        ),
        ("DELETE FROM _sqlx_migrations", "another program's"),
    ] {
        scratch.run(change).await;
        assert_refused(url, words).await;
    }
    if !scratch.is_sqlite() {
        let mut missing = reqwest::Url::parse(url).unwrap();
        missing.set_path("no_such_database");
        assert_refused(missing.as_str(), "createdb").await;
    }
}
