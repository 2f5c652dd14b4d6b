//! One audit: files go in one at a time, and a report comes out.

use super::assess::assess;
use super::estate::Estate;
use super::formats::{self, listing, terraform};
use super::json::Json;
use super::report::{Bound, FileOutcome, Format, Job, Refusal, Report};
use super::template;
use crate::catalog::Catalog;
use crate::engine::judgement::Verdict;
use crate::link;
use std::collections::HashSet;

/// For all the files of one audit together.
pub const MAX_MEGABYTES: u64 = 50;
/// Plans between two reports of progress.
const PROGRESS_STEP: usize = 500;

#[derive(Default)]
pub struct Audit {
    files: Vec<FileOutcome>,
    bytes: u64,
    estate: Estate,
    /// Templates wait for the end, since their parameter files may come after them.
    templates: Vec<(usize, Json, usize)>,
    parameter_files: Vec<(usize, Json)>,
}

impl Audit {
    /// Whether a file of this size may be added. If not, it is noted as refused, and need not even be read.
    pub fn admits(&mut self, name: &str, bytes: u64) -> bool {
        let fits = self.bytes.saturating_add(bytes) <= MAX_MEGABYTES * 1_000_000;
        if !fits {
            self.files.push(FileOutcome {
                name: name.to_owned(),
                outcome: Err(Refusal::Past(Bound::Megabytes, MAX_MEGABYTES)),
            });
        }
        fits
    }

    pub fn add(&mut self, name: &str, bytes: &[u8]) {
        if !self.admits(name, bytes.len() as u64) {
            return;
        }
        self.bytes += bytes.len() as u64;
        let file = self.files.len();
        let outcome = formats::parse(name, bytes).map(|(format, document)| {
            match format {
                Format::Terraform => self.estate.extend(terraform::read(file, &document)),
                Format::Listing => self.estate.extend(listing::read(file, &document)),
                Format::Parameters => self.parameter_files.push((file, document.get("parameters"))),
                _ => self.templates.push((file, document, bytes.len())),
            }
            if format == Format::Parameters { Format::UnusedParameters } else { format }
        });
        self.files.push(FileOutcome { name: name.to_owned(), outcome });
    }

    /// `progress` is told how many plans of how many have been assessed.
    pub fn finish(mut self, job: &Job, catalog: &Catalog, progress: &dyn Fn(usize, usize)) -> Report {
        let mut parameters = Vec::new();
        for (file, document, bytes) in std::mem::take(&mut self.templates) {
            let given = self.parameters_for(file, &document);
            match template::read(file, &document, bytes, &given, job) {
                Ok(reading) => {
                    self.estate.extend(reading.estate);
                    parameters.extend(reading.parameters);
                    self.files[file].outcome =
                        Ok(if reading.has_links { Format::LinkingTemplate } else { Format::Template });
                }
                Err(refusal) => self.files[file].outcome = Err(refusal),
            }
        }

        let (joined, terms) = (self.estate.join(), link::parse(&job.terms).state.document.terms);
        let mut plans = Vec::new();
        for (index, holding) in joined.holdings.iter().enumerate() {
            if index % PROGRESS_STEP == 0 {
                progress(index, joined.holdings.len());
            }
            plans.push(assess(holding, &joined, &terms, job, catalog));
        }
        plans.sort_by_key(|plan| plan.verdict == Verdict::ZoneRedundant);
        let stray_apps = joined.stray_apps.iter().map(|app| app.name.known_str().map(str::to_owned)).collect();
        Report { files: self.files, plans, stray_apps, parameters }
    }

    /// Azure accepts a parameter file only if the template declares all that it sets. Of those that fit, the one
    /// named most like the template is taken.
    fn parameters_for(&mut self, file: usize, template: &Json) -> Json {
        let declared: HashSet<String> =
            template.get("parameters").members().iter().map(|(name, _)| name.to_lowercase()).collect();
        let likeness = |other: usize| {
            self.files[file].name.chars().zip(self.files[other].name.chars()).take_while(|(a, b)| a == b).count()
        };
        let fitting = self
            .parameter_files
            .iter()
            .filter(|(_, given)| given.members().iter().all(|(name, _)| declared.contains(&name.to_lowercase())));
        let Some((used, given)) = fitting.max_by_key(|(other, _)| likeness(*other)).cloned() else { return Json::Null };
        self.files[used].outcome = Ok(Format::Parameters);
        given
    }
}
