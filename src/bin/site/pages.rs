//! The app's page, and the two that an iframe can show.

use std::{env, path::Path};

use anyhow::{Context, Result};
use base64ct::{Base64, Encoding};
use miniz_oxide::deflate::compress_to_vec_zlib;

use crate::{
    bundle::Bundler,
    files::{Files, read_text},
};

const FRAME: &str = "web/embed/frame.html";

/// `index.html`, which holds the `home` page and its own script, to save a first visit the round trips.
pub fn index(staging: &Path, bundler: &Bundler, assets: &str, home: &str) -> Result<String> {
    // A module would wait for the splash to be drawn, and the home page with it.
    let script = bundler.inline_script("web/app/inline.js")?;
    app_page(staging, assets, &format!("<template>{home}</template>\n<script>{script}</script>"))
}

/// What the offline copy keeps in its place. It starts from files that the copy has anyway.
pub fn offline_index(staging: &Path, assets: &str) -> Result<String> {
    let preload = |script| format!("<link rel=\"modulepreload\" href=\"{assets}{script}\">");
    app_page(staging, assets, &["run.js", "app.js"].map(preload).concat())
}

/// Trunk's page, pointed at `assets`, less the links that Trunk leaves when it injects no script.
fn app_page(staging: &Path, assets: &str, start: &str) -> Result<String> {
    let page = read_text(&staging.join("index.html"))?.replace("{{assets}}", assets);
    let page: String =
        page.split_inclusive('\n').filter(|line| !line.starts_with("<link data-trunk")).collect();
    Ok(page.replace("{{start}}", start))
}

/// `embed.html`, which loads its version's files from `assets`.
pub fn embed(bundler: &Bundler, assets: &str) -> Result<String> {
    let script = bundler.inline_module("web/embed/inline.js")?;
    let body = format!(
        "<script type=\"module\">{script}</script>\n<script defer src=\"{assets}frame.js\"></script>"
    );
    fill(FRAME, "<link rel=\"icon\" href=\"icons/icon.svg\">", &body)
}

/// `standalone.html`, which holds the wasm and the packs of `version`.
pub fn standalone(bundler: &Bundler, version: &Files) -> Result<String> {
    let level = compression_level();
    let wasm_and_packs =
        version.iter().filter(|(name, _)| ["workshop.wasm", "packs.json"].contains(&&**name));
    let mut body = String::new();
    for (name, contents) in wasm_and_packs {
        let packed = Base64::encode_string(&compress_to_vec_zlib(contents, level));
        body += &format!("<script type=\"text/plain\" id=\"{name}\">{packed}</script>\n");
    }
    let script = bundler.inline_module("web/embed/standalone.js")?;
    body += &format!("<script type=\"module\">{script}</script>");
    fill(FRAME, "<link rel=\"icon\" href=\"data:,\">", &body)
}

/// The smallest for a release, and otherwise the quickest.
fn compression_level() -> u8 {
    if env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release") { 9 } else { 1 }
}

/// The page at `template`, with its `{{head}}` and `{{body}}` filled in.
pub fn fill(template: &str, head: &str, body: &str) -> Result<String> {
    let page = read_text(Path::new(template))?;
    let (top, bottom) =
        page.split_once("{{body}}").with_context(|| format!("{template} has no {{{{body}}}}"))?;
    Ok(top.replace("{{head}}", head) + body + bottom)
}
