//! What a portal's owner sets for everyone.

use super::{DEFAULT_EXAMPLE, Fault, Fields, Key, Problem, read};
use crate::document::Terms;
use crate::keyword::Keyword;

pub(super) const SCENARIO: &str = "scenario";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    /// They lie beneath every user's own.
    pub terms: Terms,
    /// As they were given, the example included.
    pub fields: Fields,
}

impl Settings {
    /// Any problem refuses them all: half of a price agreement would be a wrong answer.
    pub fn read(fields: Fields) -> Result<Self, Problem> {
        if let Some(field) =
            fields.entries.iter().find(|field| field.name != SCENARIO && !field.key.is_some_and(Key::is_term))
        {
            let keys = Key::ALL.iter().filter(|key| key.is_term()).map(|key| key.word());
            return Err(Problem::new(&field.name, "", Fault::OneOf(keys.chain([SCENARIO]).collect())));
        }
        let reading = read(&fields.only(&Key::is_term), &Terms::default());
        let settings = Self { terms: reading.state.document.terms, fields };
        let example = read(&settings.complete(Fields::default()), &settings.terms);
        let problem = settings.fields.refused.iter().cloned().chain(reading.problems).chain(example.problems).next();
        problem.map_or(Ok(settings), Err)
    }

    /// A link that names no plan applies its keys over the example.
    pub(super) fn complete(&self, link: Fields) -> Fields {
        let has_plan = |fields: &Fields| fields.get(Key::Plan.word()).is_some();
        if has_plan(&link) {
            return link;
        }
        let own = Fields::parse(self.fields.get(SCENARIO).unwrap_or_default());
        if has_plan(&own) { own } else { Fields::parse(DEFAULT_EXAMPLE).under(own) }.under(link)
    }
}
