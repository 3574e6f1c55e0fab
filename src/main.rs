//! The `publish` command.

fn main() -> std::process::ExitCode {
    sudoku_publish::run_command_line()
}
