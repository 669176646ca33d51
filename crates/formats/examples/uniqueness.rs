//! Times one puzzle from its text to its number of solutions, stopping at 2, as bench/README.md asks
//! of a `RULES` peer. Usage: uniqueness FILE RUNS SECONDS

use std::error::Error;
use std::time::{Duration, Instant};

use lexidoku_core::{Count, Host, Progress, Solver};
use lexidoku_formats::Reader;

/// Runs go on for so long, and for longer only to reach the number asked for.
const LEAST: Duration = Duration::from_millis(100);
const MOST: Duration = Duration::from_millis(1500);

struct Deadline(Instant);

impl Host for Deadline {
    fn proceed(&self, _: Progress) -> bool {
        Instant::now() < self.0
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [file, runs, seconds] = &args[..] else { return Err("expected FILE RUNS SECONDS".into()) };
    let (text, runs, begun) = (std::fs::read(file)?, runs.parse()?, Instant::now());
    let deadline = Deadline(begun + Duration::from_secs(seconds.parse()?));
    let mut results = Vec::new();
    while results.is_empty() || begun.elapsed() < if results.len() < runs { MOST } else { LEAST } {
        let start = Instant::now();
        let puzzle = Reader::new(&text[..]).next().ok_or("there is no puzzle")??.puzzle;
        let Ok(Count::Exact(count) | Count::AtLeast(count)) =
            Solver::new(&puzzle).hosted(&deadline).count_up_to(2)
        else {
            break;
        };
        results.push((start.elapsed(), count));
    }
    if let Some((time, count)) = results.into_iter().min() {
        println!("{count} {}", time.as_secs_f64());
    }
    Ok(())
}
