//! Storage, and the terms on which the user buys.

use crate::catalog::{Redundancy, Savings};
use crate::engine::usage;
use crate::keyword::Keyword;
use crate::link::Key;
use crate::scenario::{Hosting, Storage};
use crate::text::messages::names;
use crate::text::t;
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};
use crate::ui::widgets::bill::rate_input;
use crate::ui::widgets::controls::*;

pub fn storage(cx: &Cx) -> Node {
    let kinds = |current: &str| {
        options(&mut Redundancy::ALL.iter().map(|kind| (kind.word(), kind.label().to_owned())), current)
    };
    let deployment = matches!(cx.scenario.hosting, Hosting::Flex(_)).then(|| {
        let current = cx.scenario.deployment_storage().map_or("", Keyword::word);
        let choices = Node::list().with(option("", t!(cx, form::same_account), current)).with(kinds(current));
        select(cx, Key::DeploymentStorage.word(), cx.name(names::account, "deployment"), choices)
    });
    let neutral = Storage::default();
    h!(
        "div.stack",
        select(cx, Key::Storage.word(), cx.name(names::account, "host"), kinds(cx.scenario.host_storage().word())),
        deployment,
        number(cx, Key::StorageGb, t!(cx, form::storage_gb), neutral.gb),
        h!(
            "div.pair",
            number(cx, Key::StorageWrites, t!(cx, form::storage_writes), neutral.monthly_writes),
            number(cx, Key::StorageReads, t!(cx, form::storage_reads), neutral.monthly_reads),
        ),
        hint(t!(cx, form::storage_hint)),
    )
}

pub fn terms(cx: &Cx) -> Node {
    let (pricing, place) = (&cx.scenario.pricing, cx.scenario.region.name);
    let storage = usage::storage(cx.scenario);
    let meters = cx.assessment.quote.usage.quantities.iter().chain(&storage).map(|quantity| quantity.meter);
    // The bill itself asks for the prices that the list lacks.
    let listed = meters.filter(|meter| cx.catalog.at(place).get(*meter, Savings::None).is_some());
    h!(
        "div.stack",
        switch(cx, Key::Grant, t!(cx, form::grant), pricing.grant),
        named_select(cx, Key::Savings, t!(cx, form::savings), names::savings, pricing.savings.word()),
        text(cx, Key::Discount, t!(cx, form::discount), "0"),
        h!("div.pair", text(cx, Key::Currency, t!(cx, form::currency), "USD"), text(cx, Key::Fx, t!(cx, form::fx), "")),
        hint(t!(cx, form::rates_hint)),
        each(&mut listed.map(|meter| rate_input(cx, place, meter))),
    )
}
