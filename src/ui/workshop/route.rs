//! The app's addresses.

/// A hash, split into its path and its query: `#/s/<system>/<action>?<input>=<value>`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    path: String,
    pub query: String,
}

impl Route {
    pub fn parse(hash: &str) -> Route {
        let hash = hash.strip_prefix('#').unwrap_or(hash);
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        Route { path: path.into(), query: query.into() }
    }

    /// The address bar's route.
    pub fn current() -> Route {
        Route::parse(&crate::platform::location::hash())
    }

    /// The parts of the path.
    pub fn parts(&self) -> Vec<&str> {
        self.path.split('/').filter(|part| !part.is_empty()).collect()
    }

    /// Whether its page is in the workshop's wasm.
    pub fn is_workshop(&self) -> bool {
        matches!(
            self.parts()[..],
            ["games" | "editor" | "embed" | "open" | "share", ..] | ["s", _, "house" | "explore", ..]
        )
    }
}

/// The hash of one of a system's pages: an action's id, `sheet`, `house` or `explore`.
pub fn system_hash(system: &str, page: &str, query: &str) -> String {
    format!("#/s/{system}/{page}{}{query}", if query.is_empty() { "" } else { "?" })
}
