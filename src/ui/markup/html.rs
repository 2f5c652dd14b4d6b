//! Lets Leptos write a [`Node`] as HTML, for the prerendered page.

use super::dom::Mounted;
use super::{Node, TEXT};
use leptos::tachys::html::attribute::Attribute;
use leptos::tachys::html::attribute::any_attribute::AnyAttribute;
use leptos::tachys::hydration::Cursor;
use leptos::tachys::view::add_attr::AddAnyAttr;
use leptos::tachys::view::{Position, PositionState, Render, RenderHtml};

const VOID_TAGS: [&str; 3] = ["input", "br", "hr"];

impl RenderHtml for Node {
    type AsyncOutput = Self;
    type Owned = Self;
    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }

    fn to_html_with_buf(self, html: &mut String, position: &mut Position, _: bool, _: bool, _: Vec<AnyAttribute>) {
        self.write_html(html);
        *position = Position::NextChild;
    }

    /// The browser mounts afresh in place of the prerendered page, so there is nothing to take over.
    fn hydrate<const FROM_SERVER: bool>(self, _: &Cursor, _: &PositionState) -> Mounted {
        self.build()
    }

    fn into_owned(self) -> Self {
        self
    }
}

impl AddAnyAttr for Node {
    type Output<NewAttr: Attribute> = Self;

    fn add_any_attr<NewAttr: Attribute>(self, _: NewAttr) -> Self {
        self
    }
}

impl Node {
    fn write_html(&self, html: &mut String) {
        if self.0.selector == TEXT {
            return html.push_str(&html_escape::encode_text(&self.0.text));
        }
        html.extend(["<", self.tag()]);
        for (name, value) in self.classes().map(|classes| ("class", classes)).iter().chain(&self.0.attributes) {
            html.extend([" ", name, "=\"", &html_escape::encode_double_quoted_attribute(value), "\""]);
        }
        html.push('>');
        if !VOID_TAGS.contains(&self.tag()) {
            self.0.children.iter().for_each(|child| child.write_html(html));
            html.extend(["</", self.tag(), ">"]);
        }
    }
}
