//! Each technique as its definition reads, by trying every combination.

use itertools::{Itertools, iproduct};

use super::position::{Mark, Position};

/// All that a technique's instances remove from a position.
pub fn eliminations(p: &Position, technique: &str) -> Vec<Mark> {
    let for_each_symbol = |cells: &dyn Fn(u32) -> Vec<usize>| -> Vec<Mark> {
        p.symbols().flat_map(|s| cells(s).into_iter().map(move |cell| (cell, s))).collect()
    };
    let mut marks = match technique {
        "pointing" => for_each_symbol(&|s| locked(p, s, true)),
        "claiming" => for_each_symbol(&|s| locked(p, s, false)),
        "naked-pair" => naked(p, 2),
        "naked-triple" => naked(p, 3),
        "naked-quad" => naked(p, 4),
        "hidden-pair" => hidden(p, 2),
        "hidden-triple" => hidden(p, 3),
        "hidden-quad" => hidden(p, 4),
        "x-wing" => for_each_symbol(&|s| fish(p, s, 2)),
        "swordfish" => for_each_symbol(&|s| fish(p, s, 3)),
        "jellyfish" => for_each_symbol(&|s| fish(p, s, 4)),
        "finned-x-wing" => for_each_symbol(&|s| finned(p, s)),
        "skyscraper" => for_each_symbol(&|s| two_links(p, s, true)),
        "two-string-kite" => for_each_symbol(&|s| two_links(p, s, false)),
        "empty-rectangle" => for_each_symbol(&|s| empty_rectangle(p, s)),
        "simple-colouring" => for_each_symbol(&|s| colouring(p, s)),
        "xy-wing" => wing(p, 2),
        "xyz-wing" => wing(p, 3),
        "w-wing" => w_wing(p),
        "unique-rectangle" => unique_rectangle(p),
        "bug-plus-one" => bug(p),
        _ => panic!("no technique {technique}"),
    };
    marks.retain(|&mark| p.has(mark));
    marks
}

fn seeing(p: &Position, cells: &[usize]) -> Vec<usize> {
    p.cells().filter(|&cell| cells.iter().all(|&other| p.sees(cell, other))).collect()
}

fn holding(p: &Position, count: usize) -> Vec<usize> {
    p.cells().filter(|&cell| p.marks[cell].len() == count).collect()
}

/// Each house with just two places for a symbol, and those places both ways round.
fn links(p: &Position, s: u32) -> Vec<(usize, usize, usize)> {
    let two =
        (0..3 * p.size).filter_map(|h| Some((h, p.places(h, s).into_iter().collect_tuple()?)));
    two.flat_map(|(house, (a, b))| [(house, a, b), (house, b, a)]).collect()
}

fn locked(p: &Position, s: u32, pointing: bool) -> Vec<usize> {
    let mut gone = Vec::new();
    for base in (0..3 * p.size).filter(|&house| (house >= 2 * p.size) == pointing) {
        let places = p.places(base, s);
        for cover in places.first().into_iter().flat_map(|&cell| p.homes(cell)) {
            let crosses = (cover >= 2 * p.size) != pointing;
            if crosses && places.iter().all(|&cell| p.homes(cell).contains(&cover)) {
                gone.extend(p.houses[cover].iter().filter(|cell| !places.contains(cell)));
            }
        }
    }
    gone
}

/// Each `n` keys whose sets have only `n` elements between them, with no smaller such choice inside.
fn tight<K: Copy, E: Copy + Ord>(sets: &[(K, Vec<E>)], n: usize) -> Vec<(Vec<K>, Vec<E>)> {
    let union = |chosen: &[&(K, Vec<E>)]| -> Vec<E> {
        chosen.iter().flat_map(|set| set.1.iter().copied()).sorted().dedup().collect()
    };
    let wraps = |chosen: &[&(K, Vec<E>)]| {
        (1..n).any(|k| chosen.iter().copied().combinations(k).any(|part| union(&part).len() <= k))
    };
    let choices = sets.iter().filter(|set| (1..=n).contains(&set.1.len())).combinations(n);
    let tight = choices.filter(|chosen| union(chosen).len() == n && !wraps(chosen));
    tight.map(|chosen| (chosen.iter().map(|set| set.0).collect(), union(&chosen))).collect()
}

fn naked(p: &Position, n: usize) -> Vec<Mark> {
    let mut gone = Vec::new();
    for house in p.houses.iter() {
        let sets = house.iter().map(|&cell| (cell, p.marks[cell].clone())).collect_vec();
        for (cells, symbols) in tight(&sets, n) {
            gone.extend(iproduct!(house.clone(), symbols).filter(|mark| !cells.contains(&mark.0)));
        }
    }
    gone
}

fn hidden(p: &Position, n: usize) -> Vec<Mark> {
    let mut gone = Vec::new();
    for house in 0..3 * p.size {
        for (symbols, cells) in
            tight(&p.symbols().map(|s| (s, p.places(house, s))).collect_vec(), n)
        {
            gone.extend(iproduct!(cells, p.symbols()).filter(|mark| !symbols.contains(&mark.1)));
        }
    }
    gone
}

fn fish(p: &Position, s: u32, n: usize) -> Vec<usize> {
    let mut gone = Vec::new();
    for (along, across) in [(0, 1), (1, 0)] {
        let crossed = |line| p.places(line, s).iter().map(|&c| p.homes(c)[across]).collect_vec();
        let lines = along * p.size..(along + 1) * p.size;
        for (bases, covers) in tight(&lines.map(|line| (line, crossed(line))).collect_vec(), n) {
            let covered = covers.into_iter().flat_map(|cover| p.places(cover, s));
            gone.extend(covered.filter(|&cell| !bases.contains(&p.homes(cell)[along])));
        }
    }
    gone
}

fn finned(p: &Position, s: u32) -> Vec<usize> {
    let mut gone = Vec::new();
    for (along, across) in [(0, 1), (1, 0)] {
        let lines = (along * p.size..(along + 1) * p.size).filter(|&it| p.places(it, s).len() > 1);
        for bases in lines.combinations(2) {
            let places = bases.iter().flat_map(|&line| p.places(line, s)).collect_vec();
            for covers in places.iter().map(|&cell| p.homes(cell)[across]).unique().combinations(2)
            {
                let is_covered = |cell: usize| covers.contains(&p.homes(cell)[across]);
                let fins = places.iter().filter(|&&cell| !is_covered(cell));
                if let Ok(block) = fins.map(|&fin| p.homes(fin)[2]).all_equal_value() {
                    let in_box = p.places(block, s).into_iter();
                    gone.extend(in_box.filter(|cell| is_covered(*cell) && !places.contains(cell)));
                }
            }
        }
    }
    gone
}

fn two_links(p: &Position, s: u32, parallel: bool) -> Vec<usize> {
    let lines = links(p, s).into_iter().filter(|link| link.0 < 2 * p.size).collect_vec();
    let mut gone = Vec::new();
    for (&(one, a, tip_a), &(other, b, tip_b)) in iproduct!(&lines, &lines) {
        let shared = if parallel { 1 - one / p.size } else { 2 };
        let meet = |x, y| p.homes(x)[shared] == p.homes(y)[shared];
        if (one / p.size == other / p.size) == parallel
            && [a, tip_a, b, tip_b].iter().all_unique()
            && meet(a, b)
            && !meet(tip_a, tip_b)
        {
            gone.extend(seeing(p, &[tip_a, tip_b]));
        }
    }
    gone
}

fn empty_rectangle(p: &Position, s: u32) -> Vec<usize> {
    let mut gone = Vec::new();
    for (line, link, tip) in links(p, s).into_iter().filter(|link| link.0 < 2 * p.size) {
        let (along, across) = (line / p.size, 1 - line / p.size);
        for &hinge in &p.houses[p.homes(link)[across]] {
            let (arms, members) = (p.homes(hinge), p.places(p.homes(hinge)[2], s));
            let on_an_arm = |&cell: &usize| (0..2).any(|kind| p.homes(cell)[kind] == arms[kind]);
            if arms[2] != p.homes(link)[2] && !members.is_empty() && members.iter().all(on_an_arm) {
                let outside = p.houses[arms[along]].iter().filter(|&&c| p.homes(c)[2] != arms[2]);
                gone.extend(outside.filter(|&&cell| p.homes(cell)[across] == p.homes(tip)[across]));
            }
        }
    }
    gone
}

fn colouring(p: &Position, s: u32) -> Vec<usize> {
    let (links, mut gone) = (links(p, s), Vec::new());
    for &(_, start, _) in &links {
        let mut coloured = vec![(start, true)];
        while let Some(next) = iproduct!(&coloured, &links)
            .find(|(from, link)| from.0 == link.1 && coloured.iter().all(|it| it.0 != link.2))
            .map(|(from, link)| (link.2, !from.1))
        {
            coloured.push(next);
        }
        let sees = |cell, colour| coloured.iter().any(|it| it.1 == colour && p.sees(cell, it.0));
        let light = coloured.iter().filter(|it| it.1).map(|it| it.0).collect_vec();
        if light.iter().any(|&cell| sees(cell, true)) {
            gone.extend(light);
        }
        gone.extend(p.cells().filter(|&c| p.has((c, s)) && sees(c, true) && sees(c, false)));
    }
    gone
}

fn wing(p: &Position, pivot_count: usize) -> Vec<Mark> {
    let (pairs, mut gone) = (holding(p, 2), Vec::new());
    for pivot in holding(p, pivot_count) {
        for (&a, &b) in pairs.iter().filter(|&&cell| p.sees(cell, pivot)).tuple_combinations() {
            let all = [pivot, a, b].map(|cell| &p.marks[cell]);
            if all.iter().all_unique() && all.into_iter().flatten().unique().count() == 3 {
                let z = *p.marks[a].iter().find(|&&s| p.has((b, s))).unwrap();
                let holders = [pivot, a, b].into_iter().filter(|&c| p.has((c, z))).collect_vec();
                gone.extend(iproduct!(seeing(p, &holders), [z]));
            }
        }
    }
    gone
}

fn w_wing(p: &Position) -> Vec<Mark> {
    let mut gone = Vec::new();
    for (a, b) in holding(p, 2).into_iter().tuple_combinations() {
        for at in (0..2).filter(|_| p.marks[a] == p.marks[b] && !p.sees(a, b)) {
            let (x, z) = (p.marks[a][at], p.marks[a][1 - at]);
            if links(p, x).iter().any(|&(_, near_a, near_b)| p.sees(a, near_a) && p.sees(b, near_b))
            {
                gone.extend(iproduct!(seeing(p, &[a, b]), [z]));
            }
        }
    }
    gone
}

fn unique_rectangle(p: &Position) -> Vec<Mark> {
    let mut gone = Vec::new();
    let open = p.cells().filter(|&cell| p.values[cell] == 0).collect_vec();
    for (&corner, &far) in iproduct!(&holding(p, 2), &open) {
        let (pair, at) = (&p.marks[corner], |row, column| row / p.size * p.size + column % p.size);
        let corners = [corner, at(corner, far), at(far, corner), far];
        if !iproduct!(corners, pair).all(|(cell, &s)| p.has((cell, s)))
            || !corners.iter().all_unique()
            || corners.iter().map(|&cell| p.homes(cell)[2]).unique().count() != 2
        {
            continue;
        }
        let roof = corners.into_iter().filter(|&cell| p.marks[cell] != *pair).collect_vec();
        let held = roof.iter().flat_map(|&cell| p.marks[cell].clone());
        let extras = held.filter(|s| !pair.contains(s)).unique().collect_vec();
        if roof.len() == 1 {
            gone.extend(iproduct!(roof.clone(), pair.clone()));
        }
        for house in (0..3 * p.size)
            .filter(|h| roof.len() == 2 && roof.iter().all(|&c| p.homes(c).contains(h)))
        {
            if extras.len() == 1 {
                gone.extend(iproduct!(seeing(p, &roof), extras.clone()));
            }
            for at in (0..2).filter(|&at| p.places(house, pair[at]).len() == 2) {
                gone.extend(iproduct!(roof.clone(), [pair[1 - at]]));
            }
            let others = p.houses[house].iter().filter(|cell| !roof.contains(cell));
            let mut sets = others.clone().map(|&cell| (cell, p.marks[cell].clone())).collect_vec();
            sets.push((roof[0], extras.clone()));
            for (cells, symbols) in (2..=4).flat_map(|n| tight(&sets, n)) {
                let rest =
                    others.clone().filter(|c| cells.contains(&roof[0]) && !cells.contains(c));
                gone.extend(iproduct!(rest.copied(), symbols));
            }
        }
    }
    gone
}

fn bug(p: &Position) -> Vec<Mark> {
    let is_deadly_without = |extra: Mark| {
        let mut rest = p.clone();
        rest.strike(extra);
        let twice_or_never = |count: usize| count == 0 || count == 2;
        rest.marks.iter().all(|marks| twice_or_never(marks.len()))
            && iproduct!(0..3 * p.size, p.symbols())
                .all(|(h, s)| twice_or_never(rest.places(h, s).len()))
    };
    let extras = iproduct!(holding(p, 3).into_iter().take(1), p.symbols());
    let kept = extras.filter(|&mark| is_deadly_without(mark));
    kept.flat_map(|(c, kept)| p.symbols().filter(move |&s| s != kept).map(move |s| (c, s)))
        .collect()
}
