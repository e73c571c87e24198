//! Runs esbuild, which bundles and minifies the scripts and style sheets.

use std::{ffi::OsStr, path::Path, process::Command};

use anyhow::{Context, Result, ensure};

/// The oldest browsers that Steady runs in.
const TARGET: &str = "--target=chrome111,firefox115,safari16.4";

/// Returns what esbuild makes of the file `entry`, and prints its warnings.
pub fn run(entry: &Path, options: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Result<String> {
    let output = Command::new("esbuild")
        .arg(entry)
        .args([TARGET, "--log-level=warning"])
        .args(options)
        .output()
        .context("could not run esbuild: put it on PATH, or use scripts/build, which installs it")?;
    let messages = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "esbuild failed on {} ({})\n{messages}", entry.display(), output.status);
    eprint!("{messages}");
    String::from_utf8(output.stdout).with_context(|| format!("esbuild garbled {}", entry.display()))
}
