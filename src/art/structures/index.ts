import type { StructureSprite } from '../../content/sprites.ts';
import type { Painter } from '../picture.ts';
import { paintBoneWall } from './bone-wall.ts';
import { paintBonfire } from './bonfire.ts';
import { paintComposter } from './composter.ts';
import { paintCrypt, paintTurnedCrypt } from './crypt.ts';
import { paintDeathTotem, paintGargoyle, paintScarecrow, paintWarBanner } from './decorations/figures.ts';
import { paintCoffinBench, paintFairyRing, paintJackOLantern, paintSkullPile } from './decorations/garden.ts';
import { MONUMENT_PAINTERS } from './decorations/monument-dyes.ts';
import { paintBloodFountain, paintBoneSculpture } from './decorations/monuments.ts';
import { paintMoonDial } from './decorations/moon-dial.ts';
import { paintGate } from './gate.ts';
import { paintGravestone } from './gravestone.ts';
import { paintBoundaryPost, paintPath, paintScaffold } from './groundworks.ts';
import { paintCommandCenter } from './halls/command.ts';
import { paintMutationLab } from './halls/lab.ts';
import { paintMausoleum } from './halls/mausoleum.ts';
import { paintTurnedHut } from './hut-turned.ts';
import { paintHut } from './hut.ts';
import { paintMill } from './mill.ts';
import { paintCrop, paintEnhancedPlot, paintPlot, paintWetSoil } from './plot.ts';
import { paintRuin } from './ruin.ts';
import { paintPalisade, paintSpikeWall } from './stake-walls.ts';
import { paintStoneWall } from './stone-wall.ts';
import { paintBallista, paintMarksman } from './towers/guard-branches.ts';
import { paintTower, paintTurnedTower } from './towers/guard.ts';
import { paintBlackIce, paintFrostLantern, paintRimeWard } from './towers/lantern.ts';
import { paintCorpseMaw, paintGlutton, paintWomb } from './towers/maw.ts';
import { paintBoneMortar, paintPitchPot, paintScatter } from './towers/mortar.ts';
import { paintCrowRoost, paintMurder, paintRavens } from './towers/roost.ts';
import { paintTrainingDummy, paintTrainingYard } from './training.ts';
import { paintTrap } from './trap.ts';
import { paintWell } from './well.ts';

export const STRUCTURE_PAINTERS: Record<StructureSprite, Painter> = {
  necromancers_hut: paintHut,
  crypt: paintCrypt,
  zombie_plot: paintPlot,
  crop: paintCrop,
  palisade: paintPalisade,
  stone_wall: paintStoneWall,
  spike_wall: paintSpikeWall,
  gate: paintGate,
  trap: paintTrap,
  guard_tower: paintTower,
  crow_roost: paintCrowRoost,
  frost_lantern: paintFrostLantern,
  bone_mortar: paintBoneMortar,
  corpse_maw: paintCorpseMaw,
  'tower.murder': paintMurder,
  'tower.ravens': paintRavens,
  'tower.black_ice': paintBlackIce,
  'tower.rime_ward': paintRimeWard,
  'tower.pitch_pot': paintPitchPot,
  'tower.scatter': paintScatter,
  'tower.womb': paintWomb,
  'tower.glutton': paintGlutton,
  'tower.ballista': paintBallista,
  'tower.marksman': paintMarksman,
  bone_wall: paintBoneWall,
  bonfire: paintBonfire,
  gravestone: paintGravestone,
  ruin: paintRuin,
  'necromancers_hut.turned': paintTurnedHut,
  'crypt.turned': paintTurnedCrypt,
  'guard_tower.turned': paintTurnedTower,
  blood_well: paintWell,
  corpse_composter: paintComposter,
  bone_mill: paintMill,
  enhanced_plot: paintEnhancedPlot,
  wet_soil: paintWetSoil,
  path: paintPath,
  scaffold: paintScaffold,
  boundary_post: paintBoundaryPost,
  mausoleum: paintMausoleum,
  mutation_lab: paintMutationLab,
  command_center: paintCommandCenter,
  training_dummy: paintTrainingDummy,
  training_yard: paintTrainingYard,
  skull_pile: paintSkullPile,
  scarecrow: paintScarecrow,
  jack_o_lantern: paintJackOLantern,
  coffin_bench: paintCoffinBench,
  bone_sculpture: paintBoneSculpture,
  fairy_ring: paintFairyRing,
  death_totem: paintDeathTotem,
  gargoyle: paintGargoyle,
  war_banner: paintWarBanner,
  blood_fountain: paintBloodFountain,
  moon_dial: paintMoonDial,
  ...MONUMENT_PAINTERS,
};
