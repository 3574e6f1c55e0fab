//! The scores, techniques and given positions of each tier, with its band switched off.

use std::collections::BTreeMap;

use itertools::Itertools;
use sudoku_publish::{Grid, Puzzle, Technique, Tiers, Verdict};

use crate::usage::{output, publish};

const COUNT: usize = 2000;

pub fn print() {
    let (tiers, mut samples) = (Tiers::builtin(), Vec::new());
    for (size, tier) in [9, 16].into_iter().cartesian_product(["easy", "medium", "hard", "expert"])
    {
        let options = format!("--size {size} --tier {tier} --count {COUNT} --score 0-1000000");
        let lines = output(&mut publish(&format!("generate --seed 1 {options}")));
        let graded = |line: &str| match tiers.grade(&line.parse::<Grid>().expect("a grid")) {
            Verdict::Unique(puzzle) => puzzle,
            _ => panic!("{line} is no puzzle"),
        };
        samples.push((format!("{size}×{size} {tier}"), lines.lines().map(graded).collect_vec()));
    }

    println!(
        "| | Score: least | 1% | 25% | 50% | 75% | 99% | most | Empty cells | A cell is given |"
    );
    println!("|---|{}", "--:|".repeat(9));
    for (name, puzzles) in &samples {
        let scores = puzzles.iter().map(|puzzle| puzzle.score).sorted().collect_vec();
        let quantiles = [0, 1, 25, 50, 75, 99, 100].map(|part| scores[part * (COUNT - 1) / 100]);
        let empty: usize = puzzles.iter().map(|puzzle| puzzle.givens.empty_count()).sum();
        let given = |cell| share(puzzles, |puzzle| puzzle.givens.get(cell).is_some());
        let shares = puzzles[0].givens.shape().cells().map(given).sorted().collect_vec();
        println!(
            "| {name} | {} | {:.1} | {}–{}% |",
            quantiles.iter().join(" | "),
            empty as f64 / COUNT as f64,
            shares[0],
            shares[shares.len() - 1],
        );
    }

    let mut uses: BTreeMap<Technique, Vec<usize>> = BTreeMap::new();
    for (column, (_, puzzles)) in samples.iter().enumerate() {
        for technique in puzzles.iter().flat_map(|puzzle| puzzle.techniques().into_keys()) {
            uses.entry(technique).or_insert_with(|| vec![0; samples.len()])[column] += 1;
        }
    }
    println!("\n| % of logs with | {} |", samples.iter().map(|sample| &sample.0).join(" | "));
    println!("|---|{}", "--:|".repeat(samples.len()));
    for (technique, counts) in uses {
        let percent = |&count: &usize| match count {
            0 => String::new(),
            _ => format!("{:.1}", count as f64 * 100.0 / COUNT as f64),
        };
        println!("| `{technique}` | {} |", counts.iter().map(percent).join(" | "));
    }
}

/// In whole percent.
fn share(puzzles: &[Puzzle], holds: impl Fn(&Puzzle) -> bool) -> usize {
    (puzzles.iter().filter(|puzzle| holds(puzzle)).count() * 100 + COUNT / 2) / COUNT
}
