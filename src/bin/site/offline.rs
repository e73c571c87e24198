//! The service worker, with its list of files to cache.

use anyhow::Result;
use base64ct::{Base64, Encoding};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::{bundle::Bundler, files::Files};

/// `sw.js`, which caches the files of `site`.
pub fn service_worker(bundler: &mut Bundler, site: &Files, assets: &str) -> Result<String> {
    // Hosts that read `_headers` don't serve it.
    let cached = site.iter().filter(|(path, _)| *path != "_headers" && !is_part_of_another(path));
    let files: Vec<Value> = cached.map(|(path, contents)| cache_entry(path, contents)).collect();
    bundler.define("precache", &json!({ "version": site.digest(), "assets": assets, "files": files }))?;
    bundler.classic_script("web/worker/sw.js")
}

/// Whether a complete copy can do without this file, as `web/loader/whole.js` explains.
pub fn is_part_of_another(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    ["app.js", "app.wasm", "widget.js", "widget.wasm", "index.json"].contains(&name)
        || path.split('/').any(|part| part == "packs")
}

/// Some hosts add to pages or recompress pictures, so only code and data must arrive byte for byte.
fn cache_entry(path: &str, contents: &[u8]) -> Value {
    if [".js", ".json", ".wasm"].iter().any(|end| path.ends_with(end)) {
        let digest = Base64::encode_string(&Sha256::digest(contents));
        json!({ "path": path, "integrity": format!("sha256-{digest}") })
    } else {
        json!({ "path": path })
    }
}
