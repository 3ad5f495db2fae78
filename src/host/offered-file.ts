import { InputError } from '../core/input-error';
import type { OfferedFile } from './contract';

/** A file as it travels from the disk to the page: its content, or why there is none. */
export type HandedFile = { name: string; bytes: Uint8Array } | { name: string; failure: string };

/** A file that was dropped, pasted or picked in the page. */
export function offeredFile(file: File): OfferedFile {
  return {
    name: file.name,
    async read() {
      const { checkFileSize } = await import('../files/size');
      checkFileSize(file.size);
      return new Uint8Array(await file.arrayBuffer());
    },
  };
}

export function received(file: HandedFile): OfferedFile {
  return {
    name: file.name,
    async read() {
      if ('failure' in file) throw new InputError(file.failure);
      return file.bytes.slice();
    },
  };
}
