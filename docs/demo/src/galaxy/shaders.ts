/** Each attribute is one column of the world. */
export const VERTEX = `#version 300 es
layout(location = 0) in float x;
layout(location = 1) in float y;
layout(location = 2) in float value; // Star.radius, Burning.life or Ember.life
layout(location = 3) in float entity;
uniform vec2 zoom;
uniform float pixels; // in one unit of the galaxy
uniform int stage;
uniform bool isHaze;
out vec3 light;

void main() {
  float luck = float(uint(entity) * 2654435761u >> 8) / 16777216.0;
  float size = 1.0 + 1.7 * pow(luck, 60.0);
  if (stage == 0) {
    light = mix(vec3(1.0, 0.72, 0.5), vec3(0.42, 0.36, 1.0), smoothstep(0.0, 0.42, value));
    light = mix(light, vec3(0.14, 0.56, 1.0), smoothstep(0.35, 0.95, value)) * 0.42 * size;
  } else if (stage == 1) {
    light = mix(vec3(1.0, 0.24, 0.05), vec3(1.0, 0.75, 0.34), value * value);
    size += 0.9 * value;
  } else {
    light = mix(vec3(0.7, 0.05, 0.45), vec3(1.0, 0.22, 0.06), value) * value * 0.9;
  }
  if (isHaze) light *= (stage == 0 ? 0.075 : 0.06) / size;
  gl_PointSize = pixels * (isHaze ? 0.07 : 0.0052 * size);
  gl_Position = vec4(vec2(x, y) * zoom, 0.0, 1.0);
}`;

export const FRAGMENT = `#version 300 es
precision mediump float;
in vec3 light;
out vec4 colour;

void main() {
  colour = vec4(light * (1.0 - smoothstep(0.0, 0.5, distance(gl_PointCoord, vec2(0.5)))), 1.0);
}`;
