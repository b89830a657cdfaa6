// Covers the picture on one side of the horizon, behind everything else. `position.y` is 0 on the horizon.
out vec3 vRay;

// The direction in the world through a point of the picture.
vec3 rayThrough(vec2 point) {
  vec2 slopes = (point + projectionMatrix[2].xy) / vec2(projectionMatrix[0][0], projectionMatrix[1][1]);
  return vec3(slopes, -1.0) * mat3(viewMatrix);
}

void main() {
  float middle = rayThrough(vec2(0.0)).y;
  vec2 climb = vec2(rayThrough(vec2(1.0, 0.0)).y, rayThrough(vec2(0.0, 1.0)).y) - middle + vec2(0.0, 1e-9);
  vec2 up = normalize(climb);
  // The picture's corners are less than 1.5 from its middle.
  float above = mix(clamp(-middle / length(climb), -1.5, 1.5), 1.5 * position.y, abs(position.y));
  vec2 point = up * above + vec2(up.y, -up.x) * position.x * 1.5;
  vRay = rayThrough(point);
  gl_Position = vec4(point, 1.0, 1.0);
}
