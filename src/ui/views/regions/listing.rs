//! The table of regions, which can be filtered, sorted and downloaded.

use crate::catalog::{Region, RegionList};
use crate::document::PlanEdit;
use crate::engine::compare::RegionRow;
use crate::keyword::Keyword;
use crate::link::{Column, Key};
use crate::report::answer::plain_amount;
use crate::report::regions::RegionValue;
use crate::report::table::Cell;
use crate::text::{Arg, names, t};
use crate::ui::store::use_store;
use crate::ui::widgets::buttons::{DownloadButton, EditButton};
use crate::ui::widgets::controls::{Switch, TextField};
use crate::ui::widgets::section::{Card, Cited, SupportBadge};
use crate::ui::widgets::table::cell_contents;
use leptos::prelude::*;

#[component]
pub fn RegionTable(shown: Memo<Vec<RegionRow>>) -> impl IntoView {
    let store = use_store();
    let text = store.text();
    let title = Memo::new(move |_| t!(text, regions::shown, count = shown.read().len(), total = Region::all().len()));
    let file = Callback::new(move |()| ("zonewise-regions.csv", store.answer.read().regions_csv(&shown.read())));
    let download = view! { <DownloadButton label=t!(text, shell::download_csv) file /> }.into_any();
    let has_own_list = Memo::new(move |_| store.editor().scenario().flex_regions.is_some());
    let dates = move || {
        let flex = if has_own_list.get() { t!(text, regions::own_list) } else { RegionList::Flex.date().text(text) };
        let words = t!(
            text,
            regions::dates,
            zones = RegionList::Zones.date(),
            premium = RegionList::Premium.date(),
            flex,
            dedicated = RegionList::AppService.date()
        );
        view! { <Cited text=words rules="REG-1 REG-2 REG-6 X-8" /> }
    };
    let regions = move || shown.read().iter().map(|row| row.region).collect::<Vec<_>>();
    view! {
        <Card title tools=download>
            <div class="fields aligned">
                <TextField
                    setting=Key::Filter
                    label=t!(text, regions::filter)
                    placeholder=t!(text, regions::filter_example)
                />
                <Switch setting=Key::OnlySupported label=t!(text, regions::only_supported) />
            </div>
            <div class="dense scroll" tabindex="0" role="group" aria-label=title>
                <table>
                    <thead>
                        <tr>
                            {Column::ALL.iter().map(|column| view! { <SortHeading column=*column /> }).collect_view()}
                        </tr>
                    </thead>
                    <tbody>
                        <For
                            each=regions
                            key=|region| region.name
                            children=move |region| view! { <RegionLine region shown /> }
                        />
                    </tbody>
                </table>
            </div>
            {dates}
        </Card>
    }
}

#[component]
fn SortHeading(column: Column) -> impl IntoView {
    let store = use_store();
    let order = move || {
        Some(store.display())
            .filter(|display| display.sort == column)
            .map(|display| if display.reverse { "descending" } else { "ascending" })
    };
    let sort = move |_| {
        store.show(&|display| (display.reverse, display.sort) = (display.sort == column && !display.reverse, column))
    };
    view! {
        <th scope="col" class:number=matches!(column, Column::Cost | Column::Limit) aria-sort=order>
            <button type="button" class="sort" on:click=sort>
                {store.text().name(names::column, column)}
            </button>
        </th>
    }
}

/// Traffic changes the costs alone, so the other cells have a memo of their own.
#[component]
fn RegionLine(region: &'static Region, shown: Memo<Vec<RegionRow>>) -> impl IntoView {
    let store = use_store();
    let text = store.text();
    let row = Memo::new(move |last: Option<&Option<RegionRow>>| {
        shown.read().iter().find(|row| row.region == region).cloned().or_else(|| last?.clone())
    });
    let facts = Memo::new(move |_| {
        let (answer, row) = (store.answer.read(), row.read());
        let columns = Column::ALL.iter().filter(|column| !matches!(column, Column::Region | Column::Cost));
        row.iter().flat_map(|row| columns.clone().map(|column| answer.region_value(row, *column))).collect::<Vec<_>>()
    });
    let cost = Memo::new(move |_| {
        let (answer, row) = (store.answer.read(), row.read());
        let row = row.as_ref()?;
        let amount = if row.judgement.is_deployable() {
            answer.money().amount_or_unknown(row.monthly).into()
        } else {
            Cell::dash()
        };
        Some(amount.noting(answer.cost_remark(row)))
    });
    let cell = move |value| {
        match value {
        RegionValue::Support(support) => view! {
            <td>
                <SupportBadge support />
            </td>
        }.into_any(),
        RegionValue::Count(count) => view! { <td class="number">{count.map_or_else(|| t!(text, format::unknown), |count| count.text(text))}</td> }.into_any(),
        RegionValue::Name(name) => view! { <td class="wrapping">{name}</td> }.into_any(),
        RegionValue::Cost(_) => ().into_any(),
    }
    };
    let figure = move |read: fn(&RegionRow) -> String| move || row.read().as_ref().map(read);
    view! {
        <tr
            data-region=region.name
            data-current=move || store.editor().scenario().region == region
            data-verdict=figure(|row| row.judgement.verdict.word().to_owned())
            data-instances=figure(|row| row.instances.to_string())
            data-compute-monthly=figure(|row| plain_amount(row.monthly))
        >
            <th scope="row">
                <EditButton class="link" edit=store.plan_edit(PlanEdit::Region(region))>
                    {region.text(text)}
                </EditButton>
            </th>
            <td class="number">{move || cost.get().map(cell_contents)}</td>
            {move || facts.get().into_iter().map(cell).collect_view()}
        </tr>
    }
}
