//! The picture as tests.
