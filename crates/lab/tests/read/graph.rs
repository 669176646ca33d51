use lexidoku_lab::{GraphFile, ReadError, ReadOptions, hamilton, read_graph, read_graph_with};

use crate::assert_outcomes;

/// The edges by name, sorted, and then the vertices without one.
fn words(file: &GraphFile) -> String {
    let name =
        |vertex: u32| file.names.get(vertex as usize).cloned().unwrap_or((vertex + 1).to_string());
    let edge = |ends: [u32; 2]| {
        let mut ends = ends.map(name);
        ends.sort();
        ends.join("~")
    };
    let mut edges: Vec<_> = file.graph.edges().map(edge).collect();
    edges.sort();
    let alone = (0..file.graph.vertices() as u32)
        .filter(|&vertex| file.graph.neighbours(vertex).is_empty());
    edges.extend(alone.map(name));
    edges.join(" ")
}

fn to_colour(text: &str, options: &ReadOptions) -> Result<String, ReadError> {
    read_graph_with(text, options).map(|file| words(&file))
}

fn to_walk(text: &str, options: &ReadOptions) -> Result<String, ReadError> {
    hamilton::read_with(text, options).map(|read| words(&read.file))
}

#[test]
fn one_graph_numbered_from_one() {
    let texts = [
        "c A comment\np edge 4 4\ne 1 2\ne 2 3\ne 1 3\ne 3 4\n",
        "\u{feff}p edges 4 8\r\n\r\ne 1 2\r\ne 2 1\r\ne 2 3\r\ne 3 2\r\ne 1 3\r\ne 3 1\r\ne 3 4\r\ne 4 3",
        "c\np col 4 8\nn 1 7\n e  1\t2 \nc between\ne 2 3\ne 1 3\ne 3 4",
        "My graph\np edge 4 4\rd 2 L2\rv 0 0\rx A 1\re 1 2\re 2 3\re 1 3\re 3 4\r",
        "DIMENSION : 4\nEDGE_DATA_SECTION\n1 2\n2 3\n1 3\n3 4\n-1",
        "1 2\n2 3\n1 3\n3 4",
        "1 2 {}\n2 3 {'weight': 3}\n1 3 {}\n3 4 {}",
        "1 2 7\n2 3 1\n1 3 2\n3 4 2",
        "1 2 0.5\n2 3 1.5\n3 1 2\n4 3 2",
        "1.0,2.0\n2.0,3.0\n1.0,3.0\n3.0,4.0",
        "Source,Target,Type\n1,2,Undirected\n2,3,1\n1,3,1\n3,4,2",
        "id;weight;from;to\n1;0,5;1;2\n2;9;2;3\n3;9;1;3\n4;9;3;4",
        ",left,right\n0,1,2\n1,2,3\n2,1,3\n3,3,4",
        "Roads of the county\nvon,nach\n1,2\n2,3\nvon,nach\n1,3\n3,4",
        "| u | v |\n|---|---|\n| 1 | 2 |\n| 2 | 3 |\n| 1 | 3 |\n| 3 | 4 |",
        "4 4\n1 2\n2 3\n1 3\n3 4",
        "4\n4\n1 2\n2 3\n1 3\n3 4",
        "4\n1 2\n2 3\n1 3\n3 4\n0 0",
        "1\n4 4\n1 2\n2 3\n1 3\n3 4",
        "My graph\n4 4\n1 2 9\n2 3 9\n1 3 9\n3 4 9",
        "%%MatrixMarket matrix coordinate pattern symmetric\n4 4 4\n2 1\n3 2\n3 1\n4 3",
        "4 4\n2 3\n1 3\n1 2 4\n3",
        "Draft,,\nsource,target\n1,2\n2,3\n1,3\n3,4",
        "n = 4\nColours: 3\n1,2\n2,3\n1,3\n3,4",
        "Vertices: 4\nEdges:\n1-2\n2-3\n1-3\n3-4",
        "1-2, 2-3, 1-3, 3-4",
        "1,2;2,3;1,3;3,4",
        "1 2, 2 3, 1 3, 3 4",
        "4 vertices\n1 to 2\n2 to 3\n1 to 3\n3 to 4",
        "1. 1 2\n2. 2 3\n3. 1 3\n4. 3 4",
        "# networkx\n1 2 3\n2 3\n3 4\n4",
        "1 2 3\n2 1 3\n3 1 2 4\n4 3",
        "Vertex 1: 2 3\nVertex 2: 1 3\nVertex 3: 1 2 4\nVertex 4: 3",
        "1 -> 2 -> 3 -> NULL\n2 -> 1 -> 3 -> NULL\n3 -> 1 -> 2 -> 4 -> NULL\n4 -> 3 -> NULL",
        "0 1 1 0\n1 0 1 0\n1 1 0 1\n0 0 1 0",
        "4\n0110\n1010\n1101\n0010",
        "0,5,2,0\n5,0,7,0\n2,7,0,1\n0,0,1,0",
        "0 1 1 0\n0 0 1 0\n0 0 0 1\n0 0 0 0",
        "- 1 1 -\n1 - 1 -\n1 1 - 1\n- - 1 -",
        "[[0. 1. 1. 0.]\n [1. 0. 1. 0.]\n [1. 1. 0. 1.]\n [0. 0. 1. 0.]]",
        "int graph[4][4] = { {0, 1, 1, 0}, {1, 0, 1, 0},\n {1, 1, 0, 1}, {0, 0, 1, 0} };",
        "[[1, 2], [2, 3], [1, 3], [3, 4]]",
        "n = 4, edges = [[1,2],[2,3],[1,3],[3,4]]",
        "G.add_edges_from([(1, 2, {'w': 1}), (2, 3), (1, 3), (3, 4)])",
        "g.addEdge(1, 2);\ng.addEdge(2, 3);\ng.addEdge(1, 3);\ng.addEdge(3, 4);",
        "[(1, 2, 4), (2, 3, 1), (3, 1, 4), (4, 3, 2)]",
        "4 4\n(1, 2)\n(2, 3)\n(1, 3)\n(3, 4)",
        "[[2, 3], [1, 3], [1, 2, 4], [3]]",
    ];
    assert_outcomes(to_colour, texts.map(|text| (text, "1~2 1~3 2~3 3~4")));
}

#[test]
fn one_graph_of_names() {
    let texts = [
        "a b\nb c\na c\nc d",
        "```csv\nsep=,\nto,from\na,b\nb,c\n,\na,c\nc,d\n```",
        "a b 3\nb c 1\nc a 2.5\nd c 1",
        "City A,City B,km\na,b,3\nb,c,4\na,c,5\nc,d,6",
        "who,whom,since\na,b,3\nb,c,4\na,c,5\nc,d,6",
        "The four towns\na,b\nb,c\na,c\nc,d",
        "- a, b\n- b, c\n- a, c\n- c, d",
        "from,to,km\na,b,1\nb,c,1\na,c,1\nc,d,1\nTotal,,4",
        "a -- b\nb -- c\na -- c\nc -- d",
        "a - b - c - d\na - c",
        "a–b 4\nb–c 1\na–c 2\nc–d 2",
        "a -> b, c\nb -> c\nc -> d",
        "a: b, c\nb: a, c\nc: a, b, d\nd: c",
        "a:b c\nb:c\nc:[d]\nd:",
        "c a b d\na b\nb\nd",
        "node,neighbours\na,\"b, c\"\nb,c\nc,d",
        ",a,b,c,d\na,,1,1,\nb,1,,1,\nc,1,1,,1\nd,,,1,",
        "  a b c d\na 0 1 1 0\nb 1 0 1 0\nc 1 1 0 1\nd 0 0 1 0",
        "a,b,c,d\n0,1,1,0\n1,0,1,0\n1,1,0,1\n0,0,1,0",
        "a: 0 1 1 0\nb: 1 0 1 0\nc: 1 1 0 1\nd: 0 0 1 0",
        "graph = {\n 'a': ['b', 'c'],  # two\n 'b': {'c'},\n 'c': {'d': 4},\n 'd': set(),\n}",
        "{\"a\": [[\"b\", 1], [\"c\", 2]], \"b\": [[\"c\", 1]], \"c\": [[\"\\u0064\", 1]]}",
        "V = {a, b, c, d}\nE = {{a, b}, {b, c}, {a, c}, {c, d}}",
        r#"{"directed": false, "multigraph": false, "graph": {}, "nodes": [{"id": "a"}, {"id": "b"}, {"id": "c"}, {"id": "d"}],
            "links": [{"source": "a", "target": "b", "weight": 2}, {"source": "b", "target": "c"}, {"source": "a", "target": "c"}, {"source": "c", "target": "d"}]}"#,
        "strict graph G {\n graph [size=3]; node [shape=box]\n rankdir=LR\n a -- {b c} [label=\"x -- y\"]; /* z */\n subgraph s { b -- c:n -- \"d\" }\n}",
    ];
    assert_outcomes(to_colour, texts.map(|text| (text, "a~b a~c b~c c~d")));
}

#[test]
fn vertices_keep_their_names() {
    assert_outcomes(
        to_colour,
        [
            ("WA NT\nNT SA\nTas", "NT~SA NT~WA Tas"),
            ("c p\np e\nc e\ne f", "c~e c~p e~f e~p"),
            ("New York;Ohio\nOhio;\"Utah\"", "New York~Ohio Ohio~Utah"),
            ("\"New York\" Ohio\nOhio Utah", "New York~Ohio Ohio~Utah"),
            ("Ohio: New York\nNew York: Utah", "New York~Ohio New York~Utah"),
            (
                "Jean-Luc Anne-Marie\nAnne-Marie Bo\nMary-Jo",
                "Anne-Marie~Bo Anne-Marie~Jean-Luc Mary-Jo",
            ),
            ("Paris (FR),Lyon\nLyon,Nice", "Lyon~Nice Lyon~Paris (FR)"),
            ("é a\ne\u{301} b", "a~é b~é"),
            ("v1 v2\nv3 v4\nv4 v5", "v1~v2 v3~v4 v4~v5"),
            ("{'V': ['E'], 'E': ['V', 'n'], 'n': []}", "E~V E~n"),
            ("# from 0\n0\t1\n1\t2 # the tail", "0~1 1~2"),
            ("4 2\n0 1\n1 2", "0~1 1~2 3"),
            ("5\n1 2\n2 3", "1~2 2~3 4 5"),
            ("1 2\n2 4", "1~2 2~4 3"),
            ("10 20\n20 4000000", "10~20 20~4000000"),
            ("[[1], [0], []]", "0~1 2"),
            ("0 1\n1 0", "0~1"),
        ],
    );
}

#[test]
fn two_readings_are_a_question() {
    assert_outcomes(
        to_colour,
        [
            ("1 2 3\n2 3 4", "line 1: …adjacency list…? 1~2 1~3 2~3 2~4 | 1~2 2~3 | 1~2 2~3 3~4"),
            ("3 2\n1 2\n1 3", "line 1: \"3 2\" may be a count? 1~2 1~3 | 1~2 1~3 2~3 | 1~2 1~3"),
            ("3 9\n1 2\n1 3", "line 1: \"3 9\" may be a count? 1~2 1~3 | …"),
            (
                "4\n1 2\n2 3\n1 3\n3 1",
                "line 1: \"4\" may be a count? 1~2 1~3 2~3 4 | … | 1~2 1~3 2~3",
            ),
            (
                "Name,Friend\nAnn,Bo\nBo,Cy",
                "line 1: …header? Ann~Bo Bo~Cy | Ann~Bo Bo~Cy Friend~Name",
            ),
            ("[[1,3],[0,2],[1,3],[0,2]]", "line 1: …? 0~1 0~3 1~2 2~3 | 0~2 1~3"),
            ("a -> b -> c\nb -> d", "line 1: …a path or…? a~b b~c b~d | a~b a~c b~d"),
            ("1,a,b\n2,b,c", "line 1: the first column may number the edges…"),
            ("AB\nBC", "line 1: \"AB\" is one name, which may be two…? AB BC"),
            (
                "Kent,Essex\nKENT,Essex",
                "line 2: …may be one vertex? Essex~Kent | Essex~KENT Essex~Kent",
            ),
            ("New York Boston\nBoston Ohio\nOhio New York", "line 1: …adjacency list…?…"),
            ("0 1 999\n1 0 1\n999 1 0", "line 1: \"999\" may stand for no edge…"),
            ("1 1 0\n0 1 1\n1 0 1", "line 1: it may be an adjacency matrix…"),
        ],
    );
}

#[test]
fn a_path_needs_to_know_of_direction_and_unused_numbers() {
    assert_outcomes(
        to_walk,
        [
            (
                "1 2\n2 4",
                "line 2: 1 of the numbers up to 4 is unused, such as 3? 1~2 2~4 | 1~2 2~4 3",
            ),
            ("digraph { a -> b }", "line 1: the graph is directed…? a~b"),
            ("0 1 0\n0 0 1\n1 0 0", "line 1: the graph is directed…? 1~2 1~3 2~3"),
            ("a: b\nb: a, c", "line 1: the graph is directed…? a~b b~c"),
            ("a -> b\nb -> a", "a~b"),
        ],
    );
}

#[test]
fn what_is_not_used_is_reported() {
    for (text, warning) in [
        ("p edge 2 3\ne 1 2\ne 2 2\ne 2 2", "line 3: a self-loop is ignored, 2 in all"),
        ("a b\nb b", "line 2: a self-loop is ignored"),
        ("p edge 3 3\ne 1 2", "line 1: 3 edges are declared, 1 listed"),
        ("3 3\na b\nb c", "line 1: 3 edges are declared, 2 listed"),
        ("Colors = 3\n1,2", "line 1: the setting \"Colors\" is not used"),
        ("A small graph\n1,2", "line 1: \"A small graph\" is skipped as a title"),
        ("a b 4", "line 1: weights are ignored, and whatever else follows an edge's two vertices"),
        (
            "1 3",
            "line 1: 1 of the numbers up to 3 is unused, such as 2; each is a vertex without edges",
        ),
    ] {
        assert_eq!(read_graph(text).unwrap().warnings, [warning], "{text:?}");
    }
}

#[test]
fn bad_input_names_its_line() {
    let star: String = (0..100_200).map(|leaf| format!("hub v{leaf}\n")).collect();
    assert_outcomes(
        to_colour,
        [
            ("", "line 1: no graph: expected DIMACS .col, or two vertices a line"),
            ("PK\u{3}\u{4}", "line 1: this is not a text file…"),
            ("p edge 3 1\r\n\r\ne 1 4", "line 3: vertex \"4\" is not 1-3"),
            ("p edge 3 1\ne 0 1", "line 2: vertex \"0\" is not 1-3"),
            ("p edge 3 1\ne 1 x", "line 2: \"x\" is not a whole number"),
            ("p edge 3 1\ne 1", "line 2: an edge needs two vertices"),
            ("p edge 3 2\ne 1 2 e 2 3", "line 2: an edge has two vertices…"),
            ("p edge 3 1\nf 1 2", "line 2: expected c, p or e, found \"f\""),
            ("p edge 3 1\np edge 3 1", "line 2: a second \"p\" line"),
            ("c x\ne 1 2", "line 2: an edge before \"p edge VERTICES EDGES\""),
            ("p cnf 3 1", "line 1: expected \"p edge VERTICES EDGES\""),
            ("p edge 100001 0", "line 1: too many vertices: the limit is 100,000"),
            ("p edge 99999999999999999999999 0", "line 1: too many vertices: the limit is 100,000"),
            ("100001 1\n0 1", "line 1: too many vertices: the limit is 100,000"),
            (&star, "line …: too many vertices: the limit is 100,000"),
            ("1 2\n2 -3", "line 2: \"-3\" is not a whole number"),
            ("1 2\n2 3\nthe end", "line 3: \"the\" is not a whole number"),
            (
                "a,b\nb,c\nthat is all",
                "line 3: \"that is all\" is not written like the other lines…",
            ),
            ("b - c\na-b", "line 2: \"a-b\" is not written like…"),
            ("<1,2>\n<2,3>", "line 1: \"<1\" is more than a vertex…"),
            ("3\n2 1 2\n2 0 2\n2 0 1", "line 2: each line seems to count its neighbours…"),
            (
                ",a,b,c\na,0,1,1\nb,1,0,?\nc,1,1,0",
                "line 3: \"?\" is no entry of an adjacency matrix",
            ),
            ("n = 2\n1 2\n2 3", "line 3: vertex 3 is past the 2 that are declared"),
            ("a: b 4, c 2\nb: c 1\nc:", "line 1: \"b 4\" is more than a vertex…"),
            ("a: b(4), c(2)\nb: c(1)\nc:", "line 1: \"b(4)\" is more than a vertex…"),
            ("0 1 1 0\n1 0 1 0\n1 1 0 1", "line 1: an adjacency matrix is a square…"),
            ("[[1, 2],\n [2, 3]", "line 2: the file ends before a bracket is closed"),
            (
                "{\"nodes\": [1, 2], \"edges\": [[1, 3]]}",
                "line 1: \"3\" is not in the list of vertices",
            ),
            ("{\"edges\": [[1, 2]],\n \"more\": [[2, 3]]}", "line 2: \"more\" may hold edges too…"),
            (
                "g.add_edge(1, 2)\ng.remove_edge(1, 2)",
                "line 2: \"g.remove_edge\" is a call, not data",
            ),
            ("graph [\n node [ id 1 ]\n]", "line 1: GML is not read…"),
        ],
    );
    assert_eq!(read_graph("p edge 100000 0").unwrap().graph.vertices(), 100_000);
}

/// Whatever a small graph happens to look like, its own reading is given, or is among the choices.
#[test]
fn random_graphs_are_never_misread() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut faults = Vec::new();
    for _ in 0..2000 {
        let (size, first) = (random.u32(3..8), random.u32(0..2));
        let pairs =
            (0..size).flat_map(|one| (0..one).map(move |other| [other + first, one + first]));
        let mut edges: Vec<_> = pairs.filter(|_| random.bool()).collect();
        random.shuffle(&mut edges);
        let vertices = first..first + size;
        if !vertices.clone().all(|vertex| edges.as_flattened().contains(&vertex)) {
            continue;
        }
        let mut expected =
            Vec::from_iter(edges.iter().map(|[one, other]| format!("{one}~{other}")));
        expected.sort();
        let lines = |line: &dyn Fn(u32) -> String| {
            String::from_iter(vertices.clone().map(|vertex| line(vertex) + "\n"))
        };
        let joined =
            |one: u32, other: u32| edges.contains(&[one, other]) || edges.contains(&[other, one]);
        let neighbours = |vertex, from| {
            Vec::from_iter((from..first + size).filter(|&other| joined(vertex, other)))
        };
        let spaced = |numbers: Vec<u32>| {
            String::from_iter(numbers.iter().map(|number| format!(" {number}")))
        };
        let list = String::from_iter(edges.iter().map(|[one, other]| format!("{one} {other}\n")));
        let weighted = String::from_iter(
            edges.iter().map(|[one, other]| format!("{one} {other} {}\n", random.u32(1..10))),
        );
        let matrix = lines(&|vertex| {
            format!(
                "{vertex}{}",
                spaced(vertices.clone().map(|other| joined(vertex, other).into()).collect())
            )
        });
        for text in [
            format!("{size} {}\n{list}", edges.len()),
            format!("{size}\n{list}"),
            format!("{size} {}\n{weighted}", edges.len()),
            format!("{edges:?}"),
            format!("{:?}", Vec::from_iter(vertices.clone().map(|vertex| neighbours(vertex, 0)))),
            format!("{}\n{matrix}", spaced(vertices.clone().collect())),
            lines(&|vertex| format!("{vertex}{}", spaced(neighbours(vertex, 0)))),
            lines(&|vertex| format!("{vertex}{}", spaced(neighbours(vertex, vertex)))),
            weighted,
            list,
        ] {
            let outcome = crate::outcome(to_colour, &text, &ReadOptions::default());
            if !outcome.split(['?', '|']).any(|reading| reading.trim() == expected.join(" ")) {
                faults.push(format!("{text:?}: {outcome}"));
            }
        }
    }
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        faults[..faults.len().min(25)].join("\n")
    );
}
