//! Choosing among the members of small sets, which are masks.

use lexidoku_core::digits::{bits, count};

/// Whether there are exactly two members, which is quicker to tell than to count them.
pub(crate) fn is_pair(mask: u32) -> bool {
    let rest = mask & mask.wrapping_sub(1);
    rest != 0 && rest & (rest - 1) == 0
}

/// Offers `accept` each choice of `size` members that have at most `limit` options between them,
/// and those options, until it returns true. Members with no option are left out.
pub(crate) fn any_subset(
    members: u32,
    size: usize,
    limit: usize,
    options: &impl Fn(usize) -> u32,
    accept: &mut dyn FnMut(u32, u32) -> bool,
) -> bool {
    let (mut usable, mut length) = ([Subset::default(); u32::BITS as usize], 0);
    for member in bits(members) {
        usable[length] = Subset { members: 1 << member, options: options(member) };
        length += usize::from((1..=limit).contains(&count(usable[length].options)));
    }
    length >= size && Subset::default().grow(&usable[..length], size, limit, accept)
}

#[derive(Clone, Copy, Default)]
struct Subset {
    members: u32,
    options: u32,
}

impl Subset {
    /// Adds `wanted` of `rest` in every way. There are that many, and at least one is wanted.
    fn grow(
        self,
        rest: &[Self],
        wanted: usize,
        limit: usize,
        accept: &mut dyn FnMut(u32, u32) -> bool,
    ) -> bool {
        rest[..=rest.len() - wanted].iter().enumerate().any(|(index, next)| {
            let grown =
                Self { members: self.members | next.members, options: self.options | next.options };
            count(grown.options) <= limit
                && match wanted {
                    1 => accept(grown.members, grown.options),
                    _ => grown.grow(&rest[index + 1..], wanted - 1, limit, accept),
                }
        })
    }
}
