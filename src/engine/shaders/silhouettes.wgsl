// Outlines seen through what stands in front. The rest is in outline.wgsl.
const HIDDEN = true;
