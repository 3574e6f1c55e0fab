//! Fresh puzzles before the naive checker. `CHECKED_PUZZLES` sets how many of each size and tier.

use itertools::Itertools;

use crate::naive::{Position, Puzzle, TIERS, audit, finishes};
use crate::support::Desk;

fn generate(options: &str) -> Vec<Puzzle> {
    let run = Desk::new().run(&format!("generate --format json --seed 11 {options}")).ok();
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn keeps_every_promise(size: usize, usual_count: usize, empty: [usize; 4], tolerance: usize) {
    let count = std::env::var("CHECKED_PUZZLES").map_or(usual_count, |it| it.parse().unwrap());
    let tiers: toml::Table = include_str!("../../config/tiers.toml").parse().unwrap();
    for ((tier, _), empty) in TIERS.into_iter().zip(empty) {
        let puzzles = generate(&format!("--size {size} --tier {tier} --count {count}"));
        assert_eq!(puzzles.iter().map(|puzzle| &puzzle.solution).unique().count(), count);
        let band =
            [0, 1].map(|end| tiers[tier][size.to_string()]["score"][end].as_integer().unwrap());
        for puzzle in &puzzles {
            let givens = &puzzle.givens;
            assert_eq!((audit(puzzle), puzzle.tier.as_str()), (Ok(()), tier), "{givens}");
            let weights = puzzle.steps.iter().map(|step| &tiers["weights"][&step.technique]);
            assert_eq!(puzzle.score, weights.map(|it| it.as_integer().unwrap()).sum::<i64>());
            assert!((band[0]..=band[1]).contains(&puzzle.score), "{givens}");
            assert!(givens.matches('.').count().abs_diff(empty) <= tolerance, "{givens}");

            let position = Position::new(givens);
            assert!(position.symbols().all(|symbol| position.values.contains(&symbol)), "{givens}");
            let is_mixed =
                |house: &Vec<usize>| !house.iter().map(|&c| position.values[c] == 0).all_equal();
            assert!(position.houses.iter().all(is_mixed), "{givens}");
        }
    }
}

#[test]
fn puzzles_of_9_have_one_solution_an_honest_tier_and_hints_that_stand_alone() {
    keeps_every_promise(9, 30, [45, 50, 53, 55], 2);
}

#[test]
fn puzzles_of_16_have_one_solution_an_honest_tier_and_hints_that_stand_alone() {
    keeps_every_promise(16, 4, [116, 128, 140, 152], 4);
}

#[test]
fn each_technique_can_be_required_and_the_rest_then_stall_without_it() {
    for (tier, techniques) in TIERS {
        for (size, &technique) in [9, 16].into_iter().cartesian_product(techniques) {
            // At 9×9 a needed quad takes a house with no given, which is turned down for its looks.
            if size == 9 && technique.ends_with("quad") {
                continue;
            }
            let options = format!("--size {size} --tier {tier} --count 1 --require {technique}");
            let puzzle = generate(&options).remove(0);
            assert_eq!(audit(&puzzle), Ok(()), "{}", puzzle.givens);
            assert!(
                !finishes(&puzzle.givens, tier, &[technique]),
                "{technique}: {}",
                puzzle.givens
            );
        }
    }
}

#[test]
fn givens_have_the_symmetry_that_was_asked_for_and_no_other() {
    let symmetries = ["half-turn", "mirror", "diagonal", "none"];
    let twins =
        |row: usize, column: usize| [(8 - row, 8 - column), (row, 8 - column), (column, row)];
    for asked in symmetries {
        for puzzle in generate(&format!("--size 9 --tier medium --count 3 --symmetry {asked}")) {
            let is_empty =
                |(row, column): (usize, usize)| puzzle.givens.as_bytes()[row * 9 + column] == b'.';
            for (at, symmetry) in symmetries[..3].iter().enumerate() {
                let holds = (0..9)
                    .cartesian_product(0..9)
                    .all(|(r, c)| is_empty((r, c)) == is_empty(twins(r, c)[at]));
                assert_eq!(holds, *symmetry == asked, "{asked}: {}", puzzle.givens);
            }
        }
    }
}

#[test]
fn an_easy_puzzle_always_leaves_three_moves_open() {
    for puzzle in generate("--size 9 --tier easy --count 40") {
        let (mut position, solution) =
            (Position::new(&puzzle.givens), Position::new(&puzzle.solution));
        for (step, left) in puzzle.steps.iter().zip((1..=puzzle.steps.len()).rev()) {
            assert!(position.singles().len() >= left.min(3), "{}", puzzle.givens);
            let cell = position.cell(&step.pattern[0]);
            position.place((cell, solution.values[cell]));
        }
    }
}

#[test]
fn hints_and_needed_steps_hold_where_an_earlier_elimination_touches_a_pattern() {
    for givens in [
        // A spare step takes a cell out of a later pattern.
        "....354.7......2..36.7......13.....2..62.95..2.....74......7.84..5......8.261....",
        // A step rests on an elimination, which a filled cell explains by the time of its hint.
        "5.6.G2C......B79.G1.D.F.59C36..E.D.F......6.1.G.2....14A..G8.5.D.C.4..A..65.G.DB..7....F...9...5F....BG.D3749...G....C9.E..A4..33..A1..4.29....F...2C68E.14....71...5...6....E..C5.6.G7..8..3.9.6.A.BE..143....8.1.G.9......B.4.E..3481D.7.B.GC.74B......D26.9.1",
    ] {
        let run = Desk::new().run(&format!("explain --json {givens}")).ok();
        assert_eq!(audit(&serde_json::from_str(&run.stdout).unwrap()), Ok(()));
    }
}

#[test]
fn a_hint_names_every_place_that_a_reader_without_pencil_marks_sees() {
    let givens =
        "....354.7......2..36.7......13.....2..62.95..2.....74......7.84..5......8.261....";
    let run = Desk::new().run(&format!("explain --cell r3c5 {givens}")).ok();
    let sentence = run.stdout.lines().find(|line| line.contains("Empty rectangle")).unwrap();
    assert!(sentence.contains("r4c5"), "{sentence}");
}

#[test]
fn the_checker_catches_each_kind_of_lie() {
    let honest = generate("--size 9 --tier hard --count 1").remove(0);
    let step = honest.steps.iter().position(|step| step.needed && step.pattern.len() == 4).unwrap();
    let hint = honest.cells.iter().position(|hint| !hint.steps.is_empty()).unwrap();
    let caught = |verdict: &str, lie: &dyn Fn(&mut Puzzle)| {
        let mut puzzle = honest.clone();
        lie(&mut puzzle);
        let found = audit(&puzzle).unwrap_err();
        assert!(found.contains(verdict), "{found}");
    };
    caught("one solution", &|it| it.givens.replace_range(..27, &".".repeat(27)));
    caught("without what is required", &|it| it.tier = "expert".into());
    caught("above the tier", &|it| it.tier = "medium".into());
    caught("its pattern", &|it| it.steps[step].pattern.truncate(1));
    caught("wrongly marked", &|it| it.steps[step].needed = false);
    let last = honest.cells.len() - 1;
    caught("stand alone", &|it| it.cells[last].steps = std::mem::take(&mut it.cells[hint].steps));
    caught("a spare step", &|it| it.cells[last].steps = vec![step]);
    caught("misnamed", &|it| it.cells[hint].technique = "naked-single".into());
}
