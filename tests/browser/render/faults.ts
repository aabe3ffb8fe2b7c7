// Real losses of the GPU, for a page that has one canvas of the stage's.
import type { Page } from '@playwright/test';

declare global {
  /** Newest first. */
  var devices: GPUDevice[];
}

const CANVAS = '#stage > canvas, body > canvas';

/** Call it before the page opens. */
export async function recordDevices(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const request = Reflect.get(GPUAdapter.prototype, 'requestDevice');
    globalThis.devices = [];
    GPUAdapter.prototype.requestDevice = async function (descriptor) {
      devices.unshift(await request.call(this, descriptor));
      return devices[0];
    };
  });
}

/** Resolves when the stage has noticed the fault, and has dropped its canvas. */
export async function afflict(page: Page, fault: (canvas: HTMLCanvasElement) => void): Promise<void> {
  const canvas = await page.locator(CANVAS).elementHandle();
  await canvas.evaluate(fault);
  await canvas.waitForElementState('hidden');
}

export function loseDevice(page: Page): Promise<void> {
  return afflict(page, () => devices[0].destroy());
}

export function loseContext(page: Page): Promise<void> {
  return afflict(page, (canvas) => canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext());
}
