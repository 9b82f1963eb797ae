//! Takes each interaction to whoever answers it.

pub mod admission;
pub mod double_tap;
pub mod queries;

pub use admission::Admission;
