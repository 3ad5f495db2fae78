import type { Bridge } from './bridge';
import type { Host } from './contract';
import { received } from './offered-file';

/** A Blob cannot cross to the main process. */
function withBytes<Result>(
  call: (name: string, bytes: Uint8Array) => Promise<Result>,
): (name: string, content: Blob) => Promise<Result> {
  return async (name, content) => call(name, new Uint8Array(await content.arrayBuffer()));
}

export function desktopHost(bridge: Bridge): Host {
  return {
    desktop: true,
    chooseFiles: async () => (await bridge.chooseFiles()).map(received),
    onFiles(listener) {
      const collect = async (): Promise<void> => {
        const files = await bridge.takeWaitingFiles();
        if (files.length > 0) listener(files.map(received));
      };
      bridge.filesWaiting(collect);
      void collect();
    },
    saveFile: withBytes(bridge.saveFile),
    showPdf: withBytes(bridge.showPdf),
    setMenus: (actions) => void bridge.setMenus(actions),
    onMenu: bridge.menuChosen,
    prepareForOffline() {},
    backups: { list: bridge.listBackups, read: bridge.readBackup, write: withBytes(bridge.writeBackup) },
  };
}
