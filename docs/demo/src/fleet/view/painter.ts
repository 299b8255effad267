import { createScreen, startProgram } from '../../shared/webgl.js';
import { ARENA_HEIGHT, ARENA_WIDTH } from '../game/rules.js';

export type Colour = readonly [red: number, green: number, blue: number];

const VERTEX = `#version 300 es
layout(location = 0) in vec3 place; // x, y and radius
layout(location = 1) in vec2 heading;
layout(location = 2) in vec3 colour;
uniform vec2 zoom;
uniform float pixels; // in one unit of the arena
out vec2 forward;
out vec3 light;
out float size;

void main() {
  forward = heading;
  light = colour;
  gl_PointSize = size = 2.0 * place.z * pixels;
  gl_Position = vec4(place.xy * zoom, 0.0, 1.0);
}`;

// A point with a heading is an arrowhead, and one without is a glow. A line has no size.
const FRAGMENT = `#version 300 es
precision mediump float;
in vec2 forward;
in vec3 light;
in float size;
out vec4 colour;

void main() {
  vec2 at = (gl_PointCoord - 0.5) * vec2(2.0, -2.0);
  float cover = size == 0.0 ? 1.0 : pow(max(1.0 - length(at), 0.0), 2.0);
  if (forward != vec2(0.0)) {
    float along = dot(at, forward), across = abs(at.x * forward.y - at.y * forward.x);
    float inside = min((1.0 - along) * 0.3 - across, along + 0.45 + across * 0.6);
    cover = clamp(inside * size * 0.5 + 0.5, 0.0, 1.0);
  }
  colour = vec4(light * cover, 1.0);
}`;

const FLOATS = 8;

/** CSS pixels in one unit of the arena. A narrow screen leaves out the arena's ends. */
export const scaleOf = (canvas: HTMLCanvasElement) =>
  Math.min(canvas.clientWidth / (ARENA_WIDTH / 2), canvas.clientHeight / (ARENA_HEIGHT * 0.9));

/** A list of vertices. Those that do not fit are left out. */
class Batch {
  readonly data = new Float32Array(FLOATS * 65_536);
  end = 0;

  add(x: number, y: number, radius: number, dx: number, dy: number, colour: Colour, glow: number): void {
    const { data, end } = this;
    if (end === data.length) return;
    data[end] = x;
    data[end + 1] = y;
    data[end + 2] = radius;
    data[end + 3] = dx;
    data[end + 4] = dy;
    for (let part = 0; part < 3; part++) data[end + 5 + part] = colour[part] * glow;
    this.end += FLOATS;
  }
}

/** Collects shapes of light, in the arena's units, until `present` draws them all. */
export function createPainter(canvas: HTMLCanvasElement) {
  const points = new Batch();
  const lines = new Batch();
  const draw = createScreen(canvas, (gl) => {
    const uniform = startProgram(gl, VERTEX, FRAGMENT);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_COLOR);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    let offset = 0;
    for (const [attribute, size] of [3, 2, 3].entries()) {
      gl.vertexAttribPointer(attribute, size, gl.FLOAT, false, FLOATS * 4, offset);
      gl.enableVertexAttribArray(attribute);
      offset += size * 4;
    }
    const flush = (mode: GLenum, { data, end }: Batch) => {
      gl.bufferData(gl.ARRAY_BUFFER, data.subarray(0, end), gl.STREAM_DRAW);
      gl.drawArrays(mode, 0, end / FLOATS);
    };
    return () => {
      const pixels = scaleOf(canvas) * devicePixelRatio;
      gl.uniform2f(uniform('zoom'), (2 * pixels) / canvas.width, (2 * pixels) / canvas.height);
      gl.uniform1f(uniform('pixels'), pixels);
      flush(gl.LINES, lines);
      flush(gl.POINTS, points);
    };
  });

  return {
    arrow(x: number, y: number, radius: number, dx: number, dy: number, colour: Colour, glow: number): void {
      const length = Math.sqrt(dx * dx + dy * dy) || 1;
      points.add(x, y, radius, dx / length, dy / length, colour, glow);
    },
    spot(x: number, y: number, radius: number, colour: Colour, glow: number): void {
      points.add(x, y, radius, 0, 0, colour, glow);
    },
    line(x: number, y: number, toX: number, toY: number, colour: Colour, glow: number): void {
      lines.add(x, y, 0, 0, 0, colour, glow / 3);
      lines.add(toX, toY, 0, 0, 0, colour, glow);
    },
    ring(x: number, y: number, radius: number, colour: Colour, glow: number): void {
      for (let vertex = 1; vertex <= 96; vertex++) {
        const angle = ((vertex >> 1) * Math.PI) / 24;
        lines.add(x + radius * Math.cos(angle), y + radius * Math.sin(angle), 0, 0, 0, colour, glow);
      }
    },
    present(): void {
      draw();
      points.end = lines.end = 0;
    },
  };
}
