// How creatures move, choose and strike. Each names one of these rows, and the simulation names none of them.
import { tableOf } from '../core/table.ts';

/** The ways of moving. Each is a function in the simulation's tactics.ts. */
export const TACTIC_NAMES = [
  'scripted',
  'defend',
  'assault',
  'fly',
  'burrow',
  'sneak',
  'bombard',
  'hunt',
  'drum',
] as const;
export type TacticName = (typeof TACTIC_NAMES)[number];
/** A tactic as it is kept in a column. */
export const TACTIC_CODES = tableOf(TACTIC_NAMES, (_, index) => index);

/** The ways of striking. Each is a function in the simulation's strikes.ts. */
export type StrikeName =
  | 'hit'
  | 'clutch'
  | 'drain'
  | 'shoot'
  | 'lead'
  | 'undermine'
  | 'batter'
  | 'leap'
  | 'ignite'
  | 'tend'
  | 'surface'
  | 'steal'
  | 'charge'
  | 'drum';

/** What a death can set off. Each is a function in the simulation's last-acts.ts. */
export type LastActName = 'stir' | 'dropKeg' | 'split';

export interface Behaviour {
  /** How it moves as an enemy. Raised by a spell, it defends, and only hits or shoots. */
  tactic: TacticName;
  /** The tiles within which it goes for an opponent hand to hand (at most 3), and turns on a player (at most 10). */
  notice: number;
  chase: number;
  /** The tiles from which it attacks, if it has no shot to say so. */
  range?: number;
  /** Where it moves, if not on the ground. Walls stop it in neither place. */
  layer?: 'air' | 'underground';
  /** How it strikes a unit, and a structure in its way, and what it does when its tactic has it act by itself. */
  atUnit: StrikeName;
  atStructure: StrikeName;
  alone?: StrikeName;
  onDeath?: LastActName;
  /** From one strike to the next, at most 8. Without one it is 1. */
  strikeSeconds?: number;
  /** These multiply its damage to structures, to all units, and to zombies besides. */
  structureDamage: number;
  unitDamage?: number;
  zombieDamage?: number;
  /** Whether it bears a shield. */
  shield?: true;
  /** The spikes of a wall do not hurt it. */
  thickSkinned?: true;
  /** It leaves no body, loot or XP. */
  crumbles?: true;
  /** What a player should know of it, and what to do about it. Together they are its hint, so both are short. */
  about?: string;
  counter?: string;
}

const melee: Behaviour = {
  tactic: 'assault',
  notice: 3,
  chase: 10,
  atUnit: 'hit',
  atStructure: 'batter',
  structureDamage: 1,
};
const ranged: Behaviour = { ...melee, atUnit: 'shoot', atStructure: 'shoot' };
/** It has business elsewhere, and fights only what it touches. */
const intent: Behaviour = { ...melee, notice: 1, chase: 0 };

// prettier-ignore
export const BEHAVIOURS = {
  melee,
  ranged,
  clutches: { ...melee, atUnit: 'clutch',
    about: 'Its grip stops your dash for a moment.', counter: 'Keep it at the tip of your spear.' },
  swarms: { ...melee, onDeath: 'stir',
    about: 'When one dies, the rats round it go into a frenzy.', counter: 'Burst the whole pack at once.' },
  undermines: { ...ranged, atStructure: 'undermine',
    about: 'Throws at the weakest wall near it.', counter: 'Mend the cracks before it finds them.' },
  leads: { ...ranged, atUnit: 'lead',
    about: 'Shoots at where you are going.', counter: 'Turn or stop once it has loosed.' },
  siege: { ...melee, structureDamage: 2, thickSkinned: true,
    about: 'Does double damage to structures, and spikes do not hurt it.', counter: 'Meet it with traps and zombies, and not with walls.' },
  leaper: { ...melee, atStructure: 'leap',
    about: 'Leaps one wall.', counter: 'Build two thick, or wait for it inside.' },
  drains: { ...melee, atUnit: 'drain',
    about: 'Heals by the life that it takes.', counter: 'Strike and step back; never trade blows.' },

  flies: { ...intent, tactic: 'fly', layer: 'air',
    about: 'Flies over walls, straight to the hut.', counter: 'Your weapon, spitters and crows bring it down. Mortars and plain guard towers cannot.' },
  shields: { ...melee, shield: true, notice: 1,
    about: 'Its shield faces the hut, and covers those behind it.', counter: 'Strike from the side, or from above.' },
  sapper: { ...intent, notice: 0, atStructure: 'ignite', onDeath: 'dropKeg', structureDamage: 25, unitDamage: 6,
    about: 'Runs to a wall and lights its keg.', counter: 'Slay it first, and the keg blows up its own.' },
  tends: { ...ranged, chase: 0, atUnit: 'tend', atStructure: 'tend', strikeSeconds: 2,
    about: 'Heals the horde and raises its dead.', counter: 'Slay it first, or use up the bodies with Corpse Burst.' },
  lobs: { ...intent, tactic: 'bombard', atStructure: 'shoot', strikeSeconds: 4, structureDamage: 4, unitDamage: 2,
    about: 'Lobs stones from beyond your towers.', counter: 'Go out to it, or send a squad. Keep off its ring.' },
  burrows: { ...intent, tactic: 'burrow', layer: 'underground', atStructure: 'surface', unitDamage: 2,
    about: 'Tunnels under walls, and comes up by the hut.', counter: 'Watch its mound. A path forces it up.' },
  splits: { ...melee, onDeath: 'split',
    about: 'Splits in three when slain.', counter: "Save a burst for the three. Acid, a spitter's or the spell, leaves none." },
  scuttles: { ...melee,
    about: 'Weak, quick and never alone.', counter: 'One burst or orb takes them all.' },
  steals: { ...intent, tactic: 'sneak', atStructure: 'steal',
    about: 'Climbs walls, robs the hut and runs.', counter: 'A trap, a thrown walnut or its death gets the goods back.' },
  hunts: { ...ranged, tactic: 'hunt', chase: 0, strikeSeconds: 1.5, zombieDamage: 2.5,
    about: 'Shoots zombies and towers, over any wall.', counter: 'Go for him yourself, or put a brute in front.' },
  charges: { ...melee, range: 5, atUnit: 'charge', atStructure: 'charge', strikeSeconds: 5, structureDamage: 5, unitDamage: 3,
    about: 'Paws the ground, then charges in a line.', counter: 'Step off the line. Spike walls stop it dead.' },
  drums: { ...intent, tactic: 'drum', alone: 'drum',
    about: 'Its beat hastens all who are near.', counter: 'Find the middle of the ring, and silence it.' },

  // What an enemy can turn into.
  surfaced: { ...melee, structureDamage: 2 },
  revenant: { ...melee, crumbles: true },
} satisfies Record<string, Behaviour>;

export type BehaviourName = keyof typeof BEHAVIOURS;

/** Those that any kind can turn into. None of them shoots. */
export const VARIANTS = ['surfaced', 'revenant'] as const satisfies BehaviourName[];
export type Variant = (typeof VARIANTS)[number];
