// For a player on the keys, the focus is always somewhere that they can see: on a control, or on the world.
import type { Point } from '../../core/maths.ts';
import { controlsWithin, focusWithin } from '../../ui/input/controls-within.ts';
import { device } from '../../ui/input/device.ts';
import type { InputContext } from './context.ts';

/** What the focus stays inside for as long as it is open. */
export const PANELS = 'dialog, [role=dialog], .title';
/** A control off to the side counts as this many times as far away as one straight ahead. */
const SIDEWAYS_COST = 4;

export function isModalOpen(): boolean {
  return document.querySelector('dialog:modal') !== null;
}

/** The control that has the focus, if the world has not. */
export function focusedControl(world: HTMLElement): Element | undefined {
  const { activeElement } = document;
  return activeElement && activeElement !== world && activeElement !== document.body ? activeElement : undefined;
}

/** A radio button is unseen inside its label. */
function boxOf(control: Element): DOMRect {
  return ((control.matches('[type=radio]') && control.closest('label')) || control).getBoundingClientRect();
}

/** Moves the focus to the nearest control of its panel that lies one way, and says whether there was any. */
export function focusToward(from: Element, way: Point, panel = from.closest(PANELS)): boolean {
  const here = boxOf(from);
  const costs = (panel ? controlsWithin(panel) : []).map((control) => {
    const { left, right, top, bottom, x, y } = boxOf(control);
    const gaps = {
      x: Math.max(left - here.right, here.left - right),
      y: Math.max(top - here.bottom, here.top - bottom),
    };
    const [ahead, aside] = way.x ? [gaps.x, gaps.y] : [gaps.y, gaps.x];
    const isThatWay = ahead > -2 && (x - here.x) * way.x + (y - here.y) * way.y > 0;
    return { control, cost: isThatWay ? ahead + SIDEWAYS_COST * Math.max(aside + 2, 0) : Infinity };
  });
  const best = costs.filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost)[0];
  best?.control.focus();
  return best !== undefined;
}

/** Where a gamepad comes in among the HUD's buttons: a card on offer, what the guide means, and then the usual bars. */
const HUD_ENTRANCES = ['[aria-keyshortcuts]', '[data-beckoning]', '.trouble *', '.quick-actions *', '.toolbar *', '*'];

/** From the world to an open panel, from there to the HUD's buttons, and from those back to the world. */
export function focusNextRegion(world: HTMLElement): void {
  const control = focusedControl(world);
  if (control && !control.closest(PANELS)) return world.focus();
  const controls = controlsWithin(document.body).filter((each) => each !== world);
  const inPanels = control ? [] : controls.filter((each) => each.closest(PANELS));
  const onHud = controls.filter((each) => !each.closest(PANELS));
  const [vote, ...entrances] = HUD_ENTRANCES.map((kind) => onHud.find((each) => each.matches(kind)));
  const meant = vote ?? inPanels.find((each) => each.matches('[data-beckoning]'));
  if (meant) meant.focus();
  else if (inPanels.length > 0) focusWithin(inPanels.at(-1)!.closest(PANELS)!);
  else entrances.find(Boolean)?.focus();
}

/** When the control in focus goes, the focus passes to its nearest neighbour, or to whatever opened its panel. */
export function keepFocus({ container, signal }: InputContext): void {
  /** The last control to have had the focus in each panel and outside them all, the latest first. */
  let trail: { control: HTMLElement; panel: Element | null; around: Element[] }[] = [];

  function onFocusIn({ target: control }: FocusEvent): void {
    if (!(control instanceof HTMLElement)) return;
    const panel = control.closest(PANELS);
    const around = [];
    for (let box = control.parentElement; box && panel?.contains(box); box = box.parentElement) around.push(box);
    const others = trail.filter((step) => step.panel !== panel && (step.panel?.isConnected ?? true));
    trail = [{ control, panel, around }, ...others];
  }

  function mend(): void {
    const last = trail.at(0)?.control;
    if (device.value !== 'keys' || !last || (last.isConnected && !last.matches(':disabled'))) return;
    for (const { control, around } of trail) {
      control.focus();
      if (document.activeElement === control || around.some((box) => box.isConnected && focusWithin(box))) return;
    }
    const title = document.querySelector('.title');
    if (!title || !focusWithin(title)) container.focus();
  }

  const observer = new MutationObserver(mend);
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  signal.addEventListener('abort', () => observer.disconnect());
  addEventListener('focusin', onFocusIn, { signal });
}
