in vec3 vWorld, vNormal, vLocal;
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
    #if QUALITY > 0
      albedo *= 0.55 + 0.9 * texture(noise, vLocal.xz * 0.7 + vLocal.y * vec2(0.23, 0.51)).a;
    #endif
    // Torchlight has no direction here, so it comes from over the viewer's shoulder.
    vec3 key = normalize(toEye + vec3(0.3, 0.9, 0.2));
    vec3 light = daylight(normal, vLighting.x, vLighting.y) + lamplight(vWorld, normal);
    light += (torchlight * vLighting.z * 0.7 + 0.12) * (0.25 + 0.75 * max(dot(normal, key), 0.0));
    vec3 lit = albedo * light + light * (edge * edge * 0.06 + pow(max(dot(normal, key), 1e-4), 40.0) * 0.015);
    float facet = 0.45 + 0.9 * abs(dot(normal, key));
    gl_FragColor = developAt(lit + vPaint.rgb * (vPaint.a * vLighting.w * facet), offset);
  #endif
}
