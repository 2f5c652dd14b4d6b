//! Values that are good by themselves, but that the scenario leaves out because of another. The document keeps them, so
//! they count again as soon as that other one changes.

use super::{Fault, Key, Problem, Setting, State, Subject};
use crate::document::{StatedTraffic, Terms, TrafficGap};
use crate::scenario::{Recovery, Scenario, ShapeKind};
use rust_decimal::Decimal;

pub fn conflicts(state: &State, scenario: &Scenario, company: &Terms) -> Vec<Problem> {
    let (document, plan) = (&state.document, state.document.first_plan());
    let mut problems = Vec::new();
    let mut report =
        |setting: Setting, fault| problems.push(Problem::new(&setting.name(document), &setting.text(state), fault));
    let needs = |setting: Setting| Fault::Needs(setting.name(document));

    for function in document.apps.iter().flat_map(|app| &app.functions) {
        let own = |key: Key| key.of(Subject::Function(function.id));
        if function.traffic.shape == Some(ShapeKind::Hourly) && function.traffic.hours.is_none() {
            report(own(Key::Shape), needs(own(Key::Hours)));
        }
        match function.traffic.complete() {
            Ok(_) => {}
            Err(TrafficGap::NoDuration) => report(own(Key::Executions), needs(own(Key::Duration))),
            Err(TrafficGap::TooManyExecutions) => report(own(Key::Executions), Fault::Volume),
            Err(TrafficGap::TooMuchAtOnce) => {
                report(own(Key::Executions), Fault::TooMuchWork { max: StatedTraffic::MOST_AT_ONCE })
            }
        }
    }

    let terms = document.terms.over(company);
    match (terms.foreign_currency(), terms.per_usd) {
        (Some(_), None) => report(Key::Currency.into(), needs(Key::Fx.into())),
        (None, Some(rate)) if rate != Decimal::ONE => report(Key::Fx.into(), needs(Key::Currency.into())),
        _ => {}
    }

    match plan.recovery.secondary.filter(|_| scenario.recovery.secondary.is_none()) {
        Some(second) if second == plan.region => report(Key::Secondary.into(), Fault::SameRegion),
        Some(second) if !second.shares_cloud_with(plan.region) => report(Key::Secondary.into(), Fault::OtherCloud),
        Some(_) => report(Key::Secondary.into(), Fault::RegionNotAllowed),
        None => {}
    }
    let probe = plan.recovery.probe;
    if probe.successes > probe.samples && probe.successes != Recovery::default().probe.successes {
        report(Key::ProbeSuccesses.into(), Fault::MoreThanSamples);
    }
    problems
}
