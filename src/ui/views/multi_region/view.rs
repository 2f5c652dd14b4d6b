//! The multi-region view as a whole, with its ladder and its bill.

use crate::engine::Quote;
use crate::engine::recovery::{TwoRegions, two_regions};
use crate::keyword::Keyword;
use crate::report::answer::{Statement, plain_amount};
use crate::report::ladder::Level;
use crate::text::t;
use crate::ui::store::{use_search, use_store};
use crate::ui::views::multi_region::answer::headline;
use crate::ui::views::multi_region::failover::RegionDrill;
use crate::ui::views::multi_region::second_region::SecondRegion;
use crate::ui::views::multi_region::service_levels::ServiceLevelCard;
use crate::ui::widgets::bill::{MissingRates, caveats};
use crate::ui::widgets::buttons::EditButton;
use crate::ui::widgets::lead::Lead;
use crate::ui::widgets::section::{Card, Cited, Statements};
use crate::ui::widgets::table::{TableFrame, TextTable, cells};
use leptos::prelude::*;

#[component]
pub fn MultiRegionView() -> impl IntoView {
    let (store, design) = (use_store(), use_search(two_regions));
    view! {
        <Lead>{move || headline(&store.answer.read(), design.read().as_ref())}</Lead>
        <div class="body" id="view-multi-region">
            <Ladder design />
            <SecondRegion design />
            <Show when=move || design.read().as_ref().is_some_and(TwoRegions::is_deployable)>
                <RegionDrill design />
                <BothBills design />
            </Show>
            <ServiceLevelCard />
        </div>
    }
}

#[component]
fn Ladder(design: Memo<Option<TwoRegions>>) -> impl IntoView {
    let store = use_store();
    let text = store.text();
    let table = move || {
        let answer = store.answer.read();
        let headings = answer.ladder_headings();
        let row = |Level { id, cells: contents, rung }| {
            let figure = |read: fn(&Quote) -> String| rung.as_ref().map(|rung| read(&rung.quote));
            let adopt = rung.as_ref().filter(|rung| !rung.is_current).map(|rung| {
                let (edit, label) = (
                    store.adoption(rung.quote.scenario.clone()),
                    format!("{} {}", t!(text, compare::choose), contents[0].text),
                );
                view! {
                    <EditButton class="link" edit label>
                        {t!(text, compare::choose)}
                    </EditButton>
                }
                .into_any()
            });
            view! {
                <tr
                    data-rung=id
                    data-current=rung.as_ref().is_some_and(|rung| rung.is_current)
                    data-verdict=figure(|quote| quote.judgement.verdict.word().to_owned())
                    data-instances=figure(|quote| quote.capacity().billed().to_string())
                    data-compute-monthly=figure(|quote| plain_amount(quote.compute.monthly()))
                >
                    {cells(contents, &headings, adopt)}
                </tr>
            }
        };
        let rows = answer.ladder(design.read().as_ref()).into_iter().map(row).collect_view();
        view! {
            <TableFrame title=t!(text, ladder::title) headings>
                {rows}
            </TableFrame>
        }
    };
    view! {
        <Card title=t!(
            text, ladder::title
        )>{table} <Cited text=t!(text, ladder::footnote) rules="MR-1 MR-2 FAIL-4 FAIL-5 FD-4 EH-5" /></Card>
    }
}

#[component]
fn BothBills(design: Memo<Option<TwoRegions>>) -> impl IntoView {
    let store = use_store();
    let text = store.text();
    let bill = move || {
        let (answer, design) = (store.answer.read(), design.read());
        let design = design.as_ref()?;
        let mut statements = vec![Statement::new(t!(text, multi::sizing), "MR-5 BILL-CON-3")];
        if design.front_door.is_some() {
            let (cost, period) = (answer.money().amount_or_unknown(design.probe_cost), answer.money().period_name());
            statements
                .push(Statement::new(t!(text, multi::probes, count = design.monthly_probes, cost, period), "FD-6"));
            statements.extend(
                answer.scenario().recovery.egress_gb.is_none().then(|| Statement::new(t!(text, multi::no_egress), "")),
            );
        }
        statements.push(Statement::new(t!(text, multi::unpriced), "BILL-GEN-3"));
        Some(view! {
            <TextTable table=answer.itemised(&design.bill()) />
            <Statements statements />
            {caveats(&answer, &[design.bill()])}
        })
    };
    view! {
        <Card title=t!(text, multi::bill)>
            <MissingRates bills=Callback::new(move |()| design.read().iter().map(TwoRegions::bill).collect()) />
            {bill}
        </Card>
    }
}
