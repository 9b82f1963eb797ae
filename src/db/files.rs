//! Files that are private, and that get their names only once they are whole and on the disk.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::lock::Turn;

/// What SQLite adds to a database's name for the files that it keeps beside it.
pub(super) const SIDE_FILES: [&str; 3] = ["-wal", "-shm", "-journal"];

/// A copy of a database that is being written. It is deleted when it is dropped.
pub(super) struct Partial {
    /// It is absolute, since SQLite would take a name that begins with `file:` for a URL.
    pub path: String,
    pub file: File,
}

impl Partial {
    pub fn beside(to: &Path, turn: &Turn) -> io::Result<Self> {
        let path = Self::clear(&std::path::absolute(to)?, turn);
        let path = path.to_str().ok_or(io::ErrorKind::InvalidFilename)?;
        Ok(Self {
            file: create_private(path.as_ref())?,
            path: path.to_owned(),
        })
    }

    /// Deletes what a killed process left beside that file, and gives its name. A database has one
    /// such name in each folder, which is used only in a turn.
    pub fn clear(beside: &Path, turn: &Turn) -> PathBuf {
        let database = crc32fast::hash(turn.file.as_os_str().as_encoded_bytes());
        let path = beside.with_file_name(format!("ludo-{database:08x}.partial"));
        remove_with_side_files(&path);
        path
    }

    /// Gives it a name that no file has.
    pub fn finish(self, to: &Path) -> io::Result<()> {
        self.file.sync_all()?;
        if fs::hard_link(&self.path, to).is_err() {
            // Not every file system has links. A rename replaces, so the name is claimed first.
            create_private(to)?;
            fs::rename(&self.path, to)?;
        }
        sync_name(to);
        Ok(())
    }

    /// Puts it in another file's place, in one step.
    pub fn replace(self, to: &Path) -> io::Result<()> {
        self.file.sync_all()?;
        fs::rename(&self.path, to)?;
        sync_name(to);
        Ok(())
    }
}

impl Drop for Partial {
    fn drop(&mut self) {
        remove_with_side_files(self.path.as_ref());
    }
}

fn remove_with_side_files(file: &Path) {
    for suffix in SIDE_FILES.into_iter().chain([""]) {
        fs::remove_file(suffixed(file, suffix)).ok();
    }
}

/// Makes a new name outlast a power cut, on systems where a folder can be synced.
fn sync_name(file: &Path) {
    let folder = File::open(file.with_file_name("."));
    folder.and_then(|folder| folder.sync_all()).ok();
}

pub(super) fn suffixed(file: &Path, suffix: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// For `ludo.db`, that is `ludo.LABEL.db`, or else the first free one from `ludo.LABEL.2.db` on.
pub(super) fn free_name(file: &Path, label: &str) -> PathBuf {
    let mut name = file.with_extension(format!("{label}.db"));
    let mut number = 1;
    while name.symlink_metadata().is_ok() {
        number += 1;
        name = file.with_extension(format!("{label}.{number}.db"));
    }
    name
}

/// The present time in UTC, as a label that sorts by age.
pub(super) fn date_label() -> String {
    let now = jiff::Timestamp::now();
    now.strftime("%F-%H%M%S").to_string()
}

/// A copy holds names, and the seeds of games in play.
pub(super) fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

/// Otherwise a command that root runs would leave a file that the bot's user cannot open. A
/// missing database's folder stands in for it.
#[cfg_attr(not(unix), expect(unused_variables))]
pub(super) fn give_to_owner_of(database: &Path, file: &File) {
    #[cfg(unix)]
    if let Ok(model) = (database.metadata()).or_else(|_| database.with_file_name(".").metadata()) {
        use std::os::unix::fs::{MetadataExt, fchown};
        fchown(file, Some(model.uid()), Some(model.gid())).ok();
    }
}
