// The boons that strike by themselves, and those that feed them.
import { burst } from '../../ornaments.ts';
import { CLEAR, lit, type Picture } from '../../picture.ts';
import { points } from '../../points.ts';
import { LEGEND, rampOf, sketch } from '../../sketch.ts';
import { inset, plate, trace, TWINKLE } from '../kit.ts';

const SKULL = inset('.ddddd. dWddddc d##d##c d##d##c .dd#dc. .dcdcb.');
const STAR = inset('....W.... ...WWz... WWWWWzzzz .zWWWzzy. ..zzzzy.. .zzy.zyy. .zy...yx.');

function drawMiasma(): Picture {
  const cloud = plate();
  for (const [x, y] of points('-2,-5 4,-3 -6,-1 6,2 -4,3 1,3')) cloud.oval(x, y, 5, 5, lit(rampOf('1234'), 0.5));
  cloud.stamp(sketch('.###..###. ##$#..#$## .###..###. ....##.... .......... ..#.##.#.. ..#.##.#..'), 0, 5);
  return cloud
    .stamp(sketch('= = $'), -5, 11)
    .stamp(sketch('$'), 1, 10)
    .stamp(sketch('= $'), 6, 10)
    .stamp(sketch('$= =='), 9, -8);
}

function drawBarrage(): Picture {
  const volley = plate();
  for (const [x, y] of points('-6,7 7,-4 6,7')) {
    volley.limb(
      x,
      y,
      x - 5 - Math.max(0, x + y - 6),
      y - 7 - Math.max(0, x + y - 6),
      3.6,
      lit(rampOf('rxy'), 0.8),
      0.6,
    );
    volley.oval(x, y, 4, 4, LEGEND.z).stamp(sketch('.WWW. W#W#d WWWdd .d.d.'), x, y + 2);
  }
  return volley;
}

export const POWERS = {
  chain_lightning: trace(trace(trace(plate(), '3,0 7,2 6,5 9,8', '+'), '-3,-3 -7,-5 -9,-8', '+'), '5,-3 9,-6', '+')
    .polygon(points('-1,-11 7,-11 2,-3 7,-3 -6,12 -2,2 -7,2'), LEGEND.l)
    .polygon(points('0,-11 6,-11 0,-2 5,-2 -4,9 -1,1 -5,1'), LEGEND.m)
    .polygon(points('1,-10 4,-10 -2,-1 3,-1 -2,5 0,0 -4,0'), LEGEND.W)
    .stamp(TWINKLE, 9, 8)
    .stamp(TWINKLE, -9, -8)
    .stamp(TWINKLE, 9, -6),
  bone_mortars: burst(plate(), 4, -4, 7.5, 7, 'xyz')
    .limb(-6, 5, -2, 1, 5.2, LEGEND['#'])
    .limb(-6, 5, -2, 1, 4.2, lit(rampOf('BCDE'), 0.3))
    .limb(-4, -3, 2, 3, 1.5, lit(rampOf('bcd'), 0.6))
    .stamp(SKULL, 2, -9)
    .stamp(inset('.ihh. ihfhg hfzfg hhfgf .ggf.'), -6, 6),
  falling_stars: plate()
    .limb(3, 4, -9, -9, 5, lit(rampOf('uvw'), 0.8), 0.6)
    .limb(3, 4, -6, -6, 2.6, LEGEND.m, 0.6)
    .limb(8, -6, 3, -11, 2, LEGEND.w, 0.6)
    .limb(-6, 8, -11, 3, 2, LEGEND.w, 0.6)
    .stamp(STAR, 0, 2)
    .stamp(TWINKLE, 8, -6)
    .stamp(TWINKLE, -6, 8),
  miasma: drawMiasma(),
  soul_nova: burst(plate(), 0, 0, 11, 10, 'LMN').stamp(
    inset('....zy.... ...zzyy... ..zdzzyx.. ..zdzzyx.. ..zdzyyx.. .zzzzyyxx. zzzzyyyyxx .ffffffff. ....zy....'),
    -5,
    -5,
  ),
  grave_call: sketch(`
  ...*......+......*..
  ..*+*....+W+....*+*.
  .*++*...+WWW+...*++*
  .*#+#..+W#W#W+..#+#*
  .%***..+W#W#++..***%
  ..%*%..*+++++*..%*%.
  ...%*...*+#+*...*%..
  ....%....*+*....%...
  ......EEEE*DDC......
  .....EEDDDDDDCC.....
  .....EDDD**DDCB.....
  .....EDD*++*CCB.....
  .....EDDD**DCCB.....
  .....EDDD**CCCB.....
  .....EDDD%%CCBB.....
  ...hhDDCCCCCBBBgg...
  .hhihhhghhggggfggff.`),
  volatile_dead: burst(plate(), 0, 0, 11, 8, 'rxyz').stamp(
    inset('..ddd@dc.. .dWWd@ddc. dWWd@dddcb dd##d@##cb d#@&dd#@#b dd##dd##cb .cddd#dcb. ..cddddb.. ..d#d#cb..'),
    -5,
    -4,
  ),
  dark_pact: sketch(`
  ..ddddddddddddc....ww
  .dWdddddddddddbc..wwv
  .ddddddrddddddbb.wwvu
  .ddddddrdddddc..wwvu.
  .dddddrdrddddc.wwvu..
  .drrrrrrrrrrrcwwvu...
  .ddrdrdddrdrd#wvu....
  .dddrdd!ddrd#wvu.....
  .dddrrdddrrd#vu......
  .dddrdrdrdr#W#.......
  .ddrdrrdrr#W#c.......
  .ddrrdddddr#dc.......
  .dddddddddrrdc.......
  cbbbbbbbbbrbbb.......
  dWddddddddrdcb.......
  .cccccccccrbb........
  ..........s..........
  ..........r..........`),
  black_powder: sketch(`
  ..............@..&.
  ...........cc.&:@..
  ..........c..c@W:@.
  .........c....&@...
  ....iiiiihhhg&...@.
  ...ihfffcfffgg.....
  ...EEEDDDDCCCB.....
  ..iihihhghhggff....
  ..ihhidddddcgff....
  .iihhd##d##cggff...
  .iihhd##d##cggff...
  .iihhidd#dcgggff...
  .iihhidcdcbgggff...
  ..ihhihhghhggff....
  ..EEEEDDDDCCCBB....
  ...ihhhhghggff..BA.
  ....gggggfffe.BBAAA`),
  hourglass: sketch(`
  zzzzzzzzzyyyyyx..
  .yyyyyyyxxxxxx...
  .hmWllllllllkg...
  .hmW^^^^^#lvkg...
  .hm^^^^^#wvvkg...
  .h.m^^^ww#vk.g...
  .h..m^wwvvk..g...
  .h...mwvvk...g...
  .h....m^k....g...
  .h...ml^lk...g..^
  .h..mWl^llk..g...
  .h.mWll^lll#^g^..
  .hmWll^^wl#lkg..^
  .hml^^^wwvvlkg.^.
  .hm^^^wwwvvvkg...
  .zzzzzzzyyyyyx...
  zzyyyyyyxxxxxxx..`),
  barrage: drawBarrage(),
  wide_bursts: burst(
    plate().oval(0, 0, 11, 11, (u, v) => (u * u + v * v > 0.72 ? LEGEND[u + v < 0 ? 'w' : 'v'] : CLEAR)),
    0,
    0,
    11,
    8,
    '34W',
  ).stamp(inset('.88877. 8888776 8#87#76 7777766 .7###6. ..666..'), -4, -3),
};
