//! The example scenarios, in the order of `names.example` in the locale files.

pub const EXAMPLES: [&str; 5] = [
    crate::link::DEFAULT_EXAMPLE,
    "plan=flex&memory=2048&region=swedencentral&zr=on&functions=http:5,queue:3,timer:1",
    "plan=flex&memory=2048&region=uksouth&zr=on&executions=200/s&duration=250&shape=office&regions=europe&view=compare",
    "plan=dedicated&sku=P1v3&region=westeurope&zr=on&instances=4&peak=4&storage=lrs",
    "plan=premium&sku=EP1&region=northeurope&zr=on&instances=2&functions=http:4,eventhubs:1&view=multi-region",
];
