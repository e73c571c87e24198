//! The app's page, and the two that an iframe can show.

use std::path::Path;

use base64ct::{Base64, Encoding};
use miniz_oxide::deflate::compress_to_vec_zlib;

use crate::{
    Result,
    bundle::Bundler,
    files::{Files, read_text},
    offline::is_part_of_another,
};

const FRAME: &str = "web/embed/frame.html";

/// Trunk's `index.html`, with its script and pointed at `assets`, less the link that Trunk leaves when it injects
/// no script.
pub fn index(staging: &Path, bundler: &Bundler, assets: &str) -> Result<String> {
    let page = read_text(&staging.join("index.html"))?.replace("{{assets}}", assets);
    let page: String =
        page.split_inclusive('\n').filter(|line| !line.starts_with("<link data-trunk")).collect();
    Ok(page.replace("{{script}}", &inline_script(bundler, "web/app/inline.js")?))
}

/// A bundle with nothing in its strings that would end its `<script>` element, or keep it from ending.
fn inline_script(bundler: &Bundler, path: &str) -> Result<String> {
    let mut script = bundler.script(path)?;
    let lower = script.to_ascii_lowercase();
    for (at, _) in lower.rmatch_indices('<') {
        if ["</script", "<!--"].iter().any(|markup| lower[at..].starts_with(markup)) {
            script.replace_range(at..=at, "\\x3c");
        }
    }
    Ok(script)
}

/// `embed.html`, which loads its version's files from `assets`.
pub fn embed(assets: &str) -> Result<String> {
    let head = format!(
        "<link rel=\"icon\" href=\"icons/icon.svg\">\n<script defer src=\"{assets}frame.js\"></script>"
    );
    fill(FRAME, &head, "")
}

/// `standalone.html`, which holds the wasm and the packs of `version`.
pub fn standalone(bundler: &Bundler, version: &Files) -> Result<String> {
    let level = if std::env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release") { 9 } else { 1 };
    let mut body = String::new();
    for (name, contents) in
        version.iter().filter(|(name, _)| !name.ends_with(".js") && !is_part_of_another(name))
    {
        let packed = Base64::encode_string(&compress_to_vec_zlib(contents, level));
        body += &format!("<script type=\"text/plain\" id=\"{name}\">{packed}</script>\n");
    }
    let script = inline_script(bundler, "web/embed/standalone.js")?;
    body += &format!("<script type=\"module\">{script}</script>");
    fill(FRAME, "<link rel=\"icon\" href=\"data:,\">", &body)
}

/// The page at `template`, with its `{{head}}` and `{{body}}` filled in.
pub fn fill(template: &str, head: &str, body: &str) -> Result<String> {
    let page = read_text(Path::new(template))?;
    let (top, bottom) =
        page.split_once("{{body}}").ok_or_else(|| format!("{template} has no {{{{body}}}}"))?;
    Ok(top.replace("{{head}}", head) + body + bottom)
}
