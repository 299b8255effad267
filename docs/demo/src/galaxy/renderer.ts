import { read } from 'ordo-ecs';
import type { Chunk, ReadonlyColumns } from 'ordo-ecs';
import { startProgram } from '../shared/webgl.js';
import { Burning, Ember, Position, Star, world } from './galaxy.js';
import { FRAGMENT, VERTEX } from './shaders.js';

const stars = world.query(read(Position), read(Star));
const flames = world.query(read(Position), read(Burning));
const embers = world.query(read(Position), read(Ember));

/** CSS pixels in one unit of the galaxy. */
export const scaleOf = (canvas: HTMLCanvasElement) =>
  Math.min(canvas.clientWidth / 2.6, canvas.clientHeight / 1.75);

export function createRenderer(gl: WebGL2RenderingContext, canvas: HTMLCanvasElement): () => void {
  const uniform = startProgram(gl, VERTEX, FRAGMENT);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_COLOR);
  const buffers = Array.from({ length: 4 }, () => gl.createBuffer());

  /** A column goes to the GPU as it is. It may be longer than the chunk, hence `count`. */
  function upload(attribute: number, column: ArrayBufferView, type: GLenum, count: number): void {
    gl.bindBuffer(gl.ARRAY_BUFFER, buffers[attribute]);
    gl.bufferData(gl.ARRAY_BUFFER, column, gl.STREAM_DRAW, 0, count);
    gl.vertexAttribPointer(attribute, 1, type, false, 0, 0);
    gl.enableVertexAttribArray(attribute);
  }

  function draw(
    stage: number,
    { count, entities }: Chunk,
    { x, y }: ReadonlyColumns<typeof Position.schema>,
    value: Float32Array,
  ): void {
    upload(0, x, gl.FLOAT, count);
    upload(1, y, gl.FLOAT, count);
    upload(2, value, gl.FLOAT, count);
    upload(3, entities, gl.UNSIGNED_INT, count);
    gl.uniform1i(uniform('stage'), stage);
    // A few rows are drawn first as wide, faint discs, which add up to a glow.
    gl.uniform1i(uniform('isHaze'), 1);
    gl.drawArrays(gl.POINTS, 0, count / 12);
    gl.uniform1i(uniform('isHaze'), 0);
    gl.drawArrays(gl.POINTS, 0, count);
  }

  return () => {
    const pixels = scaleOf(canvas) * devicePixelRatio;
    gl.uniform2f(uniform('zoom'), (2 * pixels) / canvas.width, (2 * pixels) / canvas.height);
    gl.uniform1f(uniform('pixels'), pixels);
    stars.eachChunk((chunk, position, star) => draw(0, chunk, position, star.radius));
    flames.eachChunk((chunk, position, burning) => draw(1, chunk, position, burning.life));
    embers.eachChunk((chunk, position, ember) => draw(2, chunk, position, ember.life));
  };
}
