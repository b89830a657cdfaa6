// For each vertex: its colour and glow, and the joint that it turns on.
in vec4 paint;
// The layer of its texture, or -1, and whether it is foliage, which takes the instance's tint.
in vec2 skin;
// The pivot, and what drives it: 0 the gait, 1 the clock, 2 the action.
in vec4 pivot;
// The axis, as long as the greatest angle, and a phase.
in vec4 swing;
// For each instance: place and heading; gait phase, stride, action and scale; sun, sky, torch and glow; a tint.
in vec4 stand, motion, lighting, tint;

uniform float time;

out vec3 vWorld, vNormal, vLocal, vFacing;
flat out vec2 vSkin;
out vec4 vPaint, vLighting;

vec3 turned(vec3 v, vec3 axis, float angle) {
  return v * cos(angle) + cross(axis, v) * sin(angle) + axis * dot(axis, v) * (1.0 - cos(angle));
}

void main() {
  const vec3 DOWN = vec3(0.0, -1.0, 0.0);
  float drive = pivot.w < 0.5 ? sin(motion.x + swing.w) * motion.y : pivot.w < 1.5 ? sin(time * 2.6 + swing.w) : motion.z;
  float range = length(swing.xyz);
  vec3 axis = swing.xyz / max(range, 1e-6);
  vec3 local = pivot.xyz + turned(position - pivot.xyz, axis, range * drive);
  vLocal = position;
  vWorld = stand.xyz + turned(local, DOWN, stand.w) * motion.w;
  vNormal = turned(turned(normal, axis, range * drive), DOWN, stand.w);
  vPaint = vec4(paint.rgb * (skin.y > 0.5 ? tint.rgb : vec3(1.0)), paint.a);
  vSkin = skin;
  vFacing = normal;
  vLighting = lighting;
  gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * (vWorld - cameraPosition), 1.0);
}
