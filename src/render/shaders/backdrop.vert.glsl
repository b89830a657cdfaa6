// Covers the picture on one side of the horizon, behind everything else. `position.y` is 0 on the horizon.
out vec3 vRay;
// The land is hidden out to this distance. A software renderer would shade it all the same, so it is left out.
uniform float covered;

// The direction in the world through a point of the picture.
vec3 rayThrough(vec2 point) {
  vec2 slopes = (point + projectionMatrix[2].xy) / vec2(projectionMatrix[0][0], projectionMatrix[1][1]);
  return vec3(slopes, -1.0) * mat3(viewMatrix);
}

void main() {
  float middle = rayThrough(vec2(0.0)).y;
  vec2 climb = vec2(rayThrough(vec2(1.0, 0.0)).y, rayThrough(vec2(0.0, 1.0)).y) - middle + vec2(0.0, 1e-9);
  vec2 up = normalize(climb);
  float longest = 0.0;
  for (int i = 0; i < 4; i++) longest = max(longest, length(rayThrough(vec2(i & 1, i >> 1) * 2.0 - 1.0).xz));
  float rise = position.y < 0.0 ? -longest * max(cameraPosition.y, 0.01) / max(covered, 1e-6) : position.y * 1e6;
  // The picture's corners are less than 1.5 from its middle.
  float above = clamp((rise - middle) / length(climb), -1.5, 1.5);
  vec2 point = up * above + vec2(up.y, -up.x) * position.x * 1.5;
  vRay = rayThrough(point);
  gl_Position = vec4(point, 1.0, 1.0);
}
