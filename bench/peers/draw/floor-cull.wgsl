// Lists the sprites that are on screen, and counts the batches that it takes to draw them.
override sprites: u32;
override batch: u32;
override width: f32;
override height: f32;

// The arguments of an indexed indirect draw, then the length of the list.
struct Draw {
  indices: u32,
  batches: atomic<u32>,
  offsets: array<u32, 3>,
  listed: atomic<u32>,
}

@group(0) @binding(0) var<storage> xs: array<f32>;
@group(0) @binding(1) var<storage> ys: array<f32>;
@group(0) @binding(2) var<storage, read_write> visible: array<vec2f>;
@group(0) @binding(3) var<storage, read_write> draw: Draw;

@compute @workgroup_size(256)
fn cull(@builtin(global_invocation_id) thread: vec3u) {
  if (thread.x >= sprites) {
    return;
  }
  let place = vec2f(xs[thread.x], ys[thread.x]);
  if (place.x < width && place.y < height) {
    let slot = atomicAdd(&draw.listed, 1u);
    visible[slot] = place;
    if (slot % batch == 0u) {
      atomicAdd(&draw.batches, 1u);
    }
  }
}
