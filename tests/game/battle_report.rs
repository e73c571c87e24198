//! Battle report.
