//! What is wrong with some data, and where.

use std::fmt;

/// One thing that is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The dotted path of the culprit, or `""` for the whole.
    pub path: String,
    pub message: String,
    /// The line in the source file, counted from 1, where that is known.
    pub line: Option<usize>,
}

/// Everything that is wrong. It displays as a fault a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    /// More than this are of no use to a reader, and are dropped.
    const MOST: usize = 100;

    pub fn one(path: &str, message: &str) -> Faults {
        let mut faults = Faults::default();
        faults.add(path, message);
        faults
    }

    /// Adds a fault, unless the same is listed already.
    pub fn add(&mut self, path: &str, message: &str) {
        let fault = Fault { path: path.into(), message: message.into(), line: None };
        if !self.is_full() && !self.0.contains(&fault) {
            self.0.push(fault);
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.0.len() >= Faults::MOST
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path)?;
        }
        f.write_str(&self.message)
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, fault) in self.0.iter().enumerate() {
            write!(f, "{}{fault}", if index > 0 { "\n" } else { "" })?;
        }
        Ok(())
    }
}

impl std::error::Error for Faults {}
