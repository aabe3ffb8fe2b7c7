/** Canvas pixels to a CSS pixel, below the display's own. Each is a whole scale at zoom 1; the last is the art's. */
const LOWER_RATIOS = [2, 1.5, 1, 0.5];
/** Frames are judged in spells of at least this long and this many, by their median, which a hitch does not move. */
const SPELL = { ms: 500, frames: 5 };
const LONG_FRAME_MS = 25;
const EASY_FRAME_MS = 18;
/** The easy spells after which it first tries a step back up. */
const FIRST_PATIENCE = 8;

/** Lowers the canvas's resolution while frames run long, and raises it again when they have been easy for a while. */
export class AdaptiveResolution {
  private stepsDown = 0;
  private frames = 0;
  private longFrames = 0;
  private easyFrames = 0;
  private elapsedMs = 0;
  private easySpells = 0;
  private patience = FIRST_PATIENCE;

  /** Canvas pixels to a CSS pixel, on a display with `deviceRatio` of its own. */
  pixelRatio(deviceRatio: number): number {
    const first = LOWER_RATIOS.findIndex((ratio) => ratio < deviceRatio);
    if (this.stepsDown === 0 || first < 0) return deviceRatio;
    return LOWER_RATIOS[Math.min(first + this.stepsDown, LOWER_RATIOS.length) - 1];
  }

  /** Takes the time between two frames drawn one after the other. */
  record(intervalMs: number, deviceRatio: number): void {
    this.frames++;
    this.elapsedMs += intervalMs;
    if (intervalMs > LONG_FRAME_MS) this.longFrames++;
    if (intervalMs < EASY_FRAME_MS) this.easyFrames++;
    if (this.elapsedMs < SPELL.ms || this.frames < SPELL.frames) return;

    this.easySpells = this.easyFrames > this.frames / 2 ? this.easySpells + 1 : 0;
    if (this.longFrames > this.frames / 2) {
      this.stepsDown = Math.min(this.stepsDown + 1, LOWER_RATIOS.filter((ratio) => ratio < deviceRatio).length);
    } else if (this.stepsDown > 0 && this.easySpells >= this.patience) {
      // The display's rate hides how much time is spare, so the only test is to try. Each try waits twice as long.
      this.stepsDown--;
      this.patience *= 2;
      this.easySpells = 0;
    }
    this.frames = this.longFrames = this.easyFrames = this.elapsedMs = 0;
  }
}
