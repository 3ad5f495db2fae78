import type { Bridge } from './bridge';
import type { Host } from './contract';
import { received } from './offered-file';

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
    saveFile: bridge.saveFile,
    showPdf: bridge.showPdf,
    setMenus: (actions) => void bridge.setMenus(actions),
    onMenu: bridge.menuChosen,
    prepareForOffline() {},
    backups: { list: bridge.listBackups, read: bridge.readBackup, write: bridge.writeBackup },
  };
}
