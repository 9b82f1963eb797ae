//! The `ludo-bot` program.

// The system's allocator took a fifth of the CPU time under load.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    ludo_bot::main()
}
