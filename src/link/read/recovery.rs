//! The keys of a multi-region design.

use crate::catalog::Region;
use crate::link::reader::Reader;
use crate::link::{Fault, Key};
use crate::scenario::{Probe, Recovery};

pub fn read(reader: &mut Reader, primary: &Region) -> Recovery {
    let neutral = Recovery::default();
    Recovery {
        secondary: reader.value(Key::Secondary, |field| match field.region()? {
            region if region == primary => Err(Fault::SameRegion),
            region if !region.shares_cloud_with(primary) => Err(Fault::OtherCloud),
            region => Ok(region),
        }),
        front_door: reader.keyword(Key::FrontDoor).unwrap_or(neutral.front_door),
        billing_zone: reader.keyword(Key::FrontDoorZone).unwrap_or(neutral.billing_zone),
        egress_gb: reader.whole(Key::EgressGb, 0, 1_000_000_000),
        probe: probe(reader, neutral.probe),
        event_hubs: reader.keyword(Key::EventHubs).unwrap_or(neutral.event_hubs),
        messaging_units: reader.whole(Key::MessagingUnits, 1, 1000).unwrap_or(neutral.messaging_units),
        durable_provider: reader.keyword(Key::DurableProvider).unwrap_or(neutral.durable_provider),
        durable_recovery: reader.keyword(Key::DurableRecovery).unwrap_or(neutral.durable_recovery),
    }
}

fn probe(reader: &mut Reader, neutral: Probe) -> Probe {
    let samples = reader.whole(Key::ProbeSamples, 1, 255).unwrap_or(neutral.samples);
    Probe {
        interval_seconds: reader
            .whole(Key::ProbeInterval, 1, Probe::LONGEST_INTERVAL_SECONDS)
            .unwrap_or(neutral.interval_seconds),
        samples,
        successes: reader.whole(Key::ProbeSuccesses, 1, samples).unwrap_or(neutral.successes.min(samples)),
        locations: reader.whole(Key::ProbeLocations, 0, 10_000).unwrap_or(neutral.locations),
    }
}
