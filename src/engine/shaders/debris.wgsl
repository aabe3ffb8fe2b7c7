// What the wind carries from west to east: pale splinters that tumble, among long faint streaks of dust.

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) colour: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
  let piece = index >> 2;
  // A breeze lifts nothing.
  if (f32(piece) + 0.5 >= (view.wind * 1.25 - 0.25) * f32(DEBRIS_PIECES)) { return Varyings(NOWHERE, vec4f()); }
  // Shares of its start each way, its speed and its size.
  let own = dice(piece + 0x1000);
  let flown = view.seconds * mix(230, 420, own.z) * vec2f(1, 0.16) / (view.sceneSize + 80);
  let middle = scattered(own.xy + fract(flown), 40) + vec2f(0, floor(7 * wave(view.seconds * 0.8 + own.x * 9)));
  let across = cornerOf(index) * 2 - 1;
  let pale = vec3f(0.96, 0.92, 0.8) * withGlow(lightAt(middle), 0.6, 1);

  if (piece % 3 == 0) {
    let offset = across.x * floor(mix(16, 38, own.w)) * vec2f(1, 0.16) + vec2f(0, across.y * 0.5);
    return Varyings(toClip(middle + offset + 0.01, GROUND_KEY), vec4f(pale, 1) * 0.2 * (1 + across.x));
  }
  // It tapers to one end, and one side is in shade.
  let turns = view.seconds * mix(1, 2.5, own.y) + own.z;
  let along = vec2f(wave(turns + 0.25), wave(turns));
  let extent = across * vec2f(mix(2.5, 6, own.w), 1 - 0.6 * across.x);
  let offset = along * extent.x + vec2f(-along.y, along.x) * extent.y;
  return Varyings(toClip(middle + offset, GROUND_KEY), vec4f(pale * (0.85 + 0.25 * across.y), 1));
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  return in.colour;
}
