//! Random bytes from the system.

use std::cell::RefCell;

thread_local! {
    static UNUSED: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// One byte. Pass `&mut entropy::byte` wherever dice are thrown.
///
/// # Panics
/// If the system has no source of chance, since dice that only seem random would be worse.
pub fn byte() -> u8 {
    UNUSED.with_borrow_mut(|unused| {
        if unused.is_empty() {
            unused.resize(256, 0);
            assert!(getrandom::fill(unused).is_ok(), "this browser gives no random numbers");
        }
        unused.pop().unwrap_or_default()
    })
}
