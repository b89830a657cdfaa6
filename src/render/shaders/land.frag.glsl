in vec3 vRay;

void main() {
  vec3 ray = normalize(vRay);
  vec3 offset = ray * (max(cameraPosition.y, 0.01) / max(-ray.y, 1e-5));
  gl_FragColor = developAt(distantGround(cameraPosition.xz + offset.xz), offset);
}
