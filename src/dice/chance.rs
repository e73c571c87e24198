//! An exact probability.

use std::fmt;
use std::iter::Sum;

use super::count::Count;

/// A fraction of any size. It displays in lowest terms, as `13/18`, and certainty as `1/1`.
#[derive(Clone, Debug)]
pub struct Chance {
    ways: Count,
    throws: Count,
}

/// How a chance is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Percentages,
    Fractions,
}

impl Chance {
    pub(super) fn of(ways: Count, throws: Count) -> Chance {
        Chance { ways, throws }
    }

    /// `ways` in `throws`. No throws at all is no chance.
    pub fn new(ways: u32, throws: u32) -> Chance {
        Chance { ways: ways.min(throws).into(), throws: throws.max(1).into() }
    }

    pub fn never() -> Chance {
        Chance::new(0, 1)
    }

    pub fn certain() -> Chance {
        Chance::new(1, 1)
    }

    pub fn is_never(&self) -> bool {
        self.ways.is_zero()
    }

    pub fn is_certain(&self) -> bool {
        self.ways == self.throws
    }

    /// Adds the chance of something that can't happen together with this.
    pub fn add(&mut self, other: &Chance) {
        if self.is_never() {
            self.clone_from(other);
        } else if self.throws == other.throws {
            self.ways += &other.ways;
        } else {
            let common = self.throws.gcd(&other.throws);
            let scale = &other.throws / &common;
            self.ways = &self.ways * &scale;
            self.ways += &(&other.ways * &(&self.throws / &common));
            self.throws = &self.throws * &scale;
        }
    }

    /// The chance of this and then something independent.
    pub fn times(&self, other: &Chance) -> Chance {
        Chance { ways: &self.ways * &other.ways, throws: &self.throws * &other.throws }
    }

    /// This chance as a share of `whole`, which contains it and is not nil.
    pub fn given(&self, whole: &Chance) -> Chance {
        Chance { ways: &self.ways * &whole.throws, throws: &self.throws * &whole.ways }
    }

    /// The size of the fraction, as a measure of what arithmetic on it costs.
    pub fn bits(&self) -> u64 {
        self.throws.bits()
    }

    /// The nearest whole number of parts in `whole`, with a half rounded up.
    pub fn parts_in(&self, whole: u32) -> u32 {
        match &(&self.ways * &(2 * whole).into()) / &self.throws {
            Count::Small(doubled) => doubled.div_ceil(2) as u32,
            Count::Large(_) => whole,
        }
    }

    /// The nearest percentage, which is 0% or 100% only when that is so.
    ///
    /// ```
    /// use steady::dice::Chance;
    /// assert_eq!(Chance::new(15, 36).percent(), "42%");
    /// assert_eq!(Chance::new(1, 1296).percent(), "<1%");
    /// assert_eq!(Chance::new(1295, 1296).percent(), ">99%");
    /// ```
    pub fn percent(&self) -> String {
        match self.parts_in(100) {
            0 if !self.is_never() => "<1%".into(),
            100 if !self.is_certain() => ">99%".into(),
            percent => format!("{percent}%"),
        }
    }
}

impl PartialEq for Chance {
    fn eq(&self, other: &Chance) -> bool {
        &self.ways * &other.throws == &other.ways * &self.throws
    }
}

/// The chance of any one of several things that can't happen together.
impl<'a> Sum<&'a Chance> for Chance {
    fn sum<I: Iterator<Item = &'a Chance>>(chances: I) -> Chance {
        let mut sum = Chance::never();
        for chance in chances {
            sum.add(chance);
        }
        sum
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let common = self.throws.gcd(&self.ways);
        write!(f, "{}/{}", &self.ways / &common, &self.throws / &common)
    }
}
