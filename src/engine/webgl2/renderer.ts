import { tableOf } from '../../core/table.ts';
import type { Atlas } from '../frames/atlas.ts';
import { impostorsOf } from '../frames/coverage.ts';
import { HEADER, type Frame, type FrameShape } from '../frames/frame.ts';
import { INSTANCE_WORDS } from '../frames/instance.ts';
import { LIGHT_TEXEL_PIXELS, VOID_COLOUR, WHOLE } from '../render/constants.ts';
import { DRAW_NAMES, DRAWS_IN, PASSES, quadIndices, type DrawName, type PassName } from '../render/draws.ts';
import { FRAME_WORDS, frameTable } from '../render/frame-table.ts';
import { GroundChanges } from '../render/ground-changes.ts';
import { noiseTexels } from '../render/noise.ts';
import type { GpuReadings, OpenRenderer, Renderer } from '../render/renderer.ts';
import { UNIFORM_FLOATS, type Size } from '../render/uniforms.ts';
import type { View } from '../render/view.ts';
import { Profiler } from './profiler.ts';
import { link, Program } from './program.ts';
import { fillTable, fillTexture, replaceTable, replaceTexture, select } from './textures.ts';

function adapterName(gl: WebGL2RenderingContext): string {
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  return gl.getParameter(info ? info.UNMASKED_RENDERER_WEBGL : gl.RENDERER);
}

/**
 * WebGL takes a `flat` varying from a triangle's last vertex, which Metal and Direct3D have to emulate on every draw.
 * Ours are the same at each corner of a quad.
 */
function takeFlatsFromFirstVertex(gl: WebGL2RenderingContext): void {
  const provoking = gl.getExtension('WEBGL_provoking_vertex');
  provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
}

/** Losing a context frees all that it holds at once, where dropping it would wait for the garbage collector. */
function release(gl: WebGL2RenderingContext): void {
  gl.getExtension('WEBGL_lose_context')?.loseContext();
}

class WebGl2Renderer implements Renderer {
  readonly adapter: string;
  readonly largestSide: number;
  readonly readings: GpuReadings;
  private readonly gl: WebGL2RenderingContext;
  private readonly programs: Record<DrawName, Program>;
  private readonly framebuffers: Record<PassName, WebGLFramebuffer | null>;
  private readonly depth: WebGLRenderbuffer;
  private readonly profiler: Profiler;
  private readonly targetSize: Size = { width: 0, height: 0 };
  private readonly listening = new AbortController();
  /** One for each draw that has yet to finish, oldest first. */
  private readonly fences: WebGLSync[] = [];
  private drawsFinished = 0;
  private ground: GroundChanges | undefined;

  constructor(gl: WebGL2RenderingContext, onLost: (cause: string) => void) {
    this.gl = gl;
    this.adapter = adapterName(gl);
    this.largestSide = Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE));
    takeFlatsFromFirstVertex(gl);
    const linking = tableOf(DRAW_NAMES, (name) => link(gl, name));
    const quads = gl.createBuffer();
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, quads);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, quadIndices(), gl.STATIC_DRAW);
    this.programs = tableOf(DRAW_NAMES, (name) => new Program(gl, name, linking[name], quads));
    gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer());
    gl.bufferData(gl.UNIFORM_BUFFER, UNIFORM_FLOATS * 4, gl.DYNAMIC_DRAW);

    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
    fillTexture(gl, 'noise', WHOLE.NOISE_SIZE, WHOLE.NOISE_SIZE, noiseTexels());

    this.framebuffers = { light: gl.createFramebuffer(), scene: gl.createFramebuffer(), present: null };
    this.depth = gl.createRenderbuffer();
    this.profiler = new Profiler(gl);
    this.readings = this.profiler.readings;
    gl.canvas.addEventListener('webglcontextlost', () => onLost('its context was lost'), this.listening);
  }

  uploadAtlas(atlas: Atlas): void {
    const { gl } = this;
    const side = Math.max(atlas.width, atlas.height);
    if (side > this.largestSide) {
      throw new RangeError(`the art needs a texture of ${side} pixels, and this GPU's largest is ${this.largestSide}`);
    }
    fillTexture(gl, 'atlas', atlas.width, atlas.height, atlas.texels);
    const frames = frameTable(atlas);
    replaceTable(gl, 'frames', FRAME_WORDS, frames.length / FRAME_WORDS);
    fillTable(gl, 'frames', FRAME_WORDS, frames.length / FRAME_WORDS, frames);
  }

  prepare({ mapSize, maxInstances }: FrameShape): void {
    const { gl } = this;
    replaceTable(gl, 'instances', INSTANCE_WORDS, maxInstances);
    replaceTexture(gl, 'impostors', gl.R32UI, mapSize, mapSize);
    replaceTexture(gl, 'tiles', gl.R8UI, mapSize, mapSize);
    this.ground = new GroundChanges(mapSize, ({ tiles }, x, y, width, height) => {
      select(gl, 'tiles');
      gl.pixelStorei(gl.UNPACK_ROW_LENGTH, mapSize);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RED_INTEGER, gl.UNSIGNED_BYTE, tiles, y * mapSize + x);
      gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 0);
    });
  }

  upload(frame: Frame): number {
    if (!this.ground) return 0;
    const count = frame.header[HEADER.instanceCount];
    fillTable(this.gl, 'instances', INSTANCE_WORDS, count, frame.instances);
    return (
      count * INSTANCE_WORDS * 4 +
      this.uploadImpostors(frame) +
      this.ground.upload(frame) +
      this.programs.lights.upload(frame.lights, frame.header[HEADER.lightCount]) +
      this.programs.zones.upload(frame.zones, frame.header[HEADER.zoneCount]) +
      this.programs.rims.upload(frame.outlines, frame.header[HEADER.outlineCount]) +
      this.programs.silhouettes.upload(frame.outlines, frame.header[HEADER.outlineCount]) +
      this.programs.particles.upload(frame.bursts, frame.header[HEADER.burstCount])
    );
  }

  draw(view: View, profiling: boolean): void {
    const { gl, profiler } = this;
    if (!this.ground) return;
    this.fitTargets(view.targetSize);
    gl.bufferSubData(gl.UNIFORM_BUFFER, 0, view.uniforms);
    this.programs.marks.upload(view.marks, view.instances.marks);

    if (profiling) profiler.begin();
    for (const name of PASSES) {
      profiler.beginPass(name);
      this.beginPass(name, view);
      for (const draw of DRAWS_IN[name]) this.programs[draw].draw(view.instances[draw]);
      // Depth is needed only within its pass, so a tiling GPU need not write it to memory.
      if (name === 'scene') gl.invalidateFramebuffer(gl.FRAMEBUFFER, [gl.DEPTH_ATTACHMENT]);
      profiler.endPass(name);
    }
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (fence) this.fences.push(fence);
    gl.flush();
  }

  finished(): number {
    const { gl, fences } = this;
    while (fences.length > 0 && gl.getSyncParameter(fences[0], gl.SYNC_STATUS) === gl.SIGNALED) {
      gl.deleteSync(fences.shift() ?? null);
      this.drawsFinished++;
    }
    return this.drawsFinished;
  }

  dispose(): void {
    this.listening.abort();
    release(this.gl);
  }

  private uploadImpostors(frame: Frame): number {
    const { gl } = this;
    const impostors = impostorsOf(frame);
    if (!impostors) return 0;
    const { x, y, width, height, words } = impostors;
    select(gl, 'impostors');
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RED_INTEGER, gl.UNSIGNED_INT, words);
    return words.byteLength;
  }

  private beginPass(name: PassName, { ambient, sceneSize }: View): void {
    const { gl } = this;
    const { width, height } = this.targetSize;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffers[name]);
    gl.disable(gl.SCISSOR_TEST);
    if (name === 'light') {
      gl.viewport(0, 0, width / LIGHT_TEXEL_PIXELS, height / LIGHT_TEXEL_PIXELS);
      gl.clearBufferfv(gl.COLOR, 0, ambient);
    } else if (name === 'scene') {
      gl.viewport(0, 0, width, height);
      gl.clearColor(...VOID_COLOUR);
      gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(0, 0, sceneSize.width, sceneSize.height);
    } else {
      gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    }
  }

  private fitTargets({ width, height }: Size): void {
    const { gl } = this;
    if (this.targetSize.width === width && this.targetSize.height === height) return;
    Object.assign(this.targetSize, { width, height });
    const lightMap = replaceTexture(gl, 'lightMap', gl.RGBA8, width / LIGHT_TEXEL_PIXELS, height / LIGHT_TEXEL_PIXELS);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffers.light);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, lightMap, 0);

    const scene = replaceTexture(gl, 'scene', gl.RGBA8, width, height);
    gl.bindRenderbuffer(gl.RENDERBUFFER, this.depth);
    gl.renderbufferStorage(gl.RENDERBUFFER, gl.DEPTH_COMPONENT24, width, height);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffers.scene);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, scene, 0);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.RENDERBUFFER, this.depth);
  }
}

export const openWebGl2: OpenRenderer = async (canvas, atlas, onLost) => {
  const options: WebGLContextAttributes = {
    alpha: false,
    antialias: false,
    depth: false,
    powerPreference: 'high-performance',
  };
  let reason = '';
  canvas.addEventListener(
    'webglcontextcreationerror',
    (event) => (reason = (event as WebGLContextEvent).statusMessage),
  );
  const gl = canvas.getContext('webgl2', options);
  if (!gl) throw new Error(`the browser gave no context${reason && ` (${reason})`}`);
  try {
    const renderer = new WebGl2Renderer(gl, onLost);
    renderer.uploadAtlas(await atlas);
    return renderer;
  } catch (error) {
    release(gl);
    throw error;
  }
};
