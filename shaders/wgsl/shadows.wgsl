// An oval of shade around each sprite's anchor, over what lies flat and under what stands.
#include visible.wgsl

struct Varyings {
  @builtin(position) position: vec4f,
  // From −1 to 1 across the oval.
  @location(0) across: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) batch: u32) -> Varyings {
  let instance = pull(index, batch);
  let width = shadowOf(frameOf(instance));
  if (width == 0) { return Varyings(NOWHERE, vec2f()); }
  let radius = ceil(vec2f(width * 0.5, min(width * 0.19, 10)) * view.density);
  let across = cornerOf(index) * 2 - 1;
  return Varyings(toClip(anchorOf(instance) + across * radius, SHADOW_KEY), across);
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  if (dot(in.across, in.across) > 1) { discard; }
  return vec4f(0.03, 0.01, 0.07, 1) * SHADOW_OPACITY;
}
