//! What passes between the page and the auditor: a job one way, and a report the other.

use crate::engine::judgement::Verdict;
use crate::keyword::{Keyword, keywords};
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Job {
    /// A link whose prices and Flex regions apply to every plan.
    pub terms: String,
    /// By [`Question::field`], [`Parameter::field`] or [`ANY_REGION`].
    pub answers: Vec<(String, String)>,
}

/// The answer that stands for every region that the files leave open.
pub const ANY_REGION: &str = "region";

impl Job {
    pub fn answer(&self, field: &str) -> Option<&str> {
        self.answers.iter().find(|(name, _)| name == field).map(|(_, text)| text.trim()).filter(|text| !text.is_empty())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub files: Vec<FileOutcome>,
    /// Those that most need attention come first.
    pub plans: Vec<PlanRow>,
    /// Function apps whose plan is in none of the files.
    pub stray_apps: Vec<Option<String>>,
    pub parameters: Vec<Parameter>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileOutcome {
    pub name: String,
    pub outcome: Result<Format, Refusal>,
}

keywords! {
    #[derive(Serialize, Deserialize)]
    pub enum Format {
        Template = "template",
        /// A template that also deploys others by link, which cannot be followed from here.
        LinkingTemplate = "linking-template",
        Parameters = "parameters",
        /// A parameter file that fits none of the templates.
        UnusedParameters = "unused-parameters",
        Terraform = "terraform",
        Listing = "listing",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    Past(Bound, u64),
    BrokenJson {
        line: u64,
        column: u64,
    },
    /// A parameter or variable is defined in terms of itself.
    Circular(String),
    Other(Unreadable),
}

keywords! {
    #[derive(Serialize, Deserialize)]
    pub enum Bound {
        Megabytes = "megabytes",
        JsonDepth = "json-depth",
        ExpressionDepth = "expression-depth",
        DeploymentDepth = "deployment-depth",
        LoopCount = "loop-count",
        Resources = "resources",
        Expansion = "expansion",
    }
}

keywords! {
    #[derive(Serialize, Deserialize)]
    pub enum Unreadable {
        Empty = "empty",
        NotJson = "not-json",
        UnknownJson = "unknown-json",
        BicepSource = "bicep",
        TerraformSource = "terraform",
        TerraformPlanFile = "terraform-plan",
    }
}

/// A template parameter that bears on a plan.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parameter {
    pub file: usize,
    pub name: String,
    /// Blank unless it is plainly a planning fact, since any other text could be a secret.
    pub value: String,
    pub choices: Vec<String>,
    /// The user's own value is not of the parameter's type, so it counts as unknown.
    pub rejected: bool,
}

impl Parameter {
    pub fn field(file: usize, name: &str) -> String {
        format!("parameter.{file}.{}", name.to_ascii_lowercase())
    }
}

keywords! {
    /// What the files leave open about a plan, and the user can settle.
    #[derive(Serialize, Deserialize)]
    pub enum Question {
        Region = "region",
        Sku = "sku",
        Os = "os",
        ZoneRedundant = "zr",
        Instances = "instances",
        Memory = "memory",
        Storage = "storage",
    }
}

impl Question {
    pub fn field(self, plan_key: &str) -> String {
        [plan_key, self.word()].join(".")
    }
}

keywords! {
    #[derive(Serialize, Deserialize)]
    pub enum Gap {
        ColumnsMissing = "columns-missing",
        SkuUnknown = "sku-unknown",
        SkuOutsidePlanner = "sku-outside-planner",
        SkuFieldsDisagree = "sku-fields-disagree",
        RegionWithoutZones = "region-without-zones",
        RegionNotListed = "region-not-listed",
        ScaleUnitWithoutZones = "scale-unit-without-zones",
        StorageNotZoneRedundant = "storage-not-zone-redundant",
        StorageUnknown = "storage-unknown",
        AlwaysReadyNotStated = "always-ready-not-stated",
        ScaleGroupsUnknown = "scale-groups-unknown",
        CapacityAboveMinimum = "capacity-above-minimum",
        PastLimit = "past-limit",
        PriceMissing = "price-missing",
        MayNotDeploy = "may-not-deploy",
    }
}

impl Gap {
    /// Rule ids, separated by spaces.
    pub fn rules(self) -> &'static str {
        match self {
            Self::RegionWithoutZones | Self::RegionNotListed => "REG-1",
            Self::ScaleUnitWithoutZones => "ZR-ASP-4",
            Self::StorageNotZoneRedundant | Self::StorageUnknown => "ST-2",
            Self::AlwaysReadyNotStated => "ZR-EP-3",
            Self::ScaleGroupsUnknown => "ZR-FLEX-2",
            Self::CapacityAboveMinimum => "X-2",
            _ => "",
        }
    }
}

/// `None` in a field means that the files do not say.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanRow {
    /// Stays the same from one run over the same files to the next.
    pub key: String,
    pub file: usize,
    pub name: Option<String>,
    /// Terraform's address, or the resource group.
    pub address: Option<String>,
    pub sku: Option<String>,
    pub linux: Option<bool>,
    pub region: Option<String>,
    pub capacity: Option<u64>,
    pub zone_redundant: Option<bool>,
    pub apps: Vec<AppRow>,
    pub other_apps: u64,
    /// Where the region is unknown, this holds for a supported one.
    pub verdict: Verdict,
    pub gaps: Vec<Gap>,
    /// Each with whether its answer, if any, was understood.
    pub questions: Vec<(Question, bool)>,
    pub today: Option<Cost>,
    pub zone_redundant_cost: Option<Cost>,
    /// The instances, size and region that the second cost is for, where the plan would have to move.
    pub moved_to: Option<(u64, String, String)>,
    /// Opens the plan in the planner.
    pub link: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AppRow {
    pub name: Option<String>,
    pub host_storage: Option<String>,
    pub slots: u64,
}

/// Idle compute, in USD a month.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cost {
    exact: [u8; 16],
    /// The bill depends on triggers or traffic that the files do not show.
    pub at_least: bool,
}

impl Cost {
    pub fn new(monthly: Decimal, at_least: bool) -> Self {
        Self { exact: monthly.serialize(), at_least }
    }

    pub fn monthly(&self) -> Decimal {
        Decimal::deserialize(self.exact)
    }
}
