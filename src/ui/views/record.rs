//! The decision record: one tree, shown on the page, printed, and written as Markdown.

use super::Parts;
use super::export_options::{buttons, file_name, listing, second_region, settings};
use super::multi_region::ladder_table;
use super::plan::{assumptions, bills, comparison_table, cost_sentence, diagram};
use crate::catalog::{Rule, Standing};
use crate::engine::readiness;
use crate::engine::recovery::{self, TwoRegions};
use crate::engine::support::{self, Evidence};
use crate::keyword::Keyword;
use crate::text::messages::names;
use crate::text::{Arg, t};
use crate::ui::action::Action;
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h, to_markdown};
use crate::ui::widgets::bill::{caveats, itemised};
use crate::ui::widgets::zones::storage_bars;
use crate::ui::widgets::{Tone, cited, external_link, fold, headings, headline, row_heading, table};

/// A zone with more instances than this shows the count alone in the text diagram.
const MOST_SQUARES: u64 = 30;

pub fn draw(cx: &Cx) -> Parts {
    let record = document(cx, second_region(cx).as_ref());
    let print = cx.button("button", Action::Print).with(t!(cx, export::print).into());
    let downloads = buttons(cx, |cx| (file_name(cx).to_owned(), markdown(cx)), markdown).with(print);
    let source = fold(t!(cx, export::markdown), listing(cx, to_markdown(&record)));
    let format = cx.name(names::export_format, cx.display.format.word());
    let sentence = t!(cx, export::ready, format, cx.scenario.hosting.sku(), cx.scenario.region);
    Parts {
        lead: headline(Tone::Note, sentence.into(), t!(cx, export::record_detail).into()),
        body: Node::list()
            .with(settings(cx, None))
            .with(h!("div.card.stack.screen-only", downloads, source))
            .with(record),
    }
}

fn markdown(cx: &Cx) -> String {
    to_markdown(&document(cx, second_region(cx).as_ref()))
}

/// `chosen` is the two-region design, if the user has chosen one.
fn document(cx: &Cx, chosen: Option<&TwoRegions>) -> Node {
    let (scenario, assessment) = (cx.scenario, cx.assessment);
    let suggested = chosen.is_none().then(|| recovery::two_regions(scenario, cx.catalog)).flatten();
    let second = chosen.or(suggested.as_ref());
    let findings =
        assessment.findings.iter().map(|finding| cited(cx, "li", cx.finding(scenario, &finding.detail), finding.rules));
    let open_items = readiness::review(scenario, assessment).into_iter().filter(|item| !item.done);
    let section = |title: String, contents: Node| Node::list().with(h!("h3", title)).with(contents);
    let title = scenario.workload.name.clone().unwrap_or_else(|| t!(cx, record::unnamed));
    let record = h!(
        "article.card.stack.record",
        h!("h2", t!(cx, record::title, title)),
        h!("p", h!("strong", cx.verdict(&assessment.quote))),
        h!("p", cost_sentence(cx).text()),
        section(t!(cx, record::design), design(cx)),
        h!("div", diagram(cx)).attr("role", "img").attr("aria-label", &text_diagram(cx)),
        h!("pre", text_diagram(cx)).flag("hidden", true),
        section(t!(cx, ladder::title), ladder_table(cx, second, false)),
        second.map(|design| h!("p.note", t!(cx, record::second_region, design.sites[1].region()))),
        section(t!(cx, bill::title), comparison_table(cx)),
        chosen.map(|design| section(t!(cx, multi::bill), itemised(cx, &design.bill()))),
        caveats(cx, &bills(cx).into_iter().chain(chosen.map(TwoRegions::bill)).collect::<Vec<_>>()),
        (!assessment.findings.is_empty())
            .then(|| section(t!(cx, record::findings), h!("ul", each(&mut findings.into_iter())))),
        section(
            t!(cx, record::open_items),
            h!("ul", each(&mut open_items.map(|item| h!("li", cx.name(names::check, item.check.word())))))
        ),
        section(t!(cx, record::assumptions), h!("ul", assumptions(cx))),
    );
    let sources = section(t!(cx, record::sources), sources(cx, &record));
    let written = cx.session.options.today.map(|today| t!(cx, record::written, today));
    record.with(sources).with(h!("p.address", written, external_link(&cx.address(), cx.address())))
}

fn design(cx: &Cx) -> Node {
    let (scenario, capacity) = (cx.scenario, cx.assessment.capacity());
    let row = |label: String, value: String| h!("tr", row_heading(label.into()), h!("td", value));
    let functions = scenario
        .workload
        .functions
        .iter()
        .map(|(trigger, count)| t!(cx, zones::count_of, cx.name(names::trigger, trigger.word()), count));
    let groups = scenario
        .workload
        .groups
        .iter()
        .zip(&capacity.pools)
        .map(|(group, pool)| t!(cx, zones::count_of, group, pool.billed));
    let traffic = scenario.workload.groups.iter().filter_map(|group| {
        let traffic = group.traffic.as_ref()?;
        Some(t!(
            cx,
            record::traffic,
            group,
            traffic.monthly_executions(),
            traffic.duration_ms,
            cx.name(names::shape, traffic.shape.kind().word())
        ))
    });
    let traffic = if scenario.workload.has_traffic() { cx.list(&mut traffic.into_iter()) } else { t!(cx, form::idle) };
    let rows = Node::list()
        .with(row(
            t!(cx, form::plan),
            t!(cx, format::aside, scenario.hosting.sku(), cx.name(names::os, scenario.hosting.os().word())),
        ))
        .with(row(t!(cx, form::region), scenario.region.text(cx)))
        .with(row(t!(cx, form::functions), cx.list(&mut functions.into_iter())))
        .with(
            scenario
                .plan()
                .scales_by_group()
                .then(|| row(t!(cx, form::always_ready), cx.list(&mut groups.into_iter())))
                .into(),
        )
        .with(row(t!(cx, form::executions), traffic))
        .with(row(t!(cx, plan::billed), capacity.billed().text(cx)))
        .with(row(t!(cx, plan::survivors), capacity.survivors().text(cx)))
        .with(capacity.peak().map(|peak| row(t!(cx, form::peak), peak.text(cx))).into());
    table(&t!(cx, record::design), headings(&[t!(cx, bill::item), t!(cx, record::value)]), rows)
}

fn text_diagram(cx: &Cx) -> String {
    if cx.assessment.blocker().is_some() {
        return t!(cx, plan::not_drawn);
    }
    let capacity = cx.assessment.capacity();
    let line = |name: String, count: u64| {
        format!(
            "{name}  {}{count}",
            if count <= MOST_SQUARES { "■ ".repeat(count as usize) } else { "■ × ".to_owned() }
        )
    };
    let zones = match capacity.spread() {
        Some(spread) => {
            spread.into_iter().enumerate().map(|(zone, count)| line(t!(cx, zones::zone, zone + 1), count)).collect()
        }
        None => vec![line(t!(cx, plan::any_zone), capacity.billed())],
    };
    let storage = storage_bars(cx, false).into_iter().map(|bar| bar.text());
    zones.into_iter().chain(storage).collect::<Vec<_>>().join("\n")
}

/// Each page that the record's rules rest on, once.
fn sources(cx: &Cx, record: &Node) -> Node {
    let mut list = h!("ul", h!("li", t!(cx, record::prices)));
    list.push(h!(
        "li",
        match support::evidence(cx.scenario, cx.scenario.hosting.sku(), cx.scenario.region) {
            Evidence::OwnList => t!(cx, record::own_region_list),
            Evidence::Published(published) => t!(cx, record::region_list, published.date()),
        }
    ));
    let mut seen = Vec::new();
    let cited = record.values_of("data-rule");
    for rule in cited
        .iter()
        .flat_map(|ids| ids.split(' '))
        .filter_map(Rule::find)
        .filter(|rule| rule.standing != Standing::Derived)
    {
        if let Some(address) = rule.url.filter(|address| !seen.contains(address)) {
            seen.push(address);
            let date = rule.date.map_or_else(|| t!(cx, record::undated), str::to_owned);
            list.push(h!("li.address", external_link(address, address.to_owned()), " · ", date));
        }
    }
    list
}
