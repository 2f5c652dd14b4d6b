//! Scenario to form. A key at its neutral value is left out, except the few that make a link readable at a glance.

use super::{Form, Key};
use crate::catalog::Meter;
use crate::keyword::Keyword;
use crate::scenario::{Group, Hosting, Per, RegionSet, Scenario, Shape, Traffic, Trigger};
use rust_decimal::Decimal;
use std::fmt::Display;

const ALWAYS_WRITTEN: [Key; 6] = [Key::Plan, Key::Sku, Key::Memory, Key::Region, Key::Zr, Key::Instances];

pub fn write(scenario: &Scenario) -> Form {
    let neutral = every_field(&Scenario::neutral(scenario.plan()));
    let mut form = every_field(scenario);
    let implied_functions = scenario.workload.functions == [(Trigger::Http, 1)] && !form.has(Key::Groups);
    form.entries.retain(|(field, text)| match Key::of(field) {
        Some(Key::Functions) => !implied_functions,
        Some(key) if ALWAYS_WRITTEN.contains(&key) => true,
        _ => neutral.text(field) != text,
    });
    form
}

#[derive(Default)]
struct Writer(Form);

impl Writer {
    fn field(&mut self, field: String, value: &dyn Display) {
        self.0.entries.push((field, value.to_string()));
    }

    fn put(&mut self, key: Key, value: &dyn Display) {
        self.field(key.word().to_owned(), value);
    }

    fn maybe(&mut self, key: Key, value: Option<impl Display>) {
        if let Some(value) = value {
            self.put(key, &value);
        }
    }

    fn list(&mut self, key: Key, items: impl Iterator<Item = impl Display>) {
        self.maybe(key, Some(joined(items)).filter(|list| !list.is_empty()));
    }

    fn switch(&mut self, key: Key, on: bool) {
        self.put(key, &if on { "on" } else { "off" });
    }

    fn region_set(&mut self, key: Key, set: &Option<RegionSet>) {
        if let Some(set) = set {
            let names = set.areas.iter().map(|area| area.word()).chain(set.regions.iter().map(|region| region.name));
            self.list(key, set.all.then_some("all").into_iter().chain(names));
        }
    }
}

fn joined(items: impl Iterator<Item = impl Display>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(",")
}

/// `1.500` would read back as ambiguous, so a fraction of three digits gains a fourth.
fn unambiguous(number: Decimal) -> Decimal {
    let mut number = number.normalize();
    if number.scale() == 3 {
        number.rescale(4);
    }
    number
}

fn every_field(scenario: &Scenario) -> Form {
    let out = &mut Writer::default();
    out.put(Key::Plan, &scenario.plan().word());
    match &scenario.hosting {
        Hosting::Consumption { .. } | Hosting::Flex(_) => out.put(Key::Memory, &scenario.hosting.memory_mb()),
        _ => out.put(Key::Sku, &scenario.hosting.sku().name),
    }
    out.put(Key::Os, &scenario.hosting.os().word());
    out.put(Key::Region, &scenario.region.name);
    out.switch(Key::Zr, scenario.zone_redundant);
    out.put(Key::Zones, &scenario.zones);
    capacity(out, &scenario.hosting);
    workload(out, scenario);
    terms(out, scenario);
    recovery(out, scenario);
    out.list(Key::Done, scenario.done.iter().map(|check| check.word()));
    std::mem::take(&mut out.0)
}

fn capacity(out: &mut Writer, hosting: &Hosting) {
    match hosting {
        Hosting::Consumption { .. } => {}
        Hosting::Flex(flex) => {
            out.put(Key::MaxInstances, &flex.max_instances);
            out.put(Key::Quota, &flex.quota_cores);
            out.maybe(Key::DeploymentStorage, flex.deployment_storage.map(Keyword::word));
        }
        Hosting::Premium(premium) => {
            out.put(Key::Instances, &premium.plan_minimum);
            out.list(Key::Apps, premium.apps.iter());
            out.put(Key::Prewarmed, &premium.prewarmed);
            out.put(Key::PrewarmedMinutes, &premium.prewarmed_minutes);
            out.maybe(Key::MaxInstances, premium.max_instances);
        }
        Hosting::Dedicated { instances, .. } => out.put(Key::Instances, instances),
    }
}

fn workload(out: &mut Writer, scenario: &Scenario) {
    let workload = &scenario.workload;
    for (trigger, count) in &workload.functions {
        out.field(Key::Functions.qualified(trigger.word()), count);
    }
    // Names go to unnamed functions in order, so every group up to the last named one has to be listed.
    let named_up_to = workload.groups.iter().rposition(|group| group.named);
    for (index, group) in workload.groups.iter().enumerate() {
        let count = if let Hosting::Flex(flex) = &scenario.hosting { flex.configured(index) } else { 0 };
        if count > 0 || (Some(index) <= named_up_to && group.id.starts_with(Group::FUNCTION_PREFIX)) {
            out.field(Key::Groups.qualified(&group.id), &count);
        }
    }
    out.put(Key::Runtime, &workload.runtime.word());
    out.maybe(Key::Arrivals, workload.arrivals.map(Keyword::word));
    out.maybe(Key::Name, workload.name.as_ref());
    for (index, group) in workload.groups.iter().enumerate() {
        let mut put = |key: Key, value: &dyn Display| out.field(key.for_group(index, &group.id), value);
        group.peak.inspect(|peak| put(Key::Peak, peak));
        group.traffic.as_ref().inspect(|given| traffic(&mut put, given));
        group.concurrency.inspect(|concurrency| put(Key::Concurrency, concurrency));
        group.arrivals.inspect(|arrivals| out.field(Key::Arrivals.qualified(&group.id), &arrivals.word()));
    }
}

fn traffic(put: &mut dyn FnMut(Key, &dyn Display), traffic: &Traffic) {
    match traffic.volume.per {
        Per::Month => put(Key::Executions, &traffic.volume.count.round()),
        per => put(Key::Executions, &format_args!("{}/{}", unambiguous(traffic.volume.count), per.word())),
    }
    put(Key::Duration, &unambiguous(traffic.duration_ms));
    if traffic.shape != Shape::Steady {
        put(Key::Shape, &traffic.shape.kind().word());
    }
    if let Shape::Hourly(weights) = &traffic.shape {
        put(Key::Hours, &joined(weights.iter().copied().map(unambiguous)));
    }
}

fn terms(out: &mut Writer, scenario: &Scenario) {
    let (storage, pricing, search) = (&scenario.storage, &scenario.pricing, &scenario.search);
    out.maybe(Key::Storage, storage.host.map(Keyword::word));
    out.put(Key::StorageGb, &storage.gb);
    out.put(Key::StorageWrites, &storage.monthly_writes);
    out.put(Key::StorageReads, &storage.monthly_reads);
    out.switch(Key::Grant, pricing.grant);
    out.put(Key::Savings, &pricing.savings.word());
    out.put(Key::Discount, &pricing.discount_percent);
    out.maybe(Key::Currency, pricing.currency.as_ref().map(|currency| &currency.code));
    out.maybe(Key::Fx, pricing.currency.as_ref().map(|currency| currency.per_usd));
    for typed in &pricing.rates {
        out.field(rate_field(typed.place, typed.meter), &typed.rate);
    }
    out.region_set(Key::Regions, &search.regions);
    out.maybe(Key::MinMemory, search.least_memory_mb);
    out.maybe(Key::MinCores, search.least_millicores.map(|millicores| Decimal::new(millicores as i64, 3).normalize()));
    out.list(Key::FlexRegions, scenario.flex_regions.iter().flatten().map(|region| region.name));
    out.region_set(Key::AllowedRegions, &scenario.allowed_regions);
}

pub fn rate_field(place: &str, meter: Meter) -> String {
    Key::Rate.qualified(&[place, &meter.id()].join("."))
}

fn recovery(out: &mut Writer, scenario: &Scenario) {
    let recovery = &scenario.recovery;
    out.maybe(Key::Secondary, recovery.secondary.map(|region| region.name));
    out.put(Key::FrontDoor, &recovery.front_door.word());
    out.put(Key::FrontDoorZone, &recovery.billing_zone.word());
    out.maybe(Key::EgressGb, recovery.egress_gb);
    out.put(Key::ProbeInterval, &recovery.probe.interval_seconds);
    out.put(Key::ProbeSamples, &recovery.probe.samples);
    out.put(Key::ProbeSuccesses, &recovery.probe.successes);
    out.put(Key::ProbeLocations, &recovery.probe.locations);
    out.put(Key::EventHubs, &recovery.event_hubs.word());
    out.put(Key::MessagingUnits, &recovery.messaging_units);
    out.put(Key::DurableProvider, &recovery.durable_provider.word());
    out.put(Key::DurableRecovery, &recovery.durable_recovery.word());
}
