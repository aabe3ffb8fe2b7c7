// Draws the listed sprites, a batch of quads to each instance.
override batch: u32;
override width: f32;
override height: f32;
override size: f32;

struct Draw {
  arguments: array<u32, 5>,
  listed: u32,
}

struct Corner {
  @builtin(position) clip: vec4f,
  @location(0) texel: vec2f,
}

@group(0) @binding(0) var art: texture_2d<f32>;
@group(0) @binding(1) var<storage> visible: array<vec2f>;
@group(0) @binding(2) var<storage> draw: Draw;

@vertex
fn corner(@builtin(vertex_index) vertex: u32, @builtin(instance_index) instance: u32) -> Corner {
  let slot = instance * batch + (vertex >> 2u);
  // The last batch's spare quads shrink to nothing.
  let extent = select(0.0, size, slot < draw.listed);
  let texel = vec2f(f32(vertex & 1u), f32((vertex >> 1u) & 1u)) * extent;
  return Corner(vec4f((visible[slot] + texel) / vec2f(width, height) * 2.0 - 1.0, 0.0, 1.0), texel);
}

@fragment
fn paint(at: Corner) -> @location(0) vec4f {
  let colour = textureLoad(art, vec2u(at.texel), 0);
  if (colour.a < 0.5) {
    discard;
  }
  return colour;
}
