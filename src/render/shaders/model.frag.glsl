in vec3 vWorld, vNormal, vLocal, vFacing, vSkin;
in vec4 vPaint, vLighting;

void main() {
  vec3 normal = normalize(vNormal);
  vec3 offset = vWorld - cameraPosition;
  vec3 toEye = normalize(-offset);
  float edge = 1.0 - min(abs(dot(normal, toEye)), 1.0);
  edge *= edge;
  #ifdef SPECTRAL
    gl_FragColor = develop(vPaint.rgb * (0.5 + edge * 3.0)) * (0.3 + 0.6 * edge);
  #else
    vec3 albedo = vPaint.rgb;
    vec3 axis = abs(vFacing);
    vec2 uv = axis.y > max(axis.x, axis.z) ? vLocal.xz : axis.x > axis.z ? vLocal.zy : vLocal.xy;
    // Planks stand upright.
    float layer = round(vSkin.x);
    if (layer >= 0.0) albedo *= texture(colours, vec3((layer == WOOD ? uv.yx : uv) / TEXTURE_SPAN, layer)).rgb;
    vec3 fire = vec3(0.0);
    if (vSkin.z > 0.0) {
      // Cracks follow one contour of the noise, and a slow pulse runs along the body.
      vec4 burn = textureLod(noise, (vLocal.xy + vLocal.zz * vec2(0.7, 0.4)) * 0.8, 0.0);
      float crack = max(0.0, 1.0 - abs(burn.b - 0.5) * 45.0) * smoothstep(0.46, 0.62, burn.g);
      fire = vec3(1.0, 0.1, 0.01) * (crack * vSkin.z * vLighting.w * (1.0 + 0.5 * sin(time * 2.2 + vLocal.x * 6.0)));
    }
    #if QUALITY > 0
      vec4 mottle = texture(noise, uv * (vSkin.y > 0.5 ? 0.45 : 1.5));
      albedo *= 0.55 + 0.9 * mottle.a;
      normal = normalize(normal + (mottle.bag - 0.5) * (0.4 + 2.6 * vSkin.y));
    #endif
    // Torchlight has no direction here, so it comes from over the viewer's shoulder.
    vec3 key = normalize(toEye + vec3(0.3, 0.9, 0.2));
    vec3 light = daylight(normal, vLighting.x, vLighting.y) + lamplight(vWorld, normal);
    light += (torchlight * vLighting.z * 0.55 + 0.08) * (0.1 + 0.9 * pow(max(dot(normal, key), 1e-4), 1.5));
    vec3 lit = albedo * light + light * (edge * edge * 0.06 + pow(max(dot(normal, key), 1e-4), 40.0) * 0.015);
    float facet = 0.15 + 1.1 * pow(abs(dot(normal, key)) + 1e-4, 3.0);
    gl_FragColor = developAt(lit + fire + vPaint.rgb * (vPaint.a * vLighting.w * facet), offset);
  #endif
}
