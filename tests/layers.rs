//! The order of the layers in `docs/architecture.md`: each imports only from those before it.
#![cfg(not(target_arch = "wasm32"))]

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 8] = ["data", "dice", "rules", "play", "game", "store", "platform", "ui"];
const BROWSER_CRATES: [&str; 5] = ["yew", "web_sys", "js_sys", "wasm_bindgen", "getrandom"];

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// The lines of a layer's code that hold any of `paths`, each after its file's name.
fn uses(layer: &str, paths: &[String]) -> Vec<String> {
    let mut found = Vec::new();
    for file in files_in(&Path::new("src").join(layer)) {
        let source = fs::read_to_string(&file).unwrap();
        let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        let lines = code.filter(|line| paths.iter().any(|path| line.contains(path)));
        found.extend(lines.map(|line| format!("{}: {}", file.display(), line.trim())));
    }
    found
}

#[test]
fn no_layer_imports_a_later_one() {
    for (place, layer) in LAYERS.iter().enumerate() {
        let mut later: Vec<String> =
            LAYERS[place + 1..].iter().map(|name| format!("crate::{name}")).collect();
        // A list of imports could hide one.
        later.push("crate::{".into());
        assert_eq!(uses(layer, &later), [""; 0]);
    }
}

#[test]
fn only_the_platform_and_the_screens_know_a_browser() {
    let crates = BROWSER_CRATES.map(|name| format!("{name}::"));
    for layer in LAYERS.iter().take_while(|layer| **layer != "platform") {
        assert_eq!(uses(layer, &crates), [""; 0]);
    }
    assert!(!uses("platform", &crates).is_empty());
}
