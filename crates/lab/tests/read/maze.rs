use lexidoku_lab::maze::Maze;
use lexidoku_lab::{ReadError, ReadOptions};

use crate::assert_outcomes;

fn rows(text: &str, options: &ReadOptions) -> Result<String, ReadError> {
    Ok(Maze::read_with(text, options)?.maze.to_string().trim_end().replace('\n', "/"))
}

#[test]
fn one_open_maze_in_many_spellings() {
    let texts = [
        ".#.\n...",
        "\u{feff}s#.\r\n\r\n..e\r\n",
        "A#.\n..B",
        ". # .\n. . .\n",
        "  .#.\n...",
        "S#\n  E",
        "101\n111",
        "sep=;\n1;0;1\n1;1;1\n;;\n",
        "1 0 1\n1\t1\t1\n",
        "2 3\n1 0 1\n1 1 1",
        "2\n3\n101\n111",
        "Level one\n3x2\n.#.\n...",
        "[[1, 0, 1], [1, 1, 1]]",
        "int maze[2][3] = { {1, 0, 1},\n  {1, 1, 1} };",
        "maze = [\n \"S# \",\n \"  E\",\n]",
        "[['S', '#', ' '], [' ', ' ', 'E']]",
        "S,#,\n,,E",
    ];
    assert_outcomes(rows, texts.map(|text| (text, "S#./..E")));
}

#[test]
fn one_framed_maze_in_many_drawings() {
    let texts = [
        "#####\nS...#\n###.#\n#...E\n#####",
        "#####\n    #\n### #\n#\n#####",
        "  #####\n  S   #\n  ### #\n  #\n  #####",
        "5\n#####\n....#\n###.#\n#....\n#####",
        "# # # # #\nS       #\n# # #   #\n#       E\n# # # # #",
        "██████████\n        ██\n██████  ██\n██        \n██████████",
        "XXXXX\nOOOOX\nXXXOX\nXOOOO\nXXXXX",
        "00000\n11110\n00010\n01111\n00000",
        "+--+--+\n      |\n+--+  +\n|\n+--+--+",
        "2 2\n+---+---+\nS       |\n+---+   +\n|       E\n+---+---+",
        "┌───┬───┐\n        │\n├────   ┤\n│\n└───┴───┘",
    ];
    assert_outcomes(rows, texts.map(|text| (text, "#####/S...#/###.#/#...E/#####")));
}

#[test]
fn zero_is_the_wall_unless_the_maze_looks_otherwise() {
    assert_outcomes(
        rows,
        [
            ("10\n01", "S#/#E"),
            ("01\n11", "#./.E"),
            ("01\n10", "#./.#"),
            ("11\n11\n11", "S./../.E"),
            ("11111\n00001\n11111\n10000\n11111", "S..../####./...../.####/....E"),
            ("010\n000", "line 1: 1 may be the wall? S#./..E | #.#/###"),
            ("S0\n1E", "S#/.E"),
            ("111\nS0E\n111", "line 1: 1 may be the wall? ###/S.E/### | .../S#E/..."),
            (
                "11111\n00001\n11101\n10000\n11111",
                "line 1: 1 may be the wall? #####/S...#/###.#/#...E/##### |…",
            ),
            ("~^~\n~~~", "line 1: \"~\" is not a cell…? S#./..E |…"),
        ],
    );
}

#[test]
fn bad_input_names_its_line() {
    assert_outcomes(
        rows,
        [
            ("\n", "line 1: no maze…"),
            ("..\n\n...", "line 3: this row's length is 3…"),
            ("#.\n.x", "line 2: \"x\" is not a cell…"),
            ("NaN,1\n1,1", "line 1: \"NaN,1\" is not a row of cells"),
            ("1,,1\n1,,1", "line 1: a cell is empty"),
            ("S.\n.S", "line 2: a second S"),
            ("..\n01", "line 2: # and . are mixed with 0 and 1"),
            ("3 3\n..\n..", "line 1: the size is given as \"3 3\", but the maze is 2 by 2"),
            ("..\n..\nstart 1 1", "line 3: \"start 1 1\" is not a row of cells"),
            ("Start at row 2\n..\n..", "line 1: …may describe the maze…"),
            ("###\n#.#\n###", "line 1: the corners are walls and the border has 0 free gaps…"),
            (" ####\nS  #\n## E\n####", "line 1: this row's length is 5, and the others' 4"),
            ("S #\n\n# #\n# E", "line 2: a blank line may be a row of open cells…"),
            (" _ _\n|_  |\n|_ _|", "line 2: in a drawing…"),
            (&".".repeat(1001), "line 1: …1,000 columns"),
            (&".\n".repeat(1001), "line 1001: …1,000 columns"),
        ],
    );
}
