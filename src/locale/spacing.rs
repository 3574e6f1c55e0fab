//! The unbreakable spaces that French sets beside some punctuation.

const FULL: char = '\u{a0}';
const NARROW: char = '\u{202f}';

/// Binds each mark of `before` to the word that precedes it, and each of `after` to the next.
pub fn bind(text: &str, before: &str, after: &str) -> String {
    let is_space = |mark: char| [' ', FULL, NARROW].contains(&mark);
    let mut bound = String::with_capacity(text.len());
    let mut marks = text.chars().peekable();
    while let Some(mark) = marks.next() {
        // A mark inside a word belongs to an address or a time: https://, 12:30.
        let ends_word = marks.peek().is_none_or(|&next| !next.is_alphanumeric() && next != '/');
        if before.contains(mark) && ends_word {
            let words = bound.trim_end_matches(is_space);
            let opens = words.is_empty() || words.ends_with(['\n', '(']);
            let doubles = "!?".contains(mark) && words.ends_with(['!', '?']);
            if !opens && !doubles {
                bound.truncate(words.len());
                bound.push(if ";!?".contains(mark) { NARROW } else { FULL });
            }
        }
        bound.push(mark);
        if after.contains(mark) {
            while marks.next_if(|&next| is_space(next)).is_some() {}
            bound.push(FULL);
        }
    }
    bound
}
