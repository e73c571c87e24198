//! The battle report.
