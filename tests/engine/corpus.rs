//! Outside puzzles, from the folder that `SUDOKU_CORPUS` names. Run with `--include-ignored`.

use std::path::PathBuf;

use itertools::Itertools;
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use crate::naive::{Position, Puzzle, TIERS, audit_log, finishes};
use crate::support::Desk;

const PROPER: [&str; 8] = [
    "exchange-rated.txt",
    "human-times.csv",
    "16x16-99.txt",
    "famous.txt",
    "top1465.txt",
    "17clue-1000.txt",
    "forum-hardest-1106.txt",
    "forum-hardest-11plus-1000.txt",
];

fn read(name: &str) -> String {
    let folder =
        PathBuf::from(std::env::var_os("SUDOKU_CORPUS").expect("SUDOKU_CORPUS is not set"));
    std::fs::read_to_string(folder.join(name)).unwrap()
}

fn grids(name: &str) -> Vec<String> {
    let text = read(name);
    let words = text.split([' ', ',', '\n', '\r']).filter(|word| [81, 256].contains(&word.len()));
    let grids = words.map(|word| word.replace('0', ".")).collect_vec();
    assert!(!grids.is_empty(), "{name}");
    grids
}

fn ask<T: serde::de::DeserializeOwned>(command: &str, grids: &[String]) -> Vec<T> {
    let answers = Desk::new().feed(command, grids.join("\n")).stdout;
    let answers = answers.lines().map(|line| serde_json::from_str(line).unwrap()).collect_vec();
    assert_eq!(answers.len(), grids.len());
    answers
}

fn grades(grids: &[String]) -> Vec<String> {
    ask::<Value>("grade --json", grids)
        .iter()
        .map(|it| it["tier"].as_str().unwrap().into())
        .collect()
}

#[test]
#[ignore = "needs the corpus"]
fn every_step_and_hint_on_every_corpus_puzzle_is_true_and_a_stall_is_real() {
    for puzzle in PROPER.iter().flat_map(|name| ask::<Puzzle>("explain --json", &grids(name))) {
        let end = audit_log(&puzzle).unwrap_or_else(|fault| panic!("{fault}: {}", puzzle.givens));
        assert_eq!(end.is_full(), puzzle.tier != "beyond", "{}", puzzle.givens);
        let level = TIERS.iter().position(|tier| tier.0 == puzzle.tier).unwrap_or(4);
        assert!(
            level == 0 || !finishes(&puzzle.givens, TIERS[level - 1].0, &[]),
            "{}",
            puzzle.givens
        );
    }
}

#[test]
#[ignore = "needs the corpus"]
fn grades_stay_within_the_bounds_that_sukaku_explainer_ratings_set() {
    let text = read("exchange-rated.txt");
    let ratings = text.lines().map(|line| line.split_whitespace().last().unwrap());
    let graded = ratings.zip_eq(grades(&grids("exchange-rated.txt"))).collect_vec();
    for (rating, grade) in &graded {
        let bounds = match *rating {
            "1.2" | "1.5" => "easy",
            "1.7" | "2.0" | "2.3" => "easy medium",
            "2.5" | "2.6" | "2.8" | "3.0" => "medium",
            "3.2" | "3.4" | "3.6" => "medium hard",
            "3.8" | "4.2" => "hard expert",
            "4.0" | "4.1" => "hard",
            "4.4" | "4.5" | "5.2" => "expert beyond",
            _ => "hard expert beyond",
        };
        assert!(bounds.contains(grade.as_str()), "a puzzle rated {rating} is graded {grade}");
    }
    let xy_wings = graded.iter().filter(|it| it.0 == "4.2").counts_by(|it| it.1 == "hard");
    assert!(xy_wings[&true] > 5 * xy_wings.get(&false).unwrap_or(&0));
}

fn disguised(grid: &str, random: &mut ChaCha8Rng) -> String {
    let (size, transposed) = (grid.len().isqrt(), random.random());
    let side = size.isqrt();
    let mut shuffled =
        |count| (0..count).collect_vec().sample(random, count).copied().collect_vec();
    let [rows, columns] = [(); 2].map(|()| {
        let bands = shuffled(side).into_iter();
        bands
            .flat_map(|band| shuffled(side).into_iter().map(move |n| band * side + n))
            .collect_vec()
    });
    let (labels, values) = (shuffled(size), Position::new(grid).values);
    let value = |(r, c)| values[if transposed { c * size + r } else { r * size + c }] as usize;
    let mark =
        |value: usize| value.checked_sub(1).map_or('.', |n| b"123456789ABCDEFG"[labels[n]] as char);
    rows.into_iter().cartesian_product(columns).map(value).map(mark).collect()
}

#[test]
#[ignore = "needs the corpus"]
fn no_disguise_changes_a_grade() {
    let random = &mut ChaCha8Rng::seed_from_u64(3);
    let mut plain = PROPER[..6].iter().flat_map(|name| grids(name)).collect_vec();
    // Rectangles are where the order of steps could matter.
    for (size, count) in [(9, 500), (16, 50)] {
        let options = format!("--size {size} --count {count} --seed 3 --require unique-rectangle");
        let run = Desk::new().run(&format!("generate --tier expert {options}")).ok();
        plain.extend(run.stdout.lines().map(String::from));
    }
    let expected = grades(&plain);
    for _ in 0..3 {
        let disguises = plain.iter().map(|grid| disguised(grid, random)).collect_vec();
        for (at, grade) in grades(&disguises).iter().enumerate() {
            assert_eq!(*grade, expected[at], "{} as {}", plain[at], disguises[at]);
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn a_grid_with_several_solutions_gets_no_grade() {
    for verdict in ask::<Value>("grade --json", &grids("serg-multi-solution-1000.txt")) {
        assert_eq!((&verdict["solutions"], &verdict["tier"]), (&2.into(), &Value::Null));
    }
}
