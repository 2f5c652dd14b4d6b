//! Writes a [`Node`] as Markdown, so that the decision record is built once for the page, the printer and the file.

use super::{Node, TEXT};

pub fn to_markdown(node: &Node) -> String {
    let mut blocks = Vec::new();
    collect_blocks(node, &mut blocks);
    blocks.retain(|block| !block.trim().is_empty());
    blocks.join("\n\n") + "\n"
}

fn collect_blocks(node: &Node, blocks: &mut Vec<String>) {
    let children = &node.0.children;
    match node.tag() {
        _ if is_skipped(node) => {}
        // The record sits under the page's own heading, so its levels start one down.
        "h2" => blocks.push(["# ", &inline(node)].concat()),
        "h3" => blocks.push(["## ", &inline(node)].concat()),
        "p" | TEXT => blocks.push(inline(node)),
        "ul" => {
            let items = children.iter().filter(|item| !item.is_empty()).map(|item| ["- ", &inline(item)].concat());
            blocks.push(items.collect::<Vec<_>>().join("\n"));
        }
        "pre" => blocks.push(["```text", &node.text(), "```"].join("\n")),
        "table" => blocks.push(table(node)),
        _ => children.iter().for_each(|child| collect_blocks(child, blocks)),
    }
}

fn table(node: &Node) -> String {
    let rows = node.0.children.iter().flat_map(|section| &section.0.children).filter(|row| row.tag() == "tr");
    let mut lines: Vec<Vec<String>> =
        rows.map(|row| row.0.children.iter().filter(|cell| cell.tag() != TEXT).map(inline).collect()).collect();
    let columns = lines.first().map_or(0, Vec::len);
    lines.insert(lines.len().min(1), vec!["---".to_owned(); columns]);
    lines.iter().map(|cells| ["| ", &cells.join(" | "), " |"].concat()).collect::<Vec<_>>().join("\n")
}

fn inline(node: &Node) -> String {
    let inner: String = node.0.children.iter().map(inline).collect();
    match (node.tag(), node.attribute("href")) {
        _ if is_skipped(node) => String::new(),
        (TEXT, _) => escaped(&node.0.text),
        ("a", Some(address)) => ["[", &inner, "](<", address, ">)"].concat(),
        ("strong", _) => ["**", &inner, "**"].concat(),
        ("small", _) if !inner.is_empty() => [" (", &inner, ")"].concat(),
        _ => inner,
    }
}

fn is_skipped(node: &Node) -> bool {
    node.attribute("aria-hidden").is_some() || node.attribute("role") == Some("img") || node.tag() == "button"
}

/// Users' names stay text. A dollar is escaped too, since two of them would open a formula.
fn escaped(text: &str) -> String {
    text.chars().flat_map(|c| "\\`*_[]<>|#~&$@".contains(c).then_some('\\').into_iter().chain([c])).collect()
}
