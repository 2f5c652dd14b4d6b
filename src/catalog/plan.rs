//! The hosting plans, and the questions that the rest of Zonewise asks of them.
//!
//! Every answer names every plan, so that adding one is led by the compiler.

use super::Os;
use crate::keyword::keywords;

keywords! {
    pub enum Plan { Consumption = "consumption", Flex = "flex", Premium = "premium", Dedicated = "dedicated" }
}

impl Plan {
    /// Whether each scale group has instances of its own, as opposed to all functions sharing them (PLAN-FLEX-3).
    pub fn scales_by_group(self) -> bool {
        match self {
            Self::Flex => true,
            Self::Consumption | Self::Premium | Self::Dedicated => false,
        }
    }

    /// Whether Azure adds instances as work arrives (PLAN-ASP-2).
    pub fn scales_by_events(self) -> bool {
        match self {
            Self::Consumption | Self::Flex | Self::Premium => true,
            Self::Dedicated => false,
        }
    }

    /// Whether the plan has an instance count and bills whole instances. The others bill the work that is done, and
    /// can scale to zero.
    pub fn bills_by_instance(self) -> bool {
        match self {
            Self::Premium | Self::Dedicated => true,
            Self::Consumption | Self::Flex => false,
        }
    }

    /// Whether the price list has a meter for each size and operating system (BILL-ASP-1).
    pub fn is_priced_by_size(self) -> bool {
        match self {
            Self::Dedicated => true,
            Self::Consumption | Self::Flex | Self::Premium => false,
        }
    }

    /// PLAN-FLEX-1.
    pub fn offers_windows(self) -> bool {
        match self {
            Self::Consumption | Self::Premium | Self::Dedicated => true,
            Self::Flex => false,
        }
    }

    pub fn default_os(self) -> Os {
        match self {
            Self::Consumption => Os::Windows,
            Self::Flex | Self::Premium | Self::Dedicated => Os::Linux,
        }
    }

    /// PLAN-FLEX-1, PLAN-EP-2.
    pub fn holds_several_apps(self) -> bool {
        match self {
            Self::Consumption | Self::Premium | Self::Dedicated => true,
            Self::Flex => false,
        }
    }

    /// Whether web apps can share the plan with function apps.
    pub fn holds_web_apps(self) -> bool {
        match self {
            Self::Dedicated => true,
            Self::Consumption | Self::Flex | Self::Premium => false,
        }
    }

    /// Whether each app has an always-ready count on the plan's shared instances (PLAN-EP-3).
    pub fn keeps_each_app_ready(self) -> bool {
        match self {
            Self::Premium => true,
            Self::Consumption | Self::Flex | Self::Dedicated => false,
        }
    }

    /// Whether Azure may give a zone-redundant plan only two of a region's three zones (ZR-FLEX-6, ZR-ASP-5).
    pub fn may_get_only_two_zones(self) -> bool {
        match self {
            Self::Flex | Self::Dedicated => true,
            Self::Consumption | Self::Premium => false,
        }
    }

    /// Whether Microsoft documents how many HTTP requests an instance takes at a time (PLAN-FLEX-10, GAP-5).
    pub fn has_documented_concurrency(self) -> bool {
        match self {
            Self::Flex => true,
            Self::Consumption | Self::Premium | Self::Dedicated => false,
        }
    }

    /// Whether an app's code is on an Azure Files share, which takes a key and not an identity (ST-7).
    pub fn keeps_code_on_file_share(self) -> bool {
        match self {
            Self::Consumption | Self::Premium => true,
            Self::Flex | Self::Dedicated => false,
        }
    }

    /// Whether an app's runtime, scale and deployment are set in `functionAppConfig`, which has rolling updates in
    /// place of slots (DEP-1).
    pub fn uses_function_app_config(self) -> bool {
        match self {
            Self::Flex => true,
            Self::Consumption | Self::Premium | Self::Dedicated => false,
        }
    }

    /// Whether Azure adds temporary instances while it upgrades the plan (MAINT-2).
    pub fn keeps_capacity_in_maintenance(self) -> bool {
        match self {
            Self::Premium | Self::Dedicated => true,
            Self::Consumption | Self::Flex => false,
        }
    }

    /// Whether the Azure CLI can list today's zone-redundant regions for the plan (REG-3).
    pub fn has_live_region_list(self) -> bool {
        match self {
            Self::Flex => true,
            Self::Consumption | Self::Premium | Self::Dedicated => false,
        }
    }

    /// Whether Durable Functions can use the Netherite provider (DUR-2).
    pub fn offers_netherite(self) -> bool {
        match self {
            Self::Consumption | Self::Premium | Self::Dedicated => true,
            Self::Flex => false,
        }
    }
}
