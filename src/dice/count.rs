//! A number of throws, which is a machine word for as long as it fits in one.

use std::ops::{AddAssign, Mul};

use num_bigint::BigUint;

use super::chance::product;

/// Working a face at a time takes many small steps, and a `BigUint` would allocate at each.
#[derive(Clone, Debug)]
pub enum Count {
    Small(u64),
    Large(BigUint),
}

impl Count {
    pub const ZERO: Count = Count::Small(0);
    pub const ONE: Count = Count::Small(1);

    pub fn of(number: &BigUint) -> Count {
        u64::try_from(number).map_or_else(|_| Count::Large(number.clone()), Count::Small)
    }

    pub fn large(&self) -> BigUint {
        match self {
            Count::Small(small) => (*small).into(),
            Count::Large(large) => large.clone(),
        }
    }

    pub fn bits(&self) -> u64 {
        match self {
            Count::Small(small) => (u64::BITS - small.leading_zeros()).into(),
            Count::Large(large) => large.bits(),
        }
    }

    /// Multiplied by a fraction, which must leave it whole.
    pub fn scaled(&self, numerator: u32, denominator: u32) -> Count {
        match self * &Count::Small(numerator.into()) {
            Count::Small(small) => Count::Small(small / u64::from(denominator)),
            Count::Large(large) => Count::Large(large / denominator),
        }
    }
}

impl Mul for &Count {
    type Output = Count;

    fn mul(self, other: &Count) -> Count {
        if let (Count::Small(a), Count::Small(b)) = (self, other)
            && self.bits() + other.bits() <= u64::BITS.into()
        {
            return Count::Small(a * b);
        }
        Count::Large(product(&self.large(), &other.large()))
    }
}

impl AddAssign<&Count> for Count {
    fn add_assign(&mut self, other: &Count) {
        if let (Count::Small(a), Count::Small(b)) = (&*self, other)
            && let Some(sum) = a.checked_add(*b)
        {
            return *self = Count::Small(sum);
        }
        *self = Count::Large(self.large() + &other.large());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_grows_past_a_machine_word() {
        let mut sum = Count::Small(u64::MAX);
        sum += &Count::ONE;
        assert_eq!(sum.large(), BigUint::from(1_u128 << 64));
        let product = &Count::Small(1 << 32) * &Count::Small(3 << 31);
        assert_eq!(product.scaled(10, 3).large(), BigUint::from(5_u128 << 64));
    }
}
