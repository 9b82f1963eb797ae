//! Blanking the unused middle of SQLite's pages, in a file that is too large to rewrite.
//!
//! The layout is in <https://sqlite.org/fileformat2.html#b_tree_pages>. Pages are read and written
//! through SQLite, with its locks and its log, as the table that `.cargo/config.toml` turns on.

use super::{Backend, Error, Row, Statement, Transaction, Write};

/// Pages of rows or of index entries begin with 10 or 13. Others begin with a page's number, which
/// from here on could pass for that.
const TOO_MANY_PAGES: u64 = 10 << 24;
const LEAF_HEADER: usize = 8;
/// Few enough that a click does not notice them in its commit.
const PAGES_AT_ONCE: usize = 128;
/// SQLite renumbers pages as it splits them, which can move one out of a sweep's way.
const SWEEPS: usize = 2;

pub(super) async fn blank(backend: &dyn Backend) -> Result<(), Error> {
    for _ in 0..SWEEPS {
        for numbers in find_unblanked(backend).await?.chunks(PAGES_AT_ONCE) {
            let leaves = leaves_among(numbers);
            let write = Write::new(async move |mut transaction: Transaction<'_>| {
                // They are read again, since they may have changed meanwhile.
                for (number, page) in blanked(&transaction.fetch(leaves).await?)? {
                    let update = "UPDATE sqlite_dbpage SET data = $2 WHERE pgno = $1";
                    transaction.execute(update, &[&number, &page]).await?;
                }
                Ok(())
            });
            backend.commit(write).await?;
        }
    }
    Ok(())
}

async fn find_unblanked(backend: &dyn Backend) -> Result<Vec<u64>, Error> {
    let count = backend.fetch(Statement::new("PRAGMA page_count", &[]));
    let count = count.await?.first().map_or(Ok(0), |row| row.number(0))?;
    if count >= TOO_MANY_PAGES {
        return Err(Error::Failed("the file is too large to purge".into()));
    }
    let mut found = Vec::new();
    for first in (1..=count).step_by(PAGES_AT_ONCE) {
        let numbers: Vec<_> = (first..).take(PAGES_AT_ONCE).collect();
        let leaves = backend.fetch(leaves_among(&numbers)).await?;
        found.extend(blanked(&leaves)?.into_iter().map(|(number, _)| number));
    }
    Ok(found)
}

fn leaves_among(numbers: &[u64]) -> Statement {
    let select = "SELECT pgno, data FROM json_each($1) CROSS JOIN sqlite_dbpage ON pgno = value
         WHERE substr(data, 1, 1) IN (x'0A', x'0D')";
    Statement::new(select, &[&serde_json::json!(numbers).to_string()])
}

/// Those that have something in their gap, by number, as they are without it.
fn blanked(leaves: &[Row]) -> Result<Vec<(u64, Vec<u8>)>, Error> {
    let mut changed = Vec::new();
    for leaf in leaves {
        let mut page = leaf.bytes("data")?;
        if let Some(gap) = gap_in(&mut page)
            && gap.iter().any(|&byte| byte != 0)
        {
            gap.fill(0);
            changed.push((leaf.number("pgno")?, page));
        }
    }
    Ok(changed)
}

/// A leaf is a header, two bytes for each cell, the gap, and then the cells.
fn gap_in(leaf: &mut [u8]) -> Option<&mut [u8]> {
    let number_at = |at| {
        Some(usize::from(u16::from_be_bytes(
            *leaf.get(at..)?.first_chunk()?,
        )))
    };
    let (cell_count, cells_begin) = (number_at(3)?, number_at(5)?);
    leaf.get_mut(LEAF_HEADER + 2 * cell_count..cells_begin)
}
