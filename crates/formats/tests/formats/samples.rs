//! The files in tests/inputs read as expected.tsv says.

use std::fs;
use std::path::Path;

use crate::items;

#[test]
fn every_sample_reads_as_expected() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inputs");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert_eq!(table.lines().count(), fs::read_dir(&folder).unwrap().count());
    for row in table.lines().skip(1) {
        let [file, outcome, expected] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row} should have three columns");
        };
        let items = items(fs::read(folder.join(file)).unwrap());
        if outcome == "ok" {
            assert_eq!(items.join(" "), expected, "{file}");
        } else {
            let cause = expected.split(" (").next().unwrap().replace("line 2 has", "line 2:");
            let errors: Vec<_> = items.iter().filter(|item| item.contains(' ')).collect();
            assert!(errors.len() == 1 && errors[0].contains(&cause), "{file}: {items:?}");
        }
    }
}
