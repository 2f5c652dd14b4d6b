//! Consumption: executions and observed memory, with its minimums (BILL-CON-1, BILL-CON-2).

use super::load::PROBE_MS;
use super::shared_plan::SharedLoad;
use super::{Estimate, Quantity, Usage};
use crate::catalog::{Megabytes, Meter, MeterKind, Os};
use crate::scenario::Scenario;
use rust_decimal::Decimal;

const MEMORY_STEP_MB: u64 = 128;
const SHORTEST_MS: u64 = 100;
/// PLAN-CON-1.
const MOST_LINUX_INSTANCES: u64 = 100;

pub fn count(scenario: &Scenario, os: Os, observed_memory: Megabytes) -> Usage {
    let (workload, sku) = (&scenario.workload, scenario.hosting.sku());
    let shared = SharedLoad::of(scenario, 0, 0, if os == Os::Linux { MOST_LINUX_INSTANCES } else { sku.max_instances });
    let memory = Megabytes(observed_memory.0.next_multiple_of(MEMORY_STEP_MB)).min(sku.memory);
    let traffic = workload.groups.iter().flat_map(|group| &group.traffic);
    let work = traffic.map(|traffic| (traffic.monthly_executions(), traffic.duration_ms));

    let (mut executions, mut milliseconds) = (0, Decimal::ZERO);
    for (offered, duration_ms) in work.chain(workload.http_groups().map(|_| (workload.monthly_probes, PROBE_MS.into())))
    {
        let served = offered - shared.overflow.unserved(offered);
        executions += served;
        milliseconds += Decimal::from(served) * duration_ms.ceil().max(SHORTEST_MS.into());
    }
    let gb_seconds = Estimate::exact(milliseconds * Decimal::new(1, 3) * memory.gigabytes());
    let quantities = vec![
        Quantity { meter: Meter::Plain(MeterKind::ConsumptionTime), amount: gb_seconds, standing: None },
        Quantity::counted(Meter::Plain(MeterKind::ConsumptionExecutions), executions),
    ];
    shared.into_usage(scenario, None, quantities)
}
