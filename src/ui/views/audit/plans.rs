//! The table of plans found, with the questions that each leaves open.

use super::intake::{answer_control, flagged_unless};
use super::{AUDIT_PAGE, cost_text};
use crate::audit::report::{ANY_REGION, Cost, Gap, PlanRow, Question, Report};
use crate::catalog::{Redundancy, Region, Sku};
use crate::engine::judgement::Verdict;
use crate::export::csv;
use crate::keyword::Keyword;
use crate::link::{self, View};
use crate::text::messages::names;
use crate::text::{Arg, t};
use crate::ui::action::Action;
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};
use crate::ui::views::plan::verdict_tone;
use crate::ui::widgets::controls::labelled;
use crate::ui::widgets::{Tone, badge, card, cited, headings, note, numeric, row_heading, table};

const PLANS_PER_PAGE: usize = 50;
const MOST_APPS_NAMED: usize = 5;

pub fn draw(cx: &Cx, report: &Report) -> Node {
    let pages = report.plans.len().div_ceil(PLANS_PER_PAGE);
    let page = cx.session.audit.page.min(pages - 1);
    let shown = report.plans.iter().skip(page * PLANS_PER_PAGE).take(PLANS_PER_PAGE);
    let head = headings(&[
        t!(cx, form::plan),
        t!(cx, audit::verdict),
        numeric(t!(cx, audit::today)),
        numeric(t!(cx, audit::once_redundant)),
        t!(cx, audit::open_column),
    ]);

    let lacks_region =
        report.plans.iter().any(|plan| plan.questions.iter().any(|(question, _)| *question == Question::Region));
    let any_region = lacks_region.then(|| {
        let regions = &mut Region::all().iter().map(|region| (region.name, region.text(cx)));
        h!(
            "div.inset.fields.aligned",
            labelled(t!(cx, audit::any_region), answer_control(cx, ANY_REGION, &t!(cx, audit::choose), regions))
        )
    });
    let turn = |label: String, to: usize| cx.setter("button.small", AUDIT_PAGE, &to.to_string()).with(label.into());
    let pager = (pages > 1).then(|| {
        h!(
            "div.buttons",
            turn(t!(cx, audit::previous), page.saturating_sub(1)),
            t!(cx, audit::page, page + 1, pages),
            turn(t!(cx, audit::next), (page + 1).min(pages - 1))
        )
    });
    let strays = (!report.stray_apps.is_empty()).then(|| {
        note(t!(cx, audit::stray_apps, report.stray_apps.len(), app_names(cx, &mut report.stray_apps.iter())))
    });

    let title = t!(cx, audit::plans, report.plans.len());
    card(title.clone(), cx.button("button", Action::Download(spreadsheet)).with(t!(cx, shell::download_csv).into()))
        .with(any_region.into())
        .with(h!("div.estate", table(&title, head, each(&mut shown.map(|plan| row(cx, plan))))))
        .with(pager.into())
        .with(strays.into())
        .with(note(t!(cx, audit::basis, cx.money.period_name())))
}

/// A zone-redundant plan whose storage, region or always-ready count is unknown is neither passed nor failed.
pub fn tone(plan: &PlanRow) -> Tone {
    let open_gap = plan.gaps.iter().any(|gap| matches!(gap, Gap::StorageUnknown | Gap::AlwaysReadyNotStated));
    let unsettled = plan.verdict == Verdict::ZoneRedundant && (plan.region.is_none() || open_gap);
    if unsettled { Tone::Unknown } else { verdict_tone(plan.verdict) }
}

fn name(cx: &Cx, name: &Option<String>) -> String {
    name.clone().unwrap_or_else(|| t!(cx, audit::unnamed))
}

fn app_names(cx: &Cx, apps: &mut dyn ExactSizeIterator<Item = &Option<String>>) -> String {
    let more = (apps.len() > MOST_APPS_NAMED).then(|| "…".to_owned());
    cx.list(&mut apps.take(MOST_APPS_NAMED).flatten().cloned().chain(more))
}

fn verdict_text(cx: &Cx, plan: &PlanRow) -> String {
    let verdict = cx.name(names::verdict, plan.verdict.word());
    let depends_on_region = plan.region.is_none() && !matches!(plan.verdict, Verdict::NeedsOtherSku | Verdict::Unknown);
    if depends_on_region { t!(cx, audit::in_supported_region, verdict) } else { verdict }
}

fn moved_to(cx: &Cx, plan: &PlanRow) -> Option<String> {
    let (instances, sku, region) = plan.moved_to.as_ref()?;
    Some(t!(cx, audit::moved_to, *instances, Sku::find(sku)?, Region::find(region)?))
}

fn row(cx: &Cx, plan: &PlanRow) -> Node {
    let os = plan.linux.map(|linux| cx.name(names::os, if linux { "linux" } else { "windows" }));
    let instances = plan.capacity.filter(|count| *count > 0).map(|count| t!(cx, ladder::instances, count));
    let facts: Vec<String> = [plan.sku.clone(), os, instances, plan.region.as_ref().map(|region| cx.place(region))]
        .into_iter()
        .flatten()
        .collect();
    let named = app_names(cx, &mut plan.apps.iter().map(|app| &app.name));
    let apps = t!(cx, audit::apps, plan.apps.len());
    let heading = h!(
        "span",
        h!("strong", name(cx, &plan.name)),
        plan.address.as_deref().map(|address| h!("small", address)),
        h!("small", facts.join(" · ")),
        h!("small", if named.is_empty() { apps } else { t!(cx, format::aside, apps, named) }),
        (plan.other_apps > 0).then(|| h!("small", t!(cx, audit::other_apps, plan.other_apps))),
    );
    let gap = |gap: &Gap| cited(cx, "li", cx.name(names::gap, gap.word()), gap.rules()).attr("data-gap", gap.word());
    let findings = h!(
        "div.field",
        badge(tone(plan), verdict_text(cx, plan).into()),
        h!("ul.notes", each(&mut plan.gaps.iter().map(gap))),
        h!(
            "div.fields",
            each(&mut plan.questions.iter().map(|(asked, understood)| flagged_unless(
                cx,
                question(cx, plan, *asked),
                *understood
            )))
        ),
    );
    let open = plan.link.as_ref().filter(|_| cx.session.options.views.contains(&View::Plan)).map(|link| {
        let button =
            cx.adopter("button.small", link::parse(link).scenario, Some(View::Plan)).with(t!(cx, audit::open).into());
        button.attr("aria-label", &[t!(cx, audit::open), name(cx, &plan.name)].join(" "))
    });
    let row = h!(
        "tr",
        row_heading(heading),
        h!("td.findings-cell", findings),
        h!("td.number", cost_text(cx, plan.today)),
        h!("td.number", cost_text(cx, plan.zone_redundant_cost), moved_to(cx, plan).map(|design| h!("small", design))),
        h!("td", open),
    );
    row.attr("data-plan", plan.name.as_deref().unwrap_or(""))
        .attr("data-sku", plan.sku.as_deref().unwrap_or("unknown"))
        .attr("data-verdict", plan.verdict.word())
        .attr("data-apps", &plan.apps.len().to_string())
}

fn question(cx: &Cx, plan: &PlanRow, question: Question) -> Node {
    let either = |names, yes: &str, no: &str| vec![("true", cx.name(names, yes)), ("false", cx.name(names, no))];
    let choices = match question {
        Question::Os => either(names::os, "linux", "windows"),
        Question::ZoneRedundant => either(names::support, "yes", "no"),
        Question::Storage => Redundancy::ALL.iter().map(|kind| (kind.word(), kind.label().to_owned())).collect(),
        _ => Vec::new(),
    };
    let neutral = match question {
        Question::Region => plan.region.clone().unwrap_or_default(),
        _ if choices.is_empty() => String::new(),
        _ => t!(cx, audit::choose),
    };
    labelled(
        cx.name(names::question, question.word()),
        answer_control(cx, &question.field(&plan.key), &neutral, &mut choices.into_iter()),
    )
}

fn spreadsheet(cx: &Cx) -> (String, String) {
    let cost_headings =
        |label: String| cx.money.sheet_headings().into_iter().map(move |unit| t!(cx, format::aside, label, unit));
    let head = [
        t!(cx, form::plan),
        t!(cx, audit::address),
        t!(cx, form::size),
        t!(cx, form::region),
        t!(cx, form::instances),
        t!(cx, audit::function_apps),
        t!(cx, audit::verdict),
    ];
    let costs = cost_headings(t!(cx, audit::today)).chain(cost_headings(t!(cx, audit::once_redundant)));
    let mut rows: Vec<Vec<String>> = vec![head.into_iter().chain(costs).chain([t!(cx, regions::remark)]).collect()];
    let unknown = || t!(cx, format::unknown);
    let amount = |cost: Option<Cost>| cx.money.sheet_cells(cost.map(|cost| cost.monthly()));
    for plan in cx.session.audit.report().iter().flat_map(|report| &report.plans) {
        let at_least = [plan.today, plan.zone_redundant_cost]
            .iter()
            .flatten()
            .any(|cost| cost.at_least)
            .then(|| t!(cx, audit::lower_bound));
        let remarks: Vec<String> = plan
            .gaps
            .iter()
            .map(|gap| cx.name(names::gap, gap.word()))
            .chain(at_least)
            .chain(moved_to(cx, plan))
            .collect();
        let facts = vec![
            name(cx, &plan.name),
            plan.address.clone().unwrap_or_default(),
            plan.sku.clone().unwrap_or_else(unknown),
            plan.region.clone().unwrap_or_else(unknown),
            plan.capacity.map(|count| count.to_string()).unwrap_or_default(),
            plan.apps.len().to_string(),
            verdict_text(cx, plan),
        ];
        rows.push([facts, amount(plan.today), amount(plan.zone_redundant_cost), vec![remarks.join(" ")]].concat());
    }
    ("zonewise-audit.csv".to_owned(), csv::document(&rows))
}
