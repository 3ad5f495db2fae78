import { NotLetIn, type Host, type OfferedFile } from './contract';
import { safeFileName } from './file-name';
import { offeredFile } from './offered-file';

/** Copying the app must not compete with its start. */
const OFFLINE_DELAY = 5000;

const KEY = 'fleetwright.key';

let redeeming: Promise<unknown> | undefined;

/** The address that `fleetwright open` gives ends in a ticket for its server's key. A spent one changes nothing. */
async function serverKey(): Promise<string | null> {
  const ticket = location.hash.slice(1);
  if (ticket) {
    history.replaceState(null, '', location.pathname);
    redeeming = fetch(`api/key?${new URLSearchParams({ ticket })}`, { method: 'POST' })
      .then(async (response) => response.ok && localStorage.setItem(KEY, await response.text()))
      .catch(() => undefined);
  }
  await redeeming;
  return localStorage.getItem(KEY);
}

/** Asks the server of `fleetwright open`. */
async function ask(method: string, path: string, body?: Blob): Promise<Response> {
  const headers = { Authorization: `Bearer ${await serverKey()}` };
  const response = await fetch(`api/${path}`, { method, headers, body }).catch(() => {
    throw new Error('Fleetwright’s server is not running. Start it again with “fleetwright open” or “npm start”.');
  });
  if (!response.ok) throw new (response.status === 403 ? NotLetIn : Error)(await response.text());
  return response;
}

async function bytesOf(response: Promise<Response>): Promise<Uint8Array> {
  return new Uint8Array(await (await response).arrayBuffer());
}

async function takeWaitingFiles(): Promise<OfferedFile[]> {
  // With the server stopped, nothing can be waiting.
  const response = await ask('DELETE', 'waiting').catch(() => undefined);
  if (response?.status !== 200) return [];
  return ((await response.formData()).getAll('file') as File[]).map(offeredFile);
}

function chooseFiles(): Promise<OfferedFile[]> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
    input.onchange = input.oncancel = () => resolve(Array.from(input.files ?? [], offeredFile));
    input.click();
  });
}

function addressOf(content: Blob, type: string): string {
  return URL.createObjectURL(new Blob([content], { type }));
}

async function saveFile(name: string, content: Blob): Promise<boolean> {
  const href = addressOf(content, 'application/octet-stream');
  Object.assign(document.createElement('a'), { href, download: safeFileName(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}

async function showPdf(name: string, content: Blob): Promise<void> {
  const shown = navigator.pdfViewerEnabled && window.open(addressOf(content, 'application/pdf'));
  if (!shown) await saveFile(name, content);
}

export const browserHost: Host = {
  desktop: false,
  chooseFiles,
  onFiles(listener) {
    const collect = async (): Promise<void> => {
      const files = await takeWaitingFiles();
      if (files.length > 0) listener(files);
    };
    window.addEventListener('focus', collect);
    // An address with a ticket, pasted over the plain one, would not otherwise load the page again.
    window.addEventListener('hashchange', () => location.reload());
    void collect();
  },
  saveFile,
  showPdf,
  setMenus() {},
  onMenu() {},
  prepareForOffline() {
    // A browser may refuse, in a private window for one. The app then needs its server, and nothing else changes.
    setTimeout(() => navigator.serviceWorker?.register('offline.js').catch(() => undefined), OFFLINE_DELAY);
  },
  backups: {
    list: async () => (await ask('GET', 'backups')).json(),
    read: (name) => bytesOf(ask('GET', `backup?${new URLSearchParams({ name })}`)),
    write: async (library, content) => void (await ask('PUT', `backup?${new URLSearchParams({ library })}`, content)),
  },
};
