//! The view style: views are plain functions that return a tree of one type, [`Node`].
//!
//! Leptos's `view!` gives every element a type of its own, and the download pays for each. One node type costs the same
//! however many views there are, and the same tree can also be written as HTML or Markdown.

mod dom;
mod html;
mod markdown;

pub use markdown::to_markdown;

/// Boxed, so that passing one around is a single word of code.
#[derive(Clone, Debug, PartialEq)]
pub struct Node(Box<Parts>);

#[derive(Clone, Debug, PartialEq)]
struct Parts {
    /// A tag and its classes, as in CSS: `td.number.wide`. Or [`TEXT`], or [`LIST`].
    selector: &'static str,
    text: String,
    attributes: Vec<(&'static str, String)>,
    children: Vec<Node>,
}

const TEXT: &str = "#text";
/// Siblings with no element around them.
const LIST: &str = "#list";

/// `h!("p.note", child, child…)`. A child is a node, text, or an `Option` of either.
macro_rules! h {
    ($selector:expr $(, $child:expr)* $(,)?) => {
        $crate::ui::markup::Node::new($selector)$(.with($child.into()))*
    };
}
pub(crate) use h;

impl Node {
    pub fn new(selector: &'static str) -> Self {
        Self(Box::new(Parts { selector, text: String::new(), attributes: Vec::new(), children: Vec::new() }))
    }

    pub fn list() -> Self {
        Self::new(LIST)
    }

    /// Holds a place, so that the siblings after it keep their elements, and their focus, when it comes and goes.
    pub fn nothing() -> Self {
        Self::new(TEXT)
    }

    pub fn with(mut self, child: Node) -> Self {
        self.push(child);
        self
    }

    pub fn push(&mut self, child: Node) {
        if child.0.selector == LIST { self.0.children.extend(child.0.children) } else { self.0.children.push(child) }
    }

    pub fn attr(mut self, name: &'static str, value: &str) -> Self {
        self.0.attributes.push((name, value.to_owned()));
        self
    }

    /// An attribute that is either there or not, such as `checked`.
    pub fn flag(self, name: &'static str, present: bool) -> Self {
        if present { self.attr(name, "") } else { self }
    }

    /// An ARIA state, which is always there and says `true` or `false`.
    pub fn state(self, name: &'static str, on: bool) -> Self {
        self.attr(name, if on { "true" } else { "false" })
    }

    pub fn tone(self, tone: &str) -> Self {
        self.attr("data-tone", tone)
    }

    /// Keeps decoration away from screen readers.
    pub fn decorative(self) -> Self {
        self.state("aria-hidden", true)
    }

    pub fn is_empty(&self) -> bool {
        self.0.children.is_empty() && self.0.text.is_empty()
    }

    pub fn text(&self) -> String {
        self.0.children.iter().fold(self.0.text.clone(), |text, child| text + &child.text())
    }

    /// An attribute's values throughout the tree.
    pub fn values_of(&self, name: &str) -> Vec<&str> {
        self.attribute(name).into_iter().chain(self.0.children.iter().flat_map(|child| child.values_of(name))).collect()
    }

    fn tag(&self) -> &'static str {
        self.0.selector.split('.').next().unwrap_or_default()
    }

    fn classes(&self) -> Option<String> {
        self.0.selector.split_once('.').map(|(_, classes)| classes.replace('.', " "))
    }

    fn attribute(&self, name: &str) -> Option<&str> {
        self.0.attributes.iter().find(|(known, _)| *known == name).map(|(_, value)| value.as_str())
    }
}

impl From<String> for Node {
    fn from(text: String) -> Self {
        let mut node = Self::nothing();
        node.0.text = text;
        node
    }
}

impl From<&str> for Node {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl<T: Into<Node>> From<Option<T>> for Node {
    fn from(maybe: Option<T>) -> Self {
        maybe.map_or_else(Self::nothing, Into::into)
    }
}

/// Takes the iterator by reference, so that one copy of the loop serves every caller.
pub fn each(nodes: &mut dyn Iterator<Item = Node>) -> Node {
    let mut list = Node::list();
    for node in nodes {
        list.push(node);
    }
    list
}
