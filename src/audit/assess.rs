//! Turns what the files say of one plan into a scenario, and asks the engine about it. What they leave open becomes a
//! question, and whatever depends on it stays unknown.

use super::estate::{AppFacts, Holding, Joined, PlanFacts};
use super::json::{Json, fingerprint};
use super::report::{ANY_REGION, AppRow, Cost, Gap, Job, PlanRow, Question};
use crate::catalog::{Catalog, Os, Plan, Redundancy, Region, Sku, Support, Tier};
use crate::engine::capacity::ZONE_REDUNDANT_MINIMUM;
use crate::engine::findings::{Finding, Fix, exceeded_limits};
use crate::engine::support::Verdict;
use crate::engine::{Assessment, Quote, evaluate};
use crate::keyword::{Keyword, folded, same_name};
use crate::link::{self, Form, Key};
use crate::scenario::{Runtime, Scenario};

/// Free and Shared, which the planner leaves out. They have no zones.
const SMALLEST_SKUS: [&str; 2] = ["F1", "D1"];
const LONGEST_SKU_NAME: usize = 12;

/// The answers to one plan's questions.
struct Interview<'a> {
    key: String,
    job: &'a Job,
    asked: Vec<(Question, bool)>,
}

impl Interview<'_> {
    fn ask<T>(&mut self, question: Question, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
        let answer = self.job.answer(&question.field(&self.key)).map(parse);
        self.asked.push((question, !matches!(answer, Some(None))));
        answer.flatten()
    }

    /// `Some(None)` where the file leaves a setting at Azure's default, and `None` where it is unknown.
    fn setting<T>(
        &mut self,
        question: Question,
        value: &Json,
        parse: impl Fn(&Json) -> Option<T>,
    ) -> Option<Option<T>> {
        if *value == Json::Null {
            return Some(None);
        }
        parse(value).or_else(|| self.ask(question, |text| parse(&Json::text(text)))).map(Some)
    }
}

pub fn assess(holding: &Holding, estate: &Joined, terms: &Scenario, job: &Job, catalog: &Catalog) -> PlanRow {
    let (plan, apps) = (&holding.plan, &holding.apps);
    let key = format!("{:x}", fingerprint((plan.handle.file, &plan.handle.id, &plan.handle.name)));
    let interview = &mut Interview { key: key.clone(), job, asked: Vec::new() };

    let sku_name =
        sku_name(plan).or_else(|| interview.ask(Question::Sku, |text| size(text).map(|sku| sku.arm_name().to_owned())));
    let sku = sku_name.as_deref().and_then(size);
    let in_file = plan.location.known_str().and_then(Region::find);
    let region = in_file
        .or_else(|| interview.ask(Question::Region, Region::find).or_else(|| Region::find(job.answer(ANY_REGION)?)));
    let is_flex = sku.is_some_and(|sku| sku.plan() == Plan::Flex);
    let linux = if is_flex { Some(Some(true)) } else { interview.setting(Question::Os, &plan.linux, Json::as_bool) };
    let zone_redundant = interview.setting(Question::ZoneRedundant, &plan.zone_redundant, Json::as_bool);
    let has_capacity = sku.is_none_or(|sku| matches!(sku.plan(), Plan::Premium | Plan::Dedicated));
    let capacity = if has_capacity {
        interview.setting(Question::Instances, &plan.capacity, count)
    } else {
        Some(count(&plan.capacity))
    };
    let memory = apps
        .first()
        .filter(|_| is_flex)
        .map_or(Some(None), |app| interview.setting(Question::Memory, &app.memory_mb, count));
    let storage = Storage::of(apps, estate, interview);

    let mut row = PlanRow {
        key,
        file: plan.handle.file,
        name: plan.name.known_str().map(str::to_owned),
        address: plan.address.known_str().map(str::to_owned),
        linux: linux.map(|linux| linux.unwrap_or(false)),
        region: region.map(|region| region.name.to_owned()),
        capacity: capacity.flatten(),
        zone_redundant: zone_redundant.flatten(),
        apps: apps.iter().zip(&storage.host).map(|(app, host)| app_row(app, *host)).collect(),
        other_apps: holding.other_apps,
        verdict: Verdict::Unknown,
        gaps: Vec::new(),
        questions: std::mem::take(&mut interview.asked),
        today: None,
        zone_redundant_cost: None,
        moved_to: None,
        link: None,
        sku: sku_name,
    };
    row.gaps = gaps(holding, &row, sku, region, &storage);
    let Some(sku) = sku else {
        if row.sku.as_deref().is_some_and(|name| SMALLEST_SKUS.contains(&name)) {
            row.verdict = Verdict::NeedsOtherSku;
        }
        return row;
    };

    let reading = link::read(&form(holding, &row, sku, memory.flatten(), &storage));
    let scenario = Scenario {
        pricing: terms.pricing.clone(),
        flex_regions: terms.flex_regions.clone(),
        allowed_regions: terms.allowed_regions.clone(),
        ..reading.scenario
    };
    let assessment = evaluate(&scenario, catalog);
    let support = region.map_or(Support::Yes, |_| assessment.support);
    let too_few =
        |app: &AppFacts| count(&app.settings.minimum_instances).is_some_and(|ready| ready < ZONE_REDUNDANT_MINIMUM);
    let has_gap = storage.has_gap() || (sku.plan() == Plan::Premium && apps.iter().any(too_few));
    row.verdict = match Verdict::of(sku.tier.has_zones(), support, scenario.zone_redundant, has_gap) {
        Verdict::CanEnable if zone_redundant.is_none() => Verdict::Unknown,
        verdict => verdict,
    };
    row.gaps.extend((region.is_some() && support == Support::Unknown).then_some(Gap::RegionNotListed));
    row.gaps.extend((!reading.problems.is_empty()).then_some(Gap::PastLimit));
    if region.is_some() && linux.is_some() && capacity.is_some() && memory.is_some() && reading.problems.is_empty() {
        price(&mut row, holding, &scenario, &assessment, catalog);
        row.today = row.today.filter(|_| zone_redundant.is_some());
        row.link = Some(link::write(&scenario).to_link());
    }
    row
}

fn count(value: &Json) -> Option<u64> {
    value.as_int()?.try_into().ok()
}

/// A size by the name that Azure's APIs use. Flex's real size is its app's memory.
fn size(name: &str) -> Option<&'static Sku> {
    Sku::all().iter().find(|sku| same_name(sku.arm_name(), name))
}

/// Where the fields disagree, Azure goes by the name.
fn sku_name(plan: &PlanFacts) -> Option<String> {
    let given = plan.sku_name.clone().or_else(|| plan.sku_size.clone()).or_else(|| plan.sku_tier.clone());
    let name = match folded(given.known_str()?).as_str() {
        "dynamic" => "Y1".to_owned(),
        "flexconsumption" => "FC1".to_owned(),
        name => size(name).map_or_else(|| name.to_ascii_uppercase(), |sku| sku.arm_name().to_owned()),
    };
    let looks_like_sku = name.len() <= LONGEST_SKU_NAME && name.bytes().all(|byte| byte.is_ascii_alphanumeric());
    (looks_like_sku && name.contains(|c: char| c.is_ascii_digit())).then_some(name)
}

fn sku_fields_disagree(plan: &PlanFacts, sku: &Sku) -> bool {
    let tier_start = match sku.tier {
        Tier::Consumption => "dynamic",
        Tier::Flex => "flex",
        Tier::ElasticPremium => "elastic",
        Tier::Basic => "basic",
        Tier::Standard => "standard",
        Tier::IsolatedV2 => "isolated",
        Tier::PremiumV2 | Tier::PremiumV3 | Tier::PremiumV4 => "premium",
    };
    let other_tier =
        plan.sku_tier.known_str().is_some_and(|tier| !tier.is_empty() && !folded(tier).starts_with(tier_start));
    other_tier || plan.sku_size.known_str().and_then(size).is_some_and(|other| other.arm_name() != sku.arm_name())
}

struct Storage {
    /// One for each function app.
    host: Vec<Option<Redundancy>>,
    /// A Flex app's deployment account, where it is known and differs.
    deployment: Option<Redundancy>,
}

impl Storage {
    fn of(apps: &[AppFacts], estate: &Joined, interview: &mut Interview) -> Self {
        let parse = |sku: &str| Redundancy::from_word(sku.rsplit('_').next()?);
        let find = |account: &Option<_>| parse(estate.storage_sku(account.as_ref()?)?);
        let mut host: Vec<_> = apps.iter().map(|app| find(&app.settings.host_storage)).collect();
        if host.contains(&None) {
            let answer = interview.ask(Question::Storage, parse);
            host.iter_mut().for_each(|known| *known = known.or(answer));
        }
        let deployment =
            apps.first().and_then(|app| find(&app.deployment_storage)).filter(|kind| Some(*kind) != host[0]);
        Self { host, deployment }
    }

    /// The plan is only as safe as its weakest app.
    fn weakest_host(&self) -> Option<Redundancy> {
        self.host.iter().flatten().copied().min_by_key(|kind| kind.spans_zones())
    }

    fn has_gap(&self) -> bool {
        self.weakest_host().into_iter().chain(self.deployment).any(|kind| !kind.spans_zones())
    }
}

fn app_row(app: &AppFacts, host: Option<Redundancy>) -> AppRow {
    AppRow {
        name: app.name.known_str().map(str::to_owned),
        host_storage: host.map(|kind| kind.label().to_owned()),
        slots: app.settings.slots,
    }
}

fn groups_unknown(holding: &Holding) -> bool {
    holding.apps.first().is_none_or(|app| app.settings.functions.is_empty())
}

fn gaps(holding: &Holding, row: &PlanRow, sku: Option<&Sku>, region: Option<&Region>, storage: &Storage) -> Vec<Gap> {
    let (plan, on) = (&holding.plan, row.zone_redundant == Some(true));
    let is = |wanted: Plan| sku.is_some_and(|sku| sku.plan() == wanted);
    let lacks_minimum = |app: &AppFacts| count(&app.settings.minimum_instances) < Some(ZONE_REDUNDANT_MINIMUM);
    let conditions = [
        (plan.projected, Gap::ColumnsMissing),
        (row.sku.is_none(), Gap::SkuUnknown),
        (row.sku.is_some() && sku.is_none(), Gap::SkuOutsidePlanner),
        (sku.is_some_and(|sku| sku_fields_disagree(plan, sku)), Gap::SkuFieldsDisagree),
        (region.is_some_and(|region| region.zones == Support::No), Gap::RegionWithoutZones),
        (
            !on && plan.zones_available.as_int() == Some(1) && sku.is_some_and(|sku| sku.tier.has_zones()),
            Gap::ScaleUnitWithoutZones,
        ),
        (storage.has_gap(), Gap::StorageNotZoneRedundant),
        (storage.host.contains(&None), Gap::StorageUnknown),
        (on && is(Plan::Premium) && holding.apps.iter().any(lacks_minimum), Gap::AlwaysReadyNotStated),
        (is(Plan::Flex) && groups_unknown(holding), Gap::ScaleGroupsUnknown),
        (on && row.capacity > Some(ZONE_REDUNDANT_MINIMUM), Gap::CapacityAboveMinimum),
        (plan.uncertain, Gap::MayNotDeploy),
    ];
    conditions.into_iter().filter_map(|(applies, gap)| applies.then_some(gap)).collect()
}

/// Goes through the link's fields, so that a file's numbers meet the same limits as typed ones.
fn form(holding: &Holding, row: &PlanRow, sku: &Sku, memory: Option<u64>, storage: &Storage) -> Form {
    let mut form = Form::default();
    let mut set = |key: Key, value: Option<String>| value.into_iter().for_each(|value| form.set(key.word(), &value));
    let word = |word: &str| Some(word.to_owned());
    set(Key::Plan, word(sku.plan().word()));
    set(Key::Sku, word(sku.arm_name()));
    set(Key::Os, word(if row.linux == Some(true) { Os::Linux } else { Os::Windows }.word()));
    set(Key::Region, row.region.clone());
    set(Key::Zr, word(if row.zone_redundant == Some(true) { "on" } else { "off" }));
    set(Key::Storage, storage.weakest_host().map(|kind| kind.word().to_owned()));
    let first_app = holding.apps.first();
    set(
        Key::Name,
        first_app.and_then(|app| app.name.known_str()).filter(|name| is_plain_name(name)).map(str::to_owned),
    );
    let runtime = first_app.and_then(|app| Runtime::from_word(app.runtime.known_str()?));
    set(Key::Runtime, runtime.map(|runtime| runtime.word().to_owned()));
    let number = |value: Option<u64>| value.map(|value| value.to_string());
    match sku.plan() {
        Plan::Consumption => {}
        Plan::Dedicated => set(Key::Instances, number(row.capacity)),
        Plan::Premium => {
            let minimums: Vec<String> = holding
                .apps
                .iter()
                .map(|app| count(&app.settings.minimum_instances).unwrap_or(1).to_string())
                .collect();
            set(Key::Instances, number(row.capacity));
            set(Key::Apps, Some(minimums.join(",")));
            set(Key::MaxInstances, number(count(&holding.plan.burst).filter(|burst| *burst > 1)));
        }
        Plan::Flex => {
            set(Key::Memory, number(memory));
            set(Key::MaxInstances, number(first_app.and_then(|app| count(&app.maximum))));
            set(Key::DeploymentStorage, storage.deployment.map(|kind| kind.word().to_owned()));
            first_app.into_iter().for_each(|app| scale_groups(app, &mut form));
        }
    }
    form
}

fn is_plain_name(name: &str) -> bool {
    name.len() <= 127 && !name.contains(|c: char| c.is_control() || matches!(c, ',' | ';'))
}

fn scale_groups(app: &AppFacts, form: &mut Form) {
    let mut functions = app.settings.functions.clone();
    functions.sort();
    functions.dedup();
    functions.sort_by_key(|(_, trigger)| *trigger);
    for same_trigger in functions.chunk_by(|a, b| a.1 == b.1) {
        form.set(&Key::Functions.qualified(same_trigger[0].1.word()), &same_trigger.len().to_string());
    }
    // Past the link's limit the count above is refused, so the names are not needed.
    let alone = functions.iter().filter(|(name, trigger)| trigger.shared_group().is_none() && is_plain_name(name));
    for (name, _) in alone.take(link::MAX_GROUPS as usize) {
        form.set(&Key::Groups.qualified(&format!("function:{name}")), "0");
    }
    for (group, instances) in app.always_ready.iter().take(link::MAX_GROUPS as usize + 1) {
        if let Some((group, instances)) = group.known_str().zip(count(instances)) {
            form.set(&Key::Groups.qualified(group), &instances.to_string());
        }
    }
}

fn price(row: &mut PlanRow, holding: &Holding, scenario: &Scenario, assessment: &Assessment, catalog: &Catalog) {
    let unseen = |app: &AppFacts| {
        app.settings.minimum_instances.is_unknown()
            || app.always_ready.iter().any(|(group, instances)| group.is_unknown() || instances.is_unknown())
    };
    let cost = |quote: &Quote, plan: Plan| {
        let by_use = plan == Plan::Consumption || (plan == Plan::Flex && groups_unknown(holding));
        quote.compute.monthly().map(|monthly| Cost::new(monthly, by_use || holding.apps.iter().any(unseen)))
    };
    row.today = cost(assessment.quote(), scenario.plan());
    row.gaps.extend(row.today.is_none().then_some(Gap::PriceMissing));
    row.gaps.extend(assessment.blockers().next().map(|_| Gap::PastLimit));
    if let Some(on) = &assessment.on {
        row.zone_redundant_cost = cost(on, scenario.plan());
        return;
    }
    // The nearest design that works: in the same region if any is, and then the cheapest.
    let unavailable = assessment
        .advice
        .iter()
        .filter(|advice| matches!(advice.finding, Finding::SizeHasNoZones | Finding::RegionHasNoSupport));
    let holds_all_apps = |fix: &&Fix| {
        let Fix::Move(sku, _) = fix else { return false };
        sku.plan() == Plan::Dedicated
            || (holding.other_apps == 0 && (sku.plan() != Plan::Flex || holding.apps.len() <= 1))
    };
    let moves = unavailable.flat_map(|advice| &advice.fixes).filter(holds_all_apps).map(|fix| fix.apply(scenario));
    let priced = moves.filter_map(|moved| {
        let quote = Quote::of(&moved, catalog);
        let within_limits = exceeded_limits(&moved, &quote.usage.capacity).is_empty();
        Some((cost(&quote, moved.plan()).filter(|_| within_limits)?, quote.usage.capacity.billed(), moved))
    });
    if let Some((cost, instances, moved)) =
        priced.min_by_key(|(cost, _, moved)| (moved.region != scenario.region, cost.monthly()))
    {
        row.zone_redundant_cost = Some(cost);
        row.moved_to = Some((instances, moved.hosting.sku().name.to_owned(), moved.region.name.to_owned()));
    }
}
