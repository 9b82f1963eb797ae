//! The `ludo-bot` program.

fn main() -> std::process::ExitCode {
    ludo_bot::main()
}
