//! Four levels of protection for one workload, each with its whole bill.

use super::TwoRegions;
use crate::catalog::{Catalog, Support};
use crate::engine::bill::Bill;
use crate::engine::findings::{Fix, Limit, always_ready_ceiling, exceeded_limits};
use crate::engine::{evaluate, support};
use crate::keyword::keywords;
use crate::scenario::Scenario;

keywords! {
    pub enum RungKind {
        Nonzonal = "nonzonal",
        ZoneRedundant = "zone-redundant",
        OverProvisioned = "over-provisioned",
        TwoRegions = "two-regions",
    }
}

#[derive(Clone, Debug)]
pub struct Rung {
    pub kind: RungKind,
    pub scenario: Scenario,
    /// Whether Azure offers this rung for the size and region.
    pub support: Support,
    pub instances: u64,
    pub survivors: u64,
    pub peak: Option<u64>,
    pub limit: Option<Limit>,
    pub bill: Bill,
}

pub fn ladder(scenario: &Scenario, two_regions: Option<&TwoRegions>, catalog: &Catalog) -> Vec<Rung> {
    let zone_redundant = Fix::SwitchOn.apply(scenario);
    let over_provisioned = Fix::OverProvision.apply(&zone_redundant);
    let mut rungs = vec![
        rung(RungKind::Nonzonal, Scenario { zone_redundant: false, ..scenario.clone() }, catalog),
        rung(RungKind::ZoneRedundant, zone_redundant, catalog),
        rung(RungKind::OverProvisioned, over_provisioned, catalog),
    ];
    rungs.extend(two_regions.map(|design| {
        let spread_sites = design.sites.iter().map(|site| &site.scenario).filter(|site| site.zone_redundant);
        let support = spread_sites.map(|site| support::zone_support(site, site.hosting.sku(), site.region)).max();
        Rung {
            support: support.unwrap_or(Support::Yes),
            instances: design.sites.iter().map(|site| site.instances).sum(),
            survivors: design.sites.iter().map(|site| site.instances).min().unwrap_or(0),
            limit: design.sites.iter().find_map(|site| site.limits.first().copied()),
            bill: design.bill(),
            ..rung(RungKind::TwoRegions, scenario.clone(), catalog)
        }
    }));
    rungs
}

fn rung(kind: RungKind, scenario: Scenario, catalog: &Catalog) -> Rung {
    let assessment = evaluate(&scenario, catalog);
    let capacity = assessment.capacity();
    let ready_ceiling = always_ready_ceiling(&scenario, capacity).filter(|_| kind == RungKind::OverProvisioned);
    Rung {
        kind,
        support: if kind == RungKind::Nonzonal { Support::Yes } else { assessment.support },
        instances: capacity.billed(),
        survivors: capacity.survivors(),
        peak: capacity.peak(),
        limit: exceeded_limits(&scenario, capacity).first().copied().or(ready_ceiling),
        bill: assessment.bill(),
        scenario,
    }
}
