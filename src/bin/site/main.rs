//! Finishes a build. Trunk runs this once it has compiled the wasm files, from the checkout's root.
//!
//! The wasm, the packs and the scripts that must match them go in a folder named by their digest, so a
//! browser never mixes two versions. The files that other sites link to keep fixed names at the top.

mod bundle;
mod esbuild;
mod files;
mod help;
mod home;
mod imports;
mod markup;
mod offline;
mod pages;
mod sheets;
mod streams;
mod styles;

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use serde_json::json;
use steady::rules::{self, Library};
use steady::store::SystemSummary;

use bundle::Bundler;
use files::{Files, read, write};

/// The binaries for which Trunk leaves wasm-bindgen's glue and the wasm.
const BINARIES: [&str; 3] = ["app", "widget", "workshop"];

/// The style sheets that scripts import, and the folders of `styles/` that make each.
const STYLE_GROUPS: [(&str, &[&str]); 4] = [
    ("core", &["core"]),
    ("app", &["app"]),
    ("embed", &["reference", "embed"]),
    ("workshop", &["reference", "workshop"]),
];

fn main() -> Result<()> {
    let staging: PathBuf =
        env::var_os("TRUNK_STAGING_DIR").context("run `trunk build`, which runs this")?.into();
    build_site(&staging)?.replace_dir(&staging)
}

/// Makes every file of the site from the checkout and from what Trunk has left in `staging`.
fn build_site(staging: &Path) -> Result<Files> {
    let library = Library::from_dir("rules")?;
    let mut bundler = Bundler::new(staging.join("built"));
    let version = build_version(staging, &library, &mut bundler)?;
    let assets = format!("v/{}/", version.digest());
    bundler.define("assets", &json!({ "assets": assets }))?;
    let standalone = pages::standalone(&bundler, &version)?;

    let mut site = Files::from_dir(Path::new("web/static"))?;
    site.add_all(&assets, version);
    site.add("index.html", pages::index(staging, &bundler, &assets, &home::render(&library))?);
    site.add(offline::PAGE, pages::offline_index(staging, &assets)?);
    site.add("embed.html", pages::embed(&bundler, &assets)?);
    site.add("embed.js", bundler.module("web/embed/element.js")?);
    site.add("steady.js", bundler.module("web/api/steady.js")?);
    let address = env::var("STEADY_URL").ok().filter(|address| !address.is_empty());
    site.add_all("sheets/", sheets::render(&library, address.as_deref())?);
    site.add("sw.js", offline::service_worker(&mut bundler, &site, &assets)?);

    // The rest is not needed offline.
    site.add("worker.js", bundler.classic_script("web/worker/guard.js")?);
    site.add("standalone.html", standalone);
    site.add("resize.js", bundler.classic_script("web/embed/resize.js")?);
    site.add("steady.d.ts", read(Path::new("web/api/steady-api.d.ts"))?);
    site.add("pack.schema.json", rules::schema());
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        site.add(&format!("{licence}.txt"), read(Path::new(licence))?);
    }
    Ok(site)
}

/// Makes the files that must match each other, and defines the `built:` modules that hold parts of them.
fn build_version(staging: &Path, library: &Library, bundler: &mut Bundler) -> Result<Files> {
    for (group, folders) in STYLE_GROUPS {
        let exports = json!({ format!("{group}Css"): styles::join(folders)? });
        bundler.define(&format!("styles/{group}"), &exports)?;
    }
    let index = index_of_packs(library);
    bundler.define("index", &json!({ "index": index }))?;

    let mut version = Files::default();
    version.add("index.json", index);
    version.add("help.json", help::render(Path::new("docs"))?);
    add_packs(&mut version, library);
    for name in BINARIES {
        let glue_path = staging.join(format!("{name}.js"));
        let mut glue = read(&glue_path)?;
        let mut wasm = read(&staging.join(format!("{name}_bg.wasm")))?;
        imports::number(&mut wasm, &mut glue);
        write(&glue_path, glue)?;
        bundler.define_bindings(name, &glue_path)?;
        version.add(&format!("{name}.wasm"), streams::split(&wasm)?);
        version.add(&format!("{name}.js"), bundler.module(&format!("web/modules/{name}.js"))?);
    }
    version.add("fallback.js", bundler.classic_script("web/app/fallback.js")?);
    version.add("run.js", bundler.module("web/app/hosted.js")?);
    version.add("pwa.js", bundler.module("web/pwa/controls.js")?);
    version.add("scanner.js", bundler.module("web/scanner/scanner.js")?);
    version.add("frame.js", bundler.classic_script("web/embed/fallback.js")?);
    Ok(version)
}

/// Returns the JSON of the shared definitions, with only the heading of each pack.
fn index_of_packs(library: &Library) -> String {
    let headings = library.packs.iter().map(SystemSummary::heading).collect();
    Library { packs: headings, ..library.clone() }.bundle().to_json()
}

/// Adds every pack together, and each one alone.
fn add_packs(version: &mut Files, library: &Library) {
    version.add("packs.json", library.bundle().to_json());
    for (id, pack) in library.ids().zip(&library.packs) {
        let alone = Library { packs: vec![pack.clone()], ..Library::default() };
        version.add(&format!("packs/{id}.json"), alone.bundle().to_json());
    }
}
