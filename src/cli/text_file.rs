//! Reads text files however an editor saved them.

use std::io::{self, Read};

/// Why a file could not be read as text.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the file is larger than the limit of {limit_mb} MB")]
    TooLarge { limit_mb: u64 },
    #[error("the file is not UTF-8 text; save it as UTF-8")]
    NotText,
}

/// Reads UTF-8 with or without a byte-order mark, or UTF-16 with one, as Windows writes it.
pub fn read(source: impl Read, limit_mb: u64) -> Result<String, Error> {
    let limit = limit_mb << 20;
    let mut bytes = Vec::new();
    if source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(Error::TooLarge { limit_mb });
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed {
        return Err(Error::NotText);
    }
    Ok(text.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byte_order_mark_chooses_the_encoding_and_is_dropped() {
        let marked = "\u{feff}گھر";
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in ["گھر".as_bytes(), marked.as_bytes(), &little, &big] {
            assert_eq!(read(bytes, 1).unwrap(), "گھر");
        }
        assert!(matches!(read(&b"caf\xe9"[..], 1), Err(Error::NotText)));
    }

    #[test]
    fn the_limit_is_exact() {
        assert!(read(io::repeat(b' ').take(1 << 20), 1).is_ok());
        assert!(matches!(
            read(io::repeat(b' '), 1),
            Err(Error::TooLarge { limit_mb: 1 })
        ));
    }
}
