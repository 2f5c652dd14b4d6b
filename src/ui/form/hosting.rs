//! The plan, its size and its instance counts.

use crate::catalog::{Plan, Sku, Tier};
use crate::keyword::Keyword;
use crate::link::Key;
use crate::scenario::{Flex, Hosting, Premium};
use crate::text::messages::names;
use crate::text::{Arg, t};
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};
use crate::ui::widgets::controls::*;

pub fn plans(cx: &Cx) -> Node {
    let card = |plan: &Plan| {
        let words = h!("span", h!("strong", plan.text(cx)), h!("small", cx.name(names::plan_summary, plan.word())));
        h!("label", radio(cx, Key::Plan, plan.word(), cx.scenario.plan().word()), words)
    };
    let label = t!(cx, form::plan);
    let cards =
        h!("div.plans", each(&mut Plan::ALL.iter().map(card))).attr("role", "radiogroup").attr("aria-label", &label);
    captioned(label, cards)
}

pub fn size(cx: &Cx) -> Node {
    let hosting = &cx.scenario.hosting;
    let (sku, label) = (hosting.sku(), t!(cx, form::size));
    let sizes = |key, name: &dyn Fn(&Sku) -> String| {
        let choices = segments(cx, key, &label, &mut Sku::of(sku.plan()).map(|size| (size.name, name(size))), sku.name);
        captioned(label.clone(), choices).with(hint(specification(cx, sku)))
    };
    let (size, instances) = match hosting {
        Hosting::Consumption { .. } => (number(cx, Key::Memory, t!(cx, form::observed_memory), 128), None),
        Hosting::Flex(_) => (sizes(Key::Memory, &|size| t!(cx, format::megabytes, size.memory_mb)), None),
        Hosting::Premium(premium) => (sizes(Key::Sku, &|size| size.name.to_owned()), Some(premium.plan_minimum)),
        Hosting::Dedicated { instances, .. } => {
            (select(cx, Key::Sku.word(), label.clone(), dedicated_sizes(cx, sku)), Some(*instances))
        }
    };
    let os_label = t!(cx, form::os);
    let os = named_segments(cx, Key::Os, &os_label, names::os, hosting.os().word());
    let instances = instances.map(|count| stepper(cx, Key::Instances, t!(cx, form::instances), count));
    h!(
        "div.stack",
        size,
        sku.plan().offers_windows().then(|| h!("div.pair.uneven", instances, captioned(os_label, os)))
    )
}

fn specification(cx: &Cx, sku: &Sku) -> String {
    [cx.cores(sku.millicores), cx.memory(sku.memory_mb)].join(" · ")
}

fn dedicated_sizes(cx: &Cx, current: &Sku) -> Node {
    let group = |tier: &Tier| {
        let sizes = Sku::of(Plan::Dedicated).filter(|sku| sku.tier == *tier);
        let choices =
            options(&mut sizes.map(|sku| (sku.name, [sku.name, &specification(cx, sku)].join(" · "))), current.name);
        (!choices.is_empty()).then(|| h!("optgroup", choices).attr("label", &cx.name(names::tier, tier.word())))
    };
    each(&mut Tier::ALL.iter().filter_map(group))
}

pub fn limits(cx: &Cx) -> Node {
    let label = t!(cx, form::zones);
    let zones = segments(
        cx,
        Key::Zones,
        &label,
        &mut ["2", "3"].into_iter().map(|count| (count, count.to_owned())),
        &cx.scenario.zones.to_string(),
    );
    let fields = h!("div.stack", captioned(label, zones).with(hint(t!(cx, form::zones_hint))));
    match &cx.scenario.hosting {
        Hosting::Flex(_) => fields
            .with(number(cx, Key::MaxInstances, t!(cx, form::flex_maximum), Flex::DEFAULT_MAX_INSTANCES))
            .with(number(cx, Key::Quota, t!(cx, form::quota), Flex::DEFAULT_QUOTA_CORES)),
        Hosting::Premium(premium) => {
            let regional = cx
                .scenario
                .region
                .premium_max(premium.os)
                .map_or_else(|| t!(cx, format::unknown), |limit| limit.text(cx));
            fields
                .with(text(cx, Key::MaxInstances, t!(cx, form::burst), &regional))
                .with(number(cx, Key::Prewarmed, t!(cx, form::prewarmed), 1))
                .with(
                    number(
                        cx,
                        Key::PrewarmedMinutes,
                        t!(cx, form::prewarmed_minutes),
                        Premium::DEFAULT_PREWARMED_MINUTES,
                    )
                    .with(hint(t!(cx, form::prewarmed_hint))),
                )
        }
        _ => fields,
    }
}
