//! Each component's SLA, and rough upper bounds for the whole.

use crate::catalog::Plan;
use crate::engine::recovery::{monthly_downtime_minutes, service_levels};
use crate::report::answer::Statement;
use crate::report::table::Heading;
use crate::text::{names, t};
use crate::ui::store::use_store;
use crate::ui::widgets::section::{Card, RuleLinks, Statements};
use crate::ui::widgets::table::TableFrame;
use leptos::prelude::*;

#[component]
pub fn ServiceLevelCard() -> impl IntoView {
    let store = use_store();
    let text = store.text();
    let levels = Memo::new(move |_| (service_levels(store.editor().scenario()), store.editor().scenario().plan()));
    let row = move |is_total: bool, label: String, rules, percent| {
        view! {
            <tr class:total=is_total>
                <th scope="row">{label} <RuleLinks rules /></th>
                <td class="number">{text.number(percent, 6) + "%"}</td>
                <td class="number">
                    {t!(text, sla::minutes, count = text.number(monthly_downtime_minutes(percent), 1))}
                </td>
            </tr>
        }
    };
    let contents = move || {
        let (levels, plan) = levels.get();
        let mut rows: Vec<_> = levels
            .components
            .iter()
            .map(|(part, percent)| row(false, text.name(names::component, *part), part.rules(), *percent))
            .collect();
        rows.push(row(true, t!(text, sla::one_region), "SLA-9", levels.one_region));
        rows.extend(levels.two_regions.map(|percent| row(true, t!(text, sla::two_regions), "SLA-11", percent)));
        let of_plan = match plan {
            Plan::Consumption => Some(Statement::new(t!(text, sla::consumption), "SLA-1 SLA-2")),
            Plan::Dedicated => Some(Statement::new(t!(text, sla::dedicated), "SLA-5 X-6")),
            Plan::Flex | Plan::Premium => None,
        };
        let statements = [
            Some(Statement::new(t!(text, sla::not_raised), "SLA-3")),
            of_plan,
            Some(Statement::new(t!(text, sla::upper_bound), "SLA-12")),
        ];
        let headings = vec![
            Heading::words(t!(text, sla::component)),
            Heading::numbers(t!(text, sla::level)),
            Heading::numbers(t!(text, sla::downtime)),
        ];
        view! {
            <TableFrame title=t!(text, sla::title) headings>
                {rows}
            </TableFrame>
            <Statements statements=statements.into_iter().flatten().collect() />
        }
    };
    view! { <Card title=t!(text, sla::title)>{contents}</Card> }
}
