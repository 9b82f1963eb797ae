//! Reads text files however an editor saved them.

use std::io::Read;

use anyhow::{Context, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Turns UTF-16 with a byte-order mark, as Windows writes it, into UTF-8, and drops any mark.
pub fn decoded(source: impl Read) -> impl Read {
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.utf8_passthru(true).strip_bom(true).build(source)
}

pub fn read(source: impl Read, limit_mb: u64) -> anyhow::Result<String> {
    let mut limited = source.take((limit_mb << 20) + 1);
    let mut bytes = Vec::new();
    decoded(&mut limited).read_to_end(&mut bytes)?;
    ensure!(
        limited.limit() > 0,
        "the file is larger than the limit of {limit_mb} MB"
    );
    String::from_utf8(bytes)
        .ok()
        .context("the file is not UTF-8 text; save it as UTF-8")
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::*;

    #[test]
    fn a_byte_order_mark_chooses_the_encoding_and_is_dropped() {
        let marked = "\u{feff}گھر";
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in ["گھر".as_bytes(), marked.as_bytes(), &little, &big] {
            assert_eq!(read(bytes, 1).unwrap(), "گھر");
        }
        let error = read(&b"caf\xe9"[..], 1).unwrap_err();
        assert!(error.to_string().contains("not UTF-8"), "{error}");
    }

    #[test]
    fn the_limit_is_exact() {
        assert!(read(io::repeat(b' ').take(1 << 20), 1).is_ok());
        let error = read(io::repeat(b' '), 1).unwrap_err();
        assert!(error.to_string().contains("limit of 1 MB"), "{error}");
    }
}
