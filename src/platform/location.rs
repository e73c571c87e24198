//! The address bar and the history.
//!
//! A browser refuses to change the history only when it is asked too often, as Safari does after 100 times in a short
//! while. The page is right without it, and the next change catches up, so a refusal is not reported.

use std::fmt::Display;

use web_sys::Event;

use super::entropy;
use super::page::window;

/// The hash with its `#`, or `""`.
pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// Goes to a hash, as a link would.
pub fn go(hash: impl Display) {
    window().location().set_hash(&hash.to_string()).ok();
}

/// Goes to a hash in place of the current one, so that Back skips it.
pub fn redirect(hash: impl Display) {
    window().location().replace(&hash.to_string()).ok();
}

/// Goes back a page, as the browser's button would.
pub fn back() {
    window().history().and_then(|history| history.back()).ok();
}

/// Rewrites the hash quietly: no new entry, and no `hashchange`.
pub fn rewrite(hash: impl Display) {
    let hash = hash.to_string();
    window()
        .history()
        .and_then(|history| history.replace_state_with_url(&history.state()?, "", Some(&hash)))
        .ok();
}

/// Gives the open page another hash, which the app follows. The entry is the same one, so the page keeps its scroll.
pub fn rename(hash: impl Display) {
    rewrite(hash);
    Event::new("hashchange").and_then(|event| window().dispatch_event(&event)).ok();
}

/// Quietly adds an entry with this name to the history.
pub fn push(hash: impl Display, name: &str) {
    let hash = hash.to_string();
    window().history().and_then(|history| history.push_state_with_url(&name.into(), "", Some(&hash))).ok();
}

/// The name of the history's current entry. One that a link has just made has none.
pub fn entry_name() -> Option<String> {
    window().history().and_then(|history| history.state()).ok()?.as_string()
}

/// Gives the current entry a name that no other has, and returns it.
pub fn name_entry() -> String {
    let name = u64::from_le_bytes(std::array::from_fn(|_| entropy::byte())).to_string();
    window().history().and_then(|history| history.replace_state(&name.as_str().into(), "")).ok();
    name
}
