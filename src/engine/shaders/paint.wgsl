// How a sprite is coloured and lit.

// The surface is texel × a + rgb. From afar a sprite is its mean colour, and one whose tint glows also leans to its
// bar's, so that sides stay apart.
fn paintOf(instance: vec2u, frame: vec4u, isSpeck: bool) -> vec4f {
  let tint = view.tints[tintOf(instance)];
  var paint = vec4f(0, 0, 0, 1);
  if (view.wash > 0) {
    let bar = view.bars[tintOf(instance)];
    let distant = mix(unpack4x8unorm(frame.w).rgb, bar.rgb, min(bar.a, 0.3)) * 0.88;
    paint = mix(paint, vec4f(distant, 0), select(view.wash * 0.7, 1, isSpeck));
  }
  return mix(paint, vec4f(tint.rgb, 0), tint.a);
}

// The light at a pixel, lifted by the glow of the sprite's tint.
fn lightOn(instance: vec2u, pixel: vec2f) -> vec3f {
  let glow = view.bars[tintOf(instance)].a;
  return withGlow(lightAt(pixel), glow, mix(TINT_LIGHT, 1, glow * glow));
}
