//! Help, completions, the man page, colour and the schema.

use serde_json::Value;

use crate::book::spec;
use crate::support::{Desk, Run};

fn commands(desk: &Desk) -> Vec<String> {
    let help = desk.run("--help").ok().stdout;
    let rows = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names = rows.filter_map(|row| row[2..].split(' ').next());
    let names: Vec<String> =
        names.filter(|name| !["", "help"].contains(name)).map(Into::into).collect();
    assert!(names.len() > 8);
    names
}

#[test]
fn every_command_has_examples_a_man_page_and_completions() {
    let desk = Desk::new();
    desk.run("man").ok().says(".TH publish");
    desk.run("man -o man").ok();
    let scripts = ["bash", "zsh", "fish", "powershell"]
        .map(|shell| desk.run(&format!("completions {shell}")).ok());
    for name in commands(&desk) {
        desk.run(&format!("{name} --help"))
            .ok()
            .says("Examples:")
            .says(&format!("  publish {name}"));
        assert!(desk.read(&format!("man/publish-{name}.1")).contains("Examples"));
        assert!(scripts.iter().all(|script| script.stdout.contains(&name)));
    }
}

#[test]
fn the_manual_names_every_command_and_option() {
    let desk = Desk::new();
    let manual = include_str!("../../docs/commands.md");
    for name in commands(&desk) {
        assert!(manual.contains(&format!("`publish {name}")), "{name}");
        // The other commands have pages of their own.
        if manual.contains(&format!("## `publish {name}")) {
            let help = desk.run(&format!("{name} -h")).stdout;
            let words = help.split(|mark: char| !mark.is_alphanumeric() && mark != '-');
            words
                .filter(|word| word.starts_with("--"))
                .for_each(|flag| assert!(manual.contains(flag), "{flag}"));
        }
    }
}

#[test]
fn wrong_usage_exits_2() {
    for line in [
        "",
        "bild",
        "build",
        "build a.toml --lock",
        "build a.toml -j 0",
        "export a.toml --format doc",
    ] {
        assert_eq!(Desk::new().run(line).exits(2).stdout, "");
    }
}

#[test]
fn colour_is_only_for_those_who_want_it() {
    let desk = Desk::new();
    let is_coloured = |variables: &[&str]| {
        let mut command = desk.command(&["build", "none.toml"]);
        command.env_remove("NO_COLOR").envs(variables.iter().map(|name| (name, "1")));
        Run::from(command.output().unwrap()).refused().stderr.contains('\u{1b}')
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

/// Each table's name, and a key of it.
fn schema_keys(desk: &Desk) -> Vec<(String, String)> {
    let schema: Value = serde_json::from_str(&desk.run("schema").ok().stdout).unwrap();
    let mut keys = Vec::new();
    for (name, value) in schema["properties"].as_object().unwrap() {
        match value.get("items").unwrap_or(value)["properties"].as_object() {
            Some(inner) => keys.extend(inner.keys().map(|key| (name.clone(), key.clone()))),
            None => keys.push((String::new(), name.clone())),
        }
    }
    keys
}

#[test]
fn the_manual_explains_every_key_of_the_schema() {
    let keys = schema_keys(&Desk::new());
    assert!(keys.contains(&("section".into(), "as_printed".into())));
    let manual = include_str!("../../docs/spec.md");
    for (_, key) in keys {
        assert!(
            manual.contains(&format!("`{key}`")) || manual.contains(&format!("`[{key}]`")),
            "{key}"
        );
    }
}

#[test]
fn the_reader_looks_at_every_key_of_the_schema() {
    let desk = Desk::new();
    for (table, key) in schema_keys(&desk) {
        let mut document: toml::Table = spec().parse().unwrap();
        let table = match table.as_str() {
            "" => &mut document,
            "section" => document["section"][0].as_table_mut().unwrap(),
            name => {
                document.entry(name).or_insert(toml::Table::new().into()).as_table_mut().unwrap()
            }
        };
        table.insert(key.clone(), 0.25.into());
        desk.write("book.toml", document.to_string());
        desk.refuses("build book.toml").says(&format!("{key} = 0.25")).omits("unknown key");
    }
}
