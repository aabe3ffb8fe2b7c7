// Most buildings are walls and paths, which look the same from one blow to the next. Those are kept as instances, and only
// the rest are looked at each tick.
import { FRAME_MASK, placeOf } from '../engine/formats.ts';
import type { Building } from '../sim/state/map.ts';
import type { World } from '../sim/state/world.ts';
import { canRest, drawBuilding, joinsOf, restingLookOf, restsUntil, settingOf, type Setting } from './buildings.ts';
import type { DrawList } from './draw-list.ts';
import { drawWeakPoints, shareLeft, strainOf, STRAINS, type Strain, type Strained } from './weak-points.ts';

interface Piece extends Strained {
  joins: number;
  stands: boolean;
  canRest: boolean;
  /** Where its look is among the kept words, or 0 if it has no place there. */
  word: number;
  /** The tick before which its kept look holds. */
  restsUntil: number;
  /** Its kept look and where that stands, or 0 if it is drawn afresh. */
  look: number;
  x: number;
  y: number;
  strain: Strain | undefined;
}

/** It holds until a building is put up, moved or removed, or the frames cover another area. */
export class BuildingPainter {
  /** Those that were drawn afresh in the last frame, in view or not: all but the walls and paths at rest. */
  readonly lively: Building[] = [];
  private readonly world: World;
  private readonly byId = new Map<number, Piece>();
  /** All but those that rest until something happens to them. */
  private readonly awake = new Set<Piece>();
  private readonly words: Uint32Array;
  private changesSeen: number;

  constructor(world: World, draw: DrawList) {
    const words: number[] = [];
    for (const building of world.map.buildings) {
      const [x, y] = [building.x + building.width / 2, building.y + building.height];
      const piece = {
        building,
        joins: joinsOf(world, building),
        stands: building.hp > 0,
        canRest: canRest(building),
        word: 0,
        restsUntil: 0,
        look: 0,
        x,
        y,
        strain: undefined,
        share: 1,
      };
      if (piece.canRest && draw.shows(x, y)) piece.word = words.push(placeOf(x, y), 0) - 1;
      this.byId.set(building.id, piece);
      this.awake.add(piece);
    }
    this.world = world;
    this.words = Uint32Array.from(words);
    this.changesSeen = world.news.hpChanges.total;
  }

  draw(draw: DrawList, darkness: number): void {
    const { world, awake, lively, words } = this;
    const setting = settingOf(world, darkness);
    this.wakeChanged();
    lively.length = 0;
    const strained: Piece[] = [];
    for (const piece of awake) {
      if (world.tick >= piece.restsUntil) this.refresh(piece, setting);
      const { building, look, strain } = piece;
      if (strain) strained.push(piece);
      if (look === 0) {
        lively.push(building);
        if (draw.shows(building.x, building.y, building.width)) drawBuilding(draw, building, setting);
      } else if (strain) {
        draw.outline(look & FRAME_MASK, piece.x, piece.y, STRAINS[strain]);
      }
    }
    draw.packed(words);
    drawWeakPoints(world, draw, strained);
  }

  private refresh(piece: Piece, setting: Setting): void {
    const { world } = this;
    const { building, word } = piece;
    setting.joins = piece.joins;
    piece.strain = strainOf(world, building);
    if (piece.strain) piece.share = shareLeft(building);
    piece.look = piece.canRest ? restingLookOf(building, setting) : 0;
    if (word > 0) this.words[word] = piece.look;
    if (piece.look === 0) return;
    piece.restsUntil = restsUntil(building, world.tick);
    if (piece.restsUntil === Infinity) this.awake.delete(piece);
  }

  private wakeChanged(): void {
    const { total, ids } = this.world.news.hpChanges;
    if (total - this.changesSeen > ids.length) for (const piece of this.byId.values()) this.noteChange(piece);
    else for (let at = this.changesSeen; at < total; at++) this.noteChange(this.byId.get(ids[at % ids.length]));
    this.changesSeen = total;
  }

  /** One that has fallen or been rebuilt also changes how its neighbours join up. */
  private noteChange(piece: Piece | undefined): void {
    if (!piece) return;
    const { world } = this;
    const { size, tiles } = world.crowd;
    const { x, y, hp } = piece.building;
    this.wake(piece);
    if (piece.stands === hp > 0) return;
    piece.stands = hp > 0;
    for (const step of [-size, -1, 1, size]) {
      const neighbour = this.byId.get(tiles.occupant[y * size + x + step]);
      if (!neighbour) continue;
      neighbour.joins = joinsOf(world, neighbour.building);
      this.wake(neighbour);
    }
  }

  private wake(piece: Piece): void {
    piece.restsUntil = 0;
    this.awake.add(piece);
  }
}
