//! The storage that a platform provides.

/// Why storage would not take a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("storage is full")]
    Full,
    #[error("storage is blocked")]
    Blocked,
}

/// Text by key, which other tabs may change between any two calls. Blocked storage reads as empty.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;

    /// Stores a value. After a refusal the key holds what it held before.
    fn set(&self, key: &str, value: &str) -> Result<(), Refusal>;

    fn remove(&self, key: &str);

    /// Every key, in no particular order.
    fn keys(&self) -> Vec<String>;
}
