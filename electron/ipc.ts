import { ipcMain, type IpcMainInvokeEvent } from 'electron';
import * as z from 'zod';
import { validate } from '../src/core/validate';
import type { Calls, Reply } from '../src/host/bridge';
import type { Backups } from '../src/host/contract';
import { systemCause } from '../src/host/disk/system-cause';
import type { Files } from './files';
import type { Menus } from './menus';
import { isOurs } from './page';

const none = z.tuple([]);
const words = z.string().max(2000);
const namedBytes = z.tuple([words, z.instanceof(Uint8Array)]);
const action = z.strictObject({
  id: words,
  label: words,
  menu: words,
  section: words.optional(),
  shortcut: words.optional(),
  enabled: z.boolean(),
});

function isFromPage({ senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame?.parent === null && isOurs(senderFrame.url);
}

/** No call is carried out until its sender and its arguments have been checked. */
function answer<Call extends keyof Calls>(
  call: Call,
  schema: z.ZodType<Parameters<Calls[Call]>>,
  carryOut: (...args: Parameters<Calls[Call]>) => ReturnType<Calls[Call]> | Promise<ReturnType<Calls[Call]>>,
): void {
  ipcMain.handle(call, async (event, ...args): Promise<Reply<unknown>> => {
    if (!isFromPage(event)) return { failure: 'Only Fleetwright’s own page may ask.' };
    try {
      return { value: await carryOut(...validate(schema, args)) };
    } catch (thrown) {
      return { failure: systemCause(thrown) };
    }
  });
}

export function answerCalls(files: Files, menus: Menus, backups: Backups<Uint8Array>): void {
  answer('chooseFiles', none, () => files.choose());
  answer('takeWaitingFiles', none, () => files.takeWaiting());
  answer('saveFile', namedBytes, (name, bytes) => files.save(name, bytes));
  answer('showPdf', namedBytes, (name, bytes) => files.showPdf(name, bytes));
  answer('setMenus', z.tuple([z.array(action).max(500)]), (actions) => menus.show(actions));
  answer('listBackups', none, () => backups.list());
  answer('readBackup', z.tuple([words]), (name) => backups.read(name));
  answer('writeBackup', namedBytes, (library, bytes) => backups.write(library, bytes));
}
