//! One scale group's traffic at a time.

use crate::engine::usage::load::default_concurrency;
use crate::keyword::Keyword;
use crate::link::Key;
use crate::scenario::{Group, ShapeKind, Trigger};
use crate::text::messages::names;
use crate::text::{Arg, t};
use crate::ui::context::Cx;
use crate::ui::markup::{Node, h};
use crate::ui::widgets::controls::*;

pub fn fields(cx: &Cx) -> Node {
    let (workload, by_group) = (&cx.scenario.workload, cx.scenario.plan().scales_by_group());
    let index = cx.display.group.as_deref().and_then(|id| workload.position(id)).unwrap_or(0);
    let group = &workload.groups[index];
    let form = cx.editor.form();
    // A link may spell out the first group's name, and the input then has to edit that very field.
    let field = |key: Key| {
        Some(key.qualified(&group.id))
            .filter(|named| form.get(named).is_some())
            .unwrap_or(key.for_group(index, &group.id))
    };

    let label = |group: &Group| if group.traffic.is_some() { t!(cx, form::has_traffic, group) } else { group.text(cx) };
    let choices = || options(&mut workload.groups.iter().map(|group| (group.id.as_str(), label(group))), &group.id);
    let chooser =
        (workload.groups.len() > 1).then(|| select(cx, Key::Group.word(), t!(cx, form::traffic_of), choices()));

    let implied = if form.get(&field(Key::Hours)).is_some() { ShapeKind::Hourly } else { ShapeKind::Steady };
    let shape = form.get(&field(Key::Shape)).and_then(ShapeKind::from_word).unwrap_or(implied);
    let hours = (shape == ShapeKind::Hourly).then(|| text_field(cx, &field(Key::Hours), t!(cx, form::hours), ""));
    let is_azure_default = cx.scenario.plan().has_documented_concurrency() && group.trigger == Trigger::Http;
    let needed = cx.assessment.capacity().pools[if by_group { index } else { 0 }].needed;
    let peak_field = if by_group { field(Key::Peak) } else { Key::Peak.word().to_owned() };
    let arrivals_field =
        Some(Key::Arrivals.qualified(&group.id)).filter(|_| workload.groups.len() > 1 || group.arrivals.is_some());
    let (arrivals_field, stated, usual) = match arrivals_field {
        Some(own) => (own, group.arrivals, workload.arrivals),
        None => (Key::Arrivals.word().to_owned(), workload.arrivals, None),
    };
    let usual = usual.map_or_else(|| t!(cx, form::usual_arrivals), |usual| cx.name(names::arrivals, usual.word()));
    let stated = stated.map_or("", Keyword::word);
    let arrivals = Node::list().with(option("", usual, stated)).with(named_options(cx, names::arrivals, stated));
    h!(
        "div.stack",
        chooser,
        text_field(cx, &field(Key::Executions), t!(cx, form::executions), &t!(cx, form::idle))
            .with(hint(t!(cx, form::executions_hint))),
        text_field(cx, &field(Key::Duration), t!(cx, form::duration), ""),
        select(cx, &field(Key::Shape), t!(cx, form::shape), named_options(cx, names::shape, shape.word())),
        hours,
        select(cx, &arrivals_field, t!(cx, form::arrivals), arrivals),
        text_field(cx, &field(Key::Concurrency), t!(cx, form::concurrency), &default_concurrency(cx.scenario).text(cx))
            .with(hint(if is_azure_default {
                t!(cx, form::azure_concurrency)
            } else {
                t!(cx, form::assumed_concurrency)
            })),
        text_field(cx, &peak_field, t!(cx, form::peak), &if needed > 0 { needed.text(cx) } else { String::new() })
            .with(hint(t!(cx, form::peak_hint))),
    )
}
