//! Lets Leptos put a [`Node`] in the document, and update it by touching only what changed.

use super::{Node, TEXT};
use leptos::prelude::{Mountable, Render};
use leptos::tachys::renderer::Rndr;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Element;

const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";
/// Once the user has touched a control, these live on as properties and the attributes no longer count.
const LIVE: [&str; 3] = ["value", "checked", "selected"];

pub struct Mounted {
    /// What was last rendered, without its children.
    node: Node,
    dom: web_sys::Node,
    children: Vec<Mounted>,
}

impl Render for Node {
    type State = Mounted;

    fn build(self) -> Mounted {
        create(self, false)
    }

    fn rebuild(self, mounted: &mut Mounted) {
        update(mounted, self, false);
    }
}

fn create(node: Node, in_svg: bool) -> Mounted {
    if node.0.selector == TEXT {
        return Mounted { dom: Rndr::create_text_node(&node.0.text).into(), node, children: Vec::new() };
    }
    let in_svg = in_svg || node.tag() == "svg";
    let element = Rndr::create_element(node.tag(), in_svg.then_some(SVG_NAMESPACE));
    let mut mounted = Mounted { node: Node::new(node.tag()), dom: element.into(), children: Vec::new() };
    update_element(&mut mounted, node, in_svg);
    mounted
}

fn update(mounted: &mut Mounted, node: Node, in_svg: bool) {
    let old = &mounted.node;
    let same_tag = old.0.selector == node.0.selector || old.tag() == node.tag();
    let differs = |name| old.attribute(name) != node.attribute(name);
    // Another id is another thing, which must not inherit focus or an open fold. A radio button that is renamed
    // would clear the others of its new group.
    if !same_tag || differs("id") || differs("type") || (differs("name") && node.attribute("type") == Some("radio")) {
        let fresh = create(node, in_svg);
        if let Some(parent) = mounted.dom.parent_node() {
            let _ = parent.replace_child(&fresh.dom, &mounted.dom);
        }
        *mounted = fresh;
    } else if node.0.selector != TEXT {
        let in_svg = in_svg || node.tag() == "svg";
        update_element(mounted, node, in_svg);
    } else if old.0.text != node.0.text {
        mounted.dom.set_node_value(Some(&node.0.text));
        mounted.node = node;
    }
}

fn update_element(mounted: &mut Mounted, mut node: Node, in_svg: bool) {
    let (element, old): (&Element, _) = (mounted.dom.unchecked_ref(), &mounted.node);
    if old.0.selector != node.0.selector {
        set(element, &node, "class", node.classes().as_deref());
    }
    if old.0.attributes != node.0.attributes {
        for (name, _) in old.0.attributes.iter().filter(|(name, _)| node.attribute(name).is_none()) {
            set(element, &node, name, None);
        }
        for (name, value) in node.0.attributes.iter().filter(|(name, value)| old.attribute(name) != Some(value)) {
            set(element, &node, name, Some(value));
        }
    }

    let children = std::mem::take(&mut node.0.children);
    for surplus in mounted.children.drain(children.len().min(mounted.children.len())..) {
        let _ = element.remove_child(&surplus.dom);
    }
    for (index, child) in children.into_iter().enumerate() {
        if let Some(existing) = mounted.children.get_mut(index) {
            update(existing, child, in_svg);
        } else {
            let fresh = create(child, in_svg);
            let _ = element.append_child(&fresh.dom);
            mounted.children.push(fresh);
        }
    }
    mounted.node = node;
}

fn set(element: &Element, node: &Node, name: &str, value: Option<&str>) {
    let _ = match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
    if LIVE.contains(&name) && matches!(node.tag(), "input" | "option" | "textarea") {
        let (key, live) =
            (JsValue::from(name), if name == "value" { value.unwrap_or("").into() } else { value.is_some().into() });
        // Writing the text that is already there would move the caret and break an IME's composition.
        if js_sys::Reflect::get(element, &key).ok().as_ref() != Some(&live) {
            let _ = js_sys::Reflect::set(element, &key, &live);
        }
    }
}

impl Mountable for Mounted {
    fn unmount(&mut self) {
        self.dom.unmount();
    }

    fn mount(&mut self, parent: &Element, marker: Option<&web_sys::Node>) {
        self.dom.mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.dom.insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        self.dom.elements()
    }
}
