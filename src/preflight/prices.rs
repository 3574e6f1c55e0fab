//! Printing cost, lowest list price and royalties, as a table.

use crate::kdp::{Money, Pricing, Print, Rules};

/// How many list prices the table tries, and how far apart they are.
const PRICES: usize = 5;
const STEP: usize = 200;

/// The figures for a book of so many pages, with a column for each currency.
pub fn prices(rules: &Rules, print: Print, pages: usize) -> String {
    let markets = rules.pricing(print, pages);
    let row = |label: &str, cell: &dyn Fn(&Pricing) -> String| {
        let cells: String = markets.iter().map(|it| format!("{:>8}", cell(it))).collect();
        format!("  {label:<24}{cells}")
    };
    let mut rows = vec![
        row("", &|market| market.currency.clone()),
        row("Printing cost", &|market| market.cost.to_string()),
        row("Lowest list price", &|market| market.lowest_price().to_string()),
    ];
    // Prices that end in .99, from the first that every market takes, and always on the steps that meet 9.99.
    let lowest = markets.iter().map(Pricing::lowest_price).max().unwrap_or(Money(0));
    let tried = (199..).step_by(STEP).map(Money).skip_while(|&price| price < lowest);
    for price in tried.take(PRICES) {
        let royalty =
            |market: &Pricing| market.royalty(price).map_or("-".into(), |it| it.to_string());
        rows.push(row(&format!("Royalty at {price}"), &royalty));
    }
    rows.push(format!(
        "  List prices are without VAT. KDP's figures are those of {}.",
        rules.date()
    ));
    rows.join("\n")
}
