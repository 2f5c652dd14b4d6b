//! The shape of the source itself.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each module under a folder, such as `ui::form::apps`, with its source.
fn modules(folder: &Path, prefix: &str, found: &mut BTreeMap<String, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = format!("{prefix}::{}", path.file_stem().unwrap().to_string_lossy());
        if path.is_dir() {
            modules(&path, &name, found);
        } else if !name.ends_with("::mod") {
            found.insert(name, fs::read_to_string(path).unwrap());
        }
    }
}

#[test]
fn the_interface_has_no_import_cycle() {
    let mut sources = BTreeMap::new();
    modules(Path::new("src/ui"), "ui", &mut sources);
    let imports = |source: &str| -> BTreeSet<&String> {
        let is_named =
            |module: &&String| ["::", ";"].iter().any(|end| source.contains(&format!("crate::{module}{end}")));
        sources.keys().filter(is_named).collect()
    };
    let mut left: BTreeMap<&String, BTreeSet<&String>> =
        sources.iter().map(|(name, source)| (name, imports(source))).collect();
    assert!(left[&"ui::shell::planner".to_owned()].contains(&"ui::store".to_owned()));
    for (name, source) in &sources {
        let before_tests = source.split("#[cfg(test)]").next().unwrap();
        assert!(
            !before_tests.contains("super::") && !source.contains("crate::ui::{"),
            "{name} hides an import from this test"
        );
    }
    while let Some(leaf) = left
        .iter()
        .find(|(name, used)| used.iter().all(|other| other == *name || !left.contains_key(other)))
        .map(|(name, _)| *name)
    {
        left.remove(leaf);
    }
    assert!(left.is_empty(), "these are in a cycle, or use one: {:?}", left.keys());
}
