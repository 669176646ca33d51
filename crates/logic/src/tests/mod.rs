//! Tests that need to call one technique at a time.

mod hints;
mod positions;
mod rules;
mod samples;
mod soundness;
