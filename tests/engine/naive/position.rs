//! A grid with pencil marks, in plain lists.

use std::rc::Rc;

/// A symbol, from 1, in a cell, counted in reading order from 0.
pub type Mark = (usize, u32);

#[derive(Clone)]
pub struct Position {
    pub size: usize,
    /// 0 for an empty cell.
    pub values: Vec<u32>,
    /// Empty for a filled cell.
    pub marks: Vec<Vec<u32>>,
    /// Rows, then columns, then boxes.
    pub houses: Rc<Vec<Vec<usize>>>,
}

pub fn symbol(mark: char) -> u32 {
    mark.to_digit(17).unwrap_or(0)
}

impl Position {
    pub fn new(line: &str) -> Self {
        let size = line.len().isqrt();
        let mut position = Self {
            size,
            values: vec![0; size * size],
            marks: vec![(1..=size as u32).collect(); size * size],
            houses: Rc::default(),
        };
        let cells_of =
            |house| position.cells().filter(|&c| position.homes(c).contains(&house)).collect();
        position.houses = Rc::new((0..3 * size).map(cells_of).collect());
        for (cell, value) in line.chars().map(symbol).enumerate().filter(|it| it.1 != 0) {
            assert!(position.has((cell, value)), "clashing symbols in {line}");
            position.place((cell, value));
        }
        position
    }

    /// Reads a name such as `r2c3`.
    pub fn cell(&self, name: &str) -> usize {
        let (row, column) = name[1..].split_once('c').unwrap();
        (row.parse::<usize>().unwrap() - 1) * self.size + column.parse::<usize>().unwrap() - 1
    }

    pub fn cells(&self) -> std::ops::Range<usize> {
        0..self.size * self.size
    }

    pub fn symbols(&self) -> std::ops::RangeInclusive<u32> {
        1..=self.size as u32
    }

    /// A cell's row, column and box, as indices into `houses`.
    pub fn homes(&self, cell: usize) -> [usize; 3] {
        let (size, side) = (self.size, if self.size == 9 { 3 } else { 4 });
        let (row, column) = (cell / size, cell % size);
        [row, size + column, 2 * size + row / side * side + column / side]
    }

    pub fn sees(&self, one: usize, other: usize) -> bool {
        one != other && self.homes(one).iter().zip(self.homes(other)).any(|(&a, b)| a == b)
    }

    pub fn has(&self, (cell, symbol): Mark) -> bool {
        self.marks[cell].contains(&symbol)
    }

    pub fn places(&self, house: usize, symbol: u32) -> Vec<usize> {
        self.houses[house].iter().copied().filter(|&cell| self.has((cell, symbol))).collect()
    }

    pub fn strike(&mut self, (cell, symbol): Mark) {
        self.marks[cell].retain(|&other| other != symbol);
    }

    pub fn place(&mut self, (cell, symbol): Mark) {
        self.values[cell] = symbol;
        self.marks[cell].clear();
        for house in self.homes(cell) {
            for &peer in &self.houses.clone()[house] {
                self.strike((peer, symbol));
            }
        }
    }

    pub fn is_full(&self) -> bool {
        !self.values.contains(&0)
    }

    /// The simplest single that places a mark, if any does.
    pub fn single(&self, (cell, symbol): Mark) -> Option<&'static str> {
        let in_some_house = |alone: &dyn Fn(usize) -> bool| {
            let others_fail =
                |house: usize| self.houses[house].iter().all(|&c| c == cell || alone(c));
            self.homes(cell).into_iter().any(others_fail)
        };
        if !self.has((cell, symbol)) {
            None
        } else if in_some_house(&|other| self.values[other] != 0) {
            Some("full-house")
        } else if self.marks[cell].len() == 1 {
            Some("naked-single")
        } else {
            in_some_house(&|other| !self.has((other, symbol))).then_some("hidden-single")
        }
    }

    pub fn all_marks(&self) -> impl Iterator<Item = Mark> {
        self.cells().flat_map(|cell| self.marks[cell].iter().map(move |&symbol| (cell, symbol)))
    }

    pub fn singles(&self) -> Vec<Mark> {
        self.all_marks().filter(|&mark| self.single(mark).is_some()).collect()
    }

    /// Counts up to two solutions, by trying each option of whichever choice has the fewest.
    pub fn count_solutions(&self) -> usize {
        let mut position = self.clone();
        loop {
            let open = position.cells().filter(|&cell| position.values[cell] == 0);
            let mut choices: Vec<Vec<Mark>> =
                open.map(|c| position.marks[c].iter().map(|&s| (c, s)).collect()).collect();
            for (house, cells) in position.houses.iter().enumerate() {
                for s in
                    position.symbols().filter(|&s| cells.iter().all(|&c| position.values[c] != s))
                {
                    choices.push(position.places(house, s).into_iter().map(|c| (c, s)).collect());
                }
            }
            let Some(fewest) = choices.iter().min_by_key(|options| options.len()) else { return 1 };
            if fewest.len() != 1 {
                return fewest.iter().fold(0, |found, &mark| {
                    let mut next = position.clone();
                    next.place(mark);
                    if found > 1 { found } else { found + next.count_solutions() }
                });
            }
            for forced in choices.iter().filter(|options| options.len() == 1) {
                if position.has(forced[0]) {
                    position.place(forced[0]);
                }
            }
        }
    }
}
