//! An edit of the spec does the least that it can.

use crate::book::{HEAD, INTERIOR, LOCK, built, moved, section, share_nothing};
use crate::support::Desk;

#[test]
fn a_new_look_changes_the_pages_and_not_the_lock() {
    let (desk, ids) = built();
    let (lock, pdf) = (desk.read(LOCK), desk.bytes(INTERIOR));
    desk.edit("book.toml", "trim = \"6x9\"", "trim = \"A4\"\ntheme = \"modern\"")
        .edit("book.toml", "[book]", "[book]\nlanguage = \"fr\"")
        .edit("book.toml", "count = 4", "count = 4\nname = \"Un\"\nper_page = 2\nhints = \"none\"")
        .edit("book.toml", "count = 3", "count = 3\nsymbols = \"A-I\"\nsymmetry = \"half-turn\"");
    desk.run("build book.toml").ok();
    assert_eq!((desk.ids(), desk.read(LOCK)), (ids, lock));
    assert!(desk.bytes(INTERIOR) != pdf);
}

#[test]
fn a_larger_count_adds_and_tells_the_new_numbers() {
    let (desk, old) = built();
    desk.edit("book.toml", "count = 4", "count = 6");
    let run = desk.run("build book.toml").ok().says("Added puzzles");
    let mut new = desk.ids();
    let mut numbers = Vec::from_iter(1..=7);
    for (was, is) in
        run.stdout.lines().filter_map(|line| line.strip_prefix("  ")?.split_once(" → "))
    {
        let ends =
            |run: &str| run.split('-').map(|end| end.parse().unwrap()).collect::<Vec<usize>>();
        let (was, is) = (ends(was), ends(is));
        (was[0]..=was[was.len() - 1]).zip(is[0]..).for_each(|(was, is)| numbers[was - 1] = is);
    }
    assert_eq!(numbers.iter().map(|number| new[number - 1].clone()).collect::<Vec<_>>(), old);
    assert_eq!(new.len(), 9);
    new.retain(|id| old.contains(id));
    assert_eq!(new, old);
}

#[test]
fn a_smaller_count_holds_the_rest_in_reserve_and_spares_the_kept() {
    let (desk, old) = built();
    desk.mark(&old[3], "keep");
    desk.edit("book.toml", "count = 4", "count = 1");
    desk.run("build book.toml").ok().says("in reserve").says("4-7 → 1-4");
    assert_eq!(desk.ids(), old[3..]);
    desk.edit("book.toml", "count = 1", "count = 4").run("build book.toml").ok();
    assert_eq!(desk.ids(), old);
}

#[test]
fn putting_a_raised_count_back_puts_the_book_back() {
    let (desk, old) = built();
    desk.edit("book.toml", "count = 4", "count = 8").run("build book.toml").ok();
    desk.edit("book.toml", "count = 8", "count = 4").run("build book.toml").ok();
    assert_eq!(desk.ids(), old);
}

#[test]
fn reordered_sections_keep_their_puzzles() {
    let (desk, old) = built();
    desk.write("book.toml", [HEAD, &section("medium", 3), &section("easy", 4)].concat());
    desk.run("build book.toml").ok().says("1-4 → 4-7").says("5-7 → 1-3");
    assert_eq!(desk.ids(), [&old[4..], &old[..4]].concat());
}

#[test]
fn sections_of_one_recipe_are_told_apart_by_name() {
    let [dawn, dusk] =
        ["Dawn", "Dusk"].map(|name| section("easy", 2) + &format!("name = \"{name}\"\n"));
    let desk = Desk::new();
    desk.write("book.toml", [HEAD, &dawn, &dusk].concat()).run("build book.toml").ok();
    let old = desk.ids();
    desk.write("book.toml", [HEAD, &dusk, &dawn].concat()).run("build book.toml").ok();
    assert_eq!(desk.ids(), [&old[2..], &old[..2]].concat());
    desk.edit("book.toml", "Dusk", "Evening").run("build book.toml").ok();
    assert_eq!(desk.ids(), [&old[2..], &old[..2]].concat());
}

#[test]
fn a_removed_section_returns_with_its_puzzles() {
    let (desk, old) = built();
    let whole = desk.read("book.toml");
    desk.edit("book.toml", &section("easy", 4), "").run("build book.toml").ok();
    assert_eq!(desk.ids(), old[4..]);
    desk.write("book.toml", whole).run("build book.toml").ok();
    assert_eq!(desk.ids(), old);
}

#[test]
fn a_changed_recipe_says_what_it_replaced_and_can_be_changed_back() {
    let (desk, old) = built();
    desk.edit("book.toml", "count = 3", "count = 3\nsymmetry = \"mirror\"");
    desk.run("build book.toml").ok().says("Replaced puzzles 5-7");
    assert_eq!(moved(&old, &desk.ids()), [5, 6, 7]);
    assert!(share_nothing(&old, &desk.ids()[4..]));
    desk.edit("book.toml", "symmetry = \"mirror\"", "").run("build book.toml").ok();
    assert_eq!(desk.ids(), old);
}

#[test]
fn a_narrower_band_replaces_only_the_puzzles_outside_it() {
    let (desk, old) = built();
    let scores = |desk: &Desk| -> Vec<u64> {
        desk.puzzles("book")[4..].iter().map(|it| it["score"].as_u64().unwrap()).collect()
    };
    let (before, least) = (scores(&desk), scores(&desk).into_iter().min().unwrap());
    desk.edit("book.toml", "count = 3", &format!("count = 3\nscore = [{}, 90000]", least + 1));
    desk.run("build book.toml").ok();
    let outside: Vec<usize> = (5..=7).filter(|number| before[number - 5] == least).collect();
    assert_eq!(moved(&old, &desk.ids()), outside);
    assert!(scores(&desk).iter().all(|&score| score > least));
}

#[test]
fn a_new_seed_changes_no_puzzle_and_says_so() {
    let (desk, old) = built();
    desk.edit("book.toml", "seed = 1", "seed = 2");
    desk.run("build book.toml").ok().says("a new seed changes no puzzle");
    assert_eq!(desk.ids(), old);
}

#[test]
fn dropping_the_band_of_a_gentle_section_keeps_the_puzzles_that_it_would_make_anyway() {
    let desk = Desk::new();
    let gentle = [HEAD, &section("easy", 4), "empty = 30\n"].concat();
    desk.write("book.toml", format!("{gentle}score = [0, 9000]")).run("build book.toml").ok();
    let old = desk.ids();
    desk.write("book.toml", gentle).run("build book.toml").ok();
    assert_eq!(desk.ids(), old);
}
