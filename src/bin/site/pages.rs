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

/// Trunk's `index.html`, with its script and the `home` page, pointed at `assets`, less the link that Trunk leaves when it injects
/// no script.
pub fn index(staging: &Path, bundler: &Bundler, assets: &str, home: &str) -> Result<String> {
    let page =
        read_text(&staging.join("index.html"))?.replace("{{assets}}", assets).replace("{{home}}", home);
    let page: String =
        page.split_inclusive('\n').filter(|line| !line.starts_with("<link data-trunk")).collect();
    Ok(page.replace("{{script}}", &bundler.inline_module("web/app/inline.js")?))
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
