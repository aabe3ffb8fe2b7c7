#include common.glsl

uniform sampler2D lightMap;

vec3 lightAt(vec2 pixel) {
  return textureLod(lightMap, pixel / view.targetSize, 0.0).rgb * BRIGHTEST_LIGHT;
}

vec3 withGlow(vec3 light, float glow) {
  return mix(light, max(light, 1.0), glow);
}

vec3 shade(vec3 albedo, vec3 light) {
  float purity = 1.0 - min(light.r, min(light.g, light.b)) / max(max(light.r, 0.01), max(light.g, light.b));
  float grey = dot(albedo, vec3(0.36, 0.56, 0.2));
  return mix(albedo, vec3(grey), min(purity * purity * 2.0, 0.6) * COLOUR_CAST) * light;
}
