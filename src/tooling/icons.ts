import { optimize } from 'svgo';
import type { Plugin } from 'vite';

type IconNode = [tag: string, attributes: Record<string, string>];

const ICON_FILE = /@lucide.svelte.dist.icons.[\w-]+\.svelte$/;

function element([tag, attributes]: IconNode): string {
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
  return `<${tag}${written.join('')}/>`;
}

/** One path where it can be, since each element is styled and laid out by itself. */
function merged(strokes: IconNode[]): string {
  const { data } = optimize(`<svg>${strokes.map(element).join('')}</svg>`, {
    plugins: [
      { name: 'convertShapeToPath', params: { convertArcs: true } },
      { name: 'mergePaths', params: { force: true } },
    ],
  });
  return data.slice('<svg>'.length, -'</svg>'.length);
}

/**
 * Lucide builds an icon stroke by stroke each time that it is shown, which is a third of the work of opening a fleet.
 * This makes each a fixed template, which Svelte only has to clone. theme.css gives the pen.
 */
export function fixedIcons(): Plugin {
  return {
    name: 'fixed-icons',
    enforce: 'pre',
    transform: {
      filter: { id: ICON_FILE },
      handler(source, id) {
        const data = /__iconData = (\{.*\});/.exec(source)?.[1] ?? this.error(`No drawing was found in ${id}.`);
        const strokes = merged((JSON.parse(data) as { node: IconNode[] }).node);
        const svg = `<svg class="lucide" viewBox="0 0 24 24" width={size} height={size} aria-hidden="true">${strokes}</svg>`;
        return { code: `<script>const { size } = $props();</script>${svg}`, map: null };
      },
    },
  };
}
