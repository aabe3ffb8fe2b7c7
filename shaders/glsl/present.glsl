#include common.glsl

VARYING vec2 pixel;
VARYING vec4 veil;

#ifdef VERTEX
uniform sampler2D noise;

float mistAt(vec2 at) {
  vec2 art = (at + view.origin) / view.density;
  float low = textureLod(noise, (art + view.seconds * vec2(-11, 2)) / vec2(1900, 900), 0.0).b;
  float high = textureLod(noise, (art + view.seconds * vec2(-19, -3)) / vec2(1300, 700), 0.0).a;
  return mix(smoothstep(0.42, 0.72, (low + high) / 2.0), 0.2, min(view.wash * 1.5, 1.0));
}

void main() {
  vec2 share = (vec2(gl_VertexID >> 2, gl_InstanceID) + cornerOf(gl_VertexID)) / vec2(MIST_COLUMNS, MIST_ROWS);
  pixel = view.canvasCorner + share * view.canvasSize / view.upscale;
  vec2 clip = (share * 2.0 - 1.0) * vec2(1, -1);
  float rim = smoothstep(0.25, 2.1, dot(clip, clip));
  float haze = view.sky.a;

  veil = vec4(0, 0, 0, 1);
  veil = mix(veil, vec4(view.sky.rgb * 1.1 + 0.09, 0), haze * (mistAt(pixel) * (0.22 + 0.26 * rim) + 0.06 * rim));
  veil = mix(veil, vec4(view.sky.rgb * 0.22, 0), haze * rim * 0.8);
  gl_Position = vec4(clip, 0, 1);
}
#else
uniform sampler2D scene;
out vec4 result;

vec3 magnified() {
  if (fract(view.upscale) == 0.0) return texelFetch(scene, ivec2(pixel), 0).rgb;
  vec2 seam = floor(pixel + 0.5);
  vec2 sharp = seam + clamp((pixel - seam) * view.upscale, -0.5, 0.5);
  return textureLod(scene, sharp / view.targetSize, 0.0).rgb;
}

void main() {
  result = vec4(magnified() * veil.a + veil.rgb, 1);
}
#endif
