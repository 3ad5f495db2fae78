import { remove } from 'es-toolkit';
import { showMixed } from '../../../../core/exact';
import { error, warning, type Finding, type Fix } from '../../../../core/finding';
import { plural } from '../../../../core/words';
import { dronesOn } from '../../editing/drones';
import { droneFindings } from '../../rules/drones';
import { switchOn } from '../../rules/rule';
import type { Asm, Fighter, LoadItem, Rules } from '../../schema';
import { DRONE_TYPES } from '../../tables/drones';
import { SWITCHES, type Switch } from '../../tables/switches';
import { carried, energyFor, figuresOf, isPack, missionOf, positionsFilled, speedAt, topSpeed } from './missile';
import { roundsOn } from './stores';
import { FIGHTER_FRAMES, FRAME_NAMES, FRAMES, MOST, technologyOf } from './tables';

/** What a fix to one missile may change. */
interface OnBench {
  asm: Asm;
  rules: Rules;
}

export type MissileFinding = Finding<OnBench>;
type MissileRule = (asm: Asm, rules: Rules) => MissileFinding[];

const fix = (label: string, change: (asm: Asm) => unknown): Fix<OnBench> => ({
  label,
  apply: ({ asm }) => void change(asm),
});
const unload = (label: string, test: (item: LoadItem) => boolean): Fix<OnBench> =>
  fix(label, ({ load }) => remove(load, test));
const ofKind =
  (...kinds: LoadItem['kind'][]) =>
  (item: LoadItem): boolean =>
    kinds.includes(item.kind);

function keepOnly(most: number, test: (item: LoadItem) => boolean): Fix<OnBench> {
  return fix(`Keep ${most}`, (asm) => {
    let kept = 0;
    asm.load = asm.load.filter((item) => !test(item) || ++kept <= most);
  });
}

const loadFits: MissileRule = (asm) => {
  const [filled, { name, positions }] = [positionsFilled(asm), FRAMES[asm.frame]];
  if (filled <= positions) return [];
  const larger = FRAME_NAMES.find((frame) => FRAMES[frame].positions >= filled);
  const trim = fix('Take off what does not fit', (draft) => {
    while (positionsFilled(draft) > positions) draft.load.pop();
  });
  return [
    error(
      'ASM_OVERLOADED',
      'FD?.62, FD?.65',
      `The load fills ${filled} positions, and a ${name.toLowerCase()} frame has ${positions}.`,
      {
        reading:
          'A pack or ADD takes one position, a pod two, and a drone two for each space. Only the frame limits the packs.',
        fixes: [...(larger ? [fix(`Use a ${larger} frame`, (draft) => (draft.frame = larger))] : []), trim],
      },
    ),
  ];
};

const warheadFits: MissileRule = ({ frame, warheadOf = frame }) => {
  if (FRAME_NAMES.indexOf(warheadOf) <= FRAME_NAMES.indexOf(frame)) return [];
  const own = fix('Use its own warhead', (asm) => delete asm.warheadOf);
  return [
    error('ASM_WARHEAD', 'FD?.62', `A ${frame} frame cannot carry a ${warheadOf} frame's warhead.`, { fixes: [own] }),
  ];
};

const onlyBombsStandOff: MissileRule = ({ warhead, detonation }) => {
  if (warhead === 'bomb' || detonation === 0) return [];
  const fixes = [
    fix('Explode on impact', (asm) => (asm.detonation = 0)),
    fix('Make it a bomb', (asm) => (asm.warhead = 'bomb')),
  ];
  return [error('ASM_DETONATION', 'FD?.311', `Only a bomb can be set to detonate at range ${detonation}.`, { fixes })];
};

const packsWithinLimits: MissileRule = (asm) =>
  (
    [
      ['ASM_EW', 'FD?.652', 'EW', MOST.ew, ofKind('ew')],
      ['ASM_ARMOR', 'FD?.653', 'armor', MOST.armor, ofKind('armor', 'x-armor')],
    ] as const
  ).flatMap(([code, rule, name, most, test]) => {
    const packs = asm.load.filter(test).length;
    const message = `It has ${packs} ${name} packs, and may have ${most}.`;
    return packs > most ? [error(code, rule, message, { fixes: [keepOnly(most, test)] })] : [];
  });

const addsAreTargeted: MissileRule = (asm) => {
  if (carried(asm, 'add') === 0 || carried(asm, 'targeting') > 0) return [];
  const add = fix('Add a targeting pack', ({ load }) => load.push({ kind: 'targeting' }));
  const fixes = [
    ...(positionsFilled(asm) < FRAMES[asm.frame].positions ? [add] : [swapForTargeting]),
    unload('Take off the ADDs', ofKind('add')),
  ];
  return [error('ASM_TARGETING', 'FD?.64, FD?.6534', 'ADD rounds need a targeting pack.', { fixes })];
};

const swapForTargeting = fix('Swap an ADD for a targeting pack', ({ load }) =>
  load.splice(load.findLastIndex(ofKind('add')), 1, { kind: 'targeting' }),
);

const chaffIsAlone: MissileRule = (asm) => {
  if (carried(asm, 'chaff') === 0 || carried(asm, 'drone', 'targeting', 'add') === 0) return [];
  const [rule, other] =
    carried(asm, 'drone', 'add') > 0
      ? ['FD?.6511', 'on a scatter-pack or Starburst']
      : ['FD?.6534', 'with a targeting pack'];
  return [
    error('ASM_CHAFF', rule, `Chaff cannot be carried ${other}.`, {
      fixes: [unload('Take off the chaff', ofKind('chaff'))],
    }),
  ];
};

const chaffConditionsFit: MissileRule = ({ chaffConditions: { length } }) => {
  if (length <= MOST.chaffConditions) return [];
  const keep = fix(`Keep the first ${MOST.chaffConditions}`, (asm) => asm.chaffConditions.splice(MOST.chaffConditions));
  const message = `It has ${length} conditions for dropping chaff, and remembers ${MOST.chaffConditions}.`;
  return [error('ASM_CHAFF_CONDITIONS', 'FD?.6512', message, { fixes: [keep] })];
};

const xLoadsNeedAnXAsm: MissileRule = (asm) =>
  (
    [
      ['XFD?.653', 'X-armor', ofKind('x-armor')],
      ['XFD?.64', 'phaser pods', ofKind('phaser-pod')],
      ['XFD?.63', 'X-drones', (item: LoadItem) => item.kind === 'drone' && DRONE_TYPES[item.drone.type].x === true],
    ] as const
  )
    .filter(([, , test]) => !asm.x && asm.load.some(test))
    .map(([rule, name, test]) =>
      error('ASM_X_LOAD', rule, `Only an X-ASM carries ${name}.`, { fixes: [unload(`Take off the ${name}`, test)] }),
    );

const phaserPodsOnAStarburst: MissileRule = (asm) => {
  if (carried(asm, 'phaser-pod') === 0 || (carried(asm, 'add') > 0 && carried(asm, 'targeting') > 0)) return [];
  const message = 'Phaser pods go only on a Starburst, which has ADD rounds and a targeting pack.';
  return [
    error('ASM_PHASER_POD', 'XFD?.64', message, { fixes: [unload('Take off the phaser pods', ofKind('phaser-pod'))] }),
  ];
};

const speedIsPossible: MissileRule = (asm) => {
  const top = topSpeed(asm);
  if ((asm.speed ?? top) <= top) return [];
  const fixes = [
    fix(`Run at ${top}`, (draft) => (draft.speed = top)),
    fix('Fly straight', (draft) => (draft.erratic = false)),
  ];
  return [
    error('ASM_ERRATIC', 'FD?.45', `With erratic maneuvers it runs at ${top} at most, not ${asm.speed}.`, { fixes }),
  ];
};

const isPrimed: MissileRule = (asm, { fractionalAccounting }) => {
  if (asm.speed !== 0 || figuresOf(asm, fractionalAccounting).energy.gt(0)) return [];
  const message = 'At speed 0 it is given no energy, and is inert as soon as it is launched.';
  return [
    warning('ASM_INERT', 'FD?.356', message, { fixes: [fix('Run at full speed', (draft) => delete draft.speed)] }),
  ];
};

const releaseHasTargets: MissileRule = (asm) =>
  (
    [
      ['addRelease', 'add', 'ADDs', 'FD?.642'],
      ['droneRelease', 'drone', 'drones', 'FD?.635'],
    ] as const
  )
    .filter(([release, kind]) => carried(asm, kind) > 0 && asm[release]?.sizeClasses.length === 0)
    .map(([release, , name, rule]) =>
      warning('ASM_NO_TARGETS', rule, `Its ${name} are set for no size class, so they will find no target.`, {
        fixes: [fix('Use the usual setting', (draft) => delete draft[release])],
      }),
    );

const dronesAreSound: MissileRule = (asm, { year }) =>
  roundsOn([{ asm }], year)
    .flatMap(({ round }) => droneFindings<OnBench>(round, year, (draft) => dronesOn(draft.asm)))
    .map((finding) => ({
      ...finding,
      fixes: [...(finding.fixes ?? []), unload('Take off the drones', ofKind('drone'))],
    }));

const optionalRulesAreOn: MissileRule = (asm, rules) => {
  const uses: [Switch, boolean][] = [
    [
      'alternateAmmunition',
      asm.frame !== 'standard' ||
        asm.warhead === 'bomb' ||
        (asm.warheadOf ?? asm.frame) !== asm.frame ||
        carried(asm, 'drone', 'pod') > 0,
    ],
    ['starbursts', carried(asm, 'add', 'phaser-pod') > 0],
    ['packs', asm.load.some(isPack)],
  ];
  return uses
    .filter(([key, used]) => used && !rules[key])
    .map(([key]) => {
      const { name, rule } = SWITCHES[key];
      return error<OnBench>('ASM_OPTIONAL_OFF', rule, `It needs a rule that is switched off: ${name}.`, {
        fixes: [switchOn(key)],
      });
    });
};

const nebulaSpoilsTheLoad: MissileRule = (asm, { nebula }) => {
  const useless = ofKind('drone', 'add', 'phaser-pod', 'chaff');
  if (!nebula || !asm.load.some(useless)) return [];
  const what = missionOf(asm) === 'strike' ? 'chaff does' : 'drones and ADDs do';
  return [
    warning('ASM_NEBULA', 'FD?.51', `In a nebula, ${what} nothing but slow an ASM.`, {
      fixes: [unload('Take them off', useless)],
    }),
  ];
};

const RULES = [
  loadFits,
  warheadFits,
  onlyBombsStandOff,
  packsWithinLimits,
  addsAreTargeted,
  chaffIsAlone,
  chaffConditionsFit,
  xLoadsNeedAnXAsm,
  phaserPodsOnAStarburst,
  speedIsPossible,
  isPrimed,
  releaseHasTargets,
  dronesAreSound,
  optionalRulesAreOn,
  nebulaSpoilsTheLoad,
];

/** What is wrong with one missile, whatever carries it. */
export function missileFindings(asm: Asm, rules: Rules): MissileFinding[] {
  return RULES.flatMap((rule) => rule(asm, rules));
}

/** FD?.7: what more is wrong with it under a fighter. */
export function fighterFindings(asm: Asm, fighter: Fighter): MissileFinding[] {
  const findings: MissileFinding[] = [];
  if (!FIGHTER_FRAMES.includes(asm.frame)) {
    const standard = fix('Use a standard frame', (draft) => (draft.frame = 'standard'));
    findings.push(
      error('FIGHTER_FRAME', 'FD?.74, FD?.75', `A fighter takes light and standard frames, not ${asm.frame}.`, {
        fixes: [standard],
      }),
    );
  }
  if (asm.load.length > 0) {
    const message = `A fighter's ASM carries nothing, and this has ${plural(asm.load.length, 'item')}.`;
    findings.push(error('FIGHTER_LOAD', 'FD?.74', message, { fixes: [unload('Take everything off', () => true)] }));
  }
  const { booster } = technologyOf(fighter.x);
  if (asm.speed !== undefined && asm.speed > speedAt(asm, booster)) {
    const message = `Speed ${asm.speed} takes ${showMixed(energyFor(asm, asm.speed))} energy, and the booster pack holds ${booster}.`;
    const slow = fix(`Run at ${speedAt(asm, booster)}`, (draft) => delete draft.speed);
    findings.push(error('FIGHTER_BOOSTER', fighter.x ? 'XFD?.72' : 'FD?.72', message, { fixes: [slow] }));
  }
  return findings;
}
