/** What will soon be needed is made ready while the player reads, so that its first use is as quick as the rest. */
import { workspace } from '../state/workspace.svelte';

const WORKBENCH_DELAY_MS = 200;
const PRINTER_DELAY_MS = 400;

function after(delay: number, work: () => unknown): () => void {
  const timer = setTimeout(work, delay);
  return () => clearTimeout(timer);
}

function warmWorkbench(): void {
  void import('../state/start-session');
  for (const weight of [400, 700]) void document.fonts.load(`${weight} 1em 'Roboto Condensed'`);
}

/** Called within an effect, once the first frame has been shown. */
export function warmUp(): void {
  $effect(() => after(WORKBENCH_DELAY_MS, warmWorkbench));
  $effect(() => {
    const game = workspace.session?.game.id;
    return game && after(PRINTER_DELAY_MS, async () => (await import('../print/actions')).warmPrinter(game));
  });
}
