in float surface;
// Chunks sink into the plan as they come this far from the eye.
uniform float reach;
// The height of the top storey's walls.
uniform float roof;

out vec3 vLocal, vWorld, vNormal;
out vec2 vUv;
out float vSunk, vSurface;

void main() {
  vec3 local = position;
  vNormal = normal;
  vec3 world = modelMatrix[3].xyz + local;
  vec3 away = vec3(world.x, min(cameraPosition.y, roof), world.z) - cameraPosition;
  vSunk = smoothstep(SINKING * reach, reach, length(away));
  float drop = world.y * vSunk * 0.98;
  vLocal = local;
  vWorld = world - vec3(0.0, drop, 0.0);
  vUv = uv;
  vSurface = surface;
  gl_Position = projectionMatrix * (modelViewMatrix * vec4(local - vec3(0.0, drop, 0.0), 1.0));
  // From above, the far side of a vault would show over the maze, so it is put out of the picture.
  if (cameraPosition.y > roof && normal.y < -0.5 && local.y >= 1.0) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
