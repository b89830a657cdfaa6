uniform sampler2DArray finishes, lightMap;
// `roofed` is 1 under another storey or a ceiling, and `grounded` 1 on the storey that stands on the land.
uniform float roofed, grounded, wizard, flicker, climbing;
uniform vec4 moss;

in vec3 vLocal, vWorld, vNormal;
in vec2 vUv;
in float vSunk, vSurface;

#if QUALITY == 2
// Follows the eye's ray down into a surface's relief, so that stones hide the joints behind them.
vec2 parallax(vec2 uv, float layer, vec3 toEye, float strength) {
  const int STEPS = 6;
  vec2 stride = -toEye.xy / max(toEye.z, 0.3) * (strength * RELIEF / TEXTURE_SPAN / float(STEPS));
  vec2 dx = dFdx(uv), dy = dFdy(uv);
  if (strength <= 0.0) return uv;
  float gap = 1.0 - textureGrad(colours, vec3(uv, layer), dx, dy).a;
  for (int i = 1; i <= STEPS; i++) {
    float next = 1.0 - float(i) / float(STEPS) - textureGrad(colours, vec3(uv + stride, layer), dx, dy).a;
    if (next <= 0.0) return uv + stride * gap / max(gap - next, 1e-4);
    uv += stride;
    gap = next;
  }
  return uv;
}
#endif

float shine(vec3 normal, vec3 toLight, vec3 toEye, float gloss) {
  return pow(max(dot(normal, normalize(toLight + toEye)), 1e-4), 10.0 + 70.0 * gloss) * gloss * 0.5;
}

void main() {
  vec3 face = normalize(vNormal);
  vec3 offset = vWorld - cameraPosition;
  vec3 toEye = normalize(-offset);
  float height = vLocal.y;
  float level = step(0.8, abs(face.y));
  // A wall reads the light map just in front of itself.
  vec2 onMap = (vLocal.xz + face.xz * 0.09 + LIGHT_MARGIN) / LIGHT_SPAN;
  vec4 day = textureLod(lightMap, vec3(onMap, 0.0), 0.0);
  // No varying is `flat`, which is slow or hangs on Apple's graphics cards. So whole numbers are rounded again.
  float surface = round(vSurface);
  bool outdoors = surface == LAND || (surface == FLOOR && grounded > 0.5 && day.b < 0.5);
  float layer = outdoors ? LAND : surface;
  // A wall is half a texture high, so walls that face opposite ways take a half each.
  vec2 uv = vUv + vec2(0.0, layer == WALL && face.x + face.z * 0.9 > 0.0 ? 0.5 : 0.0);

  vec3 normal = face;
  #if QUALITY > 0
    vec3 tangent = level > 0.5 ? vec3(1.0, 0.0, 0.0) : normalize(vec3(face.z, 0.0, -face.x));
    mat3 frame = mat3(tangent, level > 0.5 ? vec3(0.0, 0.0, 1.0) : cross(face, tangent), face);
  #endif
  #if QUALITY == 2
    uv = parallax(uv, layer, toEye * frame, layer == FOLIAGE || outdoors ? 0.0 : min(0.7, 3.0 - length(offset)));
  #endif
  vec4 colour = texture(colours, vec3(uv, layer));
  vec3 albedo = colour.rgb;
  #ifdef SOOT
    // Torches blacken a ceiling.
    if (face.y < -0.5) albedo = mix(albedo, albedo.ggg, 0.45) * 0.36;
  #endif
  float cavity = 0.5 + 0.62 * colour.a;
  float aloft = smoothstep(0.93, 1.0, height) * step(-0.5, face.y);
  float hidden = day.r * 2.0 * (1.0 - aloft);

  vec4 finish = vec4(0.0);
  #if QUALITY > 0
    finish = texture(finishes, vec3(uv, layer));
    vec2 slope = outdoors ? vec2(0.0) : finish.xy * 2.0 - 1.0;
    normal = frame * vec3(slope, sqrt(max(0.0, 1.0 - dot(slope, slope))));
    vec4 stain = texture(noise, (vWorld.xz + vec2(0.45, 0.3) * height) / 7.0);
    float damp = (level > 0.5 ? hidden * 0.42 : 0.5 - height * 1.3 + hidden * 0.1) + (stain.b - 0.5) * 2.2;
    float growth = smoothstep(0.25, 0.55, damp + (0.65 - colour.a) * 0.7) * moss.a;
    if (layer != FOLIAGE) albedo = mix(albedo * (0.68 + 0.64 * stain.r), moss.rgb * (0.5 + stain.a), growth);
  #endif
  if (outdoors) {
    albedo = landColour(vWorld.xz);
    cavity = 1.0;
    finish = vec4(0.0);
  }

  float shadow = mix(LOWEST_SHADOW, HIGHEST_SHADOW, day.g);
  float sun = max(smoothstep(-0.035, 0.045, height - shadow), aloft) * smoothstep(0.0, 0.12, dot(face, sunDirection));
  float sky = level > 0.5
    ? 1.0 - 0.36 * hidden
    : mix(0.5, 1.0, sqrt(clamp(height, 0.0, 1.0))) * (1.0 - 0.5 * max(0.0, hidden - 0.62));
  float indoors = roofed * day.b;
  float dark = day.a * (1.0 - aloft) * (1.0 - 0.45 * aerial);
  sun *= (1.0 - indoors) * (1.0 - dark);
  sky *= (1.0 - 0.55 * indoors) * (1.0 - 0.93 * dark);
  vec3 light = daylight(normal, sun, sky * cavity) + lamplight(vWorld, normal) * cavity;
  vec3 gleam = vec3(0.0);
  #if QUALITY > 0
    gleam = sunlight * (sun * 0.6 * shine(normal, sunDirection, toEye, finish.z));
    gleam += skylight * (sky * finish.z * 0.3 * pow(1.0 - clamp(dot(normal, toEye), 0.0, 0.999), 4.0));
    gleam += albedo * finish.w * 1.1 * (1.0 - 0.8 * dark);
  #endif

  #ifdef TORCHES
    vec4 fire = textureLod(lightMap, vec3(onMap, 1.0), 0.0);
    vec2 along = (fire.rg * 2.0 - 1.0) * TORCH_RANGE + face.xz * 0.12;
    vec3 toTorch = vec3(along.x, TORCH_HEIGHT - height, along.y);
    float spread = 0.4 + dot(along, along);
    float strength = fire.b * fire.b * spread / (spread + toTorch.y * toTorch.y) * (1.0 - dark);
    strength *= 1.0 + flicker * sin(time * 9.0 + vWorld.x * 0.9) * sin(time * 5.3 + vWorld.z * 1.1);
    toTorch = normalize(toTorch);
    light += torchlight * (strength * cavity * (max(dot(normal, toTorch), 0.0) + 0.07));
    #if QUALITY > 0
      gleam += torchlight * (strength * 0.5 * shine(normal, toTorch, toEye, finish.z));
    #endif
    if (wizard > 0.5 && layer == FLOOR) {
      float hue = texelFetch(lightMap, ivec3(onMap * vec2(textureSize(lightMap, 0)), 1), 0).a;
      vec3 tint = clamp(abs(fract((hue - 0.25) / 0.75 + vec3(0.0, 0.667, 0.333)) * 6.0 - 3.0) - 1.0, 0.0, 1.0);
      gleam += tint * step(0.2, hue) * 0.45 * cavity;
    }
  #endif

  #ifdef CREATURES
    light = shadowed(light, vWorld, face);
  #endif
  vec3 lit = albedo * light + gleam;
  // From the air, tops are paler and what lies between them is darker, so that the maze reads as a map does.
  // The sun's shadows are mostly evened out, since they would look like more walls.
  vec3 below = mix(lit * (0.5 + 0.25 * level), albedo * (0.1 + 0.1 * level), 0.75);
  if (!outdoors) lit = mix(lit, aloft * level > 0.5 ? max(lit, albedo * PALE_TOPS) : below, aerial);
  if (vSunk > 0.0) lit = mix(lit, distantGround(vWorld.xz), vSunk);
  #ifdef LADDERS
    // A ladder at the player's nose would fill the picture, so it thins away unless it is being climbed.
    float solid = max(climbing, smoothstep(0.4, 0.49, length(offset)));
    if (layer == WOOD && fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) >= solid) discard;
  #endif
  #ifdef CUT_OUTS
    if (layer == FOLIAGE && colour.a < 0.45) discard;
  #endif
  gl_FragColor = developAt(lit, offset);
}
