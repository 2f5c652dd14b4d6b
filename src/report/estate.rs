//! An audit's plans in words, and as a spreadsheet.

use crate::audit::report::{Cost, Gap, PlanRow};
use crate::catalog::{Region, Sku};
use crate::engine::judgement::Verdict;
use crate::export::csv;
use crate::report::answer::Tone;
use crate::text::{Locale, Money, names, t};

impl PlanRow {
    /// A zone-redundant plan whose storage, region or always-ready count is unknown is neither passed nor failed.
    pub fn tone(&self) -> Tone {
        let open_gap = self.gaps.iter().any(|gap| matches!(gap, Gap::StorageUnknown | Gap::AlwaysReadyNotStated));
        if self.verdict == Verdict::ZoneRedundant && (self.region.is_none() || open_gap) {
            Tone::Unknown
        } else {
            self.verdict.into()
        }
    }

    pub fn shown_name(&self, text: &Locale) -> String {
        self.name.clone().unwrap_or_else(|| t!(text, audit::unnamed))
    }

    pub fn shown_verdict(&self, text: &Locale) -> String {
        let verdict = text.name(names::verdict, self.verdict);
        let depends_on_region =
            self.region.is_none() && !matches!(self.verdict, Verdict::NeedsOtherSku | Verdict::Unknown);
        if depends_on_region { t!(text, audit::in_supported_region, verdict) } else { verdict }
    }

    pub fn shown_move(&self, text: &Locale) -> Option<String> {
        let (instances, sku, region) = self.moved_to.as_ref()?;
        Some(t!(text, audit::moved_to, instances = *instances, size = Sku::find(sku)?, region = Region::find(region)?))
    }
}

impl Money<'_> {
    pub fn audited(&self, cost: Option<Cost>) -> String {
        match cost {
            Some(cost) if cost.at_least => t!(self.locale, bill::at_least, amount = self.amount(cost.monthly())),
            _ => self.amount_or_unknown(cost.map(|cost| cost.monthly())),
        }
    }
}

pub fn estate_csv(money: Money, plans: &[PlanRow]) -> String {
    let text = money.locale;
    let cost_headings = |label: String| {
        money.sheet_headings().into_iter().map(move |unit| t!(text, format::aside, main = label, aside = unit))
    };
    let head = [
        t!(text, form::plan),
        t!(text, audit::address),
        t!(text, form::size),
        t!(text, form::region),
        t!(text, form::instances),
        t!(text, audit::function_apps),
        t!(text, audit::verdict),
    ];
    let costs = cost_headings(t!(text, audit::today)).chain(cost_headings(t!(text, audit::once_redundant)));
    let mut rows: Vec<Vec<String>> = vec![head.into_iter().chain(costs).chain([t!(text, regions::remark)]).collect()];
    let unknown = || t!(text, format::unknown);
    let amount = |cost: Option<Cost>| money.sheet_cells(cost.map(|cost| cost.monthly()));
    for plan in plans {
        let at_least = [plan.today, plan.zone_redundant_cost]
            .iter()
            .flatten()
            .any(|cost| cost.at_least)
            .then(|| t!(text, audit::lower_bound));
        let remarks: Vec<String> = plan
            .gaps
            .iter()
            .map(|gap| text.name(names::gap, *gap))
            .chain(at_least)
            .chain(plan.shown_move(text))
            .collect();
        let facts = vec![
            plan.shown_name(text),
            plan.address.clone().unwrap_or_default(),
            plan.sku.clone().unwrap_or_else(unknown),
            plan.region.clone().unwrap_or_else(unknown),
            plan.capacity.map(|count| count.to_string()).unwrap_or_default(),
            plan.apps.len().to_string(),
            plan.shown_verdict(text),
        ];
        rows.push([facts, amount(plan.today), amount(plan.zone_redundant_cost), vec![remarks.join(" ")]].concat());
    }
    csv::document(&rows)
}
