//! Grids with known properties, and a checker that shares no code with the program.

use serde_json::Value;

use crate::support::Run;

pub const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const EASY_SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// Arto Inkala's puzzle of 2012, on which every technique stalls.
pub const BEYOND: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// The solution, less a rectangle in which 1 and 3 can swap.
pub fn two_solutions() -> String {
    let mut cells: Vec<char> = EASY_SOLUTION.chars().collect();
    [32, 35, 41, 44].into_iter().for_each(|at| cells[at] = '.');
    cells.into_iter().collect()
}

/// A second 5 in the first row, at r1c3.
pub fn clashing() -> String {
    EASY.replacen('.', "5", 1)
}

/// No clash, but r1c3 must be 4.
pub fn unsolvable() -> String {
    EASY.replacen('.', "1", 1)
}

pub fn empty(size: usize) -> String {
    ".".repeat(size * size)
}

/// Whether `solution` keeps the givens and has every symbol in each row, column and box.
pub fn solves(solution: &str, givens: &str) -> bool {
    let (cells, size) = (solution.as_bytes(), solution.len().isqrt());
    let side = size.isqrt();
    let houses = |at: usize| [at / size, at % size, at / size / side * side + at % size / side];
    let sees = |a: usize, b: usize| houses(a).into_iter().zip(houses(b)).any(|(x, y)| x == y);
    solution.len() == givens.len()
        && cells.iter().all(|cell| b"123456789ABCDEFG"[..size].contains(cell))
        && givens.bytes().zip(cells).all(|(given, &cell)| given == b'.' || given == cell)
        && (0..cells.len()).all(|a| (0..a).all(|b| cells[a] != cells[b] || !sees(a, b)))
}

/// The place in reading order of a cell such as `r2c3`.
pub fn index(cell: &Value, size: usize) -> usize {
    let (row, column) = cell.as_str().unwrap()[1..].split_once('c').unwrap();
    (row.parse::<usize>().unwrap() - 1) * size + column.parse::<usize>().unwrap() - 1
}

pub fn lines(run: &Run) -> Vec<&str> {
    run.stdout.lines().collect()
}

pub fn objects(run: &Run) -> Vec<Value> {
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
