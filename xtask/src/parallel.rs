//! Running tasks side by side, since most of them keep only one core busy.

use anyhow::{Result, ensure};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;

pub type Task = fn() -> Result<()>;

static GROUPS_RUNNING: AtomicUsize = AtomicUsize::new(0);
static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// The error of a task that was stopped, and did nothing wrong itself.
#[derive(Debug)]
struct Stopped;

impl std::fmt::Display for Stopped {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("Stopped, because another task failed")
    }
}

/// Runs every task, and waits for them all. Once one fails, the others start no more programs.
pub fn run(tasks: &[impl Fn() -> Result<()> + Sync]) -> Result<()> {
    if let [task] = tasks {
        return task();
    }
    let errors = Mutex::new(Vec::new());
    GROUPS_RUNNING.fetch_add(1, Relaxed);
    thread::scope(|scope| {
        for task in tasks {
            scope.spawn(|| {
                if let Err(error) = task() {
                    HAS_FAILED.store(true, Relaxed);
                    errors.lock().expect("no task panics with the lock").push(error);
                }
            });
        }
    });
    GROUPS_RUNNING.fetch_sub(1, Relaxed);
    let errors = errors.into_inner().expect("no task panics with the lock");
    errors.into_iter().min_by_key(|error| error.is::<Stopped>()).map_or(Ok(()), Err)
}

/// Whether another task may be printing.
pub fn is_active() -> bool {
    GROUPS_RUNNING.load(Relaxed) > 0
}

pub fn stop_if_another_failed() -> Result<()> {
    ensure!(!HAS_FAILED.load(Relaxed), Stopped);
    Ok(())
}
