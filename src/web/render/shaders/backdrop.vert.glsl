// A shape of radius 1 that stays around the eye, just short of the far plane.
out vec3 vRay;

void main() {
  float far = projectionMatrix[3][2] / (projectionMatrix[2][2] + 1.0);
  vRay = position;
  gl_Position = projectionMatrix * vec4(normalize(mat3(viewMatrix) * position) * far * 0.9, 1.0);
}
