//! DIMACS .col: `c` comments, one `p edge VERTICES EDGES`, then `e FROM TO`.

use super::GraphFile;
use crate::read::{Edges, ReadError, is_digits, number, quoted};

/// Whether the first line past the comments is DIMACS. An edge list's `p q` or `e f` is not.
pub fn recognises<'a>(lines: impl Iterator<Item = (usize, &'a str)> + Clone) -> bool {
    let is_problem = |(_, text): (usize, &str)| {
        let words: Vec<_> = text.split_whitespace().take(4).collect();
        matches!(words[..], ["p" | "P", kind, vertices, _] if is_graph(kind) && is_digits(vertices))
    };
    if lines.clone().take(100).any(is_problem) {
        return true;
    }
    let mut lines = lines.map(|(_, line)| line.split_whitespace()).peekable();
    let (mut has_prose, mut is_list) = (false, false);
    while let Some(comment) = lines.next_if(|words| words.clone().next() == Some("c")) {
        // A vertex called c has neighbours with names as short.
        is_list |= comment.clone().all(|word| word.len() == 1);
        has_prose |= comment.count() > 3 && !is_list;
    }
    let words: Vec<_> = lines.next().into_iter().flatten().take(3).collect();
    match words[..] {
        ["p", "edge" | "edges" | "col", ..] => true,
        ["p", kind, count] => has_prose || (kind.len() > 1 && is_digits(count)),
        ["e", count, _] => has_prose || is_digits(count),
        [] => has_prose,
        _ => false,
    }
}

pub fn read<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<GraphFile, ReadError> {
    let (mut edges, mut declared, mut listed, mut last) = (None, (0, 0), 0, 1);
    let (mut warnings, mut weighted) = (Vec::new(), None);
    for (line, text) in lines {
        last = line;
        let fault = |cause: &str| Err(ReadError::new(line, cause));
        let mut words = text.split_whitespace().take_while(|word| !word.starts_with('#'));
        let [kind, first, second, third] = std::array::from_fn(|_| words.next());
        match (&*kind.unwrap_or_default().to_ascii_lowercase(), first.zip(second), &mut edges) {
            // A vertex's weight, and the dimension, points and parameters of a geometric graph.
            ("n" | "d" | "v" | "x", ..) => {}
            (kind, ..) if kind.starts_with('c') => {}
            ("p", _, Some(_)) => return fault("a second \"p\" line"),
            ("p", Some((kind, vertices)), None) if is_graph(kind) => {
                edges = Some(Edges::among(line, number(line, vertices)?)?);
                declared = (line, third.map_or(Ok(0), |count| number(line, count))?);
            }
            ("p", ..) => return fault("expected \"p edge VERTICES EDGES\""),
            ("e", _, None) => return fault("an edge before \"p edge VERTICES EDGES\""),
            ("e", None, _) => return fault("an edge needs two vertices"),
            ("e", Some((from, to)), Some(edges)) => {
                edges.add(line, [edges.vertex(line, from)?, edges.vertex(line, to)?])?;
                listed += 1;
                if words.next().is_some() || third.is_some_and(|word| word.parse::<f64>().is_err())
                {
                    return fault("an edge has two vertices, and at most a weight after them");
                }
                weighted = weighted.or(third.map(|_| line));
            }
            (kind, _, None) if kind.len() > 1 && !is_digits(kind) => {
                warnings.push(format!("line {line}: {} is skipped as a title", quoted(text)));
            }
            (kind, ..) => return fault(&format!("expected c, p or e, found {}", quoted(kind))),
        }
    }
    let missing = || ReadError::new(last, "the file ends before \"p edge VERTICES EDGES\"");
    let mut file = edges.ok_or_else(missing)?.finish();
    warnings.extend(weighted.map(|line| format!("line {line}: weights are ignored")));
    file.warnings.append(&mut warnings);
    // Files count or list each edge in one direction or both. Any other shortfall may be a cut.
    let (line, declared) = declared;
    if declared > 0 && ![listed, listed * 2, file.graph.edge_count() as u64].contains(&declared) {
        file.warnings.push(format!("line {line}: {declared} edges are declared, {listed} listed"));
    }
    Ok(file)
}

fn is_graph(kind: &str) -> bool {
    ["edge", "edges", "col", "graph", "clq"].iter().any(|known| known.eq_ignore_ascii_case(kind))
}
