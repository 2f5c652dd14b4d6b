//! Where a design's instances are, and what the loss of a zone leaves.

use super::answer::{Answer, Tone};
use crate::catalog::Support;
use crate::engine::capacity::{Pool, spread};
use crate::engine::drill::Moment;
use crate::engine::limits::flex_cores;
use crate::engine::support;
use crate::keyword::Keyword;
use crate::scenario::Hosting;
use crate::text::{Arg, Span, names, t};

/// With more scale groups than this, a zone shows their instances together.
const MOST_GROUP_ROWS: usize = 8;

/// Instances that the user configured, that Azure adds, and that run on demand.
pub type Counts = [u64; 3];

#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    /// A nonzonal plan has one, which stands for wherever Azure puts it.
    pub zones: Vec<Zone>,
    pub is_spread: bool,
    /// Whether the region is known to offer that spread.
    pub is_promised: bool,
    pub storage: Vec<(Tone, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Zone {
    pub title: String,
    pub counts: Counts,
    /// Each scale group's share, with its name. Empty where they are shown together.
    pub groups: Vec<(String, Counts)>,
}

/// One pool's instances of each kind in each zone. Instances are dealt out in order, so each kind is a difference.
fn dealt(pool: &Pool, zones: u64, moment: Moment) -> Vec<Counts> {
    let [configured, billed, running] =
        [pool.configured.min(pool.billed), pool.billed, moment.running(pool)].map(|count| spread(count, zones));
    (0..zones as usize)
        .map(|zone| [configured[zone], billed[zone] - configured[zone], running[zone] - billed[zone]])
        .collect()
}

impl Answer {
    /// `None` for a design that cannot be deployed.
    pub fn diagram(&self, moment: Moment) -> Option<Diagram> {
        let (scenario, capacity) = (self.scenario(), self.capacity());
        let columns = capacity.zones.unwrap_or(1);
        let pools: Vec<_> = capacity.pools.iter().map(|pool| dealt(pool, columns, moment)).collect();
        let named_groups = if (2..=MOST_GROUP_ROWS).contains(&pools.len()) { pools.len() } else { 0 };
        let zone = |zone: usize| Zone {
            title: match capacity.zones {
                Some(_) => t!(self, zones::zone, number = zone + 1),
                None if scenario.zones_in(scenario.region) == Support::No => t!(self, plan::no_zones),
                None => t!(self, plan::any_zone),
            },
            counts: [0, 1, 2].map(|kind| pools.iter().map(|pool| pool[zone][kind]).sum()),
            groups: (0..named_groups)
                .map(|index| (self.group(&scenario.workload, index), pools[index][zone]))
                .collect(),
        };
        self.assessment.is_deployable().then(|| Diagram {
            zones: (0..columns as usize).map(zone).collect(),
            is_spread: capacity.zones.is_some(),
            is_promised: capacity.zones.is_some() && self.assessment.support == Support::Yes,
            storage: self.storage_accounts(false),
        })
    }

    pub fn storage_accounts(&self, zone_down: bool) -> Vec<(Tone, String)> {
        support::accounts(self.scenario()).map(|(account, kind)| self.storage(account, kind, zone_down)).collect()
    }

    /// Each figure with its label.
    pub fn capacity_facts(&self) -> Vec<(String, Span)> {
        let (scenario, capacity, mut facts) = (self.scenario(), self.capacity(), Vec::new());
        let mut fact = |label: String, value: Span| facts.push((label, value));
        let count = |name, count: u64| Span::Figure { name, value: count.to_string(), text: count.text(self) };
        fact(t!(self, plan::billed), count("billed-instances", capacity.billed()));
        let (value, text) = match capacity.spread().map(|spread| spread.iter().map(u64::to_string).collect::<Vec<_>>())
        {
            Some(counts) => (counts.join(","), counts.join(" · ")),
            None => ("none".to_owned(), t!(self, plan::no_spread)),
        };
        fact(t!(self, plan::spread), Span::Figure { name: "zone-spread", value, text });
        fact(t!(self, plan::survivors), count("survivors", capacity.survivors()));
        if let Some(carries) = self.assessment.carries_peak.map(Support::from) {
            fact(
                t!(self, plan::carries_peak),
                Span::Figure {
                    name: "carries-peak",
                    value: carries.word().to_owned(),
                    text: self.name(names::support, carries),
                },
            );
        }
        if let Some((peak, needed)) = capacity.peak().zip(capacity.provision(scenario.zones)) {
            let is_of_all = capacity.pools.iter().all(|pool| pool.peak > 0);
            let label =
                if is_of_all { t!(self, plan::provision, peak) } else { t!(self, plan::provision_of_some, peak) };
            fact(label, count("provision-for-peak", needed));
        }
        if let Hosting::Flex(flex) = &scenario.hosting {
            let used = flex_cores(flex, capacity.sum(Pool::highest)).decimal();
            fact(t!(self, plan::quota), Span::Text(t!(self, plan::quota_used, used, quota = flex.quota.decimal())));
        }
        facts
    }
}
