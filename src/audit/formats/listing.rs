//! Resources as Azure lists them: the REST API, `az … list`, `az … show` and `az graph query`.

use crate::audit::estate::Estate;
use crate::audit::json::Json;
use crate::audit::resource::{self, Identity, Resource};

/// `az` lifts the members of `properties` to the top for some commands and not for others.
struct Listed<'a>(&'a Json);

impl Resource for Listed<'_> {
    fn setting(&mut self, path: &[&str]) -> Json {
        self.field(path)
    }

    fn field(&mut self, path: &[&str]) -> Json {
        self.0.at(path).or_else(|| match path {
            ["properties", "sku"] => Json::Null,
            ["properties", lifted @ ..] => self.0.at(lifted),
            _ => Json::Null,
        })
    }
}

/// An empty list is a listing too: of a subscription with nothing in it.
pub fn is_listing(document: &Json) -> bool {
    let (mut rows, mut resources) = (0, 0);
    for_each_row(document, &mut |row| {
        rows += 1;
        resources += usize::from(kind(row).is_some());
    });
    resources > 0 || rows == 0
}

pub fn read(file: usize, document: &Json) -> Estate {
    let mut estate = Estate::default();
    for_each_row(document, &mut |row| {
        let Some(kind) = kind(row).filter(|kind| resource::is_relevant(kind)) else { return };
        let (id, name) = (id(row), row.get("name"));
        let projected = ["properties", "zoneRedundant", "reserved"].iter().all(|column| row.member(column).is_none());
        let group = segment_after(&id, "resourcegroups").map_or_else(|| row.get("resourceGroup"), Json::text);
        let name =
            name.or_else(|| id.as_str().and_then(|id| id.rsplit('/').next()).map(Json::text).unwrap_or_default());
        resource::collect(
            Identity { file, kind, id, name, group, projected, uncertain: false },
            &mut Listed(row),
            &mut estate,
        );
    });
    estate
}

fn for_each_row(value: &Json, visit: &mut dyn FnMut(&Json)) {
    let wrapped = value.member("value").or(value.member("data")).filter(|_| kind(value).is_none());
    match (value, wrapped, value.member("columns").zip(value.member("rows"))) {
        (Json::List(items), ..) => items.iter().for_each(|item| for_each_row(item, visit)),
        (_, Some(inner @ (Json::List(_) | Json::Object(_))), _) => for_each_row(inner, visit),
        // Resource Graph's table format.
        (_, _, Some((columns, rows))) => {
            let names =
                || columns.items().iter().map(|column| column.member("name").and_then(Json::as_str).unwrap_or(""));
            rows.items().iter().for_each(|row| visit(&Json::object(names().zip(row.items().iter().cloned()))));
        }
        _ => visit(value),
    }
}

fn id(row: &Json) -> Json {
    row.get("id").or_else(|| row.get("resourceId"))
}

/// A projection may have dropped the type, which the id also holds.
fn kind(row: &Json) -> Option<String> {
    row.get("type").key().filter(|kind| kind.contains('/')).or_else(|| {
        let id = id(row).key()?;
        let mut segments = id.rsplit_once("/providers/")?.1.split('/');
        Some(segments.next().into_iter().chain(segments.step_by(2)).collect::<Vec<_>>().join("/"))
    })
}

fn segment_after<'a>(id: &'a Json, label: &str) -> Option<&'a str> {
    id.as_str()?.split('/').skip_while(|segment| !segment.eq_ignore_ascii_case(label)).nth(1)
}
