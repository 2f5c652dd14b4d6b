//! The keys that choose what is shown. They never change a result.

use super::reader::{Field, Reader};
use super::{Fault, Key};
use crate::engine::drill::{Drill, Moment, Stage};
use crate::engine::recovery::FailoverStage;
use crate::keyword::{Keyword, keywords};
use crate::scenario::HOURS_PER_MONTH;
use rust_decimal::Decimal;

keywords! {
    pub enum View {
        Plan = "plan",
        Compare = "compare",
        Regions = "regions",
        Outage = "outage",
        MultiRegion = "multi-region",
        Audit = "audit",
        Export = "export",
    }
}

keywords! {
    pub enum Language { English = "en", TraditionalChinese = "zh-Hant" }
}

impl Language {
    /// The language for a browser's or a page's tag. Simplified Chinese is not served by Traditional.
    pub fn for_tag(tag: &str) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let mut parts = tag.split(['-', '_']);
        match (parts.next(), parts.next()) {
            (Some("en"), _) => Some(Self::English),
            (Some("zh"), Some("hant" | "tw" | "hk" | "mo")) => Some(Self::TraditionalChinese),
            _ => None,
        }
    }
}

keywords! {
    pub enum Period { Hour = "hour", Month = "month", Year = "year" }
}

impl Period {
    pub fn of(self, monthly: Decimal) -> Decimal {
        match self {
            Self::Hour => monthly / Decimal::from(HOURS_PER_MONTH),
            Self::Month => monthly,
            Self::Year => monthly * Decimal::from(12),
        }
    }
}

keywords! {
    /// The columns of the regions table.
    pub enum Column {
        Region = "region",
        Cost = "cost",
        Zones = "zones",
        Flex = "flex",
        Premium = "premium",
        Dedicated = "dedicated",
        Zrs = "zrs",
        Pair = "pair",
        Limit = "limit",
    }
}

keywords! {
    pub enum MapColour { Support = "support", Price = "price" }
}

keywords! {
    pub enum Site { Primary = "primary", Secondary = "secondary" }
}

keywords! {
    pub enum ExportFormat { Bicep = "bicep", Terraform = "terraform", Cli = "cli", Record = "record" }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Display {
    pub view: Option<View>,
    pub language: Option<Language>,
    pub period: Period,
    /// The scale group whose traffic the form shows.
    pub group: Option<String>,
    pub sort: Column,
    pub reverse: bool,
    pub filter: String,
    pub only_supported: bool,
    pub map: MapColour,
    pub drill: Drill,
    pub failed_site: Site,
    pub failover: FailoverStage,
    pub format: ExportFormat,
    /// Export the change to an existing plan, not a new one.
    pub existing: bool,
    /// Which region of two to export.
    pub stack: Site,
}

impl Display {
    pub(super) fn read(reader: &mut Reader, zones: u64) -> Self {
        let failed_zone = reader.whole(Key::FailZone, 1, 3).map(|zone| zone.min(zones) as usize - 1);
        let failed_site = reader.keyword(Key::FailRegion);
        let language =
            |field: Field| Language::for_tag(field.text).ok_or_else(|| Fault::OneOf(Language::WORDS.to_vec()));
        Self {
            view: reader.keyword(Key::View),
            language: reader.value(Key::Lang, language),
            period: reader.keyword(Key::Period).unwrap_or(Period::Month),
            group: reader.field(Key::Group).map(|field| field.text.to_owned()),
            sort: reader.keyword(Key::Sort).unwrap_or(Column::Region),
            reverse: reader.switch(Key::Reverse).unwrap_or(false),
            filter: reader.field(Key::Filter).map_or("", |field| field.text).to_owned(),
            only_supported: reader.switch(Key::OnlySupported).unwrap_or(false),
            map: reader.keyword(Key::Map).unwrap_or(MapColour::Support),
            drill: Drill {
                zone: failed_zone.unwrap_or(0),
                stage: reader.keyword(Key::Stage).unwrap_or(failed_zone.map_or(Stage::Healthy, |_| Stage::CutOff)),
                moment: reader.keyword(Key::Show).unwrap_or(Moment::Idle),
                replacements: reader.switch(Key::Replacements).unwrap_or(true),
            },
            failed_site: failed_site.unwrap_or(Site::Primary),
            failover: reader
                .keyword(Key::Failover)
                .unwrap_or(failed_site.map_or(FailoverStage::Healthy, |_| FailoverStage::Down)),
            format: reader.keyword(Key::Format).unwrap_or(ExportFormat::Bicep),
            stack: reader.keyword(Key::Stack).unwrap_or(Site::Primary),
            existing: reader.switch(Key::Existing).unwrap_or(false),
        }
    }
}
