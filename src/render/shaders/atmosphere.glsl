// Light, haze and tone, shared by every material. Colours are linear until `develop`.
precision highp sampler2DArray;

uniform vec3 sunDirection, sunlight, skylight, bounce, torchlight, horizon, glow;
uniform float time, fog, exposure, greyness;
uniform sampler2D noise;
uniform sampler2DArray colours;
// A lamp's place, and the inverse square of its range.
uniform vec4 lamps[LAMPS];
uniform vec3 lampLights[LAMPS];

// The colour of the horizon in a direction.
vec3 haze(vec3 ray) {
  float sunward = dot(ray.xz, normalize(sunDirection.xz)) * 0.5 + 0.5;
  sunward *= sunward;
  return mix(horizon, glow, sunward * sunward);
}

// The light on a surface, given the shares of the sun and of the sky that reach it.
vec3 daylight(vec3 normal, float sun, float sky) {
  float facing = dot(normal, sunDirection);
  vec3 ambient = skylight * (0.66 + 0.34 * normal.y + 0.2 * facing) + bounce * (0.5 - 0.5 * normal.y);
  return sunlight * (max(facing, 0.0) * sun) + ambient * sky;
}

vec3 lamplight(vec3 place, vec3 normal) {
  vec3 light = vec3(0.0);
  for (int i = 0; i < LAMPS; i++) {
    vec3 toLamp = lamps[i].xyz - place;
    float squared = dot(toLamp, toLamp) + 1e-4;
    float near = max(0.0, 1.0 - squared * lamps[i].w);
    light += lampLights[i] * (near * near * max(0.0, dot(normal, toLamp) * inversesqrt(squared)) / (1.0 + squared));
  }
  return light;
}

// From light to the screen, by a filmic curve.
vec4 develop(vec3 light) {
  vec3 x = light * exposure;
  vec3 toned = clamp(x * (2.51 * x + 0.12) / (x * (2.43 * x + 0.59) + 0.14), 0.0, 1.0);
  toned = mix(toned, vec3(dot(toned, vec3(0.3, 0.6, 0.1))), greyness);
  return linearToOutputTexel(vec4(toned, 1.0));
}

// `develop` for a surface that is `offset` from the eye, seen through the haze.
vec4 developAt(vec3 light, vec3 offset) {
  float away = length(offset);
  return develop(mix(haze(offset / away), light, exp(-away * fog)));
}
