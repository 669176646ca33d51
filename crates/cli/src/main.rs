//! The `lexidoku` command.

mod args;
mod batch;
mod commands;
mod input;
mod output;
mod picture;
mod progress;
mod reading;
mod session;
mod watch;

use args::Command;
use session::Session;

fn main() {
    // Other threads may be waiting for the output of one that panics.
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        report(panic);
        std::process::exit(101);
    }));

    let args = args::parse();
    let session = &Session::new(args.threads, args.time_limit, args.symbols, args.reading);
    match &args.command {
        Command::Solve(args) => commands::solve(session, args),
        Command::Count(args) => commands::count(session, args),
        Command::Rank(args) => commands::rank(session, args),
        Command::Convert(args) => commands::convert(session, args),
        Command::Why(args) => commands::why(session, args),
        Command::Verify(args) => commands::verify(session, args),
        Command::Explain(args) => commands::explain(session, args),
        Command::Rate(args) => commands::rate(session, args),
        Command::Generate(args) => commands::generate(session, args),
        Command::Lab(command) => commands::lab(session, command),
        Command::Completions { shell } => commands::completions(session, *shell),
        Command::Census(args) => commands::census(session, args),
    }
    session.finish()
}
