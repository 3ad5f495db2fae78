import type { Component } from 'svelte';

type Closable = { onclose: () => void };

let shown = $state.raw<{ view: Component<Closable>; props: object }>();
/** The code of the dialog last asked for. One that is closed or replaced while it loads never opens. */
let wanted: Promise<unknown> | undefined;

/** The one dialog that is open. Its code loads when it is first asked for. */
export const dialogs = {
  get shown(): typeof shown {
    return shown;
  },
  async open<Props extends Closable>(
    module: Promise<{ default: Component<Props> }>,
    props: NoInfer<Omit<Props, 'onclose'>>,
  ): Promise<void> {
    wanted = module;
    const view = (await module).default as unknown as Component<Closable>;
    if (wanted === module) shown = { view, props };
  },
  close(): void {
    wanted = undefined;
    shown = undefined;
  },
};
