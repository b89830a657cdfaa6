// The land outside, and the plan that stands in for the maze where it is too far to build.
uniform sampler2DArray plans;
// Each plan's corner and inverse size, coarsest first. One that is not ready has an inverse size of 0.
uniform vec3 planPlots[3];
uniform vec3 heath;
// From 0 at eye level to 1 high above the walls.
uniform float aerial;
// The least light on the top of a wall that is seen from the air.
const float PALE_TOPS = 0.62;

vec3 landColour(vec2 place) {
  vec3 turf = texture(colours, vec3(place / TEXTURE_SPAN, LAND)).rgb;
  // From very high up the woods would be seen to repeat, so they give way to broader country.
  float high = smoothstep(150.0, 900.0, cameraPosition.y);
  vec4 near = texture(noise, place / WOOD_SPAN);
  if (high > 0.0) near = mix(near, texture(noise, mat2(0.8, 0.6, -0.6, 0.8) * place / 4300.0), high);
  vec3 colour = mix(turf, heath * (0.5 + near.a), smoothstep(0.48, 0.66, near.g) * 0.6);
  colour *= (0.55 + 0.9 * near.b) * (1.0 - 0.35 * smoothstep(0.5, 0.6, near.r));
  #if QUALITY > 0
    colour *= 0.6 + 0.8 * texture(noise, place / 13.0).b;
  #endif
  return colour;
}

// How much of a place is wall, and how much is maze.
vec2 planAt(vec2 place) {
  vec2 plan = vec2(0.0);
  for (int i = 0; i < PLANS; i++) {
    vec2 at = (place - planPlots[i].xy) * planPlots[i].z;
    vec2 inside = min(at, 1.0 - at);
    plan = mix(plan, texture(plans, vec3(at, i)).rg, clamp(min(inside.x, inside.y) * (i == 0 ? 1e4 : 8.0), 0.0, 1.0));
  }
  return plan;
}

// The light that leaves the ground, with the maze painted flat on it.
vec3 distantGround(vec2 place) {
  const vec3 UP = vec3(0.0, 1.0, 0.0);
  vec3 sunny = daylight(UP, 1.0, 1.0);
  vec2 plan = planAt(place);
  vec3 paving = textureLod(colours, vec3(0.5, 0.5, FLOOR), 12.0).rgb;
  vec3 top = textureLod(colours, vec3(0.5, 0.5, TOP), 12.0).rgb;
  vec3 below = paving * (daylight(UP, 0.2, 0.7) + torchlight * TORCH_GLOW) * (1.0 - 0.4 * aerial);
  vec3 maze = mix(below, top * max(sunny, PALE_TOPS * aerial), plan.r) * (0.7 + 0.6 * texture(noise, place / 900.0).b);
  return mix(landColour(place) * sunny, maze, plan.g);
}
