import { GLSL } from 'virtual:shaders';
import { BINDINGS } from '../render/bindings.ts';
import { DRAWS, type DrawName } from '../render/draws.ts';

/** Only starts the work. Asking how it went waits for it, so start them all first, and the browser shares them out. */
export function link(gl: WebGL2RenderingContext, name: DrawName): WebGLProgram {
  const program = gl.createProgram();
  for (const stage of ['VERTEX', 'FRAGMENT'] as const) {
    const shader = gl.createShader(gl[`${stage}_SHADER`]);
    if (!shader) throw new Error('its context was lost');
    gl.shaderSource(shader, GLSL[name][stage]);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  return program;
}

function awaitLink(gl: WebGL2RenderingContext, name: DrawName, program: WebGLProgram): void {
  if (gl.getProgramParameter(program, gl.LINK_STATUS)) return;
  const shaders = gl.getAttachedShaders(program) ?? [];
  const logs = [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)];
  throw new Error(`the ${name} shader did not build: ${logs.join('')}`);
}

/** One row of `DRAWS`, ready to draw. It reads `view` from uniform buffer binding 0, which is the default. */
export class Program {
  private readonly vertexArray: WebGLVertexArrayObject;
  private readonly records: WebGLBuffer | null = null;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly name: DrawName,
    private readonly program: WebGLProgram,
    quads: WebGLBuffer,
  ) {
    awaitLink(gl, name, program);
    gl.useProgram(this.program);
    // naga names a texture by its binding, once for each stage.
    for (const unit of Object.values(BINDINGS)) {
      for (const stage of ['vs', 'fs']) {
        gl.uniform1i(gl.getUniformLocation(program, `_group_0_binding_${unit}_${stage}`), unit);
      }
    }

    this.vertexArray = gl.createVertexArray();
    gl.bindVertexArray(this.vertexArray);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, quads);
    const { records } = DRAWS[name];
    if (!records) return;
    this.records = gl.createBuffer();
    gl.bindBuffer(gl.ARRAY_BUFFER, this.records);
    gl.bufferData(gl.ARRAY_BUFFER, records.floats * records.most * 4, gl.DYNAMIC_DRAW);
    for (let location = 0; location < records.floats / 4; location++) {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, 4, gl.FLOAT, false, records.floats * 4, location * 16);
      gl.vertexAttribDivisor(location, 1);
    }
  }

  /** Copies the first `count` records of a list, and returns their bytes. */
  upload(list: Float32Array, count: number): number {
    const { gl } = this;
    const floats = count * (DRAWS[this.name].records?.floats ?? 0);
    // To WebGL a length of 0 means the whole list.
    if (floats === 0) return 0;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.records);
    gl.bufferSubData(gl.ARRAY_BUFFER, 0, list, 0, floats);
    return floats * 4;
  }

  draw(instances: number): void {
    if (instances === 0) return;
    const { gl } = this;
    const { quads, depth, behind, blend } = DRAWS[this.name];
    gl[depth || behind ? 'enable' : 'disable'](gl.DEPTH_TEST);
    gl[blend ? 'enable' : 'disable'](gl.BLEND);
    if (blend) gl.blendFunc(gl.ONE, blend === 'over' ? gl.ONE_MINUS_SRC_ALPHA : gl.ONE_MINUS_SRC_COLOR);
    gl.useProgram(this.program);
    gl.bindVertexArray(this.vertexArray);
    if (behind) this.drawBehind(true);
    gl.drawElementsInstanced(gl.TRIANGLES, quads * 6, gl.UNSIGNED_SHORT, 0, instances);
    if (behind) this.drawBehind(false);
  }

  private drawBehind(isOn: boolean): void {
    const { gl } = this;
    gl.depthFunc(isOn ? gl.GREATER : gl.LESS);
    gl.depthMask(!isOn);
  }
}
