//! What a command costs.

use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

pub struct Usage {
    /// Seconds of processor time, user and system.
    pub cpu: f64,
    /// Seconds on the clock.
    pub wall: f64,
    /// The peak of resident memory.
    pub megabytes: f64,
}

pub fn publish(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_publish"));
    command.args(line.split_whitespace()).arg("-q");
    command
}

/// None if the program is not installed.
pub fn try_measure(command: &mut Command) -> Option<Usage> {
    let began = Instant::now();
    let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()?;
    let ended = child.wait4().expect("a child can be waited for");
    assert!(ended.status.success(), "{command:?} failed");
    Some(Usage {
        cpu: (ended.rusage.utime + ended.rusage.stime).as_secs_f64(),
        wall: began.elapsed().as_secs_f64(),
        megabytes: ended.rusage.maxrss as f64 / 1e6,
    })
}

pub fn measure(command: &mut Command) -> Usage {
    try_measure(command).expect("publish was built")
}

pub fn output(command: &mut Command) -> String {
    let output = command.output().expect("publish was built");
    assert!(output.status.success(), "{command:?} failed");
    String::from_utf8_lossy(&output.stdout).into_owned()
}
