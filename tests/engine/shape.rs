//! The code has the shape that docs/architecture.md gives it.

use std::path::Path;

#[test]
fn a_module_imports_only_from_those_above_it_and_only_the_command_line_prints() {
    let rows = include_str!("../../docs/architecture.md")
        .split("\n\n")
        .find(|it| it.starts_with("| Module"));
    let names = rows
        .unwrap()
        .lines()
        .flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2));
    let order: Vec<&str> = names.map(|name| name.trim_end_matches('/')).collect();
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let pattern = format!("{}/**/*.rs", glob::Pattern::escape(source.to_str().unwrap()));
    let mut checked = 0;
    for path in glob::glob(&pattern).unwrap().map(Result::unwrap) {
        let top = path.strip_prefix(&source).unwrap().iter().next().unwrap().to_str().unwrap();
        let module = top.trim_end_matches(".rs");
        if ["lib", "main", "corpus"].contains(&module)
            || path.to_str().unwrap().ends_with("tests.rs")
        {
            continue;
        }
        let rank = order
            .iter()
            .position(|&name| name == module)
            .unwrap_or_else(|| panic!("{module} is not listed"));
        let text = std::fs::read_to_string(&path).unwrap();
        for below in &order[rank + 1..] {
            let imports =
                ["::", ";"].iter().any(|end| text.contains(&format!("crate::{below}{end}")));
            assert!(!imports, "{} imports {below}", path.display());
        }
        let prints = ["println!", "stdout()", "stderr()", "process::exit"]
            .iter()
            .any(|it| text.contains(it));
        assert!(module == "cli" || !prints, "{} prints or exits", path.display());
        checked += 1;
    }
    assert!(checked > order.len());
}
