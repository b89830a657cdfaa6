// For each vertex: its colour and glow, and the joint that it turns on.
in vec4 paint;
// The layer of its texture, or -1, and whether it is foliage, which takes the instance's tint; then its embers.
in vec3 skin;
// The pivot, and what drives it: 1 the clock or 2 the action. With 0, x is its bone, or -1.
in vec4 pivot;
// The axis, as long as the greatest angle, and a phase.
in vec4 swing;
// For each instance: place and heading; its row of bones, action and scale; sun, sky, torch and glow; a tint.
in vec4 stand, motion, lighting, tint;

uniform float time;
uniform highp sampler2D bones;

out vec3 vWorld, vNormal, vLocal, vFacing;
out vec3 vSkin;
out vec4 vPaint, vLighting;

vec3 turned(vec3 v, vec3 axis, float angle) {
  return v * cos(angle) + cross(axis, v) * sin(angle) + axis * dot(axis, v) * (1.0 - cos(angle));
}

mat4 bone(int number) {
  ivec2 at = ivec2(4 * number, int(motion.x));
  const ivec2 NEXT = ivec2(1, 0);
  return mat4(
    texelFetch(bones, at, 0),
    texelFetch(bones, at + NEXT, 0),
    texelFetch(bones, at + 2 * NEXT, 0),
    texelFetch(bones, at + 3 * NEXT, 0)
  );
}

void main() {
  const vec3 DOWN = vec3(0.0, -1.0, 0.0);
  vec3 local = position, facing = normal;
  if (pivot.w > 0.5) {
    float range = length(swing.xyz);
    float angle = range * (pivot.w < 1.5 ? sin(time * 2.6 + swing.w) : motion.y);
    local = pivot.xyz + turned(position - pivot.xyz, swing.xyz / range, angle);
    facing = turned(normal, swing.xyz / range, angle);
  } else if (pivot.x >= 0.0) {
    mat4 carrier = bone(int(pivot.x)) * (1.0 - fract(pivot.x)) + bone(int(ceil(pivot.x))) * fract(pivot.x);
    local = (carrier * vec4(position, 1.0)).xyz;
    facing = mat3(carrier) * normal;
  }
  vLocal = position;
  vWorld = stand.xyz + turned(local, DOWN, stand.w) * motion.z;
  vNormal = turned(facing, DOWN, stand.w);
  vPaint = vec4(paint.rgb * (skin.y > 0.5 ? tint.rgb : vec3(1.0)), paint.a);
  vSkin = skin;
  vFacing = normal;
  vLighting = lighting;
  gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * (vWorld - cameraPosition), 1.0);
}
