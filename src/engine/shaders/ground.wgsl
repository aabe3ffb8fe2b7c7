// The ground, a quad for each chunk in view.

@group(0) @binding(BIND_atlas) var atlas: texture_2d<f32>;
@group(0) @binding(BIND_tiles) var tiles: texture_2d<u32>;
@group(0) @binding(BIND_noise) var noise: texture_2d<f32>;
@group(0) @binding(BIND_repeating) var repeating: sampler;

// Dyed ground keeps its light and shade, and a little of the colours that the sky lacks.
const DYE_WEIGHTS = vec3f(0.75, 0.9, 0.3);
const DYE_FLOOR = vec3f(0.06, 0.05, 0.12);

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) chunk: u32) -> @builtin(position) vec4f {
  let columns = u32(view.chunkColumns);
  let corner = view.firstChunk + vec2f(vec2u(chunk % columns, chunk / columns)) + cornerOf(index);
  return toClip(floor(toScene(min(corner * CHUNK_TILES, vec2f(view.mapSize)))), GROUND_KEY);
}

@fragment
fn fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
  let at = (position.xy + view.origin) / view.density + 0.013;
  let art = vec2u(at);
  let side = u32(TILE_PIXELS);

  // Each pixel takes the ground of a point nearby, which makes the straight borders of tiles wander and crumble.
  let stray = (textureLoad(noise, art % NOISE_SIZE, 0).rg - 0.5) * (2 * BORDER_ROUGHNESS);
  let ground = textureLoad(tiles, vec2u(clamp((at + stray) / TILE_PIXELS, vec2f(), vec2f(view.mapSize - 1))), 0).r;
  let tile = art / side;
  let variant = ((hash(tile.x | (tile.y << 16)) >> 16) * u32(view.groundVariants)) >> 16;
  let texel = textureLoad(atlas, vec2u(variant, ground) * side + art % side, 0).rgb;

  // Patches several tiles wide are lighter or darker, and warmer or cooler. The lookup is turned to hide its grid.
  let patches = textureSampleLevel(noise, repeating, mat2x2f(0.8, 0.6, -0.6, 0.8) * at / 2300, 0).ba - 0.5;
  let albedo = texel * (view.soil.rgb + patches.x * 0.5 + patches.y * vec3f(0.22, 0.04, -0.2));
  let dyed = mix(albedo, (view.sky.rgb + DYE_FLOOR) * dot(albedo, DYE_WEIGHTS), view.dye);
  return vec4f(shade(dyed, lightAt(position.xy)), 1);
}
