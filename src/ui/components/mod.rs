//! The pieces that several screens share.

pub mod marks;
pub mod qr;
