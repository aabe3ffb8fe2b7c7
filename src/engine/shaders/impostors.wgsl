// A crowd too vast for a quad each, drawn by the pixel from an impostor for each tile (../frames/coverage.ts). It costs
// by the size of the scene, however many there are. Whatever else stands is in front of it.

@group(0) @binding(BIND_atlas) var atlas: texture_2d<f32>;
@group(0) @binding(BIND_impostors) var impostors: texture_2d<u32>;

// Art pixels along the square into which a larger picture is shrunk, which bounds the tiles that a pixel must search.
const LARGEST = 34.0;
// A tile shows up to this many of its units. All have one look, and each stands so many place units on from the last.
const MOST_COPIES = 4u;
const COPY_STEP = vec2u(29, 41);

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return toClip(floor(toScene(view.impostorArea.xy + cornerOf(index) * view.impostorArea.zw)), SHADOW_KEY + 1);
}

struct Hit {
  // 0 if no unit is on the pixel.
  look: u32,
  texel: vec4f,
  isSpeck: bool,
}

fn hitIn(tile: vec2u, pixel: vec2f) -> Hit {
  let look = textureLoad(impostors, tile, 0).r;
  if (look == 0) { return Hit(); }
  let frame = frameOf(vec2u(0, look));
  let art = sizeOf(frame);
  let scale = view.density * min(LARGEST / max(art.x, art.y), 1);
  let size = max(floor(art * scale + 0.5), vec2f(1));
  var inset = vec2f(vec2i(vec2u(frame.z << 16, frame.z)) >> vec2u(16));
  if ((look & FLIPPED) != 0) { inset.x = art.x - inset.x; }
  let fromCorner = pixel + floor(inset * scale + 0.5);
  let inTile = vec2u(look >> STEP_X_SHIFT, look >> STEP_Y_SHIFT);

  for (var copy = 0u; copy < min(look >> HEALTH_SHIFT, MOST_COPIES); copy++) {
    let place = vec2f(tile * 64 + ((inTile + copy * COPY_STEP) & vec2u(63)));
    var share = (fromCorner - floor(place * (view.density * TILE_PIXELS / PLACE_UNITS_PER_TILE))) / size;
    if (any(share < vec2f(0)) || any(share > vec2f(1))) { continue; }
    if (size.x * size.y <= SPECK_PIXELS) { return Hit(look, vec4f(1), true); }
    if ((look & FLIPPED) != 0) { share.x = 1 - share.x; }
    let texel = textureLoad(atlas, vec2u(frame.x & 0xffff, frame.x >> 16) + vec2u(share * art + 0.013), 0);
    if (texel.a >= CLEAR_BELOW) { return Hit(look, texel, false); }
  }
  return Hit();
}

// The foremost unit on a pixel of the map, which is given by its middle.
fn hitAt(pixel: vec2f) -> Hit {
  let tilePixels = TILE_PIXELS * view.density;
  let side = max(floor(LARGEST * view.density + 0.5), 1);
  let reach = floor(side / 2);
  let least = max((floor(pixel) - vec2f(reach, 0)) / tilePixels, view.impostorArea.xy);
  let most = (floor(pixel) + vec2f(reach, side) + 0.99) / tilePixels;
  let first = vec2i(least);
  let last = vec2i(min(most, view.impostorArea.xy + view.impostorArea.zw - 1));
  for (var y = last.y; y >= first.y; y--) {
    for (var x = last.x; x >= first.x; x--) {
      let hit = hitIn(vec2u(vec2i(x, y)), pixel);
      if (hit.look != 0) { return hit; }
    }
  }
  return Hit();
}

@fragment
fn fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
  let hit = hitAt(position.xy + view.origin);
  if (hit.look == 0) { discard; }
  let instance = vec2u(0, hit.look);
  let light = lightOn(instance, position.xy);
  let paint = paintOf(instance, frameOf(instance), hit.isSpeck);
  let lit = drained(hit.texel.rgb * paint.a + paint.rgb, drainOf(light)) * light;
  return vec4f(select(lit, hit.texel.rgb, hit.texel.a < GLOWING_BELOW), 1);
}
