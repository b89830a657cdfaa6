uniform sampler2D map;

in vec2 vUv;

void main() {
  gl_FragColor = linearToOutputTexel(texture(map, vUv));
}
