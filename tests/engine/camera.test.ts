import { describe, expect, test } from 'vitest';
import { Camera } from '../../src/engine/camera/camera.ts';

const MIDDLE = { x: 64, y: 64 };

function cameraOn(mapSize = 128, view: Parameters<Camera['open']>[1] = MIDDLE): Camera {
  const camera = new Camera();
  camera.resize(1280, 720);
  camera.open(mapSize, view);
  return camera;
}

describe('zoom', () => {
  test('a game starts at 64 CSS pixels a tile, and toWorld undoes toScreen', () => {
    const camera = cameraOn();
    expect(camera.toScreen(65, 62)).toEqual({ x: 704, y: 232 });
    expect(camera.toWorld(704, 232)).toEqual({ x: 65, y: 62 });
  });

  test('the levels run from 2 out to the whole map, and stop there', () => {
    const camera = cameraOn();
    camera.zoomBy(9);
    const levels = Array.from({ length: 8 }, () => [camera.zoom, camera.zoomBy(-1)][0]);
    const whole = 720 / 128 / 64;
    expect(levels).toEqual([2, 1.5, 1, 0.5, 0.25, 0.125, whole, whole]);
    camera.advance(1, { x: 3, y: 3 }, true);
    expect([camera.toScreen(64, 0), camera.toScreen(64, 128).y]).toEqual([{ x: 640, y: 0 }, 720]);
  });

  test('a change takes 300 ms, and is slow at both ends', () => {
    const camera = cameraOn();
    camera.zoomBy(2);
    const shown = [0.03, 0.12, 0.12, 0.031].map((seconds) => {
      camera.advance(seconds, MIDDLE, false);
      return camera.shownZoom;
    });
    expect(shown[0]).toBeLessThan(1.03);
    expect(shown[1]).toBeCloseTo(Math.SQRT2);
    expect(shown[2]).toBeGreaterThan(1.95);
    expect(shown[3]).toBe(2);
  });

  test('tilesInView shows that area and does not follow, and a step from there lands on a level', () => {
    const camera = cameraOn(512, { x: 256, y: 256, tilesInView: 10_000 });
    camera.advance(1, MIDDLE, true);
    const corner = camera.toWorld(0, 0);
    expect((256 - corner.x) * (256 - corner.y) * 4).toBeCloseTo(10_000);
    camera.zoomBy(1);
    expect(camera.zoom).toBe(0.25);
  });
});

describe('following', () => {
  test('it catches up in 0.2 s and then comes to rest', () => {
    const camera = cameraOn();
    const focus = { x: 74, y: 64 };
    camera.advance(0, focus, false);
    camera.advance(0.2, focus, false);
    expect(camera.centre.x).toBeCloseTo(73.5, 1);
    camera.advance(0.6, focus, false);
    expect(camera.centre).toEqual(focus);
  });

  test('the gap behind a steady walker is the same however unevenly frames come', () => {
    const camera = cameraOn();
    let x = 64;
    const gaps = [1, 0.016, 0.05, 0.004, 0.033].map((seconds) => {
      x += 5 * seconds;
      camera.advance(seconds, { x, y: 64 }, false);
      return x - camera.centre.x;
    });
    for (const gap of gaps) expect(gap).toBeCloseTo(1 / 3, 5);
  });

  test('a pan lets go of the focus until following is turned on again', () => {
    const camera = cameraOn();
    camera.pan(128, -64);
    camera.advance(1, MIDDLE, true);
    expect(camera.centre).toEqual({ x: 66, y: 63 });
    camera.following = true;
    camera.advance(1, MIDDLE, false);
    expect(camera.centre).toEqual(MIDDLE);
  });

  test('the picture stays on the map, and a pan back from its edge moves at once', () => {
    const camera = cameraOn();
    camera.advance(0, { x: 1, y: 127 }, true);
    expect([camera.toWorld(0, 0).x, camera.toWorld(0, 720).y]).toEqual([0, 128]);
    camera.pan(-5000, 0);
    camera.pan(64, 0);
    expect(camera.toWorld(0, 0).x).toBe(1);
  });
});

describe('an overview', () => {
  const overview = { x: 70, y: 60, zoom: 0.5, leash: { x: 9, y: 9 } };

  function settled(camera: Camera, focus = MIDDLE) {
    for (let frame = 0; frame < 300; frame++) camera.advance(1 / 60, focus, false);
    return { ...camera.centre, zoom: camera.shownZoom };
  }

  test('it is reached and left with no jump, and what is under a pixel is known all the way', () => {
    const camera = cameraOn();
    for (const begin of [() => camera.showOverview(overview, false), () => camera.endOverview(1, false)]) {
      begin();
      for (let frame = 0; frame < 300; frame++) {
        const under = camera.toWorld(900, 200);
        expect(camera.toScreen(under.x, under.y).x).toBeCloseTo(900);
        camera.advance(1 / 60, MIDDLE, false);
        const { x, y } = camera.toScreen(under.x, under.y);
        expect(Math.hypot(x - 900, y - 200)).toBeLessThan(26);
      }
    }
    expect(settled(camera)).toEqual({ ...MIDDLE, zoom: 1 });
  });

  test('it holds still while the focus is within its leash, and is dragged beyond that', () => {
    const camera = cameraOn();
    camera.showOverview(overview, true);
    expect({ ...camera.centre, zoom: camera.shownZoom }).toEqual({ x: 70, y: 60, zoom: 0.5 });
    expect(settled(camera, { x: 78, y: 52 })).toEqual({ x: 70, y: 60, zoom: 0.5 });
    expect(settled(camera, { x: 90, y: 52 })).toEqual({ x: 81, y: 60, zoom: 0.5 });
  });

  test('a zoom ends it, and a pan only sets it aside', () => {
    const camera = cameraOn();
    camera.showOverview(overview, true);
    camera.pan(64, 0);
    expect(settled(camera).x).toBe(72);
    camera.following = true;
    expect(settled(camera).x).toBe(70);
    camera.zoomBy(1);
    expect(settled(camera)).toEqual({ ...MIDDLE, zoom: 1 });
  });
});
