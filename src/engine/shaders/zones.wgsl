// Warnings on the ground. The first quad is the inside, which lies under whoever stands there: stripes, and a fill that
// reaches the far edge as the time runs out. The second is the edge, over everything. Each pairs a light tone with a
// dark one, so it shows on any ground and without colour. core/zones.ts has the same shapes.

struct Zone {
  // Its origin in tiles, and the way that it points.
  @location(0) place: vec4f,
  // Its reach, a ring's inner radius, a cone's half angle in turns and a line's half width.
  @location(1) shape: vec4f,
  // Its colour, and how far it has filled.
  @location(2) colour: vec4f,
}

struct Varyings {
  @builtin(position) position: vec4f,
  // In tiles from its origin: ahead, and aside.
  @location(0) offset: vec2f,
  @location(1) @interpolate(flat) shape: vec4f,
  @location(2) @interpolate(flat) colour: vec4f,
  @location(3) @interpolate(flat) isEdge: u32,
}

const SHADE = vec3f(0.04, 0.01, 0.06);

@vertex
fn vertex(@builtin(vertex_index) index: u32, zone: Zone) -> Varyings {
  let reach = zone.shape.x;
  let isLine = zone.shape.w > 0;
  let far = vec2f(reach, select(reach, zone.shape.w, isLine));
  let offset = mix(vec2f(select(-reach, 0, isLine), -far.y), far, cornerOf(index));
  let way = zone.place.zw;
  let pixel = toScene(zone.place.xy + way * offset.x + vec2f(-way.y, way.x) * offset.y);
  let isEdge = index >> 2;
  let key = select(SHADOW_KEY + 1, (4u << LAYER_SHIFT) - 2, isEdge == 1);
  return Varyings(toClip(pixel, key), offset, zone.shape, zone.colour, isEdge);
}

// Tiles inside the edge, and tiles still to be filled before the fill gets here.
fn measure(offset: vec2f, shape: vec4f, filled: f32) -> vec2f {
  let aside = abs(offset.y);
  if (shape.w > 0) {
    return vec2f(min(min(offset.x, shape.x - offset.x), shape.w - aside), offset.x - filled * shape.x);
  }
  let apart = length(offset);
  var depth = shape.x - apart;
  if (shape.z > 0) { depth = min(depth, offset.x * sin(shape.z * 6.2831853) - aside * cos(shape.z * 6.2831853)); }
  // A ring closes in on the safe ground in its middle.
  if (shape.y > 0) { return vec2f(min(depth, apart - shape.y), mix(shape.x, shape.y, filled) - apart); }
  return vec2f(depth, apart - filled * shape.x);
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  let pixels = measure(in.offset, in.shape, in.colour.a) * (TILE_PIXELS * view.density);
  let stroke = max(1.5, 2 * view.density);
  let isFront = abs(pixels.y) < stroke * 0.5;
  if (pixels.x < 0 || (in.isEdge == 1 && pixels.x > 2 * stroke && !isFront)) { discard; }
  if (in.isEdge == 1) { return vec4f(select(in.colour.rgb, SHADE, pixels.x < stroke * 0.7), 1) * 0.92; }
  let art = in.position.xy + view.origin;
  let isStripe = fract((art.x + art.y) / (8 * stroke)) < 0.3;
  if (pixels.y < 0) { return vec4f(in.colour.rgb, 1) * select(0.3, 0.5, isStripe); }
  return select(vec4f(SHADE, 1) * 0.35, vec4f(in.colour.rgb, 1) * 0.22, isStripe);
}
