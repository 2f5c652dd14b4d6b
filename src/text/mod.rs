//! Human language. Every sentence lives in `locales/`; this module picks one and fills it in. It needs no browser.

mod findings;
mod fixes;
mod format;
mod labels;
mod locale;
mod money;
mod problems;

pub use labels::{Labels, names};
pub use locale::{Arg, Locale, Message, Source, Span};
pub use money::Money;

#[allow(non_upper_case_globals, non_camel_case_types, reason = "the names are the keys in the locale files")]
#[cfg_attr(not(feature = "ui"), allow(dead_code, reason = "the interface has messages of its own"))]
pub(crate) mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($section:ident :: $key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::messages::$section::$key { $($name: &$crate::text::message!(@value $name $($value)?)),* }
    };
}

/// `t!(text, verdict::short, survivors, billed = 4)`: a message as a string, with its values by name.
macro_rules! t {
    ($text:expr, $($message:tt)*) => { $text.say($crate::text::message!($($message)*)) };
}

/// The same as [`Span`]s, for a message whose values are more than plain text.
macro_rules! spans {
    ($text:expr, $($message:tt)*) => { $text.spans($crate::text::message!($($message)*)) };
}
pub(crate) use message;
pub(crate) use spans;
pub(crate) use t;

/// What a page says before the planner runs, or if it cannot.
#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Notices {
    loading: String,
    failed: String,
    from_file: String,
    no_script: String,
}

impl Locale {
    pub fn notices(&self) -> Notices {
        Notices {
            loading: t!(self, host::loading),
            failed: t!(self, host::failed),
            from_file: t!(self, host::from_file),
            no_script: t!(self, host::no_script),
        }
    }
}
