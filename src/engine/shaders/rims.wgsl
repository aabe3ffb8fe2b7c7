// Outlines and signs in the open. The rest is in outline.wgsl.
const HIDDEN = false;
