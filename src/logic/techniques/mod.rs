//! The techniques that remove candidates, a file per family.

mod bug;
mod colouring;
mod empty_rectangle;
mod fish;
mod locked;
mod subsets;
mod two_links;
mod unique_rectangle;
mod wings;

use super::Technique;
use super::finds::Finds;
use super::survey::Survey;

/// Reports every instance of a technique. `survey` keeps the position's tables between calls.
pub fn find<const N: usize>(
    technique: Technique,
    survey: &mut Option<Survey<N>>,
    finds: &mut Finds<N>,
) {
    use Technique::*;
    match technique {
        FullHouse | NakedSingle | HiddenSingle => return,
        Pointing | Claiming => return locked::find(technique == Pointing, finds),
        _ if survey.is_none() => *survey = Some(Survey::new(finds.board)),
        _ => {}
    }
    let Some(survey) = survey else { return };
    let size = match technique {
        NakedQuad | HiddenQuad | Jellyfish => 4,
        NakedTriple | HiddenTriple | Swordfish => 3,
        _ => 2,
    };
    match technique {
        FullHouse | NakedSingle | HiddenSingle | Pointing | Claiming => {}
        NakedPair | NakedTriple | NakedQuad => subsets::naked(size, survey, finds),
        HiddenPair | HiddenTriple | HiddenQuad => subsets::hidden(size, survey, finds),
        XWing | Swordfish | Jellyfish => fish::plain(size, survey, finds),
        FinnedXWing => fish::finned(survey, finds),
        Skyscraper => two_links::skyscraper(survey, finds),
        TwoStringKite => two_links::kite(survey, finds),
        EmptyRectangle => empty_rectangle::find(survey, finds),
        XyWing | XyzWing => wings::pivoted(technique == XyzWing, survey, finds),
        WWing => wings::w_wing(survey, finds),
        SimpleColouring => colouring::find(survey, finds),
        UniqueRectangle => unique_rectangle::find(survey, finds),
        BugPlusOne => bug::find(survey, finds),
    }
}
