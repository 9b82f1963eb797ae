//! Why a read or a write failed.

/// What a stored form's parser says when it meets a version that it does not know.
pub const LATER_RELEASE: &str = "a later release stored this row, so it is left as it is";

/// A fault, for the operator. It never holds a stored value, since that could be a seed.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("another process changed the row first")]
    Conflict,
    #[error("a stored value is damaged at character {0}")]
    Malformed(usize),
    #[error("a stored value has the wrong type or encoding")]
    Undecodable,
    #[error("a stored row contradicts itself or another")]
    Contradictory,
    #[error("{LATER_RELEASE}; run that release")]
    Later,
    #[error("the database did not answer in time")]
    TimedOut,
    #[error("{0}")]
    Failed(String),
}

impl Error {
    /// Whether the fault is in a row, so that reading it again would not help.
    pub(super) const fn is_damage(&self) -> bool {
        matches!(
            self,
            Self::Malformed(_) | Self::Undecodable | Self::Contradictory
        )
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        match error {
            sqlx::Error::PoolTimedOut => Self::TimedOut,
            sqlx::Error::ColumnDecode { .. } | sqlx::Error::Decode(_) => Self::Undecodable,
            other => Self::Failed(other.to_string()),
        }
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        // Damage does not make up well-formed names. serde tells the causes apart only in words.
        let signs = [LATER_RELEASE, "unknown variant", "unknown field"];
        let cause = error.to_string();
        if signs.iter().any(|sign| cause.starts_with(sign)) {
            Self::Later
        } else {
            Self::Malformed(error.column())
        }
    }
}
