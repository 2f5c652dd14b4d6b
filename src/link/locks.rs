//! The keys that whoever embeds the planner has locked, and the values that they are locked at.

use super::{Fields, Key};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Locks {
    pub keys: Vec<Key>,
    pub(super) pinned: Fields,
}

impl Locks {
    /// `written` is the whole link whose values are to stay.
    pub fn new(keys: Vec<Key>, written: &Fields) -> Self {
        let locks = Self { keys, pinned: Fields::default() };
        Self { pinned: written.only(&|key| locks.hold(key)), ..locks }
    }

    /// A lock also holds whatever would be a way round it.
    pub fn hold(&self, key: Key) -> bool {
        self.keys.iter().any(|locked| match key {
            _ if *locked == key => true,
            Key::Plan => locked.belongs_to_plan() && *locked != Key::Os,
            Key::Secondary | Key::Regions => *locked == Key::Region,
            // Flex's size goes by its memory.
            Key::Memory => *locked == Key::Sku,
            Key::Apps => *locked == Key::Instances,
            Key::Names | Key::AppCount => *locked == Key::Functions,
            _ => false,
        })
    }

    pub fn pinned(&self) -> &Fields {
        &self.pinned
    }

    pub(super) fn kept_by(&self, written: &Fields) -> bool {
        written.only(&|key| self.hold(key)) == self.pinned
    }

    /// A link with the locked values in place of its own.
    pub(super) fn imposed_on(&self, mut fields: Fields) -> Fields {
        let other_plan = self
            .pinned
            .get("plan")
            .is_some_and(|plan| fields.get("plan").is_some_and(|own| !own.eq_ignore_ascii_case(plan)));
        fields
            .entries
            .retain(|field| !field.key.is_some_and(|key| self.hold(key) || (other_plan && key.belongs_to_plan())));
        fields.entries.extend(self.pinned.entries.iter().cloned());
        fields
    }
}
