//! Throws damaged files at the reader. `PROPTEST_CASES` raises the number of throws.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::read;
use super::tests::{SMALL, layouts};

static LAYOUTS: LazyLock<Vec<(String, String)>> = LazyLock::new(layouts);

/// Where to cut, how many characters, and what to put there.
fn edits() -> impl Strategy<Value = Vec<(Index, usize, String)>> {
    let scraps = &["", "\n", "\n\n", ",", "\t", " ", "|", "#", "0", "16", "G", "…", ",,,,,,,,\n"];
    let scrap = prop_oneof![3 => select(scraps).prop_map(String::from), 1 => ".{0,4}"];
    prop::collection::vec(
        (any::<Index>(), prop_oneof![4 => 0..3_usize, 1 => 0..90_usize], scrap),
        1..6,
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn damage_to_one_puzzle_never_panics_and_never_costs_its_neighbours(
        layout in any::<Index>(),
        edits in edits(),
    ) {
        let mut damaged: Vec<char> = layout.get(&LAYOUTS).0.chars().collect();
        for (at, length, scrap) in edits {
            let start = at.index(damaged.len() + 1);
            damaged.splice(start..damaged.len().min(start + length), scrap.chars());
        }
        let text = format!("{SMALL}\n{}\n{SMALL}", String::from_iter(damaged));
        let found: Vec<_> = read(&text, None).collect();
        for neighbour in [&found[0], &found[found.len() - 1]] {
            prop_assert_eq!(neighbour.puzzle.as_ref().unwrap().to_string(), SMALL);
        }
        let lines: Vec<&str> = text.split('\n').collect();
        for each in &found {
            prop_assert_eq!(&text[each.origin.span.clone()], lines[each.origin.line - 1]);
            prop_assert!(each.puzzle.as_ref().err().is_none_or(|problem| problem.hint.is_some()));
        }
    }

    #[test]
    fn a_puzzle_that_lost_one_symbol_and_its_place_is_refused(at in any::<Index>(), rows: bool) {
        let mut lines: Vec<String> = SMALL.as_bytes()
            .chunks(if rows { 9 } else { 81 })
            .map(|row| String::from_utf8_lossy(row).into())
            .collect();
        let (at, width) = (at.index(81), lines[0].len());
        lines[at / width].remove(at % width);
        let found: Vec<_> = read(&lines.join("\n"), None).collect();
        prop_assert!(found.len() == 1 && found[0].puzzle.is_err());
        prop_assert_eq!(found[0].origin.line, at / width + 1);
    }
}
