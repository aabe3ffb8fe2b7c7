import { boundsOf, distance, type Point } from '../../core/maths.ts';
import { DISTANT_ZOOM, LEAST_MARGIN_SHARE, restingView, type ViewRequest } from '../frames/coverage.ts';
import type { Size } from '../render/uniforms.ts';
import type { Camera } from './camera.ts';
import { areaSeen, overhangOf } from './sight.ts';

/** A moving camera asks for the ground that it crosses in this long, up to a share of its view's width. */
const LEAD = { seconds: 0.25, mostShare: 0.5 };
/** The time constant with which the margin shrinks once the camera has slowed. */
const SETTLING_SECONDS = 0.3;
/** A margin that has changed by less than this factor is not worth a message. */
const MARGIN_STEP = 1.3;

/** Says what frames should cover, so that a camera seldom has to wait for one. */
export class LookAhead {
  private asked: ViewRequest | undefined;
  private lastCentre: Point | undefined;
  /** In tiles a second: the camera's latest peak, fading. */
  private speed = 0;

  /** Follows the camera for `seconds`, and returns a request if the last will no longer do. */
  update(camera: Camera, screen: Size, mapSize: number, seconds: number): ViewRequest | undefined {
    const { centre, scale, zoom, shownZoom } = camera;
    const moved = distance(centre, this.lastCentre ?? centre);
    this.lastCentre = { ...centre };
    // A zoom out asks at once for all that it will end on.
    const areas = [scale, (scale * zoom) / shownZoom].map((each) => areaSeen({ centre, scale: each }, screen, mapSize));
    const { area, margin: resting } = restingView(boundsOf(areas));
    if (seconds > 0) {
      const fading = this.speed * Math.exp(-seconds / SETTLING_SECONDS);
      this.speed = Math.min(Math.max(moved / seconds, fading), (area.width * LEAD.mostShare) / LEAD.seconds);
    }
    const margin = resting + Math.floor(this.speed * LEAD.seconds);

    const isDistant = Math.max(zoom, shownZoom) < DISTANT_ZOOM;

    const { asked } = this;
    if (asked?.isDistant === isDistant) {
      const drift = Math.max(overhangOf(area, asked.area), overhangOf(asked.area, area));
      const change = Math.max(margin / asked.margin, asked.margin / margin);
      const hasSettled = margin === resting && asked.margin > resting;
      if (drift <= asked.margin * LEAST_MARGIN_SHARE && change < MARGIN_STEP && !hasSettled) return undefined;
    }
    return (this.asked = { area, margin, isDistant });
  }
}
