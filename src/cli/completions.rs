//! `publish completions`

use clap::CommandFactory;

use super::{Cli, Console, Outcome};

/// Print a script that makes a shell complete commands and options
#[derive(clap::Args)]
#[command(after_help = "Examples:
  publish completions bash > ~/.local/share/bash-completion/completions/publish
  publish completions powershell >> $PROFILE")]
pub struct Args {
    /// The shell that will read the script
    shell: clap_complete::Shell,
}

pub fn run(args: Args, console: &Console) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "publish", &mut script);
    console.say(String::from_utf8_lossy(&script).trim_end())
}
