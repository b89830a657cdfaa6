// The shadow that a creature throws ahead of itself.
#ifdef CREATURES
  uniform sampler2D shadowMap;
  uniform mat4 shadowMatrix;
  // Where it stands, and the strength of its shadow.
  uniform vec4 caster;
  uniform vec2 casterFacing;
  uniform vec3 backlight;
  // From its left, by straight ahead, to its right: 1 over the sum of the distances ahead and aside to a wall.
  // Along a flat wall this changes evenly, so a few rays describe a corridor.
  uniform float nearness[SHADOW_RAYS];

  vec3 shadowed(vec3 light, vec3 place, vec3 face) {
    vec2 offset = place.xz - caster.xz;
    float forward = dot(offset, casterFacing), right = dot(offset, vec2(-casterFacing.y, casterFacing.x));
    if (caster.w <= 0.0 || forward <= 0.0 || dot(offset, offset) > SHADOW_RANGE * SHADOW_RANGE) return light;
    float span = forward + abs(right);
    float ray = (right / span * 0.4999 + 0.5) * float(SHADOW_RAYS - 1);
    float clear = 1.0 / mix(nearness[int(ray)], nearness[int(ray) + 1], fract(ray));
    vec4 seen = shadowMatrix * vec4(place, 1.0);
    vec2 at = seen.xy / seen.w;
    float share = caster.w * smoothstep(0.0, 0.25, forward) * (1.0 - smoothstep(0.55, 1.0, length(offset) / SHADOW_RANGE));
    share *= (1.0 - smoothstep(0.0, 0.1, span - clear)) * (1.0 - smoothstep(0.6, 1.0, length(at)));
    share *= (1.0 - smoothstep(0.0, 0.5, dot(face.xz, offset))) * (1.0 - smoothstep(0.5, 0.7, abs(place.y - caster.y - 0.45)));
    float hidden = textureLod(shadowMap, at * 0.5 + 0.5, 0.0).r;
    return mix(light, mix(light + backlight, light * 0.2, hidden), share);
  }
#endif
