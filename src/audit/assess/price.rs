//! What a plan costs today, and what it or its nearest replacement costs once zone redundant.

use super::groups_unknown;
use crate::audit::estate::{AppFacts, Holding};
use crate::audit::report::{Cost, Gap, PlanRow};
use crate::catalog::{Catalog, Plan};
use crate::engine::findings::{Finding, Fix, exceeded_limits};
use crate::engine::{Assessment, Quote};
use crate::scenario::Scenario;

pub fn price(row: &mut PlanRow, holding: &Holding, scenario: &Scenario, assessment: &Assessment, catalog: &Catalog) {
    let unseen = |app: &AppFacts| {
        app.settings.minimum_instances.is_unknown()
            || app.always_ready.iter().any(|(group, instances)| group.is_unknown() || instances.is_unknown())
    };
    let cost = |quote: &Quote, plan: Plan| {
        let by_use = plan == Plan::Consumption || (plan == Plan::Flex && groups_unknown(holding));
        quote.compute.monthly().map(|monthly| Cost::new(monthly, by_use || holding.apps.iter().any(unseen)))
    };
    row.today = cost(assessment.quote(), scenario.plan());
    row.gaps.extend(row.today.is_none().then_some(Gap::PriceMissing));
    row.gaps.extend(assessment.blockers().next().map(|_| Gap::PastLimit));
    if let Some(on) = &assessment.on {
        row.zone_redundant_cost = cost(on, scenario.plan());
        return;
    }
    // The nearest design that works: in the same region if any is, and then the cheapest.
    let unavailable = assessment
        .advice
        .iter()
        .filter(|advice| matches!(advice.finding, Finding::SizeHasNoZones | Finding::RegionHasNoSupport));
    let holds_all_apps = |fix: &&Fix| {
        let Fix::Move(sku, _) = fix else { return false };
        sku.plan() == Plan::Dedicated
            || (holding.other_apps == 0 && (sku.plan() != Plan::Flex || holding.apps.len() <= 1))
    };
    let moves = unavailable.flat_map(|advice| &advice.fixes).filter(holds_all_apps).map(|fix| fix.apply(scenario));
    let priced = moves.filter_map(|moved| {
        let quote = Quote::of(&moved, catalog);
        let within_limits = exceeded_limits(&moved, &quote.usage.capacity).is_empty();
        Some((cost(&quote, moved.plan()).filter(|_| within_limits)?, quote.usage.capacity.billed(), moved))
    });
    if let Some((cost, instances, moved)) =
        priced.min_by_key(|(cost, _, moved)| (moved.region != scenario.region, cost.monthly()))
    {
        row.zone_redundant_cost = Some(cost);
        row.moved_to = Some((instances, moved.hosting.sku().name.to_owned(), moved.region.name.to_owned()));
    }
}
