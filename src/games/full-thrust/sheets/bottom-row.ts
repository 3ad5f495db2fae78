import { EMPTY, framed, row, stack, tagged, type Block } from '../../../drawing/blocks';
import type { Blueprint } from '../schema';
import { FRAME, type Details } from '../ship/details';
import { iconOf, SIDES } from './icons';
import type { Glyph } from './icons/pen';
import * as glyphs from './icons/systems';
import { captioned } from './lettering';

const CORE = [glyphs.bridge, glyphs.lifeSupport, glyphs.powerCore];
const CORE_SIDE = 15;

function system(key: string, draw: () => Glyph, part: string, box: string, side = SIDES.large): Block {
  return tagged(iconOf(key, side, draw), { part, box });
}

function ftlDrive({ ftl }: Blueprint, { power }: Details): Block {
  if (!ftl) return EMPTY;
  const kind = power ? 'ftlNode' : ftl.advanced ? 'advancedFtl' : 'ftl';
  return captioned(system(kind, glyphs[kind], FRAME.ftl, 'ftl:0'), ftl.tow > 0 ? 'FTL tug' : 'FTL');
}

/** The first failure halves the thrust, so all but the weakest drive have a second mark to cross off. */
function mainDrive({ drive }: Details): Block {
  const half = system('half drive', glyphs.halfDrive, FRAME.drive, 'drive:1', 14);
  if (!drive)
    return captioned(
      row([system('drive node', glyphs.driveNode, FRAME.drive, 'drive:0'), half], 0, 'end'),
      'Drive node',
    );
  const { thrust, turning, advanced } = drive;
  const draw = advanced ? glyphs.advancedDrive : glyphs.drive;
  const whole = system(`main drive ${thrust} ${advanced}`, () => draw(thrust), FRAME.drive, 'drive:0');
  return captioned(row([whole, thrust > 1 ? half : EMPTY], 0, 'end'), thrust > 0 ? `Turn ${turning}` : 'No drive');
}

function coreSystems({ flawed }: Blueprint, { hasCoreSystems }: Details): Block {
  if (!hasCoreSystems) return EMPTY;
  const icons = [...CORE, ...(flawed ? [glyphs.flaw] : [])].map((draw, index) =>
    system(`core ${index}`, draw, FRAME.hull, `core:${index}`, CORE_SIDE),
  );
  const box = framed(row(icons), 2, { radius: 3, fill: 'shade' });
  return captioned(stack([box, { ...EMPTY, height: 1 }]), flawed ? 'Core systems, flaw' : 'Core systems');
}

export function bottomRow(blueprint: Blueprint, details: Details): Block {
  return row([ftlDrive(blueprint, details), mainDrive(details), coreSystems(blueprint, details)], 7, 'end');
}
