//! What a second region adds, and what it does not give.

use crate::engine::bill::cents;
use crate::engine::limits::Limit;
use crate::engine::recovery::TwoRegions;
use crate::report::answer::{Answer, Statement, Tone};
use crate::scenario::Probe;
use crate::text::{Span, names, spans, t};
use crate::ui::widgets::section::{Headline, Statements, plain};
use leptos::prelude::*;
use rust_decimal::Decimal;

pub fn headline(answer: &Answer, design: Option<&TwoRegions>) -> AnyView {
    let brief =
        |tone, sentence, detail| view! { <Headline tone sentence=plain(sentence) detail=plain(detail) /> }.into_any();
    let Some(design) = design else {
        return brief(Tone::Unknown, t!(answer, multi::no_second), t!(answer, multi::no_second_detail));
    };
    if let Some((site, limit)) = design.obstacle() {
        let region = site.region();
        let is_about_load = matches!(limit, Limit::Over { .. }) && answer.assessment.is_deployable();
        let sentence = if is_about_load {
            t!(answer, multi::past_limit, region)
        } else {
            t!(answer, multi::cannot_deploy, region)
        };
        return brief(Tone::Bad, sentence, answer.limit(limit));
    }
    let (money, region, both, now) =
        (answer.money(), design.sites[1].region(), design.bill(), answer.assessment.bill());
    let has_compute = design.sites.iter().all(|site| site.compute.is_complete());
    let sentence = match now.monthly().map(|now| both.priced_total().central - now) {
        Some(extra) if both.is_complete() => t!(answer, multi::adds, region, cost = money.per_period(extra)),
        Some(extra) if has_compute && cents(extra) > Decimal::ZERO => {
            t!(answer, multi::adds_at_least, region, cost = money.per_period(extra))
        }
        _ => t!(answer, multi::adds_unknown, region),
    };
    let mut detail = spans!(
        answer,
        multi::totals,
        both = Span::Strong(money.total(&both)),
        period = money.period_name(),
        one = money.total(&now)
    );
    detail.extend(
        both.total().and_then(|total| money.range(total)).map(|range| Span::Text(t!(answer, multi::range, range))),
    );
    detail.extend(design.is_unconfirmed().then(|| Span::Text(t!(answer, multi::if_offered))));
    let has_weakness = design.secondary_loses_zones() || design.durable.is_some_and(|state| !state.outlasts_region());
    let statements = surprises(answer, design);
    view! {
        <Headline tone=if has_weakness { Tone::Warning } else { Tone::Note } sentence=plain(sentence) detail>
            {(!statements.is_empty())
                .then(|| {
                    view! {
                        <div class="indented">
                            <Statements statements />
                        </div>
                    }
                })}
        </Headline>
    }
    .into_any()
}

/// What the second region does not give, and the parts of its cost that are not a copy of today's design.
fn surprises(answer: &Answer, design: &TwoRegions) -> Vec<Statement> {
    let (primary, region, secondary) = (&design.sites[0], answer.scenario().region, design.sites[1].region());
    let shown = |cost: Option<Decimal>| {
        cost.filter(|cost| cents(*cost) > Decimal::ZERO).map(|cost| answer.money().amount(cost))
    };
    let saving = design.probe_cost.zip(design.least_probe_cost).map(|(now, least)| now - least);
    let advice = shown(saving)
        .map(|saving| t!(answer, multi::longer_interval, seconds = Probe::LONGEST_INTERVAL_SECONDS, saving))
        .unwrap_or_default();
    let parts = [
        design.secondary_loses_zones().then(|| t!(answer, multi::no_zones_there, region = secondary)),
        (secondary.geography != region.geography)
            .then(|| t!(answer, multi::other_geography, secondary, primary = region)),
        design.durable.filter(|state| !state.outlasts_region()).map(|state| answer.name(names::durable_story, state)),
        shown(design.resize_cost).map(|cost| t!(answer, multi::for_resize, cost, region, count = primary.instances())),
        shown(design.probe_cost).map(|cost| {
            t!(answer, multi::for_probes, cost, count = answer.scenario().recovery.probe.locations) + &advice
        }),
        shown(primary.namespaces.monthly()).map(|cost| t!(answer, multi::for_namespaces, cost, region)),
    ];
    parts.into_iter().flatten().map(|text| Statement::new(text, "")).collect()
}
