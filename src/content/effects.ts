// What can happen at a place, to be seen and heard.

// prettier-ignore
export const EFFECT_KINDS = [
  // Any battle. A `twang` is a tower's shot, and a `pop` a small burst.
  'enemy_hit', 'friend_hit', 'death', 'structure_hit', 'rise', 'crumble', 'twang', 'pop',
  // The necromancer's fight. `loose` is a bow or a staff.
  'player_hit', 'spear_hit', 'thrust', 'loose', 'dash', 'blast', 'mend', 'soul', 'sigil', 'snap', 'collapse', 'level',
  // Towers. A `swoop`, a `skewer`, a `snipe` and a `gulp` carry the way to their target, and a `chill` its radius.
  'lob', 'swoop', 'skewer', 'snipe', 'gulp', 'chill', 'rime', 'shatter',
  // The spells that are learned. A `freeze` carries its radius.
  'freeze', 'blink', 'marked', 'sizzle',
  // Zombies' jobs. A `slam` carries its radius.
  'taunt', 'slam',
  // Work.
  'loot', 'chip', 'splash', 'sprinkle', 'build', 'forge',
  // Zombies' lives. A `howl` is at night, and a `moan` is a ripe crop's or an idler's.
  'pet', 'munch', 'mutate', 'grow', 'howl', 'moan',
  // Walnuts and birds: a call as one starts to circle, a screech as it dives, a theft, and the chirps of a chase.
  'throw', 'thud', 'call', 'screech', 'snatch', 'distracted', 'chirp',
  // The wildebeest. A `grunt` carries the count of its hits.
  'paw', 'gallop', 'trample', 'grunt', 'bellow',
  // Ghosts.
  'wail', 'beckon',
  // Enemies' habits. A `parry` is a shield's, a `beam` a shaman's, and a `crush` a lobbed stone's. A worm `erupt`s.
  'parry', 'fuse', 'beam', 'drum', 'erupt', 'split', 'crush',
  // Endless Night's powers. All but the `arc` carry their radius.
  'arc', 'boom', 'star', 'nova',
  // Bosses: a move begins, a great attack lands, and one is stunned.
  'wind_up', 'quake', 'stun',
] as const;
export type EffectKind = (typeof EFFECT_KINDS)[number];
