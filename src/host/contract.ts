/** A file that the player has offered. Reading it may fail, with a message for them. */
export interface OfferedFile {
  name: string;
  /** The bytes are the caller's own, to hand on to a worker. */
  read(): Promise<Uint8Array>;
}

/** One of the window's actions, as a native menu shows it. */
export interface MenuAction {
  id: string;
  label: string;
  /** The menu's title, such as "File". */
  menu: string;
  /** A line is drawn between neighbours of different sections. */
  section?: string;
  /** As tinykeys writes it: "$mod+Shift+z". The menu shows it; the page binds it. */
  shortcut?: string;
  enabled: boolean;
}

export interface Backup {
  /** The name of its file. */
  name: string;
  /** Which library it is a copy of. */
  library: string;
  time: number;
  size: number;
}

export interface BackupList {
  folder: string;
  /** The newest first. */
  backups: Backup[];
}

/** This browser may neither make backups nor see them. The message says how to be let in. */
export class NotLetIn extends Error {}

/** Copies of the library, kept as ordinary files outside the browser's storage. */
export interface Backups<Content = Blob> {
  list(): Promise<BackupList>;
  read(name: string): Promise<Uint8Array>;
  write(library: string, content: Content): Promise<void>;
}

/** All that the page asks of the machine it runs on. Files leave as Blobs, which are copied away from the window. */
export interface Host {
  /** Whether this is the desktop app, with native menus. */
  desktop: boolean;
  /** None if the player cancels. */
  chooseFiles(): Promise<OfferedFile[]>;
  /** Files from the command line, a double click or the list of recent files, including those already waiting. */
  onFiles(listener: (files: OfferedFile[]) => void): void;
  /** False if the player cancels. The name, extension included, is made safe for a file. */
  saveFile(name: string, content: Blob): Promise<boolean>;
  /** Opens it in the system's viewer, or a new tab. */
  showPdf(name: string, content: Blob): Promise<void>;
  setMenus(actions: MenuAction[]): void;
  onMenu(listener: (id: string) => void): void;
  backups: Backups;
  /** Has a browser keep the whole app, so that it opens with the server stopped. */
  prepareForOffline(): void;
}
