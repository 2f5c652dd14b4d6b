//! Finds the always-ready counts that make a Flex bill smallest. A busy always-ready instance costs less than a busy
//! on-demand one and an idle one more, so the best count lies between the minimum and what the traffic needs.

use crate::catalog::{Catalog, Meter, MeterKind};
use crate::engine::bill::Pricer;
use crate::engine::capacity::ZONE_REDUNDANT_MINIMUM;
use crate::engine::usage::flex::{Activity, Demand, Routing};
use crate::number::float;
use crate::scenario::{Flex, Hosting, Scenario};
use rust_decimal::Decimal;

pub(super) struct Tuner {
    groups: Vec<Choices>,
    /// The count that Azure keeps for a group that configures none.
    implicit: u64,
}

/// One group's activity at each count worth trying, from `fewest` up.
struct Choices {
    fewest: u64,
    highest: u64,
    activity: Vec<Activity>,
}

impl Tuner {
    /// The scenario's own counts are the fewest that will do.
    pub fn new(scenario: &Scenario) -> Self {
        let implicit = if scenario.zone_redundant { ZONE_REDUNDANT_MINIMUM } else { 0 };
        let Hosting::Flex(flex) = &scenario.hosting else { return Self { groups: Vec::new(), implicit } };
        let groups = scenario.workload.groups.iter().enumerate().map(|(index, group)| {
            let demand = Demand::of(scenario, group);
            let fewest = flex.configured(index).max(implicit);
            let highest = demand.needed.max(group.peak.unwrap_or(0));
            let most = demand.needed.min(flex.sku.max_instances).max(fewest);
            // Past the on-demand ceiling, only more always-ready instances can carry the load.
            let fewest = fewest.max(highest.saturating_sub(flex.sku.max_instances)).min(most);
            let activity = |count| demand.activity(count, count + flex.sku.max_instances, Routing::Shared);
            Choices { fewest, highest, activity: (fewest..=most).map(activity).collect() }
        });
        Self { groups: groups.collect(), implicit }
    }

    /// Each meter's rate and grant: all that the choice depends on.
    pub fn rates(pricer: &Pricer) -> Vec<Option<(Decimal, Decimal)>> {
        let rate = |kind: &MeterKind| {
            pricer.tariff(Meter::Plain(*kind)).map(|tariff| (tariff.rate * kind.unit().fraction(), tariff.grant))
        };
        Activity::METERS.iter().map(rate).collect()
    }

    pub fn cheapest(&self, scenario: &Scenario, catalog: &Catalog) -> Hosting {
        let Hosting::Flex(flex) = &scenario.hosting else { return scenario.hosting.clone() };
        let pricer = Pricer::for_region(scenario, catalog);
        let mut picks = self.cheapest_at_the_margin(flex, &pricer);
        self.use_up_the_grant(&mut picks, flex, &pricer);

        let counts: Vec<u64> = self.groups.iter().zip(picks).map(|(group, pick)| group.fewest + pick as u64).collect();
        let on_demand = self.groups.iter().zip(&counts).map(|(group, count)| group.highest.saturating_sub(*count));
        let mut tuned = flex.clone();
        tuned.max_instances = on_demand.fold(Flex::DEFAULT_MAX_INSTANCES, u64::max).min(flex.sku.max_instances);
        tuned
            .set_always_ready(counts.into_iter().map(|count| if count == self.implicit { 0 } else { count }).collect());
        Hosting::Flex(tuned)
    }

    /// Without the grant the bill is a sum over groups, so each can be chosen alone.
    fn cheapest_at_the_margin(&self, flex: &Flex, pricer: &Pricer) -> Vec<usize> {
        let rates: Vec<f64> =
            Self::rates(pricer).iter().map(|known| known.map_or(0.0, |(rate, _)| float(rate))).collect();
        let weight =
            |activity: &Activity| activity.per_second(flex.sku).iter().zip(&rates).map(|(a, b)| a * b).sum::<f64>();
        let lightest = |group: &Choices| {
            group.activity.iter().map(weight).enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(pick, _)| pick)
        };
        self.groups.iter().map(lightest).collect()
    }

    /// Where some grant is left, one instance fewer in one group may turn it to account. One is enough: an instance
    /// busy enough to be worth keeping ready uses several times the grant.
    fn use_up_the_grant(&self, picks: &mut [usize], flex: &Flex, pricer: &Pricer) {
        let chosen = self.groups.iter().zip(picks.iter()).map(|(group, pick)| &group.activity[*pick]);
        let total = chosen.fold(Activity::default(), |total, activity| total.plus(activity, 1.0));
        let price = |activity: Activity| pricer.bill(&Activity::quantities([activity; 3], flex.sku)).monthly();
        let mut best = (price(total), None);
        for (index, (group, pick)) in
            self.groups.iter().zip(picks.iter()).enumerate().filter(|(_, (_, pick))| **pick > 0)
        {
            let cost = price(total.plus(&group.activity[*pick], -1.0).plus(&group.activity[pick - 1], 1.0));
            if cost.is_some() && cost < best.0 {
                best = (cost, Some(index));
            }
        }
        if let Some(index) = best.1 {
            picks[index] -= 1;
        }
    }
}
