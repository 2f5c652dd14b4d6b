//! A link's keys as an object, as a settings file or a script gives them.

use super::Fields;
use super::settings::SCENARIO;
use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use std::fmt;

/// `{ "plan": "flex", "functions": { "http": 7 } }` is `plan=flex&functions.http=7`, and is then checked as any link is.
pub struct Object(pub Fields);

enum Value {
    Absent,
    Text(String),
    /// In the order given, since the first trigger forms the first scale group.
    Members(Vec<(String, Value)>),
}

impl<'de> Deserialize<'de> for Object {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Value::deserialize(deserializer)? {
            Value::Members(members) => Ok(Self(fields_of(members))),
            _ => Err(serde::de::Error::custom("expected an object")),
        }
    }
}

fn fields_of(members: Vec<(String, Value)>) -> Fields {
    let mut pairs = form_urlencoded::Serializer::new(String::new());
    let mut pending: Vec<_> = members.into_iter().rev().collect();
    while let Some((name, value)) = pending.pop() {
        match value {
            // `$schema` and the like.
            _ if name.starts_with('$') => {}
            Value::Absent => {}
            Value::Text(text) => drop(pairs.append_pair(&name, &text)),
            Value::Members(inner) if name == SCENARIO => drop(pairs.append_pair(&name, &fields_of(inner).to_link())),
            Value::Members(inner) => {
                pending.extend(inner.into_iter().rev().map(|(part, value)| (format!("{name}.{part}"), value)))
            }
        }
    }
    Fields::parse(&pairs.finish())
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("text, a number, a list or an object")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Absent)
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Value, E> {
        Ok(Value::Text(truth.to_string()))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Text(number.to_string()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Value::Text(number.to_string()))
    }

    /// A link refuses 1.125 as a count, since its dot might mark thousands. A number's never does.
    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        let text = number.to_string();
        let has_three_decimals = text.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 3);
        Ok(Value::Text(if has_three_decimals { text + "0" } else { text }))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let mut texts = Vec::new();
        while let Some(item) = items.next_element()? {
            texts.push(match item {
                Value::Text(text) => text,
                Value::Absent => super::value::UNSET.to_owned(),
                Value::Members(_) => "{…}".to_owned(),
            });
        }
        Ok(Value::Text(texts.join(",")))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| members.next_entry().transpose()).collect::<Result<_, _>>().map(Value::Members)
    }
}
