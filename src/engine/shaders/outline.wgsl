// A line one scene pixel wide round a sprite, and a wash over it. `rims` draws it where the sprite is in the open, and
// `silhouettes` where something stands in front. Each sets `HIDDEN`.

@group(0) @binding(BIND_atlas) var atlas: texture_2d<f32>;

struct Outline {
  // The sprite's instance, 16 bits to a number.
  @location(0) halves: vec4f,
  // Its colour, and the opacity of the wash.
  @location(1) colour: vec4f,
  // 1 for each of: it shows in the open, it shows where hidden, it is a sign.
  @location(2) style: vec4f,
}

struct Varyings {
  @builtin(position) position: vec4f,
  // From 0 to 1 across the sprite's picture.
  @location(0) share: vec2f,
  // The picture's corner and size in the atlas.
  @location(1) @interpolate(flat) picture: vec4f,
  @location(2) @interpolate(flat) colour: vec4f,
  // The share of one pixel each way, 1 for a speck, and 1 for a sign.
  @location(3) @interpolate(flat) shape: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, outline: Outline) -> Varyings {
  if (select(outline.style.x, outline.style.y, HIDDEN) == 0) { return Varyings(NOWHERE, vec2f(), vec4f(), vec4f(), vec4f()); }
  let halves = vec4u(outline.halves);
  let instance = halves.xz | (halves.yw << vec2u(16));
  let frame = frameOf(instance);
  let anchor = anchorOf(instance);
  var box = boxOf(instance, frame, anchor);
  var layer = frame.w >> 30;
  if (outline.style.z > 0) {
    let size = sizeOf(frame) * view.signScale;
    box = Box(anchor - vec2f(floor(size.x / 2), size.y), size);
    layer = 3;
  }
  let within = cornerOf(index) * (box.size + 2) - 1;
  var share = within / box.size;
  if ((instance.y & FLIPPED) != 0) { share.x = 1 - share.x; }
  return Varyings(
    // Just in front of the sprite itself.
    toClip(box.corner + within, depthKey(layer, placeOf(instance)) + 1),
    share,
    vec4f(vec2f(vec2u(frame.x & 0xffff, frame.x >> 16)), sizeOf(frame)),
    outline.colour,
    vec4f(1 / box.size, f32(box.size.x * box.size.y <= SPECK_PIXELS), outline.style.z),
  );
}

fn texelAt(in: Varyings, step: vec2f) -> vec4f {
  let share = in.share + step * in.shape.xy;
  if (any(share < vec2f()) || any(share > vec2f(1))) { return vec4f(); }
  let texel = textureLoad(atlas, vec2i(in.picture.xy + share * in.picture.zw + 0.013), 0);
  return vec4f(texel.rgb, max(texel.a, in.shape.z));
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  let texel = texelAt(in, vec2f());
  if (texel.a >= CLEAR_BELOW) {
    if (in.shape.w > 0) { return vec4f(texel.rgb, 1); }
    if (in.colour.a == 0) { discard; }
    return vec4f(in.colour.rgb, 1) * in.colour.a;
  }
  let across = max(texelAt(in, vec2f(-1, 0)).a, texelAt(in, vec2f(1, 0)).a);
  let down = max(texelAt(in, vec2f(0, -1)).a, texelAt(in, vec2f(0, 1)).a);
  if (max(across, down) < CLEAR_BELOW) { discard; }
  return vec4f(in.colour.rgb, 1);
}
