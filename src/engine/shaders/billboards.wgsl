// Sprites, cut out by alpha and ordered by the depth test, so that nothing is sorted or blended.

@group(0) @binding(BIND_atlas) var atlas: texture_2d<f32>;

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) @interpolate(linear) texel: vec2f,
  // The light on the texel's share of the surface, then its drain: −1 for a speck, of which nothing is cut out.
  @location(1) @interpolate(linear) light: vec4f,
  // The rest of the surface, already lit.
  @location(2) @interpolate(linear) paint: vec3f,
}

// Whole scene pixels by which the wind bends a sprite's top to the east, in gusts that roll across the map.
fn swayOf(instance: vec2u, frame: vec4u) -> f32 {
  let along = dot(vec2f(placeOf(instance)), vec2f(0.11, 0.05)) / PLACE_UNITS_PER_TILE;
  let gust = 0.45 + 0.4 * wave(view.seconds * 0.7 - along) + 0.15 * wave(view.seconds * 1.9 - along * 5);
  return floor(f32((frame.w >> 24) & 63) * view.wind * gust * view.density + 0.5);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) batch: u32) -> Varyings {
  let instance = pull(index, batch);
  let anchor = anchorOf(instance);
  if (culled(anchor)) { return Varyings(NOWHERE, vec2f(), vec4f(), vec3f()); }
  let frame = frameOf(instance);
  let layer = frame.w >> 30;
  let box = boxOf(instance, frame, anchor);
  var corner = cornerOf(index);
  var pixel = box.corner + corner * box.size;
  if (WEATHERED) { pixel.x += (1 - corner.y) * swayOf(instance, frame); }
  if ((instance.y & FLIPPED) != 0) { corner.x = 1 - corner.x; }

  // What stands is lit along the line of its feet, so its top takes no light from the ground behind it.
  let litFrom = vec2f(pixel.x, select(pixel.y, anchor.y - 6 * view.density, layer == LAYER_UPRIGHT));
  let light = lightOn(instance, litFrom);
  let drain = drainOf(light);
  let paint = paintOf(instance, frame, box.size.x * box.size.y <= SPECK_PIXELS);
  return Varyings(
    toClip(pixel, depthKey(layer, placeOf(instance))),
    // The nudge keeps a shrunken sprite's samples off the lines between texels, where GPUs round differently.
    vec2f(vec2u(frame.x & 0xffff, frame.x >> 16)) + corner * sizeOf(frame) + 0.013,
    vec4f(light * paint.a, select(drain, -1, paint.a < 0.001)),
    light * drained(paint.rgb, drain),
  );
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  let texel = textureLoad(atlas, vec2i(in.texel), 0);
  let speck = in.light.a < -0.5;
  if ((texel.a < CLEAR_BELOW) & !speck) { discard; }
  let lit = drained(texel.rgb, in.light.a) * in.light.rgb + in.paint;
  return vec4f(select(lit, texel.rgb, (texel.a < GLOWING_BELOW) & !speck), 1);
}
