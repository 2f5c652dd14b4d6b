//! What a portal's owner sets for everyone. The settings file is JSON, which arrives here as a link's fields.

use super::{Editor, Fault, Form, Key, Problem};
use crate::keyword::Keyword;

const SCENARIO: &str = "scenario";
const TERMS: [Key; 8] =
    [Key::Rate, Key::Discount, Key::Savings, Key::Grant, Key::Currency, Key::Fx, Key::AllowedRegions, Key::FlexRegions];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    /// Fields that lie beneath every user's own.
    pub terms: Form,
    /// Replaces the default example.
    pub scenario: Option<String>,
}

impl Settings {
    /// Any problem refuses them all: half of a price agreement would be a wrong answer.
    pub fn read(mut terms: Form) -> Result<Self, Problem> {
        let scenario = terms.get(SCENARIO).map(str::to_owned);
        terms.remove(SCENARIO);
        if let Some((field, _)) =
            terms.fields().find(|(field, _)| Key::of(field).is_none_or(|key| !TERMS.contains(&key)))
        {
            return Err(Problem::new(
                field,
                "",
                Fault::OneOf(TERMS.iter().map(|key| key.word()).chain([SCENARIO]).collect()),
            ));
        }
        let too_long = terms.refused.take();
        let settings = Self { terms, scenario };
        let problem = too_long.or_else(|| Editor::open("", settings.clone()).read().problems.into_iter().next());
        problem.map_or(Ok(settings), Err)
    }
}
