//! Fetches what the tasks need beyond Rust and Node.

use crate::shell::{Run, command, find};
use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::{env, fs};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";

/// Held by a task that may install a part of Rust, which two cannot do at once.
static INSTALLING: Mutex<()> = Mutex::new(());
/// The same for apt. A task that looks for a browser waits here until it is whole.
static APT: Mutex<()> = Mutex::new(());

/// Downloads live here, so they outlive a clean checkout.
fn cache() -> Result<PathBuf> {
    if let Some(folder) = env::var_os("GEMFALL_CACHE") {
        return Ok(folder.into());
    }
    let base = env::var_os("XDG_CACHE_HOME").map(PathBuf::from);
    let base = base.or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(base.context("There is no home folder; set GEMFALL_CACHE")?.join("gemfall"))
}

/// The `bin` folder of a cached conda-forge environment.
fn conda(name: &str, packages: &str) -> Result<PathBuf> {
    let prefix = cache()?.join(name);
    // Written last, so that an interrupted download is made again.
    let done = prefix.join(".complete");
    if !done.exists() {
        if prefix.exists() {
            fs::remove_dir_all(&prefix)?;
        }
        command(&format!("micromamba create -y -q -c conda-forge {packages} -p"))
            .arg(&prefix)
            .run()?;
        fs::write(done, "")?;
    }
    Ok(prefix.join("bin"))
}

/// `cargo WORDS` for the wasm target: the active toolchain if it has the target, else
/// conda-forge's if `micromamba` is at hand, else the active one after `rustup target add`.
pub fn wasm_cargo(words: &str) -> Result<Command> {
    let _installing = INSTALLING.lock();
    let libraries = command("rustc --print target-libdir --target").arg(WASM_TARGET).read();
    let mut cargo = command("cargo");
    if !libraries.is_some_and(|folder| Path::new(&folder).exists()) {
        if find("micromamba").is_some() {
            let packages = format!("rust={CONDA_RUST} rust-std-{WASM_TARGET}={CONDA_RUST}");
            let bin = conda(&format!("rust-{CONDA_RUST}"), &packages)?;
            cargo = Command::new(bin.join("cargo"));
            let path = env::var_os("PATH").unwrap_or_default();
            cargo.env("PATH", env::join_paths([bin].into_iter().chain(env::split_paths(&path)))?);
        } else {
            command("rustup target add").arg(WASM_TARGET).run()?;
        }
    }
    // A folder of its own: two compilers in one would rebuild each other's build scripts.
    cargo.env("CARGO_TARGET_DIR", "target/wasm32").env("CARGO_BUILD_TARGET", WASM_TARGET);
    cargo.args(words.split_whitespace());
    Ok(cargo)
}

pub fn node_modules() -> Result<()> {
    ensure!(find("npm").is_some(), "Node 20 or newer is needed: https://nodejs.org");
    let changed = |path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        // Our own `prepare` script is this very build, and no dependency needs its scripts.
        command("npm ci --ignore-scripts --include=dev").run()?;
    }
    Ok(())
}

pub fn rust_components() -> Result<()> {
    let _installing = INSTALLING.lock();
    if command("cargo fmt --version").read().and(command("cargo clippy -V").read()).is_none() {
        command("rustup component add rustfmt clippy").run()?;
    }
    Ok(())
}

/// The program that `setting` names, else the first of `names` on PATH, else the first of `apps`.
fn program(setting: &str, names: &[&str], apps: &[&str]) -> Option<PathBuf> {
    env::var_os(setting)
        .map(PathBuf::from)
        .or_else(|| names.iter().copied().find_map(find))
        .or_else(|| apps.iter().map(PathBuf::from).find(|app| app.exists()))
}

pub fn is_root() -> bool {
    command("id -u").read().as_deref() == Some("0")
}

/// What `installed` finds, after installing Debian's `packages` if it finds nothing. Without the
/// rights, the error has the command to run. `None` if there is no apt to ask.
fn through_apt(
    what: &str,
    packages: &str,
    installed: impl Fn() -> Option<PathBuf>,
) -> Result<Option<PathBuf>> {
    let _apt = APT.lock();
    if installed().is_some() || find("apt-get").is_none() {
        return Ok(installed());
    }
    if is_root() {
        command("apt-get update -qq").run()?;
        command(&format!("apt-get install -y -qq {packages}"))
            .env("DEBIAN_FRONTEND", "noninteractive")
            .run()?;
    }
    let advice = || format!("The tests need {what}. Run: sudo apt-get install -y {packages}");
    installed().with_context(advice).map(Some)
}

/// A Chromium for the browser tests, installed if we have the rights.
pub fn chromium() -> Result<PathBuf> {
    // It opens a page in a third of the time, but not every system has a package of it.
    let shell = "chromium-headless-shell";
    if let Ok(Some(path)) = through_apt("Chromium", shell, || program("CHROMIUM", &[shell], &[])) {
        return Ok(path);
    }
    let names = ["chromium", "google-chrome", "chromium-browser"];
    let apps = [
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    ];
    match through_apt("Chromium", "chromium", || program("CHROMIUM", &names, &apps))? {
        Some(path) => Ok(path),
        None if cfg!(target_os = "macos") => {
            bail!("The tests need Chrome. Run: brew install --cask google-chrome")
        }
        None => {
            bail!("The tests need Chromium or Chrome. Install one, or set CHROMIUM to its path")
        }
    }
}

/// A Firefox, installed if we have the rights.
pub fn firefox() -> Result<PathBuf> {
    let names = ["firefox-esr", "firefox"];
    let apps = [
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        r"C:\Program Files\Mozilla Firefox\firefox.exe",
    ];
    match through_apt("Firefox", "firefox-esr", || program("FIREFOX", &names, &apps))? {
        Some(path) => Ok(path),
        None if cfg!(target_os = "macos") => {
            bail!("The tests need Firefox. Run: brew install --cask firefox")
        }
        None => bail!("The tests need Firefox. Install it, or set FIREFOX to its path"),
    }
}

/// WebKitGTK's driver, installed with Xvfb if we have the rights. `None` where it cannot be had.
pub fn webkit_driver() -> Result<Option<PathBuf>> {
    if !cfg!(target_os = "linux") {
        return Ok(None);
    }
    let installed = || find("Xvfb").and(program("WEBKIT_DRIVER", &["WebKitWebDriver"], &[]));
    let advice = "The tests need Xvfb and WebKitGTK's WebKitWebDriver. Install both, and set \
                  WEBKIT_DRIVER to the driver's path if it is not on PATH";
    through_apt("WebKitGTK", "webkit2gtk-driver xvfb", installed)?.context(advice).map(Some)
}
