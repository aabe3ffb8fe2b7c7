// Who may import whom. docs/contributors/architecture.md draws it, and the linter holds the code to it.

/**
 * What a folder holds, from the bottom up. A part imports only from the rows below its own. Every folder that imports a
 * sibling folder must be here; a loose file need not.
 * @type {Record<string, string[]>}
 */
export const LAYERS = {
  '.': ['src', 'workers examples', 'bench', 'tests'],

  src: [
    'core',
    'engine',
    'content',
    'protocol',
    'net',
    'sim',
    'view',
    'queries save scenarios bots',
    'art',
    'loop ui audio server',
    'app cli',
    'tools',
  ],

  'src/engine': ['kernels frames', 'crowd render', 'fields camera webgpu webgl2', 'pool stage', 'library'],

  'src/app': ['worker', 'room', 'input saves', 'profile'],
  'src/art': ['creatures', 'icons scenery structures', 'effects title-scene'],
  'src/art/creatures': ['rig', 'bosses companions enemies wildlife zombies', 'mutations'],
  'src/art/structures': ['halls towers', 'decorations'],
  'src/audio': ['synth', 'cues', 'tracks'],
  bench: ['suite', 'measure peers rooms runner', 'page'],

  'src/sim': ['state', 'mechanics', 'features', 'step'],
  'src/sim/mechanics': ['map', 'crowd', 'players', 'combat'],
  'src/sim/features': [
    'relics',
    'bosses weapons spells towers upgrades shop sleep gathering water',
    'weather zombies party',
    'farming commissions raids',
    'building wilds moon labour',
    'companion siege relic-effects chores happenings',
    'endless time',
  ],

  'src/ui': ['text', 'state', 'input', 'kit news', 'party', 'panels', 'hud overlays', 'screens'],
  'src/ui/panels': ['parts', 'command compendium crypt help hut lab labour'],
  'src/ui/hud': ['widgets minimap marks zombies', 'targets guide', 'side-panels layouts'],
};

/** These never see the world: all that they know of the game is its tables and its protocol. */
export const OUTSIDE_THE_SIMULATION = { parts: ['bots', 'ui', 'audio', 'art', 'server'], highest: 'net' };
