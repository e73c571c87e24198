//! Joins a script and all that it imports into one minified file.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::Value;

use crate::{esbuild, files::write};

/// Bundles scripts, which may import the `built:` modules defined so far (see `web/built.d.ts`).
pub struct Bundler {
    /// Where the `built:` modules are written.
    folder: PathBuf,
    /// The options that tell esbuild which file each `built:` module is.
    aliases: Vec<String>,
}

impl Bundler {
    /// Makes a bundler that writes its `built:` modules in `folder`, which must be an absolute path.
    pub fn new(folder: PathBuf) -> Bundler {
        Bundler { folder, aliases: Vec::new() }
    }

    /// Defines `built:<name>`, which exports each field of the object `exports`.
    pub fn define(&mut self, name: &str, exports: &Value) -> Result<()> {
        self.add_module(name, "json", &exports.to_string())
    }

    /// Defines `built:bindings/<binary>`, whose `bindings()` runs wasm-bindgen's `glue` afresh and returns its
    /// exports. The glue keeps its instance of the wasm in a variable, so each instance needs its own copy.
    pub fn define_bindings(&mut self, binary: &str, glue: &Path) -> Result<()> {
        // The glue reads its own address only to find the wasm, which the loader always hands to it.
        let options =
            ["--bundle", "--format=iife", "--global-name=glue", "--define:import.meta.url=undefined"];
        let declaration = esbuild::run(glue, options)?;
        let source = format!("export function bindings() {{\n{declaration}return glue;\n}}\n");
        self.add_module(&format!("bindings/{binary}"), "js", &source)
    }

    /// Bundles `entry` as an ES module with the same exports.
    pub fn module(&self, entry: &str) -> Result<String> {
        self.bundle(entry, "esm")
    }

    /// Bundles `entry` as a module that can stand inside a `<script>` element.
    pub fn inline_module(&self, entry: &str) -> Result<String> {
        self.module(entry).map(for_element)
    }

    /// The same, as a classic script.
    pub fn inline_script(&self, entry: &str) -> Result<String> {
        self.classic_script(entry).map(for_element)
    }

    /// Bundles `entry` as a classic script with no globals. It runs in strict mode, as `tsconfig.json` asks.
    pub fn classic_script(&self, entry: &str) -> Result<String> {
        self.bundle(entry, "iife")
    }

    fn bundle(&self, entry: &str, format: &str) -> Result<String> {
        let format = format!("--format={format}");
        let aliases = self.aliases.iter().map(String::as_str);
        esbuild::run(Path::new(entry), ["--bundle", "--minify", &format].into_iter().chain(aliases))
    }

    fn add_module(&mut self, name: &str, extension: &str, source: &str) -> Result<()> {
        let path = self.folder.join(name).with_extension(extension);
        write(&path, source)?;
        self.aliases.push(format!("--alias:built:{name}={}", path.display()));
        Ok(())
    }
}

/// esbuild escapes `</script`, but not `<!--`, which can keep the element from ending.
fn for_element(script: String) -> String {
    script.replace("<!--", r"\x3c!--")
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// A script that imports `built:assets` and nothing else that is built.
    const API: &str = "web/api/steady.js";

    fn bundler(folder: &str) -> Bundler {
        Bundler::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("target/tmp/bundler").join(folder))
    }

    fn with_assets(folder: &str, assets: &str) -> Bundler {
        let mut bundler = bundler(folder);
        bundler.define("assets", &json!({ "assets": assets })).unwrap();
        bundler
    }

    #[test]
    fn a_bundle_is_the_same_wherever_it_is_built() {
        let script = with_assets("here", "v/1/").module(API).unwrap();
        assert!(script.contains("v/1/"));
        assert_eq!(script, with_assets("some where/else", "v/1/").module(API).unwrap());
    }

    #[test]
    fn an_inline_module_holds_no_markup_that_moves_the_end_of_its_element() {
        let script = with_assets("inline", "<!--</SCRIPT>").inline_module(API).unwrap();
        assert!(script.contains(r"\x3c!--<\/SCRIPT>"));
    }

    #[test]
    fn a_classic_script_is_strict_and_has_a_scope_of_its_own() {
        let script = bundler("classic").classic_script("web/embed/resize.js").unwrap();
        assert!(script.starts_with(r#""use strict";(()=>{"#));
    }

    #[test]
    fn a_failure_names_the_script_and_the_cause() {
        let message = bundler("failure").module(API).unwrap_err().to_string();
        assert!(message.contains(API) && message.contains("built:assets"), "{message}");
    }
}
