//! A number of throws, of any size.

use std::borrow::Cow;
use std::fmt;
use std::iter::Sum;
use std::ops::{AddAssign, Div, Mul, Sub};

use num_bigint::BigUint;
use num_integer::Integer;

/// It is a machine word whenever it fits in one, since odds take many small steps and a `BigUint` allocates at each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Count {
    Small(u64),
    Large(Box<BigUint>),
}

use Count::{Large, Small};

impl Count {
    pub const ZERO: Count = Small(0);
    pub const ONE: Count = Small(1);

    pub fn is_zero(&self) -> bool {
        matches!(self, Small(0))
    }

    pub fn bits(&self) -> u64 {
        match self {
            Small(small) => (u64::BITS - small.leading_zeros()).into(),
            Large(large) => large.bits(),
        }
    }

    /// 1, and then each power of it.
    pub fn powers(&self) -> impl Iterator<Item = Count> {
        std::iter::successors(Some(Count::ONE), move |power| Some(power * self))
    }

    pub fn power(&self, exponent: u32) -> Count {
        (0..exponent).fold(Count::ONE, |power, _| &power * self)
    }

    /// By Euclid's way, which ends at once when one number divides the other, as powers of a die's sides do.
    pub fn gcd(&self, other: &Count) -> Count {
        let (mut a, mut b) = (self.clone(), other.clone());
        while !b.is_zero() {
            let remainder = a.combine(&b, u64::checked_rem, |a, b| a % b);
            a = std::mem::replace(&mut b, remainder);
        }
        a
    }

    /// One operation, on words if it can be.
    fn combine(
        &self,
        other: &Count,
        on_words: impl Fn(u64, u64) -> Option<u64>,
        on_large: fn(&BigUint, &BigUint) -> BigUint,
    ) -> Count {
        if let (Small(a), Small(b)) = (self, other)
            && let Some(small) = on_words(*a, *b)
        {
            return Small(small);
        }
        self.combine_large(other, on_large)
    }

    fn combine_large(&self, other: &Count, on_large: fn(&BigUint, &BigUint) -> BigUint) -> Count {
        on_large(&self.large(), &other.large()).into()
    }

    fn large(&self) -> Cow<'_, BigUint> {
        match self {
            Small(small) => Cow::Owned((*small).into()),
            Large(large) => Cow::Borrowed(large),
        }
    }
}

impl From<u32> for Count {
    fn from(small: u32) -> Count {
        Small(small.into())
    }
}

impl From<BigUint> for Count {
    fn from(number: BigUint) -> Count {
        u64::try_from(&number).map_or_else(|_| Large(number.into()), Small)
    }
}

impl AddAssign<&Count> for Count {
    fn add_assign(&mut self, other: &Count) {
        match (&mut *self, other) {
            (Large(sum), Large(more)) => **sum += &**more,
            _ => *self = self.combine(other, u64::checked_add, |a, b| a + b),
        }
    }
}

impl<'a> Sum<&'a Count> for Count {
    fn sum<I: Iterator<Item = &'a Count>>(counts: I) -> Count {
        let mut sum = Count::ZERO;
        counts.for_each(|count| sum += count);
        sum
    }
}

impl Sub for &Count {
    type Output = Count;

    fn sub(self, other: &Count) -> Count {
        self.combine(other, u64::checked_sub, |a, b| a - b)
    }
}

impl Mul for &Count {
    type Output = Count;

    fn mul(self, other: &Count) -> Count {
        match (self, other) {
            (Large(large), &Small(small @ ..=0xffff_ffff)) => (&**large * small as u32).into(),
            _ => self.combine(other, word_product, long_product),
        }
    }
}

impl Div for &Count {
    type Output = Count;

    fn div(self, other: &Count) -> Count {
        self.combine(other, u64::checked_div, |a, b| a / b)
    }
}

/// In wasm `checked_mul` is a slow call, so this only takes products that plainly fit.
fn word_product(a: u64, b: u64) -> Option<u64> {
    (a.leading_zeros() + b.leading_zeros() >= u64::BITS).then(|| a * b)
}

/// The library's own brings two methods for huge numbers into the download.
fn long_product(a: &BigUint, b: &BigUint) -> BigUint {
    let parts = b.iter_u32_digits().rev().map(|digit| a * digit);
    parts.reduce(|sum, part| (sum << 32_u8) + &part).unwrap_or_default()
}

/// The library's own formatting brings tables for every radix into the download.
impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Small(small) => write!(f, "{small}"),
            Large(large) => {
                let (high, low) = large.div_rem(&BigUint::from(10_u64.pow(18)));
                write!(f, "{}{:018}", Count::from(high), u64::try_from(&low).unwrap_or(0))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_grows_past_a_machine_word_and_shrinks_back() {
        let mut sum = Small(u64::MAX);
        sum += &Count::ONE;
        assert_eq!(sum.to_string(), (1_u128 << 64).to_string());
        assert_eq!(&sum - &Count::ONE, Small(u64::MAX));
        let product = &Small(1 << 32) * &Small(3 << 32);
        assert_eq!((&product / &sum, product.gcd(&Small(18))), (Small(3), Small(6)));
        assert_eq!(Count::from(10).power(40).to_string(), format!("1{}", "0".repeat(40)));
    }
}
