in vec3 vRay;

void main() {
  vec3 offset = vRay * (max(cameraPosition.y, 0.01) / max(-vRay.y, 1e-5));
  gl_FragColor = developAt(distantGround(cameraPosition.xz + offset.xz), offset);
}
