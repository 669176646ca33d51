use lexidoku_lab::hamilton::read;

const HEAD: &str = "NAME : square\nCOMMENT : one: two\nTYPE : HCP\nDIMENSION : 4\n";
const SQUARE: [[u32; 2]; 4] = [[0, 1], [0, 3], [1, 2], [2, 3]];

#[test]
fn files_read_with_their_oddities() {
    let edges = "EDGE_DATA_SECTION\n  1   2\n2 3\n\n3 4\n4 1\n2 1\n-1 \n";
    let texts = [
        format!("{HEAD}EDGE_DATA_FORMAT : EDGE_LIST\n{edges}EOF\n"),
        format!("\u{feff}{HEAD}{edges}").replace('\n', "\r\n"),
        format!("DIMENSION: 4\n{edges}"),
        format!(
            "{HEAD}NODE_COORD_TYPE : TWOD_COORDS\n{edges}DISPLAY_DATA_SECTION\n1 0.5 7\n2 3 1\nEOF"
        ),
        format!("{HEAD}EDGE_DATA_FORMAT: ADJ_LIST\nEDGE_DATA_SECTION\n1 2 4 -1\n3 2\n4 -1\n-1\n"),
        "p edge 4 4\ne 1 2\ne 2 3\ne 3 4\ne 4 1\n".into(),
        "1 2\n2 3\n3 4\n4 1\n".into(),
    ];
    for text in texts {
        let read = read(&text).unwrap();
        assert_eq!(read.file.graph.edges().collect::<Vec<_>>(), SQUARE, "{text}");
        assert!(read.fixed.is_empty() && read.file.warnings.is_empty(), "{text}");
    }
    for title in ["FIXED_EDGES :", "FIXED_EDGES_SECTION"] {
        let fixed = format!("{title}\n 4 1 \n-1\n");
        assert_eq!(read(&format!("{HEAD}{edges}{fixed}EOF")).unwrap().fixed, [[3, 0]]);
        assert_eq!(read(&format!("{HEAD}{fixed}{edges}EOF")).unwrap().fixed, [[3, 0]]);
    }
}

#[test]
fn a_loop_and_a_cut_off_file_are_warned_of() {
    let warnings = read(&format!("{HEAD}EDGE_DATA_SECTION\n2 2\n1 2\n")).unwrap().file.warnings;
    assert_eq!(
        warnings,
        ["line 6: a self-loop is ignored", "line 7: no closing -1, so edges may be missing"]
    );
}

#[test]
fn bad_input_names_its_line() {
    let body = |text: &str| format!("{HEAD}EDGE_DATA_SECTION\n{text}");
    for (text, line, cause) in [
        (body("1 5\n"), 6, "is not 1-4"),
        (body("1 2\n0 1\n"), 7, "is not 1-4"),
        (body("1 x\n"), 6, "not a whole number"),
        (body("1\n2 3\n-1"), 6, "two vertices"),
        (body("1 2\n3"), 7, "two vertices"),
        (body("1 2\n-1\n3 4\n"), 8, "outside"),
        (body("1 2\n-1\nFIXED_EDGES :\n1 3\n-1"), 9, "not in the graph"),
        (body("-1\nTOUR_SECTION"), 7, "no place"),
        (body("-1\nEOF\n1 2"), 8, "after EOF"),
        (HEAD.into(), 4, "ends before EDGE_DATA_SECTION"),
        ("NAME : a\nTYPE : TSP\n".into(), 2, "not HCP"),
        ("NAME : a\nEDGE_DATA_SECTION\n1 2\n".into(), 3, "before DIMENSION"),
        ("NAME : a\nDIMENSION : 100001\n".into(), 2, "100,000"),
        ("DIMENSION : 99999999999999999999999\n".into(), 1, "100,000"),
    ] {
        let error = read(&text).unwrap_err();
        assert!(error.line() == line && error.to_string().contains(cause), "{text}: {error}");
    }
}
