//! The `tictactoe` program.

/// Reading an event makes thousands of small allocations. With the system's allocator they are a quarter of a move.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    tictactoe::main()
}
