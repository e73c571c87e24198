//! An exact probability.

use std::fmt;
use std::iter::Sum;

use num_bigint::BigUint;
use num_integer::Integer;

/// A fraction of any size. It displays in lowest terms, as `13/18`, and certainty as `1/1`.
#[derive(Clone, Debug)]
pub struct Chance {
    ways: BigUint,
    throws: BigUint,
}

/// How a chance is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Percentages,
    Fractions,
}

impl Chance {
    pub(super) fn of(ways: BigUint, throws: BigUint) -> Chance {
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
        self.ways == BigUint::ZERO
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
            let common = gcd(&self.throws, &other.throws);
            let scale = &other.throws / &common;
            self.ways = product(&self.ways, &scale) + &product(&other.ways, &(&self.throws / &common));
            self.throws = product(&self.throws, &scale);
        }
    }

    /// The chance of this and then something independent.
    pub fn times(&self, other: &Chance) -> Chance {
        Chance { ways: product(&self.ways, &other.ways), throws: product(&self.throws, &other.throws) }
    }

    /// This chance as a share of `whole`, which contains it and is not nil.
    pub fn given(&self, whole: &Chance) -> Chance {
        Chance { ways: product(&self.ways, &whole.throws), throws: product(&self.throws, &whole.ways) }
    }

    /// The size of the fraction, as a measure of what arithmetic on it costs.
    pub fn bits(&self) -> u64 {
        self.throws.bits()
    }

    /// The nearest whole number of parts in `whole`, with a half rounded up.
    pub fn parts_in(&self, whole: u32) -> u32 {
        let doubled = &self.ways * (2 * whole) / &self.throws;
        doubled.iter_u32_digits().next().unwrap_or(0).div_ceil(2)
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
        product(&self.ways, &other.throws) == product(&other.ways, &self.throws)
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
        let common = gcd(&self.throws, &self.ways);
        write!(f, "{}/{}", decimal(&self.ways / &common), decimal(&self.throws / &common))
    }
}

/// Long multiplication. The library's own brings two methods for huge numbers into the download.
pub(super) fn product(a: &BigUint, b: &BigUint) -> BigUint {
    let parts = b.iter_u32_digits().rev().map(|digit| a * digit);
    parts.reduce(|sum, part| (sum << 32_u8) + &part).unwrap_or_default()
}

/// The library's own `pow` brings them too.
pub(super) fn power(base: &BigUint, exponent: u32) -> BigUint {
    (0..exponent).fold(BigUint::from(1_u32), |power, _| product(&power, base))
}

/// Euclid's way, which ends at once when one number divides the other, as powers of a die's sides do.
pub(super) fn gcd(a: &BigUint, b: &BigUint) -> BigUint {
    let (mut a, mut b) = (a.clone(), b.clone());
    while b != BigUint::ZERO {
        if let (Ok(a), Ok(b)) = (u64::try_from(&a), u64::try_from(&b)) {
            return a.gcd(&b).into();
        }
        let remainder = &a % &b;
        a = std::mem::replace(&mut b, remainder);
    }
    a
}

/// The library's own formatting brings tables for every radix into the download.
fn decimal(number: BigUint) -> String {
    match u64::try_from(&number) {
        Ok(small) => small.to_string(),
        Err(_) => {
            let (high, low) = number.div_rem(&BigUint::from(10_u64.pow(18)));
            format!("{}{:018}", decimal(high), u64::try_from(&low).unwrap_or(0))
        }
    }
}
