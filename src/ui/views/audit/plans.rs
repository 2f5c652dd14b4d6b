//! The table of plans found, with the questions that each leaves open.

use crate::audit::report::{ANY_REGION, Gap, PlanRow, Question};
use crate::catalog::{Os, Region};
use crate::keyword::Keyword;
use crate::link::View;
use crate::report::estate::estate_csv;
use crate::report::table::{Cell, Heading};
use crate::text::{Arg, Locale, Money, names, t};
use crate::ui::store::use_store;
use crate::ui::views::audit::answers::{AnswerField, question};
use crate::ui::views::audit::state::use_auditor;
use crate::ui::widgets::buttons::DownloadButton;
use crate::ui::widgets::section::{Badge, Card, RuleLinks, note};
use crate::ui::widgets::table::{TableFrame, cell_contents};
use leptos::prelude::*;

const PLANS_PER_PAGE: usize = 50;
const MOST_APPS_NAMED: usize = 5;

#[component]
pub fn PlanTable() -> impl IntoView {
    let (store, auditor, wanted_page) = (use_store(), use_auditor(), RwSignal::new(0_usize));
    let (text, report) = (store.text(), move || auditor.report.get().unwrap_or_default());
    let title = Signal::derive(move || t!(text, audit::plans, count = report().plans.len()));
    let pages = move || report().plans.len().div_ceil(PLANS_PER_PAGE).max(1);
    let page = move || wanted_page.get().min(pages() - 1);
    let file =
        Callback::new(move |()| ("zonewise-audit.csv", estate_csv(store.answer.read().money(), &report().plans)));
    let lacks_region = move || {
        report().plans.iter().any(|plan| plan.questions.iter().any(|(question, _)| *question == Question::Region))
    };
    let regions = move || Region::all().iter().map(|region| (region.name.to_owned(), region.text(text))).collect();
    let table = move || {
        let answer = store.answer.read();
        let rows = report()
            .plans
            .iter()
            .skip(page() * PLANS_PER_PAGE)
            .take(PLANS_PER_PAGE)
            .map(|plan| row(answer.money(), plan))
            .collect_view();
        let headings = vec![
            Heading::words(t!(text, form::plan)),
            Heading::words(t!(text, audit::verdict)),
            Heading::numbers(t!(text, audit::today)),
            Heading::numbers(t!(text, audit::once_redundant)),
            Heading::words(t!(text, audit::open_column)),
        ];
        view! {
            <TableFrame title=title.get() headings>
                {rows}
            </TableFrame>
        }
    };
    let strays = move || {
        Some(report().stray_apps.len())
            .filter(|count| *count > 0)
            .map(|count| note(t!(text, audit::stray_apps, count, names = app_names(text, report().stray_apps.iter()))))
    };
    view! {
        <Card title tools=view! { <DownloadButton label=t!(text, shell::download_csv) file /> }.into_any()>
            <Show when=lacks_region>
                <div class="inset fields aligned">
                    <AnswerField
                        field=ANY_REGION.to_owned()
                        label=t!(text, audit::any_region)
                        unanswered=t!(text, audit::choose)
                        choices=regions()
                    />
                </div>
            </Show>
            <div class="estate">{table}</div>
            <Show when=move || { pages() > 1 }>
                <div class="buttons">
                    <button type="button" class="small" on:click=move |_| wanted_page.set(page().saturating_sub(1))>
                        {t!(text, audit::previous)}
                    </button>
                    {move || t!(text, audit::page, page = page() + 1, pages = pages())}
                    <button type="button" class="small" on:click=move |_| wanted_page.set(page() + 1)>
                        {t!(text, audit::next)}
                    </button>
                </div>
            </Show>
            {strays}
            {move || note(t!(text, audit::basis, period = store.answer.read().money().period_name()))}
        </Card>
    }
}

fn app_names<'a>(text: &Locale, apps: impl ExactSizeIterator<Item = &'a Option<String>>) -> String {
    let more = (apps.len() > MOST_APPS_NAMED).then(|| "…".to_owned());
    text.list(apps.take(MOST_APPS_NAMED).flatten().cloned().chain(more))
}

fn description(text: &Locale, plan: &PlanRow) -> Cell {
    let os = plan.linux.map(|linux| text.name(names::os, if linux { Os::Linux } else { Os::Windows }));
    let instances = plan.capacity.filter(|count| *count > 0).map(|count| t!(text, ladder::instances, count));
    let facts: Vec<String> = [plan.sku.clone(), os, instances, plan.region.as_ref().map(|region| text.place(region))]
        .into_iter()
        .flatten()
        .collect();
    let (apps, named) =
        (t!(text, audit::apps, count = plan.apps.len()), app_names(text, plan.apps.iter().map(|app| &app.name)));
    Cell::from(plan.shown_name(text))
        .noting(plan.address.clone())
        .noting(Some(facts.join(" · ")))
        .noting(Some(if named.is_empty() { apps } else { t!(text, format::aside, main = apps, aside = named) }))
        .noting((plan.other_apps > 0).then(|| t!(text, audit::other_apps, count = plan.other_apps)))
}

fn row(money: Money, plan: &PlanRow) -> AnyView {
    let (store, text) = (use_store(), money.locale);
    let gap = |gap: &Gap| {
        view! {
            <li data-gap=gap.word() data-rule=gap.rules()>
                {text.name(names::gap, *gap)}
                <RuleLinks rules=gap.rules() />
            </li>
        }
        .into_any()
    };
    let open = plan.link.clone().filter(|_| store.offers(View::Plan)).map(|link| {
        let label = [t!(text, audit::open), plan.shown_name(text)].join(" ");
        view! {
            <button
                type="button"
                class="small"
                aria-label=label
                on:click=move |_| store.open_design(&format!("{link}&view=plan"))
            >
                {t!(text, audit::open)}
            </button>
        }
    });
    view! {
        <tr
            data-plan=plan.name.clone().unwrap_or_default()
            data-sku=plan.sku.clone().unwrap_or("unknown".to_owned())
            data-verdict=plan.verdict.word()
            data-apps=plan.apps.len()
        >
            <th scope="row">{cell_contents(description(text, plan))}</th>
            <td class="findings-cell">
                <div class="field">
                    <Badge tone=plan.tone() text=plan.shown_verdict(text) />
                    <ul class="notes">{plan.gaps.iter().map(gap).collect_view()}</ul>
                    <div class="fields">
                        {plan
                            .questions
                            .iter()
                            .map(|(asked, understood)| question(text, plan, *asked, *understood))
                            .collect_view()}
                    </div>
                </div>
            </td>
            <td class="number">{money.audited(plan.today)}</td>
            <td class="number">
                {cell_contents(Cell::from(money.audited(plan.zone_redundant_cost)).noting(plan.shown_move(text)))}
            </td>
            <td>{open}</td>
        </tr>
    }
    .into_any()
}
