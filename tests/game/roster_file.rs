//! Roster file.
