//! What a button can do beyond setting one field, and what the planner asks of its host.

use super::context::Cx;
use crate::link::View;
use crate::scenario::Scenario;
use std::sync::Arc;

#[derive(Clone)]
pub enum Action {
    /// Makes this the design, and optionally goes to a view of it.
    Adopt(Arc<Scenario>, Option<View>),
    /// Replaces the whole scenario with a link's.
    Open(String),
    /// Sets the fields of a fragment. A blank one is cleared.
    Set(String),
    Remove(String),
    /// The text is made only when it is asked for.
    Copy(fn(&Cx) -> String),
    /// As `Copy`, giving a file's name and its text.
    Download(fn(&Cx) -> (String, String)),
    ToggleAllDesigns,
    ToggleEmbed,
    TogglePlay,
    Print,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// The link has changed. `typed_in` names the field if it was by a keystroke, so that history can merge a run of them.
    Changed {
        link: String,
        typed_in: Option<String>,
    },
    Copy(String),
    Download {
        name: String,
        text: String,
    },
    Print,
    LoadTranslation,
    /// Run the audit again, since its job has changed.
    Audit,
    /// Call [`super::Store::tick`] after a pause.
    Tick,
}
