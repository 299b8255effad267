/**
 * Returns a function that draws one frame. `setUp` makes the GPU's objects and returns what draws with them.
 * It runs again when a lost context comes back. While nothing can be drawn, `#notice` says why.
 */
export function createScreen(
  canvas: HTMLCanvasElement,
  setUp: (gl: WebGL2RenderingContext) => () => void,
): () => void {
  const notice = document.querySelector('#notice')!;
  const gl = canvas.getContext('webgl2', { antialias: false, depth: false });
  if (!gl) {
    notice.textContent =
      'The picture needs WebGL 2, which this browser lacks or has turned off. Turn on graphics acceleration, or try another browser.';
    return () => {};
  }

  let draw: (() => void) | undefined;
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault(); // Without this, the browser never restores the context.
    draw = undefined;
    notice.textContent =
      'The browser has reset its graphics. If the picture does not come back, reload the page.';
  });
  canvas.addEventListener('webglcontextrestored', () => (notice.textContent = ''));

  return () => {
    if (gl.isContextLost()) return;
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    gl.viewport(0, 0, width, height);
    gl.clearColor(0.012, 0.016, 0.043, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    (draw ??= setUp(gl))();
  };
}

/** Links a program and starts to use it. Returns the look-up of its uniforms. */
export function startProgram(gl: WebGL2RenderingContext, vertex: string, fragment: string) {
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, fragment],
  ] as const) {
    const shader = gl.createShader(type)!;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  return (name: string) => gl.getUniformLocation(program, name);
}
