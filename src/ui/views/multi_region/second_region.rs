//! Choosing the second region.

use crate::catalog::{Region, latency_date};
use crate::document::{PlanEdit, RecoveryEdit};
use crate::engine::recovery::{Suggestion, TwoRegions, suggestions};
use crate::link::Key;
use crate::report::table::Heading;
use crate::text::{Arg, t};
use crate::ui::store::{use_search, use_store};
use crate::ui::widgets::buttons::EditButton;
use crate::ui::widgets::controls::{Select, options};
use crate::ui::widgets::section::{Card, Cited, SupportBadge};
use crate::ui::widgets::table::TableFrame;
use leptos::prelude::*;

const SUGGESTIONS: usize = 4;

#[component]
pub fn SecondRegion(design: Memo<Option<TwoRegions>>) -> impl IntoView {
    let (store, suggested) = (use_store(), use_search(|scenario, catalog| suggestions(scenario, catalog, SUGGESTIONS)));
    let text = store.text();
    let regions = Memo::new(move |_| (store.editor().scenario().region, store.editor().scenario().recovery.secondary));
    let choices = move || {
        let (here, chosen) = regions.get();
        let is_usable = |region: &&Region| {
            *region != here && region.shares_cloud_with(here) && untrack(|| store.editor().scenario().allows(region))
        };
        let others = Region::all().iter().filter(is_usable).map(|region| (region.name.to_owned(), region.text(text)));
        options(
            [(String::new(), t!(text, second::best))].into_iter().chain(others).collect(),
            chosen.map_or("", |region| region.name),
        )
    };
    let table = move || {
        let (answer, in_use) = (store.answer.read(), design.read().as_ref().map(|design| design.sites[1].region()));
        let here = answer.scenario().region;
        let row = |suggestion: &Suggestion| {
            let region = suggestion.row.region;
            let round_trip = suggestion
                .round_trip_ms
                .map_or_else(|| t!(text, format::unknown), |ms| t!(text, second::milliseconds, count = ms));
            let remarks = [
                suggestion.paired.then(|| t!(text, second::paired, region = here)),
                (region.geography != here.geography).then(|| t!(text, second::other_geography)),
            ];
            view! {
                <tr data-current=in_use == Some(region)>
                    <th scope="row">
                        <EditButton
                            class="link"
                            edit=store.plan_edit(PlanEdit::Recovery(RecoveryEdit::Secondary(Some(region))))
                        >
                            {region.text(text)}
                        </EditButton>
                        {remarks.into_iter().flatten().map(|remark| view! { <small>{remark}</small> }).collect_view()}
                    </th>
                    <td>
                        <SupportBadge support=suggestion.row.judgement.support />
                    </td>
                    <td class="number">{round_trip}</td>
                    <td class="number">{answer.money().amount_or_unknown(suggestion.row.monthly)}</td>
                </tr>
            }
            .into_any()
        };
        let rows = suggested.read().iter().map(row).collect_view();
        let headings = vec![
            Heading::words(t!(text, second::suggested)),
            Heading::words(t!(text, form::zone_redundancy)),
            Heading::numbers(t!(text, second::round_trip)),
            Heading::numbers(t!(text, second::same_design)),
        ];
        view! {
            <TableFrame title=t!(text, second::title) headings>
                {rows}
            </TableFrame>
        }
    };
    view! {
        <Card title=t!(text, second::title)>
            <div class="fields">
                <Select setting=Key::Secondary label=t!(text, second::region)>
                    {choices}
                </Select>
            </div>
            {table}
            <Cited text=t!(text, second::order, date = latency_date()) rules="MR-6 REG-7" />
        </Card>
    }
}
