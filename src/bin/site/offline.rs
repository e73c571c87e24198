//! The service worker, with its list of files to cache.

use std::{collections::BTreeMap, sync::LazyLock};

use anyhow::Result;
use base64ct::{Base64, Encoding};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::{bundle::Bundler, files::Files};

/// What is saved in place of `index.html`.
pub const PAGE: &str = "offline.html";

/// The start of a file's name in a version's folder, and the file that stands in for it.
static STAND_INS: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../web/loader/stand-ins.json")).expect("it is a table of names")
});

/// `sw.js`, which caches what the app needs of `site`.
pub fn service_worker(bundler: &mut Bundler, site: &Files, assets: &str) -> Result<String> {
    let cached = site.iter().filter(|(path, _)| is_needed_offline(path, assets));
    let files: Vec<Value> = cached.map(|(path, contents)| cache_entry(path, contents)).collect();
    bundler.define("precache", &json!({ "version": site.digest(), "assets": assets, "files": files }))?;
    bundler.classic_script("web/worker/sw.js")
}

/// Whether a complete copy can do without this file of a version's folder, as `web/loader/whole.js` explains.
fn is_part_of_another(name: &str) -> bool {
    STAND_INS.keys().any(|part| name.starts_with(part))
}

fn is_needed_offline(path: &str, assets: &str) -> bool {
    if let Some(name) = path.strip_prefix(assets) {
        // The iframe holds the same script, and asks for this copy only under a strict policy.
        !is_part_of_another(name) && name != "frame.js"
    } else if let Some(name) = path.strip_prefix("sheets/") {
        name == "offline.html"
    } else {
        // A device keeps its own icon when it installs the app. Only other sites' pages load `embed.js`, and the worker
        // does not serve those. The last two are for the host, which may not serve them under their names.
        !(path.ends_with(".png") || ["index.html", "embed.js", "_headers", "404.html"].contains(&path))
    }
}

/// Some hosts add to pages or recompress pictures, so only code and data must arrive byte for byte.
fn cache_entry(path: &str, contents: &[u8]) -> Value {
    if [".js", ".json", ".wasm"].iter().any(|end| path.ends_with(end)) {
        let digest = Base64::encode_string(&Sha256::digest(contents));
        json!({ "path": path, "integrity": format!("sha256-{digest}") })
    } else if path == PAGE {
        json!({ "path": path, "savedAs": "index.html" })
    } else {
        json!({ "path": path })
    }
}
