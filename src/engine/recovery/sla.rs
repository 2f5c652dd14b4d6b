//! Service levels, in percent. A composite is only a rough upper bound (SLA-12).

use super::{Flow, flows};
use crate::catalog::EdgeTier;
use crate::keyword::keywords;
use crate::scenario::Scenario;
use rust_decimal::Decimal;

keywords! {
    pub enum Component {
        Functions = "functions",
        Storage = "storage",
        EventHubs = "eventhubs",
        ServiceBus = "servicebus",
        FrontDoor = "front-door",
    }
}

impl Component {
    /// Zone redundancy raises none of these (SLA-3, SLA-6).
    fn percent(self, scenario: &Scenario) -> Decimal {
        let basis_points = match self {
            Self::EventHubs if scenario.recovery.event_hubs == EdgeTier::Premium => 9999,
            Self::Functions | Self::EventHubs => 9995,
            Self::Storage | Self::ServiceBus => 9990,
            Self::FrontDoor => 9999,
        };
        Decimal::new(basis_points, 2)
    }

    /// Rule ids, separated by spaces.
    pub fn rules(self) -> &'static str {
        match self {
            Self::Functions => "SLA-1 SLA-2 SLA-3",
            Self::Storage => "SLA-6",
            Self::EventHubs | Self::ServiceBus => "SLA-8",
            Self::FrontDoor => "SLA-7",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ServiceLevels {
    pub components: Vec<(Component, Decimal)>,
    pub one_region: Decimal,
    /// For HTTP only: the formula assumes a failover that needs nobody to start it.
    pub two_regions: Option<Decimal>,
}

pub fn service_levels(scenario: &Scenario) -> ServiceLevels {
    let flows = flows(scenario);
    let level = |component: Component| (component, component.percent(scenario));
    let mut components = vec![level(Component::Functions), level(Component::Storage)];
    let http_path = in_series(components.iter().map(|(_, percent)| *percent));
    components.extend(flows.contains(&Flow::EventHubs).then(|| level(Component::EventHubs)));
    components.extend(flows.contains(&Flow::ServiceBus).then(|| level(Component::ServiceBus)));
    let one_region = in_series(components.iter().map(|(_, percent)| *percent));

    let front_door = flows.contains(&Flow::Http).then(|| level(Component::FrontDoor));
    components.extend(front_door);
    let two_regions = front_door.map(|(_, router)| in_series([router, in_parallel(http_path)]));
    ServiceLevels { components, one_region, two_regions }
}

/// Components that are all needed (SLA-9).
pub fn in_series(percents: impl IntoIterator<Item = Decimal>) -> Decimal {
    percents.into_iter().fold(Decimal::ONE_HUNDRED, |all, percent| all * percent * Decimal::new(1, 2))
}

/// Two independent copies, either of which will do (SLA-11).
pub fn in_parallel(percent: Decimal) -> Decimal {
    let down = Decimal::ONE_HUNDRED - percent;
    Decimal::ONE_HUNDRED - in_series([down, down])
}

/// In a 30-day month, as Microsoft's downtime tables count it (SLA-10).
pub fn monthly_downtime_minutes(percent: Decimal) -> Decimal {
    (Decimal::ONE_HUNDRED - percent) * Decimal::from(30 * 24 * 60) * Decimal::new(1, 2)
}
