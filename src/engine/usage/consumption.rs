//! Consumption: executions and observed memory, with its minimums (BILL-CON-1, BILL-CON-2).

use super::load::{self, PROBE_MS};
use super::{Estimate, Hour, Quantity, Usage, gigabytes, shared_plan};
use crate::catalog::{Meter, MeterKind};
use crate::engine::capacity::Capacity;
use crate::scenario::Scenario;
use rust_decimal::Decimal;

const MEMORY_STEP_MB: u64 = 128;
const SHORTEST_MS: u64 = 100;

pub fn count(scenario: &Scenario, observed_memory_mb: u64) -> Usage {
    let workload = &scenario.workload;
    let memory_mb = observed_memory_mb.next_multiple_of(MEMORY_STEP_MB).min(scenario.hosting.sku().memory_mb);
    let traffic = workload.groups.iter().filter_map(|group| group.traffic.as_ref());
    let work = traffic.map(|traffic| (traffic.monthly_executions(), traffic.duration_ms));

    let (mut executions, mut milliseconds) = (0, Decimal::ZERO);
    for (count, duration_ms) in work.chain([(workload.monthly_probes, PROBE_MS.into())]) {
        executions += count;
        milliseconds += Decimal::from(count) * duration_ms.ceil().max(SHORTEST_MS.into());
    }
    let gb_seconds = milliseconds * Decimal::new(1, 3) * gigabytes(memory_mb);

    let need = load::shared_need(scenario);
    Usage {
        capacity: Capacity { pools: vec![shared_plan::pool(scenario, &need, 0, 0)], zones: None },
        quantities: vec![
            Quantity {
                meter: Meter::Plain(MeterKind::ConsumptionTime),
                amount: Estimate::exact(gb_seconds),
                standing: None,
            },
            Quantity::counted(Meter::Plain(MeterKind::ConsumptionExecutions), executions),
        ],
        day: std::array::from_fn(|hour| Hour { needed: need[hour], billed: need[hour] }),
    }
}
