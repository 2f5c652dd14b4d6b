//! Compiles `locales/*.toml`. Each English message becomes a struct with a field for each of its values, so a wrong call
//! fails the build, and an unused message fails Clippy. A translation must have the same keys and the same placeholders.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};
use toml::{Table, Value};

/// Its subtables label the variants of an enum, by keyword.
const NAMES: &str = "names";

/// The splitter follows relocations to find what each view alone uses. With the stack after the data, a constant's
/// address takes fewer bytes wherever the code names it.
const PLANNER_LINK_FLAGS: [&str; 3] = ["--emit-relocs", "--no-stack-first", "--global-base=1024"];

fn main() {
    println!("cargo::rerun-if-changed=locales");
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        PLANNER_LINK_FLAGS.iter().for_each(|flag| println!("cargo::rustc-link-arg-bin=planner={flag}"));
    }
    let out = env::var("OUT_DIR").expect("Cargo sets OUT_DIR");
    let english = load("en");
    let messages = flatten(&english, "");
    let write = |name: &str, text: String| fs::write(Path::new(&out).join(name), text).expect("OUT_DIR is writable");
    write("messages.rs", constants(&english, &numbered("en", &messages, &messages)));
    write("zh-Hant.txt", numbered("zh-Hant", &messages, &flatten(&load("zh-Hant"), "")).join("\n"));
}

fn load(language: &str) -> Table {
    let path = format!("locales/{language}.toml");
    let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    text.parse().unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn flatten(table: &Table, prefix: &str) -> Vec<(String, String)> {
    let entry = |(key, value): (&String, &Value)| match value {
        Value::Table(inner) => flatten(inner, &format!("{prefix}{key}.")),
        Value::String(text) if !text.contains('\n') => vec![(format!("{prefix}{key}"), text.clone())],
        _ => panic!("{prefix}{key} must be one line of text"),
    };
    table.iter().flat_map(entry).collect()
}

/// The names in `{name}` and `{name|one|many}`, in order of first use.
fn placeholders(text: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for name in text.split('{').skip(1).filter_map(|rest| rest.split(['}', '|']).next()) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// A language's messages in English order, with their placeholders numbered.
fn numbered(language: &str, english: &[(String, String)], translated: &[(String, String)]) -> Vec<String> {
    if let Some((key, _)) = translated.iter().find(|(key, _)| english.iter().all(|(known, _)| known != key)) {
        panic!("{language}: {key} is not an English message");
    }
    let line = |(key, source): &(String, String)| {
        let (_, text) =
            translated.iter().find(|(other, _)| other == key).unwrap_or_else(|| panic!("{language} lacks {key}"));
        let (names, used) = (placeholders(source), placeholders(text));
        let same = names.len() == used.len() && used.iter().all(|name| names.contains(name));
        assert!(same, "{language}: {key} must use {names:?}");
        names.iter().enumerate().fold(text.clone(), |text, (index, name)| {
            text.replace(&format!("{{{name}}}"), &format!("{{{index}}}"))
                .replace(&format!("{{{name}|"), &format!("{{{index}|"))
        })
    };
    english.iter().map(line).collect()
}

/// Each constant holds its own English text, so that the text is downloaded with the view that uses it.
fn constants(english: &Table, lines: &[String]) -> String {
    let (mut code, mut line) = (format!("pub const COUNT: usize = {};\n", lines.len()), 0);
    for (section, entries) in english {
        let _ = writeln!(code, "pub mod {section} {{ use crate::text::*;");
        for (key, value) in entries.as_table().unwrap_or_else(|| panic!("{section} must be a table")) {
            if let (NAMES, Some(labels)) = (section.as_str(), value.as_table()) {
                let words: Vec<&String> = labels.keys().collect();
                let english = lines[line..line + labels.len()].join("\n");
                let _ =
                    writeln!(code, "pub const {key}: (&Source, &[&str]) = (&Source({line}, {english:?}), &{words:?});");
                line += labels.len();
            } else {
                code += &message(key, &placeholders(value.as_str().unwrap_or_default()), line, &lines[line]);
                line += 1;
            }
        }
        code.push_str("}\n");
    }
    code
}

fn message(key: &str, names: &[&str], line: usize, english: &str) -> String {
    let each = |write: fn(&&str) -> String| names.iter().map(write).collect::<String>();
    let (fields, values) = (each(|name| format!("pub {name}: &'a dyn Arg, ")), each(|name| format!("self.{name}, ")));
    let (lifetime, count) = (if names.is_empty() { "" } else { "<'a>" }, names.len());
    format!(
        "pub struct {key}{lifetime} {{ {fields} }}\n\
         impl<'a> Message<'a, {count}> for {key}{lifetime} {{ #[inline(always)] \
         fn parts(self) -> (&'static Source, [&'a dyn Arg; {count}]) {{ (&Source({line}, {english:?}), [{values}]) }} }}\n"
    )
}
