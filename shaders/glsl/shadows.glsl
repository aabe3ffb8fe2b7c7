#include sprite.glsl

VARYING vec2 across;

#ifdef VERTEX
void main() {
  uvec2 instance = pull(gl_VertexID, gl_InstanceID);
  vec2 anchor = anchorOf(instance);
  gl_Position = NOWHERE;
  if (culled(anchor)) return;
  float width = shadowOf(frameOf(instance));
  if (width == 0.0) return;
  vec2 radius = ceil(vec2(width * 0.5, min(width * 0.19, 10.0)) * view.density);
  across = cornerOf(gl_VertexID) * 2.0 - 1.0;
  gl_Position = toClip(anchor + across * radius, SHADOW_KEY);
}
#else
out vec4 result;

void main() {
  if (dot(across, across) > 1.0) discard;
  result = vec4(0.03, 0.01, 0.07, 1) * SHADOW_OPACITY;
}
#endif
