//! Where techniques report what they find.
//!
//! Each technique is written once and serves both speeds of solving. It offers an effect together
//! with a closure that describes the pattern; digging never calls the closure, so it never allocates.

use super::step::Few;
use super::{Role, Step, Technique};
use crate::grid::{Board, Candidate, Cell, House, Plane, Symbol, ones};

/// Some symbols in some cells: every one of the first in every one of the second.
pub type Marks<const N: usize> = (u16, Plane<N>);

/// A pattern, and the absent candidates on which its argument rests.
#[derive(Clone, Default)]
pub struct Pattern<const N: usize> {
    variant: u8,
    cells: Few<(Cell, Role)>,
    houses: Few<(House, Role)>,
    symbols: Few<Symbol>,
    pub premises: Vec<Marks<N>>,
    /// Where in its base houses the argument lets the symbol be.
    room: Plane<N>,
}

impl<const N: usize> Pattern<N> {
    /// A pattern on these sets of symbols, listed in this order.
    pub fn of(symbols: &[u16]) -> Self {
        let symbols = symbols.iter().flat_map(|&set| ones(set)).map(Symbol::new).collect();
        Self { symbols, ..Self::default() }
    }

    pub fn variant(self, variant: u8) -> Self {
        Self { variant, ..self }
    }

    pub fn cells(mut self, role: Role, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.cells.extend(cells.into_iter().map(|cell| (cell, role)));
        self
    }

    pub fn houses(mut self, role: Role, houses: impl IntoIterator<Item = House>) -> Self {
        self.houses.extend(houses.into_iter().map(|house| (house, role)));
        self
    }

    /// Adds cells whose part rests on their holding nothing but `symbols`.
    pub fn holding(mut self, role: Role, cells: Plane<N>, symbols: u16) -> Self {
        self.premises.push((Plane::<N>::FULL & !symbols, cells));
        self.cells(role, cells.cells())
    }

    /// Adds base houses whose part rests on their having `symbols` nowhere but `within`.
    pub fn confining(
        mut self,
        houses: impl IntoIterator<Item = House>,
        symbols: u16,
        within: Plane<N>,
    ) -> Self {
        for house in houses {
            self.premises.push((symbols, Plane::house(house) - within));
            self.room |= Plane::house(house) & within;
            self.houses.push((house, Role::Base));
        }
        self
    }

    /// The further cells that the pattern has in `plain`, a position without eliminations.
    pub fn unstruck(&self, plain: &Board<N>) -> Vec<Cell> {
        let listed: Plane<N> = self.cells.iter().map(|part| part.0).collect();
        ((plain.candidates(self.symbols[0].index()) & self.room) - listed).cells().collect()
    }

    /// The step that this pattern makes, before any effect is added.
    pub fn into_step(self, technique: Technique) -> Step {
        let Self { variant, cells: pattern, houses, symbols, .. } = self;
        Step {
            technique,
            variant,
            pattern,
            unstruck: Vec::new(),
            houses,
            symbols,
            place: None,
            eliminate: Vec::new(),
            needed: false,
        }
    }
}

/// One instance of a technique.
#[derive(Clone)]
pub struct Find<const N: usize> {
    pub technique: Technique,
    pub pattern: Pattern<N>,
    pub effect: Marks<N>,
}

impl<const N: usize> Find<N> {
    /// The candidates that it removes from a position, in reading order.
    pub fn eliminations(&self, board: &Board<N>) -> Vec<Candidate> {
        let (symbols, cells) = self.effect;
        let in_cell = |cell| {
            ones(board.symbols(cell) & symbols)
                .map(move |symbol| Candidate { cell, symbol: Symbol::new(symbol) })
        };
        (cells & board.open).cells().flat_map(in_cell).collect()
    }
}

/// Collects a technique's instances in one position.
pub struct Finds<'a, const N: usize> {
    pub board: &'a Board<N>,
    /// The position after every instance so far.
    pub after: &'a mut Board<N>,
    pub any: bool,
    /// The instances themselves, if they are wanted.
    pub described: Option<&'a mut Vec<(Pattern<N>, Marks<N>)>>,
}

impl<const N: usize> Finds<'_, N> {
    /// Reports that `symbols` can leave `cells`. It counts only if it removes something.
    #[inline(always)]
    pub fn offer(&mut self, symbols: u16, cells: Plane<N>, describe: impl FnOnce() -> Pattern<N>) {
        if ones(symbols).any(|symbol| self.board.candidates(symbol).meets(cells)) {
            self.any = true;
            self.after.eliminate(symbols, cells);
            if let Some(described) = &mut self.described {
                described.push((describe(), (symbols, cells)));
            }
        }
    }
}
