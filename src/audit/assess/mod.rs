//! Turns what the files say of one plan into a scenario, and asks the engine about it. What they leave open becomes a
//! question, and whatever depends on it stays unknown.

mod fields;
mod price;
mod size;

use super::estate::{AppFacts, Holding, Joined};
use super::json::{Json, fingerprint};
use super::report::{ANY_REGION, AppRow, Gap, Job, PlanRow, Question};
use crate::catalog::{Catalog, Plan, Redundancy, Region, Sku, Support};
use crate::document::Terms;
use crate::engine::capacity::ZONE_REDUNDANT_MINIMUM;
use crate::engine::evaluate;
use crate::engine::judgement::{Verdict, judge_given};
use crate::keyword::Keyword;
use crate::link;
use fields::fields;
use price::price;
use size::{size, sku_fields_disagree, sku_name};

/// Free and Shared, which the planner leaves out. They have no zones.
const SMALLEST_SKUS: [&str; 2] = ["F1", "D1"];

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

pub fn assess(holding: &Holding, estate: &Joined, terms: &Terms, job: &Job, catalog: &Catalog) -> PlanRow {
    let (plan, apps) = (&holding.plan, &holding.apps);
    let key = format!("{:x}", fingerprint((plan.handle.file, &plan.handle.id, &plan.handle.name)));
    let interview = &mut Interview { key: key.clone(), job, asked: Vec::new() };

    let sku_name =
        sku_name(plan).or_else(|| interview.ask(Question::Sku, |text| size(text).map(|sku| sku.arm_name().to_owned())));
    let sku = sku_name.as_deref().and_then(size);
    let in_file = plan.location.known_str().and_then(Region::find);
    let region = in_file
        .or_else(|| interview.ask(Question::Region, Region::find).or_else(|| Region::find(job.answer(ANY_REGION)?)));
    let is_flex = sku.is_some_and(|sku| sku.plan().uses_function_app_config());
    let linux = if is_flex { Some(Some(true)) } else { interview.setting(Question::Os, &plan.linux, Json::as_bool) };
    let zone_redundant = interview.setting(Question::ZoneRedundant, &plan.zone_redundant, Json::as_bool);
    let has_capacity = sku.is_none_or(|sku| sku.plan().bills_by_instance());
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

    let reading = link::read(&fields(holding, &row, sku, memory.flatten(), &storage), terms);
    let scenario = reading.scenario;
    let assessment = evaluate(&scenario, catalog);
    let support = region.map_or(Support::Yes, |_| assessment.support);
    row.verdict = match judge_given(&scenario, assessment.capacity(), support).verdict {
        Verdict::CanEnable if zone_redundant.is_none() => Verdict::Unknown,
        verdict => verdict,
    };
    row.gaps.extend((region.is_some() && support == Support::Unknown).then_some(Gap::RegionNotListed));
    row.gaps.extend((!reading.problems.is_empty()).then_some(Gap::PastLimit));
    if region.is_some() && linux.is_some() && capacity.is_some() && memory.is_some() && reading.problems.is_empty() {
        price(&mut row, holding, &scenario, &assessment, catalog);
        row.today = row.today.filter(|_| zone_redundant.is_some());
        row.link = Some(link::write(&reading.state).to_link());
    }
    row
}

fn count(value: &Json) -> Option<u64> {
    value.as_int()?.try_into().ok()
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
    let plan_kind = |question: fn(Plan) -> bool| sku.is_some_and(|sku| question(sku.plan()));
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
        (
            on && plan_kind(Plan::keeps_each_app_ready) && holding.apps.iter().any(lacks_minimum),
            Gap::AlwaysReadyNotStated,
        ),
        (plan_kind(Plan::scales_by_group) && groups_unknown(holding), Gap::ScaleGroupsUnknown),
        (on && row.capacity > Some(ZONE_REDUNDANT_MINIMUM), Gap::CapacityAboveMinimum),
        (plan.uncertain, Gap::MayNotDeploy),
    ];
    conditions.into_iter().filter_map(|(applies, gap)| applies.then_some(gap)).collect()
}
