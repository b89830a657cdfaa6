// For each instance: a place and the kind; a second place and the half width; a screen colour and its strength.
in vec4 start, end, tint;
// The height of the ceiling over the eye, or 0. A sprite that starts above it shows through it.
uniform float ceiling;

out vec2 vAt;
// The kind, the length in half widths, and a number that sets this sprite apart from its like.
out vec3 vShape;
out vec4 vTint;

void main() {
  const vec3 UP = vec3(0.0, 1.0, 0.0);
  float kind = start.w, size = end.w;
  vec3 from = start.xyz - cameraPosition, span = end.xyz - start.xyz;
  vec3 toEye = normalize(-from);
  float reach = length(span);
  vec3 along, across;
  if (kind <= LAST_FACING) {
    across = normalize(vec3(viewMatrix[0][0], viewMatrix[1][0], viewMatrix[2][0]));
    along = normalize(vec3(viewMatrix[0][1], viewMatrix[1][1], viewMatrix[2][1]));
    // A glow is drawn nearer and smaller, so that the wall behind it does not cut it off.
    float nearer = kind == HALO ? max(0.35, 1.0 - size * 1.2 / length(from)) : 1.0;
    from *= nearer;
    size *= nearer;
  } else if (kind == BEAM) {
    along = span / reach;
    across = normalize(cross(along, toEye));
  } else if (kind <= LAST_LYING) {
    along = reach > 1e-4 ? span / reach : vec3(1.0, 0.0, 0.0);
    across = abs(along.y) > 0.99 ? vec3(1.0, 0.0, 0.0) : normalize(cross(UP, along));
  } else {
    // On a wall, the second place gives the way that the wall faces.
    along = UP;
    across = cross(UP, span / reach);
    reach = 0.0;
  }
  float stretch = reach / size;
  vAt = vec2(position.x, position.y > 0.0 ? stretch + 1.0 : -1.0);
  vShape = vec3(kind, stretch, fract(start.x * 0.731 + start.z * 0.377) * 6.28);
  vTint = tint;
  vec3 corner = from + (across * vAt.x + along * vAt.y) * size;
  gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * corner, 1.0);
  // It takes the depth of the place where the eye's ray meets the ceiling, so that walls still hide it.
  if (ceiling > 0.0 && start.y > ceiling)
    gl_Position.z += projectionMatrix[3][2] * (max(1.0, corner.y / max(ceiling - cameraPosition.y, 0.02)) - 1.0);
}
