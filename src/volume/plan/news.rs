//! Tells the author how a book's puzzles changed.

use std::collections::{HashMap, HashSet};

use crate::grid::Grid;
use crate::volume::Numbers;
use crate::volume::lock::{Card, Lock};

/// Beyond this many, replacements are not listed one by one.
const LISTED: usize = 30;

/// The printed puzzles of `lock` that `other` does not print, with their numbers.
fn only_in<'a>(lock: &'a Lock, other: &Lock) -> Vec<(usize, &'a Card)> {
    let shared: HashSet<&Grid> = other.printed().map(|(_, card)| &card.givens).collect();
    let numbered = (1..).zip(lock.printed().map(|(_, card)| card));
    numbered.filter(|(_, card)| !shared.contains(&card.givens)).collect()
}

pub fn between(old: &Lock, new: &Lock) -> Vec<String> {
    let (mut left, mut came) = (only_in(old, new), only_in(new, old));
    let mut swaps = Vec::new();
    for by_place in [true, false] {
        came.retain(|&(number, card)| {
            let takes_over = |&(former, other): &(usize, &Card)| {
                if by_place { other.place == card.place } else { former == number }
            };
            let gone = left.iter().position(takes_over).map(|at| left.remove(at).1);
            swaps.extend(gone.map(|gone| (number, gone.id(), card.id())));
            gone.is_none()
        });
    }
    swaps.sort();

    let mut news = Vec::new();
    let mut tell = |before: &str, noun: &str, numbers: Numbers, after: &str| {
        if !numbers.is_empty() {
            news.push(format!("{before} {}{after}", numbers.named(noun)));
        }
    };
    let listed: Vec<String> =
        swaps.iter().map(|(number, gone, come)| format!("\n  {number}: {gone} → {come}")).collect();
    let detail = match listed.len() {
        ..=LISTED => format!(", by id:{}", listed.concat()),
        _ => ". The lock keeps the old ones.".to_owned(),
    };
    tell("Replaced", "puzzle", swaps.iter().map(|swap| swap.0).collect(), &detail);
    let known: HashSet<&Grid> = old.cards().map(|card| &card.givens).collect();
    let retired: HashSet<&Grid> = new.retired.iter().map(|retired| &retired.card.givens).collect();
    let among = |cards: &[(usize, &Card)], set: &HashSet<&Grid>, inside: bool| {
        let chosen = cards.iter().filter(|(_, card)| set.contains(&card.givens) == inside);
        chosen.map(|&(number, _)| number).collect()
    };
    tell("Added", "puzzle", among(&came, &known, false), ".");
    tell("Brought back", "puzzle", among(&came, &known, true), " from the reserve.");
    tell("Retired", "former puzzle", among(&left, &retired, true), ".");
    let kept = if new.is_edition() { "." } else { "; the lock holds them in reserve." };
    tell("Took out", "former puzzle", among(&left, &retired, false), kept);
    news.extend(shifts(old, new));
    news
}

/// The old and new numbers of the puzzles that moved.
fn shifts(old: &Lock, new: &Lock) -> Option<String> {
    if old.prints_as(new) {
        return None;
    }
    let now: HashMap<&Grid, usize> = new.printed().map(|(_, card)| &card.givens).zip(1..).collect();
    let moves: Vec<(usize, usize)> = (old.printed().zip(1..))
        .filter_map(|((_, card), was)| Some((was, *now.get(&card.givens)?)))
        .filter(|(was, is)| was != is)
        .collect();
    let runs = moves.chunk_by(|a, b| (a.0 + 1, a.1 + 1) == *b).map(|run| {
        let (was, is): (Vec<usize>, Vec<usize>) = run.iter().copied().unzip();
        format!("\n  {} → {}", Numbers::from_iter(was), Numbers::from_iter(is))
    });
    (!moves.is_empty()).then(|| format!("Numbers shifted, old → new:{}", runs.collect::<String>()))
}
