//! Finishes a build. Trunk runs this once it has compiled the wasm files, from the checkout's root.
//!
//! The wasm, the packs and the scripts that must match them go in a folder named by their digest, so a
//! browser never mixes two versions. The files that other sites link to keep fixed names at the top.

mod bundle;
mod files;
mod offline;
mod pages;
mod sheets;
mod styles;

use std::{env, path::Path, process::ExitCode};

use bundle::Bundler;
use files::{Files, read};
use steady::rules::{self, Library};

/// Every failure is a message for whoever runs the build.
type Result<T> = std::result::Result<T, String>;

/// The binaries for which Trunk leaves wasm-bindgen's glue and the wasm.
const BINARIES: [&str; 3] = ["app", "widget", "workshop"];

fn main() -> ExitCode {
    let staging = env::var("TRUNK_STAGING_DIR").map_err(|_| "run `trunk build`, which runs this".to_string());
    match staging.and_then(|staging| build(Path::new(&staging))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::FAILURE
        }
    }
}

fn build(staging: &Path) -> Result<()> {
    let library = Library::from_dir("rules")?;
    let mut bundler = Bundler::default();
    for group in ["core", "app", "embed", "workshop"] {
        bundler.define(&format!("styles/{group}"), [(&*format!("{group}Css"), styles::group(group)?.into())]);
    }

    let mut version = Files::default();
    let headings = library.packs.iter().map(rules::api::summary).collect();
    let index = Library { packs: headings, ..library.clone() }.bundle().to_json();
    bundler.define("index", [("index", index.as_str().into())]);
    version.add("index.json", index);
    add_packs(&mut version, &library);
    for name in BINARIES {
        bundler.define_factory(
            &format!("bindings/{name}"),
            "bindings",
            &staging.join(format!("{name}.js")),
        )?;
        version.add(&format!("{name}.wasm"), read(&staging.join(format!("{name}_bg.wasm")))?);
        version.add(&format!("{name}.js"), bundler.script(&format!("web/modules/{name}.js"))?);
    }
    version.add("fallback.js", bundler.script("web/app/fallback.js")?);
    version.add("run.js", bundler.script("web/app/hosted.js")?);
    version.add("pwa.js", bundler.script("web/pwa/controls.js")?);
    version.add("frame.js", bundler.script("web/embed/hosted.js")?);
    let assets = format!("v/{}/", version.digest());
    bundler.define("assets", [("assets", assets.as_str().into())]);
    let standalone = pages::standalone(&bundler, &version)?;

    let mut site = Files::from_dir(Path::new("web/static"))?;
    site.add_all(&assets, version);
    site.add("index.html", pages::index(staging, &bundler, &assets)?);
    site.add("embed.html", pages::embed(&assets)?);
    site.add("embed.js", bundler.script("web/embed/element.js")?);
    site.add("steady.js", bundler.script("web/api/steady.js")?);
    site.add("sw.js", offline::service_worker(&mut bundler, &site, &assets)?);

    // The rest is not needed offline.
    site.add("standalone.html", standalone);
    let address = env::var("STEADY_URL").ok().filter(|address| !address.is_empty());
    site.add_all("sheets/", sheets::render(&library, address.as_deref())?);
    site.add("resize.js", bundler.script("web/embed/resize.js")?);
    site.add("steady.d.ts", read(Path::new("web/api/steady-api.d.ts"))?);
    site.add("pack.schema.json", rules::schema());
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        site.add(&format!("{licence}.txt"), read(Path::new(licence))?);
    }
    site.replace_dir(staging)
}

/// Every pack together, and each one alone.
fn add_packs(version: &mut Files, library: &Library) {
    version.add("packs.json", library.bundle().to_json());
    for (id, pack) in library.ids().zip(&library.packs) {
        let alone = Library { packs: vec![pack.clone()], ..Library::default() };
        version.add(&format!("packs/{id}.json"), alone.bundle().to_json());
    }
}
