//! The instances that stand ready, how they spread over zones, and what the loss of a zone leaves.

/// ZR-FLEX-2, ZR-EP-2, ZR-ASP-3.
pub const ZONE_REDUNDANT_MINIMUM: u64 = 2;

/// Instances per zone, largest first, balanced to within one (ZR-EP-5, ZR-FLEX-6).
pub fn spread(instances: u64, zones: u64) -> Vec<u64> {
    (0..zones).map(|zone| instances / zones + u64::from(zone < instances % zones)).collect()
}

/// What the loss of the fullest zone leaves (CAP-3).
pub fn survivors(instances: u64, zones: u64) -> u64 {
    instances - instances.div_ceil(zones)
}

/// The fewest instances whose survivors still carry the peak (CAP-2).
pub fn provision(peak: u64, zones: u64) -> u64 {
    (peak * zones).div_ceil(zones - 1)
}

/// Instances that share work: one Flex scale group, or a whole plan of any other kind.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pool {
    pub configured: u64,
    /// Billed around the clock: what was configured, plus what Azure adds.
    pub billed: u64,
    /// What the traffic needs in the busiest hour.
    pub needed: u64,
    /// The greater of that and what the user stated. Zero means none.
    pub peak: u64,
    /// What the pool can scale out to, and never less than `billed`.
    pub most: u64,
}

impl Pool {
    pub fn new(configured: u64, billed: u64, most: u64, needed: u64, stated_peak: Option<u64>) -> Self {
        Self { configured, billed, needed, peak: stated_peak.unwrap_or(0).max(needed), most }
    }

    pub fn added(&self) -> u64 {
        self.billed.saturating_sub(self.configured)
    }

    /// The best-effort instances that the peak brings.
    pub fn on_demand(&self) -> u64 {
        self.peak.min(self.most).saturating_sub(self.billed)
    }

    /// The most instances that are ever wanted at once.
    pub fn highest(&self) -> u64 {
        self.billed.max(self.peak)
    }

    /// The part of the peak that the user stated and the traffic does not explain.
    pub fn peak_beyond_traffic(&self) -> u64 {
        self.peak - self.needed
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Capacity {
    /// On Flex, one for each of the workload's groups.
    pub pools: Vec<Pool>,
    /// `None` on a nonzonal plan, whose instances may all be in one zone (ZR-GEN-2).
    pub zones: Option<u64>,
    /// A Premium plan can reserve more instances than this, but no app is kept ready on more (CAP-5).
    pub most_ready: Option<u64>,
}

impl Capacity {
    pub fn sum(&self, count: impl Fn(&Pool) -> u64) -> u64 {
        self.pools.iter().map(count).sum()
    }

    pub fn billed(&self) -> u64 {
        self.sum(|pool| pool.billed)
    }

    /// Nothing says that groups start in different zones, so each group's fullest zone is taken to be the same one.
    pub fn spread(&self) -> Option<Vec<u64>> {
        let zones = self.zones?;
        let mut total = spread(0, zones);
        for pool in &self.pools {
            total.iter_mut().zip(spread(pool.billed, zones)).for_each(|(total, count)| *total += count);
        }
        Some(total)
    }

    pub fn survivors(&self) -> u64 {
        self.zones.map_or(0, |zones| self.survivors_over(zones))
    }

    pub fn survivors_over(&self, zones: u64) -> u64 {
        self.sum(|pool| survivors(pool.billed, zones))
    }

    pub fn peak(&self) -> Option<u64> {
        Some(self.sum(|pool| pool.peak)).filter(|peak| *peak > 0)
    }

    /// Summed over the pools that have a peak (CAP-4).
    pub fn provision(&self, zones: u64) -> Option<u64> {
        self.peak().map(|_| self.sum(|pool| provision(pool.peak, zones)))
    }

    /// The pools that would be under their peak after the worst loss of a zone.
    pub fn short_pools(&self) -> impl Iterator<Item = (usize, &Pool)> {
        self.pools.iter().enumerate().filter(|(_, pool)| self.ready_survivors(pool) < pool.peak)
    }

    /// The survivors that an app is sure to be running on.
    pub fn ready_survivors(&self, pool: &Pool) -> u64 {
        self.zones.map_or(0, |zones| survivors(pool.billed.min(self.most_ready.unwrap_or(u64::MAX)), zones))
    }
}
