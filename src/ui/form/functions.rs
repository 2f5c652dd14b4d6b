//! Functions by trigger, the Flex scale groups that result, and a Premium plan's apps.

use crate::engine::capacity::Pool;
use crate::keyword::Keyword;
use crate::link::Key;
use crate::scenario::{Group, Hosting, Trigger};
use crate::text::messages::names;
use crate::text::{Arg, t};
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};
use crate::ui::widgets::controls::*;
use crate::ui::widgets::{headings, numeric, row_heading};

/// With a group's index after it, names the input that renames that function.
pub const RENAME: &str = "rename.";

pub fn fields(cx: &Cx) -> Node {
    let workload = &cx.scenario.workload;
    let count = |trigger: &Trigger| {
        let neutral = workload.count(*trigger).to_string();
        let input = input(cx, &Key::Functions.qualified(trigger.word()), &neutral).attr("inputmode", "numeric");
        h!("label", h!("span", cx.name(names::trigger, trigger.word())), input)
            .flag("data-used", workload.uses(*trigger))
    };
    let label = t!(cx, form::functions);
    let counts =
        h!("div.triggers", each(&mut Trigger::ALL.iter().map(count))).attr("role", "group").attr("aria-label", &label);
    let by_plan = match &cx.scenario.hosting {
        Hosting::Flex(_) => Some(groups(cx)),
        Hosting::Premium(_) => {
            Some(text(cx, Key::Apps, t!(cx, form::apps), &t!(cx, form::one_app)).with(hint(t!(cx, form::apps_hint))))
        }
        _ => None,
    };
    let runtime = named_select(cx, Key::Runtime, t!(cx, form::runtime), names::runtime, workload.runtime.word());
    h!("div.stack", captioned(label, counts), by_plan, runtime)
}

fn groups(cx: &Cx) -> Node {
    let groups = &cx.scenario.workload.groups;
    let row = |(index, (group, pool)): (usize, (&Group, &Pool))| {
        let name = match group.trigger.shared_group() {
            Some(_) => group.text(cx).into(),
            None => {
                let field = h!("input")
                    .attr("type", "text")
                    .attr("name", &format!("{RENAME}{index}"))
                    .attr("value", group.name());
                field
                    .attr("aria-label", &t!(cx, form::function_name, group))
                    .flag("disabled", cx.locks(Key::Groups.word()))
            }
        };
        let count = input(cx, &Key::Groups.qualified(&group.id), "0").attr("inputmode", "numeric");
        let count = count.attr("aria-label", &t!(cx, form::always_ready_of, group));
        h!("tr", row_heading(name), h!("td.number", count), h!("td.number", pool.billed.text(cx)))
    };
    let head = headings(&[
        t!(cx, form::groups, groups.len()),
        numeric(t!(cx, form::always_ready)),
        numeric(t!(cx, form::billed)),
    ]);
    let rows = each(&mut groups.iter().zip(&cx.assessment.capacity().pools).enumerate().map(row));
    h!(
        "div.field",
        h!("div.groups", h!("table", h!("thead", head), h!("tbody", rows))),
        hint(t!(cx, form::groups_hint))
    )
}
