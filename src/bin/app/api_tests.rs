//! The API as JavaScript calls it.
