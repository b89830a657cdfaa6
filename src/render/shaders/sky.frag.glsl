uniform vec3 zenith, cloudLit, cloudShade;
uniform float cover, stars, aurora, mountains;

in vec3 vRay;

vec3 starlight(vec3 ray) {
  vec3 at = ray * 110.0;
  vec3 dice = fract(floor(at) * vec3(0.1031, 0.103, 0.0973));
  dice += dot(dice, dice.yxz + 33.33);
  dice = fract((dice.xxy + dice.yxx) * dice.zyx);
  float spot = 1.0 - smoothstep(0.0, 0.24, length(fract(at) - 0.25 - dice * 0.5));
  return mix(vec3(0.7, 0.8, 1.0), vec3(1.0, 0.9, 0.75), dice.y) * (spot * pow(fract(dice.x * 37.0 + dice.z), 9.0) * 3.5);
}

vec3 northernLights(vec3 ray, vec2 around) {
  float hem = 0.05 + 0.6 * textureLod(noise, around * 0.09 + time * 0.001, 1.0).g;
  float above = (ray.y - hem) * 5.0;
  float folds = textureLod(noise, around * 0.6 + time * 0.004, 0.0).b;
  float curtain = smoothstep(-0.08, 0.08, above) * exp(-max(above, 0.0) * 2.0) * (0.15 + folds * folds * 2.0);
  return mix(vec3(0.02, 0.42, 0.2), vec3(0.3, 0.08, 0.5), clamp(above * 0.9, 0.0, 1.0)) * curtain;
}

// Paints one range of hills over a colour. Their feet are lost in the haze.
vec3 ridge(vec3 behind, vec3 ray, vec2 at, float tall, float clearness) {
  float top = max(0.0, textureLod(noise, at, 0.0).r - 0.25) * tall * mountains;
  vec3 rock = mix(haze(ray), zenith * 0.45 + skylight * 0.12, clearness * smoothstep(0.0, 0.07, ray.y));
  return mix(rock, behind, smoothstep(-0.001, 0.001, ray.y - top));
}

void main() {
  vec3 ray = normalize(vRay);
  vec2 around = normalize(ray.xz + 1e-6);
  float sunward = max(dot(ray, sunDirection), 1e-4);
  vec3 colour = mix(zenith, haze(ray), exp(-ray.y * 4.6));
  colour += glow * (pow(sunward, 12.0) * 0.16 + pow(sunward, 220.0) * 0.5);
  colour += sunlight * (smoothstep(0.9992, 0.9994, sunward) * 7.0);
  if (stars > 0.0) colour += starlight(ray) * stars * smoothstep(0.05, 0.4, ray.y);

  vec2 deck = ray.xz / (ray.y + 0.16) * 0.11 + time * vec2(0.0012, 0.0005);
  float density = texture(noise, deck).r;
  float lit = 1.0 - density;
  #if QUALITY > 0
    if (aurora > 0.0) colour += northernLights(ray, around) * (1.0 - ray.y * ray.y);
    // Cloud is bright where it thins toward the sun.
    lit = 0.5 + (density - texture(noise, deck + sunDirection.xz * 0.016).r) * 5.0;
    density += (texture(noise, deck * 3.7).b - 0.5) * 0.16;
  #endif
  float thickness = density - 0.68 + cover * 0.36;
  vec3 cloud = mix(cloudShade, cloudLit, clamp(lit - thickness * 1.6 + sunward * 0.25, 0.0, 1.0));
  colour = mix(colour, cloud, smoothstep(0.0, 0.09, thickness) * smoothstep(0.02, 0.2, ray.y) * 0.95);

  colour = ridge(colour, ray, around * 0.33, 0.42, 0.45);
  #if QUALITY > 0
    colour = ridge(colour, ray, around * 0.22 + 0.4, 0.22, 0.8);
  #endif
  gl_FragColor = develop(colour);
  // Dither hides the bands in a slow gradient.
  gl_FragColor.rgb += (fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.00584)))) - 0.5) / 255.0;
}
