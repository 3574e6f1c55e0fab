//! The promises made of a puzzle, checked one by one.

use itertools::Itertools;
use serde::Deserialize;

use super::position::{Mark, Position, symbol};
use super::proof::Pattern;
use super::techniques::eliminations;

/// Each tier, and what it adds to the singles, simplest first.
pub const TIERS: [(&str, &[&str]); 4] = [
    ("easy", &[]),
    (
        "medium",
        &["pointing", "claiming", "naked-pair", "hidden-pair", "naked-triple", "hidden-triple"],
    ),
    ("hard", &["x-wing", "skyscraper", "two-string-kite", "xy-wing", "naked-quad", "hidden-quad"]),
    (
        "expert",
        &[
            "xyz-wing",
            "w-wing",
            "swordfish",
            "jellyfish",
            "finned-x-wing",
            "empty-rectangle",
            "simple-colouring",
            "unique-rectangle",
            "bug-plus-one",
        ],
    ),
];

#[derive(Clone, Deserialize)]
pub struct Puzzle {
    pub tier: String,
    pub score: i64,
    pub givens: String,
    pub solution: String,
    pub steps: Vec<Step>,
    pub cells: Vec<Hint>,
}

#[derive(Clone, Deserialize)]
pub struct Step {
    pub technique: String,
    pub pattern: Vec<String>,
    #[serde(default)]
    unstruck: Vec<String>,
    symbols: Vec<char>,
    place: Vec<Effect>,
    eliminate: Vec<Effect>,
    pub needed: bool,
}

#[derive(Clone, Deserialize)]
struct Effect {
    cell: String,
    symbol: char,
}

#[derive(Clone, Deserialize)]
pub struct Hint {
    cell: String,
    pub technique: String,
    pub steps: Vec<usize>,
}

macro_rules! ensure {
    ($condition:expr, $($message:tt)*) => {
        if !$condition {
            return Err(format!($($message)*));
        }
    };
}

fn marks(p: &Position, effects: &[Effect]) -> Vec<Mark> {
    effects.iter().map(|effect| (p.cell(&effect.cell), symbol(effect.symbol))).collect()
}

fn allowed(tier: &str) -> Vec<&'static str> {
    let reach = TIERS.iter().position(|it| it.0 == tier).unwrap_or(3);
    TIERS[..=reach].iter().flat_map(|tier| tier.1).copied().collect()
}

/// Whether a tier's techniques, less those switched off, fill a grid.
pub fn finishes(givens: &str, tier: &str, off: &[&str]) -> bool {
    let order = allowed(tier).into_iter().filter(|id| !off.contains(id)).collect_vec();
    let mut p = Position::new(givens);
    loop {
        let singles = p.singles();
        singles.iter().for_each(|&mark| p.place(mark));
        if singles.is_empty() {
            let gone = order.iter().map(|id| eliminations(&p, id)).find(|gone| !gone.is_empty());
            let Some(gone) = gone else { return p.is_full() };
            gone.into_iter().for_each(|mark| p.strike(mark));
        }
    }
}

/// One solution, an honest tier, a true log, and hints that stand alone.
pub fn audit(puzzle: &Puzzle) -> Result<(), String> {
    let Puzzle { givens, tier, .. } = puzzle;
    ensure!(Position::new(givens).count_solutions() == 1, "not exactly one solution");
    let level = TIERS.iter().position(|it| it.0 == tier).unwrap();
    let required = if tier == "hard" { &TIERS[level].1[..2] } else { TIERS[level].1 };
    ensure!(level == 0 || !finishes(givens, tier, required), "solved without what is required");
    ensure!(audit_log(puzzle)?.is_full(), "the log does not finish");
    Ok(())
}

/// Checks the steps and the hints as far as they go, and gives the position where they end.
pub fn audit_log(puzzle: &Puzzle) -> Result<Position, String> {
    let (start, solution) = (Position::new(&puzzle.givens), Position::new(&puzzle.solution));
    ensure!(solution.is_full(), "the solution has a gap");
    let agrees = start.cells().all(|c| [0, solution.values[c]].contains(&start.values[c]));
    ensure!(agrees, "the solution changes a given");
    let order = allowed(&puzzle.tier);
    let rank = |step: &Step| order.iter().position(|id| *id == step.technique);

    let (mut p, mut filled, mut needed_alone) = (start.clone(), start.clone(), start.clone());
    let mut hints = puzzle.cells.iter();
    for (at, step) in puzzle.steps.iter().enumerate() {
        let gone = marks(&p, &step.eliminate);
        let Some(&mark) = marks(&p, &step.place).first() else {
            ensure!(gone.iter().all(|&(c, s)| solution.values[c] != s), "step {at} is false");
            ensure!(!gone.is_empty() && gone.iter().all(|&it| p.has(it)), "step {at} is idle");
            let rank = rank(step).ok_or(format!("step {at} is above the tier"))?;
            let simpler_has_move = order[..rank].iter().any(|id| !eliminations(&p, id).is_empty());
            ensure!(p.singles().is_empty() && !simpler_has_move, "step {at} is not the simplest");
            // A rectangle's argument outlives its pattern, so only the argument is checked.
            if step.technique != "unique-rectangle" {
                let found = eliminations(&p, &step.technique);
                ensure!(gone.iter().all(|it| found.contains(it)), "step {at} is misnamed");
            }
            ensure!(take(step, &mut p, &start), "step {at} does not follow from its pattern");
            ensure!(
                !step.needed || take(step, &mut needed_alone, &start),
                "step {at} lacks a needed one"
            );
            let is_cited = puzzle.cells.iter().any(|hint| hint.steps.contains(&at));
            let mut later =
                puzzle.steps[at + 1..].iter().filter(|it| it.needed && it.place.is_empty());
            let may_be_needed = is_cited || later.any(|it| shapes(step, it, &filled));
            ensure!(
                if step.needed { may_be_needed } else { !is_cited },
                "step {at} is wrongly marked"
            );
            continue;
        };
        ensure!(solution.values[mark.0] == mark.1, "step {at} is false");
        ensure!(step.needed && needed_alone.single(mark).is_some(), "step {at} lacks a needed one");

        let hint = hints.next().filter(|hint| p.cell(&hint.cell) == mark.0);
        let hint = hint.ok_or(format!("step {at} has no hint in its place"))?;
        let follow = |skipped: Option<usize>| {
            let mut reader = filled.clone();
            let mut cited = hint.steps.iter().filter(|&&index| Some(index) != skipped);
            let holds =
                cited.all(|&index| index < at && take(&puzzle.steps[index], &mut reader, &start));
            reader.single(mark).filter(|_| holds)
        };
        let name = &hint.cell;
        ensure!(follow(None) == Some(&step.technique), "the hint for {name} does not stand alone");
        // Without a step, a later pattern may prove as much, yet no longer read as it is printed.
        let is_spare = |&index: &usize| {
            let mut later = hint.steps.iter().filter(|&&other| other > index);
            follow(Some(index)).is_some()
                && !later.any(|&other| shapes(&puzzle.steps[index], &puzzle.steps[other], &filled))
        };
        ensure!(!hint.steps.iter().any(is_spare), "the hint for {name} has a spare step");
        ensure!(
            hint.steps.is_empty() || filled.singles().is_empty(),
            "{name} passes over a plain single"
        );
        let hardest =
            hint.steps.iter().map(|&index| &puzzle.steps[index]).max_by_key(|it| rank(it));
        ensure!(
            hint.technique == hardest.unwrap_or(step).technique,
            "the hint for {name} is misnamed"
        );
        for position in [&mut p, &mut filled, &mut needed_alone] {
            position.place(mark);
        }
    }
    ensure!(hints.next().is_none(), "a hint has no step");
    Ok(p)
}

/// Makes a step's eliminations, if its pattern proves them in this position.
fn take(step: &Step, p: &mut Position, start: &Position) -> bool {
    let cells = step.pattern.iter().chain(&step.unstruck).map(|name| p.cell(name)).collect_vec();
    let symbols = step.symbols.iter().copied().map(symbol).collect_vec();
    let deadly = step.technique == "unique-rectangle";
    let is_rectangle = |corners: &[usize]| {
        (0..3).all(|kind| corners.iter().map(|&c| p.homes(c)[kind]).unique().count() == 2)
            && corners.iter().all(|&corner| start.values[corner] == 0)
    };
    let pattern = Pattern { cells: &cells, symbols: &symbols, deadly };
    let is_proven = |&mark: &Mark| match step.technique.as_str() {
        // Its pattern is the whole grid.
        "bug-plus-one" => eliminations(p, "bug-plus-one").contains(&mark),
        _ => (!deadly || is_rectangle(&cells[..4])) && pattern.refutes(p, mark),
    };
    let gone = marks(p, &step.eliminate);
    let holds = gone.iter().filter(|&&mark| p.has(mark)).all(is_proven);
    gone.into_iter().for_each(|mark| p.strike(mark));
    holds
}

/// Whether a step removes a candidate from a later pattern, or one of its symbols from its houses.
fn shapes(step: &Step, later: &Step, p: &Position) -> bool {
    let cells = later.pattern.iter().map(|name| p.cell(name)).collect_vec();
    marks(p, &step.eliminate).into_iter().filter(|&mark| p.has(mark)).any(|(cell, s)| {
        let is_its_house =
            |house| cells.iter().filter(|&&c| p.homes(c).contains(&house)).count() > 1;
        cells.contains(&cell)
            || later.symbols.iter().any(|&it| symbol(it) == s)
                && p.homes(cell).into_iter().any(is_its_house)
    })
}
