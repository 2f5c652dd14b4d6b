//! The keys that describe the app: its functions, its scale groups and their traffic.

use super::{MAX_COUNT, MAX_INSTANCES};
use crate::keyword::Keyword;
use crate::link::number::{self, Style};
use crate::link::reader::{self, Field, Reader};
use crate::link::{Fault, Key};
use crate::scenario::{Arrivals, Group, Per, Shape, ShapeKind, Traffic, Trigger, Volume, Workload};
use rust_decimal::Decimal;

pub const MAX_GROUPS: u64 = 500;
const MAX_FUNCTIONS: u64 = 10_000;
const MAX_NAME: usize = 127;
const MAX_DURATION_MS: u64 = 86_400_000;
/// Executions running at once in one group. With the other limits, it keeps every amount within a decimal's range.
const MAX_IN_FLIGHT: u64 = 1_000_000;

const PERIODS: [(&str, Per); 12] = [
    ("/s", Per::Second),
    ("/sec", Per::Second),
    ("/second", Per::Second),
    ("rps", Per::Second),
    ("/min", Per::Minute),
    ("/minute", Per::Minute),
    ("/h", Per::Hour),
    ("/hour", Per::Hour),
    ("/d", Per::Day),
    ("/day", Per::Day),
    ("/mo", Per::Month),
    ("/month", Per::Month),
];
const DURATION_UNITS: [(&str, u64); 5] = [("ms", 1), ("sec", 1000), ("s", 1000), ("min", 60_000), ("h", 3_600_000)];

/// Also returns each group's always-ready count, which `groups` gives together with its name.
pub fn read(reader: &mut Reader) -> (Workload, Vec<u64>) {
    let functions = functions(reader);
    let configured = groups(reader, &functions);
    let ids: Vec<&str> = configured.iter().map(|(id, _)| id.as_str()).collect();
    let mut workload = Workload::new(&functions, &ids);
    workload.runtime = reader.keyword(Key::Runtime).unwrap_or(workload.runtime);
    workload.name = reader.value(Key::Name, |field| name(field.text).map(str::to_owned));
    traffic(reader, &mut workload);
    arrivals(reader, &mut workload);

    let mut always_ready = vec![0; workload.groups.len()];
    for (id, count) in &configured {
        always_ready[workload.position(id).unwrap_or(0)] = *count;
    }
    (workload, always_ready)
}

fn functions(reader: &mut Reader) -> Vec<(Trigger, u64)> {
    let (mut listed, mut groups, mut zero) = (Vec::new(), 0, None);
    for field in reader.all(Key::Functions).into_iter().filter(|field| !field.text.is_empty()) {
        let named = field.with_text(field.qualifier());
        let Some(trigger) = reader.check(named, named.choice(Trigger::WORDS)).map(|index| Trigger::ALL[index]) else {
            continue;
        };
        let Some(count) = reader.check(field, field.whole(0, MAX_FUNCTIONS)) else { continue };
        let added = if trigger.shared_group().is_some() { 1 } else { count };
        if count == 0 {
            zero = Some(field);
        } else if groups + added > MAX_GROUPS {
            reader.reject(field, Fault::TooManyGroups { max: MAX_GROUPS });
        } else {
            groups += added;
            listed.push((trigger, count));
        }
    }
    if let Some(field) = zero.filter(|_| listed.is_empty()) {
        reader.reject(field, Fault::NoFunctions);
    }
    listed
}

fn groups(reader: &mut Reader, functions: &[(Trigger, u64)]) -> Vec<(String, u64)> {
    let shared = functions.iter().filter(|(trigger, _)| trigger.shared_group().is_some()).count() as u64;
    let mut configured: Vec<(String, u64)> = Vec::new();
    let mut named = 0;
    for field in reader.all(Key::Groups) {
        let Some(id) = reader.check(field.with_text(field.qualifier()), group_id(field.qualifier())) else { continue };
        named += u64::from(id.starts_with(Group::FUNCTION_PREFIX));
        if named + shared > MAX_GROUPS {
            reader.reject(field, Fault::TooManyGroups { max: MAX_GROUPS });
            break;
        }
        if configured.iter().any(|(earlier, _)| earlier.eq_ignore_ascii_case(&id)) {
            reader.reject(field, Fault::Repeated);
            continue;
        }
        let count = if field.text.is_empty() { None } else { reader.check(field, field.whole(0, MAX_INSTANCES)) };
        configured.push((id, count.unwrap_or(0)));
    }
    configured
}

fn group_id(text: &str) -> Result<String, Fault> {
    if let Some(shared) = Trigger::from_word(text).filter(|trigger| trigger.shared_group() == Some(*trigger)) {
        return Ok(shared.word().to_owned());
    }
    let (prefix, function) = text.split_at_checked(Group::FUNCTION_PREFIX.len()).ok_or(Fault::GroupId)?;
    if !prefix.eq_ignore_ascii_case(Group::FUNCTION_PREFIX)
        || function.trim().is_empty()
        || function.contains([',', ';'])
    {
        return Err(Fault::GroupId);
    }
    Ok([Group::FUNCTION_PREFIX, name(function.trim())?].concat())
}

fn name(text: &str) -> Result<&str, Fault> {
    let breaks_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    if text.chars().count() > MAX_NAME || text.contains(breaks_line) {
        Err(Fault::Name { max: MAX_NAME as u64 })
    } else {
        Ok(text)
    }
}

fn traffic(reader: &mut Reader, workload: &mut Workload) {
    const KEYS: [Key; 6] = [Key::Peak, Key::Concurrency, Key::Executions, Key::Duration, Key::Shape, Key::Hours];
    let mut by_group: Vec<[Option<Field>; 6]> = vec![[None; 6]; workload.groups.len()];
    for (slot, key) in KEYS.into_iter().enumerate() {
        for field in reader.all(key).into_iter().filter(|field| !field.text.is_empty()) {
            match if field.qualifier().is_empty() { Some(0) } else { workload.position(field.qualifier()) } {
                Some(index) if by_group[index][slot].is_some() => reader.reject(field, Fault::Repeated),
                Some(index) => by_group[index][slot] = Some(field),
                None => reader.reject(field, Fault::NoSuchGroup),
            }
        }
    }
    for (index, (group, fields)) in workload.groups.iter_mut().zip(by_group).enumerate() {
        let [peak, concurrency, executions, duration, shape, hours] = fields;
        group.peak = peak.and_then(|field| reader.check(field, field.whole(0, MAX_INSTANCES))).filter(|peak| *peak > 0);
        group.concurrency = concurrency.and_then(|field| reader.check(field, field.whole(1, 1_000_000)));
        let needs = |key: Key| Fault::Needs(key.for_group(index, &group.id));

        let shape = read_shape(reader, shape, hours, &|| needs(Key::Hours));
        let duration_ms = duration.and_then(|field| reader.check(field, milliseconds(field)));
        let Some(executions) = executions else { continue };
        let Some(volume) = reader.check(executions, volume(executions)).filter(|volume| !volume.count.is_zero()) else {
            continue;
        };
        if duration.is_none() {
            reader.reject(executions, needs(Key::Duration));
        }
        group.traffic = duration_ms
            .and_then(|duration_ms| reader.check(executions, bounded(Traffic { volume, duration_ms, shape })));
    }
}

/// Unlike the other traffic keys, the bare one speaks for every group.
fn arrivals(reader: &mut Reader, workload: &mut Workload) {
    for field in reader.all(Key::Arrivals).into_iter().filter(|field| !field.text.is_empty()) {
        let stated = reader.check(field, field.choice(Arrivals::WORDS)).map(|index| Arrivals::ALL[index]);
        match workload.position(field.qualifier()) {
            Some(index) => workload.groups[index].arrivals = stated,
            None if field.qualifier().is_empty() => workload.arrivals = stated,
            None => reader.reject(field, Fault::NoSuchGroup),
        }
    }
}

fn bounded(traffic: Traffic) -> Result<Traffic, Fault> {
    if traffic.monthly_executions() > MAX_COUNT {
        return Err(Fault::Volume);
    }
    let in_flight = traffic.peak_rate() * traffic.duration_seconds();
    if in_flight > MAX_IN_FLIGHT as f64 { Err(Fault::TooMuchWork { max: MAX_IN_FLIGHT }) } else { Ok(traffic) }
}

fn volume(field: Field) -> Result<Volume, Fault> {
    let text = field.text.to_ascii_lowercase().replace(" per ", "/").replace(" a ", "/").replace("/ ", "/");
    let (count, per) = PERIODS
        .iter()
        .find_map(|(suffix, per)| Some((text.strip_suffix(suffix)?, *per)))
        .unwrap_or((&text, Per::Month));
    let count = reader::number(count, Style::Count, &Fault::Volume)?;
    if count > MAX_COUNT.into() || (per == Per::Month && !count.is_integer()) {
        return Err(Fault::Volume);
    }
    Ok(Volume { count, per })
}

fn milliseconds(field: Field) -> Result<Decimal, Fault> {
    let text = number::plain(field.text);
    let (amount, unit) =
        DURATION_UNITS.iter().find_map(|(suffix, ms)| Some((text.strip_suffix(suffix)?, *ms))).unwrap_or((&text, 1));
    // `5m` could be minutes or millions, so a duration takes no scale.
    if !amount.ends_with(|c: char| c.is_ascii_digit()) {
        return Err(Fault::Duration);
    }
    let amount = reader::number(amount, if unit == 1 { Style::Count } else { Style::Fraction }, &Fault::Duration)?;
    let within = |ms: &Decimal| *ms >= Decimal::new(1, 3) && *ms <= MAX_DURATION_MS.into();
    amount.checked_mul(unit.into()).filter(within).map(|ms| ms.normalize()).ok_or(Fault::Duration)
}

fn read_shape(
    reader: &mut Reader,
    shape: Option<Field>,
    hours: Option<Field>,
    needs_hours: &dyn Fn() -> Fault,
) -> Shape {
    let kind =
        shape.and_then(|field| reader.check(field, field.choice(ShapeKind::WORDS))).map(|index| ShapeKind::ALL[index]);
    match (kind, hours) {
        (Some(ShapeKind::Office), _) => Shape::Office,
        (Some(ShapeKind::Daily), _) => Shape::Daily,
        (Some(ShapeKind::Steady), _) | (None, None) => Shape::Steady,
        (_, Some(field)) => reader.check(field, hourly(field)).unwrap_or(Shape::Steady),
        (Some(ShapeKind::Hourly), None) => {
            shape.and_then(|field| reader.check(field, Err(needs_hours()))).unwrap_or(Shape::Steady)
        }
    }
}

fn hourly(field: Field) -> Result<Shape, Fault> {
    let weight = |item: Field| reader::number(item.text.trim_end_matches('%'), Style::Count, &Fault::Hours);
    let weights = field.numbers().take(25).map(weight).collect::<Result<Vec<_>, _>>()?;
    let weights: [Decimal; 24] = weights.try_into().map_err(|_| Fault::Hours)?;
    if weights.iter().all(Decimal::is_zero) { Err(Fault::Hours) } else { Ok(Shape::Hourly(Box::new(weights))) }
}
