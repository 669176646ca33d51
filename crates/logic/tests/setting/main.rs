//! The setter's tools and the generator, held to a plain backtracker.

mod fixture;
mod generating;
mod oracle;
mod samples;
mod setter;
mod several;
mod typos;
