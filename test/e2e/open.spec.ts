import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { BackupFolder } from '../../src/host/disk/backup-folder';
import { expect, libraryRow, test } from './support';

/** A starter design, as a player's own file. */
function shipFile(folder, name) {
  const starters = 'resources/starters/full-thrust';
  const documents = readdirSync(starters).map((file) => JSON.parse(readFileSync(join(starters, file), 'utf8')));
  const { game, version, rules, designs } = documents.find(({ kind }) => kind === 'fleet');
  const path = join(folder, `${name}.fleetwright`);
  writeFileSync(path, JSON.stringify({ ...designs[0], kind: 'design', version, game, rules, id: name, name }));
  return path;
}

test('away from the checkout, the command prints, and serves the app with the files that it is given', async ({
  browser,
  backupFolder,
  server: another,
}) => {
  const page = await browser.newPage();
  const folder = mkdtempSync(join(tmpdir(), 'fleetwright-'));
  for (const path of ['package.json', 'out/cli', 'out/renderer']) cpSync(path, join(folder, path), { recursive: true });
  const command = join(folder, 'out/cli/fleetwright.js');
  const env = { ...process.env, FLEETWRIGHT_BACKUPS: backupFolder, XDG_DATA_HOME: folder };
  const run = (...args) => promisify(execFile)(process.execPath, [command, ...args], { env, cwd: folder });
  const [heron, egret] = ['Heron', 'Egret'].map((name) => shipFile(folder, name));
  const server = spawn(process.execPath, [command, 'open', '--serve', '--port', '0', heron], { env });
  const stranger = createServer((_request, response) => response.end());
  try {
    const [address, url, port] = /(http:\/\/127\.0\.0\.1:(\d+)\/)#\S+/.exec(await once(server.stdout, 'data'));
    // Without its ticket the app works, but is shown neither the files nor the backups.
    await new BackupFolder(backupFolder).write('3fa85f64', new Uint8Array(1));
    await page.goto(url);
    await expect(page.getByRole('alert')).toContainText(/there are backups.*go to the whole address that it prints/);
    await expect(libraryRow(page, 'Heron')).toBeHidden();
    await page.goto(address);
    await expect(libraryRow(page, 'Heron')).toBeVisible();
    await expect(page).toHaveURL(url);

    expect((await run('open', '--serve', '--port', port, egret)).stdout).toContain(
      `Fleetwright is already running at ${url}#`,
    );
    await page.reload();
    await expect(libraryRow(page, 'Egret')).toBeVisible();

    await run('print', heron, '-o', 'Heron.pdf');
    expect(readFileSync(join(folder, 'Heron.pdf'), 'latin1')).toMatch(/^%PDF/);

    // Bytecode that is missing, cut short or not this Node's changes nothing.
    const { stdout: checked } = await run('check', heron, '--json');
    const bytecode = readdirSync(dirname(command)).filter((name) => name.endsWith('.v8'));
    for (const spoil of [(path) => truncateSync(path, 100), (path) => writeFileSync(path, 'other'), rmSync]) {
      for (const name of bytecode) spoil(join(dirname(command), name));
      expect((await run('check', heron, '--json')).stdout).toBe(checked);
    }

    await once(stranger.listen(0, '127.0.0.1'), 'listening');
    const refusals = [
      [['--port', String(stranger.address().port)], 'Another program is using it'],
      [['--port', new URL(another.url).port, heron], 'Another account’s Fleetwright is using it'],
      [['--port', 'many'], 'A port is a whole number'],
      [['--port', port, 'missing.hgs'], 'missing.hgs'],
    ];
    for (const [args, cause] of refusals) {
      await expect(run('open', '--serve', ...args)).rejects.toMatchObject({
        code: 2,
        stderr: expect.stringContaining(cause),
      });
    }
  } finally {
    await page.close();
    stranger.close();
    server.kill();
    await once(server, 'close');
    rmSync(folder, { recursive: true });
  }
});
