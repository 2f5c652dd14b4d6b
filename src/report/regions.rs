//! The table of regions: its values, its order and its spreadsheet.

use crate::catalog::{Redundancy, RegionFilter, Support};
use crate::engine::compare::RegionRow;
use crate::engine::support;
use crate::export::csv;
use crate::keyword::Keyword;
use crate::link::{Column, Display};
use crate::report::answer::Answer;
use crate::text::{Arg, names, t};
use rust_decimal::Decimal;

#[derive(Clone, Debug, PartialEq)]
pub enum RegionValue {
    Name(String),
    Support(Support),
    Count(Option<u64>),
    Cost(Option<Decimal>),
}

impl Answer {
    pub fn region_value(&self, row: &RegionRow, column: Column) -> RegionValue {
        let (scenario, region) = (self.scenario(), row.region);
        match column {
            Column::Region => RegionValue::Name(region.text(self)),
            Column::Cost => RegionValue::Cost(row.monthly.filter(|_| row.judgement.is_deployable())),
            Column::Zones => RegionValue::Support(scenario.zones_in(region)),
            Column::Flex => RegionValue::Support(row.by_plan[0]),
            Column::Premium => RegionValue::Support(row.by_plan[1]),
            Column::Dedicated => RegionValue::Support(row.by_plan[2]),
            Column::Zrs => RegionValue::Support(support::storage_support(scenario, region, Redundancy::Zrs)),
            Column::Pair if region.is_unpaired() => RegionValue::Name(t!(self, regions::no_pair)),
            Column::Pair => {
                RegionValue::Name(region.pair().map_or_else(|| t!(self, format::unknown), |pair| pair.text(self)))
            }
            Column::Limit => RegionValue::Count(region.premium_max(scenario.hosting.os())),
        }
    }

    /// Whichever way a column is sorted, prices that do not buy the same go after the rest, and unknown values last.
    pub fn shown_regions(&self, all: &[RegionRow], display: &Display) -> Vec<RegionRow> {
        let filter = RegionFilter::new(&display.filter);
        let key = |row: &RegionRow| match self.region_value(row, display.sort) {
            RegionValue::Name(name) => (0, Decimal::ZERO, name),
            RegionValue::Support(support) => (0, support.index().into(), String::new()),
            RegionValue::Count(Some(count)) => (0, count.into(), String::new()),
            RegionValue::Cost(Some(cost)) => (u8::from(!row.is_comparable), cost, String::new()),
            RegionValue::Count(None) | RegionValue::Cost(None) => (2, Decimal::ZERO, String::new()),
        };
        let wanted = |row: &&RegionRow| {
            filter.matches(row.region) && (!display.only_supported || row.judgement.support == Support::Yes)
        };
        let mut rows: Vec<_> = all.iter().filter(wanted).map(|row| (key(row), row)).collect();
        rows.sort_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(if display.reverse { b.cmp(a) } else { a.cmp(b) }));
        rows.into_iter().map(|(_, row)| row.clone()).collect()
    }

    pub fn cost_remark(&self, row: &RegionRow) -> Option<String> {
        match row.judgement.support {
            _ if !row.judgement.is_deployable() => Some(t!(self, regions::past_limit)),
            _ if !self.scenario().allows(row.region) => Some(t!(self, regions::not_allowed)),
            _ if row.monthly.is_none() || !self.scenario().zone_redundant => None,
            Support::No => Some(t!(self, regions::nonzonal)),
            Support::Unknown => Some(t!(self, regions::if_offered)),
            Support::Yes => (!row.is_comparable).then(|| t!(self, regions::work_not_served)),
        }
    }

    pub fn regions_csv(&self, rows: &[RegionRow]) -> String {
        let labels = |column: &Column| match column {
            Column::Cost => self.money().sheet_headings(),
            _ => vec![self.name(names::column, *column)],
        };
        let head = [t!(self, regions::arm_name)]
            .into_iter()
            .chain(Column::ALL.iter().flat_map(labels))
            .chain([t!(self, regions::remark)]);
        let mut lines: Vec<Vec<String>> = vec![head.collect()];
        for row in rows {
            let cells = |column: &Column| match self.region_value(row, *column) {
                RegionValue::Name(name) => vec![name],
                RegionValue::Support(support) => vec![self.name(names::support, support)],
                RegionValue::Count(count) => {
                    vec![count.map_or_else(|| t!(self, format::unknown), |count| count.to_string())]
                }
                RegionValue::Cost(cost) => self.money().sheet_cells(cost),
            };
            let (name, remark) = (row.region.name.to_owned(), self.cost_remark(row).unwrap_or_default());
            lines.push([name].into_iter().chain(Column::ALL.iter().flat_map(cells)).chain([remark]).collect());
        }
        csv::document(&lines)
    }
}
