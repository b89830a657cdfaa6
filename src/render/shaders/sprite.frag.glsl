// Output is premultiplied: light has no alpha and adds, while paint and shadow have alpha and cover.
uniform float time, greyness;
uniform sampler2D noise, signs;

in vec2 vAt;
in vec3 vShape;
in vec4 vTint;

float toSegment(vec2 at, vec2 a, vec2 b) {
  return length(at - a - (b - a) * clamp(dot(at - a, b - a) / dot(b - a, b - a), 0.0, 1.0));
}

// 1 within `edge`, and 0 beyond, blended over `soft`.
float within(float value, float edge, float soft) {
  return 1.0 - smoothstep(edge - soft, edge + soft, value);
}

void main() {
  float kind = round(vShape.x), seed = vShape.z;
  float radius = length(vec2(vAt.x, vAt.y - clamp(vAt.y, 0.0, vShape.y)));
  float soft = fwidth(vAt.x) * 0.7;
  float fade = max(0.0, 1.0 - radius);
  vec3 colour = vTint.rgb;
  vec4 result;
  if (kind == HALO) {
    result = vec4(colour * fade * fade * (0.35 + fade * fade), 0.0);
  } else if (kind == FLAME) {
    float up = vAt.y * 0.5 + 0.5;
    vec4 lick = textureLod(noise, vec2(vAt.x * 0.12 + seed, vAt.y * 0.08 - time * 0.33), 0.0);
    float width = sqrt(up) * (1.0 - up) * 1.25;
    float heat = clamp((width - abs(vAt.x + (lick.g - 0.5) * up * 1.7)) * 3.4 + (lick.b - 0.62) * up * 2.6, 0.0, 1.3);
    result = vec4(colour * colour * min(heat * 2.2, 1.0) + (colour + 0.3) * heat * heat * 0.62, min(heat * 2.2, 1.0) * 0.85);
  } else if (kind == SIGN) {
    float number = round(colour.r * 255.0), row = floor((number + 0.5) / ATLAS_SIDE);
    vec2 at = (vec2(number - row * ATLAS_SIDE, row) + vec2(vAt.x, -vAt.y) * 0.5 + 0.5) / ATLAS_SIDE;
    result = textureGrad(signs, at, vec2(soft * 0.5 / ATLAS_SIDE, 0.0), vec2(0.0));
  } else if (kind == SPARK) {
    result = vec4((colour + 0.3 * fade) * fade * (fade * fade + within(abs(vAt.x * vAt.y), 0.01, 0.02)), 0.0);
  } else if (kind == BEAM) {
    float core = max(0.0, 1.0 - abs(vAt.x));
    float ends = smoothstep(-0.2, 0.6, vAt.y) * (1.0 - smoothstep(0.15, 1.0, vAt.y / vShape.y));
    result = vec4(colour * core + pow(core, 6.0) * 0.5, core * core * 0.7) * core * ends;
  } else if (kind == SHADOW) {
    result = vec4(0.0, 0.0, 0.0, smoothstep(0.0, 0.6, fade));
  } else if (kind == VORTEX) {
    float arms = sin(atan(vAt.y, vAt.x) * 3.0 + radius * 11.0 + time * 3.0) * 0.5 + 0.5;
    result = vec4(colour * (0.3 + arms * 0.6) + fade * fade * 1.2, 0.9) * within(radius, 0.92, 0.08);
  } else if (kind == LINE) {
    result = vec4(colour, 1.0) * within(radius, 1.0 - min(soft, 0.2), soft);
  } else if (kind <= LAST_LYING) {
    // A ring or a cross, with a dark border that sets it off from any ground.
    float gap = kind == RING ? abs(radius - 0.82) / 0.18 : toSegment(abs(vAt), vec2(0.0), vec2(0.65)) / 0.3;
    float blur = soft * 4.0;
    result = vec4(colour * within(gap, 0.66, blur), within(gap, 1.0 - min(blur, 0.3), blur) * 0.9);
  } else {
    vec4 rough = textureLod(noise, vAt * 0.2 + seed, 0.0);
    if (kind == CHALK) {
      float gap = toSegment(abs(vAt + (rough.rg - 0.5) * 0.25), vec2(0.0), vec2(0.66));
      result = vec4(colour, 1.0) * within(gap, 0.11, 0.04) * smoothstep(0.25, 0.55, rough.a);
    } else {
      // A crack in the shape of an arch, with light behind it.
      vec2 at = vAt + (rough.ba - 0.5) * 0.1;
      float gap = abs(length(vec2(at.x, max(at.y - 0.15, 0.0))) - 0.6);
      float line = within(gap, 0.008, 0.006 + soft);
      result = vec4(colour * (line * 0.8 + within(gap, 0.0, 0.09) * 0.5) * smoothstep(0.35, 0.65, rough.r), line * 0.85);
    }
  }
  result.rgb = mix(result.rgb, vec3(dot(result.rgb, vec3(0.3, 0.6, 0.1))), greyness);
  gl_FragColor = result * vTint.a;
}
