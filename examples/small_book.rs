// Makes a puzzle, grades it again from its text, and builds a small book.

use std::sync::atomic::AtomicBool;

use sudoku_publish::{Control, Grid, Shape, Tier, Tiers, Verdict, build, generate};

const SPEC: &str = r#"
book = { title = "Ten for the Train" }
section = [{ size = 9, tier = "easy", count = 10 }]
"#;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let stop = AtomicBool::new(false);
    let control = Control::quiet(&stop);

    let line = generate(Shape::NINE, Tier::Hard, 1, 2008, &control)?[0].givens.to_string();
    let Verdict::Unique(puzzle) = Tiers::builtin().grade(&line.parse::<Grid>()?) else {
        return Err("not a proper puzzle".into());
    };
    assert_eq!(puzzle.tier, Some(Tier::Hard));
    println!("{line} scores {} and takes about {:.0} s", puzzle.score, puzzle.effort);

    let folder = tempfile::tempdir()?;
    let spec = folder.path().join("train.toml");
    std::fs::write(&spec, SPEC)?;
    let book = build(&spec, &folder.path().join("output"), &control)?;
    assert!(book.pages >= 24);
    println!("{} pages in {} files", book.pages, book.files.len());
    Ok(())
}
