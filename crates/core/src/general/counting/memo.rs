//! The counts of sub-problems, in bounded memory that all threads share.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, DefaultHasher};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::Count;

const MEMORY: usize = 96 << 20;
/// Threads seldom want the same one of so many at once.
const SHARDS: usize = 16;
/// What an entry takes beside its key, with the room that a table keeps free.
const ENTRY_BYTES: usize = 128;

struct Entry {
    count: u128,
    is_exact: bool,
    /// The boards that it took.
    effort: u32,
}

#[derive(Default)]
struct Shard {
    entries: HashMap<Box<[u64]>, Entry, BuildHasherDefault<DefaultHasher>>,
    bytes: usize,
}

#[derive(Default)]
pub(super) struct Memo([Mutex<Shard>; SHARDS]);

fn bytes(key: &[u64]) -> usize {
    ENTRY_BYTES + size_of_val(key)
}

impl Memo {
    fn shard(&self, key: &[u64]) -> MutexGuard<'_, Shard> {
        let mixed = key.iter().fold(0, |mixed, word| mixed ^ word) % 251;
        self.0[mixed as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self, key: &[u64]) -> Option<Count> {
        let count = |it: &Entry| {
            if it.is_exact { Count::Exact(it.count) } else { Count::AtLeast(it.count) }
        };
        self.shard(key).entries.get(key).map(count)
    }

    /// Where there is no room, the half that took the least effort is forgotten.
    pub fn insert(&self, key: Vec<u64>, count: Count, effort: u64) {
        let shard = &mut *self.shard(&key);
        if shard.bytes > MEMORY / SHARDS {
            let mut efforts: Vec<u32> = shard.entries.values().map(|entry| entry.effort).collect();
            let middle = *efforts.select_nth_unstable(shard.entries.len() / 2).1;
            shard.entries.retain(|_, entry| entry.effort > middle);
            shard.bytes = shard.entries.keys().map(|key| bytes(key)).sum();
        }
        shard.bytes += bytes(&key);
        let (is_exact, effort) =
            (matches!(count, Count::Exact(_)), effort.try_into().unwrap_or(u32::MAX));
        let (Count::Exact(count) | Count::AtLeast(count)) = count;
        shard.entries.insert(key.into(), Entry { count, is_exact, effort });
    }
}
