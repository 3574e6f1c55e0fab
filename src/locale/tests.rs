use std::collections::BTreeSet;
use std::path::Path;

use super::*;
use crate::grid::Shape;
use crate::logic::Technique;

fn english() -> Locale {
    Locale::builtin("en").unwrap()
}

fn every_language() -> impl Iterator<Item = Locale> {
    Locale::codes().into_iter().map(Locale::of_code)
}

#[test]
fn map_codes_are_short_distinct_and_never_a_symbol() {
    for locale in every_language() {
        let codes: BTreeSet<_> =
            Technique::ALL.iter().map(|&it| locale.technique_code(it)).collect();
        assert_eq!(codes.len(), Technique::ALL.len(), "{}", locale.code());
        let letters = Alphabet::parse("A-P", Shape::SIXTEEN).unwrap();
        assert!(codes.iter().all(|code| code.chars().count() <= 2 && letters.read(code).is_none()));
    }
}

#[test]
fn braces_in_a_value_stay_as_they_are() {
    assert_eq!(english().list(&["{last}", "{first}"]), "{last} and {first}");
}

#[test]
fn french_spacing_binds_punctuation_and_spares_addresses() {
    let bind = |text: &str| spacing::bind(text, ";:!?»", "«");
    let bound = bind("Prêt? «Oui » : à 12:30 sur https://a.example/?q=1 ; vraiment ?!");
    let shown = bound.replace('\u{a0}', "_").replace('\u{202f}', "^");
    assert_eq!(shown, "Prêt^? «_Oui_»_: à 12:30 sur https://a.example/?q=1^; vraiment^?!");
    assert_eq!(bind(&bound), bound);
}

#[test]
fn an_author_can_replace_any_text() {
    let locale = english().with_strings([("tier.easy.name", "Gentle")]).unwrap();
    assert_eq!(locale.tier(crate::grade::Tier::Easy), "Gentle");
    let locale = locale.with_toml(Path::new("nl.toml"), "list.and = '{first} en {last}'").unwrap();
    assert_eq!(locale.list(&["a", "b", "c"]), "a, b en c");
}

#[test]
fn every_fault_in_an_authors_texts_is_named_with_its_line() {
    let text = "[list]\nadn = 'x'\nand = '{frist} & {last}'\nor = 3\n";
    let refusal = english().with_toml(Path::new("nl.toml"), text).unwrap_err().to_string();
    let expected = "nl.toml:2: no text has the key \"list.adn\"; the nearest is \"list.and\"\n\
        nl.toml:3: \"list.and\" has no placeholder {frist}; did you mean \"first\"?\n\
        nl.toml:4: \"list.or\" is not a text; put it in quotes";
    assert_eq!(refusal, expected);
}

#[test]
fn an_alphabet_is_read_from_ranges_words_and_lists() {
    for (text, shape, short) in [
        ("1-9A-G", Shape::SIXTEEN, "1–9 and A–G"),
        ("1–9, A–G", Shape::SIXTEEN, "1–9 and A–G"),
        ("1-16", Shape::SIXTEEN, "1–16"),
        ("0-F", Shape::SIXTEEN, "0–9 and A–F"),
        ("0-f", Shape::SIXTEEN, "0–9 and a–f"),
        ("A-P", Shape::SIXTEEN, "A–P"),
        ("WORDPLAYS", Shape::NINE, "W, O, R, D, P, L, A, Y and S"),
        ("10 11 12 13 14 15 16 17 x", Shape::NINE, "10–17 and x"),
    ] {
        assert_eq!(english().symbol_range(&Alphabet::parse(text, shape).unwrap()), short);
    }
}

#[test]
fn an_alphabet_that_a_reader_could_not_use_is_refused() {
    for (text, cause) in [
        ("1-16", "needs 9 symbols, not 16"),
        ("", "needs 9 symbols, not 0"),
        ("SUDOKUFAN", "\"U\" comes twice"),
        ("1 2 3 4 5 6 7 8 nine", "\"nine\" cannot be printed"),
    ] {
        let refusal = Alphabet::parse(text, Shape::NINE).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
