//! Outside test data, from the folder that `SUDOKU_CORPUS` names.

use std::path::PathBuf;

pub fn read(name: &str) -> String {
    let folder = std::env::var_os("SUDOKU_CORPUS").expect("SUDOKU_CORPUS is not set");
    let bytes = std::fs::read(PathBuf::from(folder).join(name)).unwrap();
    String::from_utf8_lossy(&bytes).into_owned()
}
