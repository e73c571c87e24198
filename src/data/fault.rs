//! What is wrong with some data, and where.

use std::fmt;

use super::unknown::Unknown;

/// One thing that is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The dotted path of the culprit, or `""` for the whole.
    pub path: String,
    pub message: String,
    /// The list of names that would do, where the fault is a name that is not known.
    pub allowed: Option<String>,
    /// The line in the source file, counted from 1, where that is known.
    pub line: Option<usize>,
}

impl Fault {
    pub fn new(path: &str, message: &str) -> Fault {
        Fault { path: path.into(), message: message.into(), allowed: None, line: None }
    }

    /// The fault of a name that is not known.
    pub fn unknown(path: &str, unknown: &Unknown) -> Fault {
        Fault { allowed: Some(unknown.allowed()), ..Fault::new(path, &unknown.brief()) }
    }

    /// The fault without its list of allowed names, which helps a programmer but not a player.
    pub fn brief(&self) -> String {
        let line = self.line.map(|line| format!("line {line}: ")).unwrap_or_default();
        let separator = if self.path.is_empty() { "" } else { ": " };
        format!("{line}{}{separator}{}", self.path, self.message)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.brief())?;
        match &self.allowed {
            Some(allowed) => write!(f, " Allowed: {allowed}"),
            None => Ok(()),
        }
    }
}

/// Everything that is wrong. It displays as a fault a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    /// More than this are of no use to a reader, and are dropped.
    const MOST: usize = 100;

    pub fn one(path: &str, message: &str) -> Faults {
        Fault::new(path, message).into()
    }

    /// Adds a fault with this message, unless the same is listed already.
    pub fn add(&mut self, path: &str, message: &str) {
        self.push(Fault::new(path, message));
    }

    /// Adds a fault, unless the same is listed already.
    pub fn push(&mut self, fault: Fault) {
        if !self.is_full() && !self.0.contains(&fault) {
            self.0.push(fault);
        }
    }

    /// Whether any further fault would be dropped.
    pub fn is_full(&self) -> bool {
        self.0.len() >= Faults::MOST
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The faults as a player should read them: one a line, without their lists of allowed names.
    ///
    /// ```
    /// use steady::data::{Faults, Unknown};
    /// let faults = Faults::from(Unknown::new("system", "fubr", ["fubar", "lasalle"]));
    /// assert_eq!(faults.brief(), "unknown system \"fubr\". Did you mean \"fubar\"?");
    /// assert_eq!(faults.to_string(), faults.brief() + " Allowed: fubar, lasalle");
    /// ```
    pub fn brief(&self) -> String {
        self.0.iter().map(Fault::brief).collect::<Vec<_>>().join("\n")
    }
}

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Faults {
        Faults(vec![fault])
    }
}

impl From<Unknown> for Faults {
    fn from(unknown: Unknown) -> Faults {
        Fault::unknown("", &unknown).into()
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
