import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { keyIn } from '../../src/cli/open/keys';
import { servePage } from '../../src/cli/open/server';
import { BackupFolder } from '../../src/host/disk/backup-folder';
import { temporaryFolder } from '../support/temporary-folder';

const headers = { authorization: 'Bearer secret' };

async function serve() {
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'page'));
  writeFileSync(join(folder, 'page/index.html'), 'the page');
  writeFileSync(join(folder, 'private.txt'), 'not the page');
  const backups = new BackupFolder(join(folder, 'backups'));
  const { url, close } = await servePage({ root: join(folder, 'page'), port: 0, backups, key: 'secret' });
  onTestFinished(close);
  /** Unlike fetch, this sends the path and the headers exactly as given. */
  const statusOf = (options) =>
    new Promise((resolve, reject) =>
      request(url, options, ({ statusCode }) => resolve(statusCode))
        .on('error', reject)
        .end(),
    );
  return { url, statusOf, backups };
}

test('the page is served on loopback, under its content security policy', async () => {
  const { url } = await serve();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const response = await fetch(url);
  expect(await response.text()).toBe('the page');
  expect(response.headers.get('Content-Security-Policy')).toMatch(/^default-src 'none'; script-src 'self';/);
});

test('nothing outside the page’s folder is served, and a bad path does not stop the server', async () => {
  const { statusOf } = await serve();
  for (const path of ['/../private.txt', '/%2e%2e/private.txt', '/..%2fprivate.txt', '/%', '/%00']) {
    expect(await statusOf({ path }), path).toBe(404);
  }
  expect(await statusOf({ path: '/api/backup?name=../private.txt', headers })).toBe(400);
  expect(await statusOf({ path: '/' })).toBe(200);
});

test('a request under another name, or from another site, is refused', async () => {
  const { url, statusOf, backups } = await serve();
  const { port } = new URL(url);
  expect(await statusOf({ headers: { host: `localhost:${port}` } })).toBe(200);
  expect(await statusOf({ path: '/api/backups', headers: { ...headers, host: `other.invalid:${port}` } })).toBe(403);
  const write = { method: 'PUT', path: '/api/backup?library=3fa85f64' };
  expect(await statusOf({ ...write, headers: { ...headers, origin: 'https://other.invalid' } })).toBe(403);
  expect(await statusOf({ ...write, headers: { ...headers, 'content-length': 1e9 } })).toBe(400);
  expect((await backups.list()).backups).toEqual([]);
});

test('a backup goes to disk and comes back', async () => {
  const { url } = await serve();
  await fetch(`${url}api/backup?library=3fa85f64`, { method: 'PUT', headers, body: '大和' });
  const [{ name }] = (await (await fetch(`${url}api/backups`, { headers })).json()).backups;
  expect(await (await fetch(`${url}api/backup?name=${name}`, { headers })).text()).toBe('大和');
});

test('waiting files are collected once, with their names', async () => {
  const { url } = await serve();
  const body = new FormData();
  body.append('file', new Blob(['a ship']), 'Аврора’s.hgs');
  await fetch(`${url}api/waiting`, { method: 'PUT', headers, body });
  const collect = () => fetch(`${url}api/waiting`, { method: 'DELETE', headers });
  const file = (await (await collect()).formData()).get('file');
  expect([file.name, await file.text()]).toEqual(['Аврора’s.hgs', 'a ship']);
  expect((await collect()).status).toBe(204);
});

test('without the key nothing is listed, read or handed over', async () => {
  const { statusOf, backups } = await serve();
  await backups.write('3fa85f64', new Uint8Array(1));
  const [{ name }] = (await backups.list()).backups;
  const asked = ['GET backups', `GET backup?name=${name}`, 'PUT waiting', 'DELETE waiting', 'POST ticket', 'POST key'];
  for (const [method, path] of asked.map((each) => each.split(' ')))
    for (const given of [{}, { authorization: 'Bearer guess' }])
      expect(await statusOf({ method, path: `/api/${path}`, headers: given }), path).toBe(403);
});

test('without the key no backup is written, and the refusal says how to be let in at this address', async () => {
  const { url, backups } = await serve();
  const { port } = new URL(url);
  for (const given of [{}, { authorization: 'Bearer guess' }]) {
    const response = await fetch(`${url}api/backup?library=3fa85f64`, { method: 'PUT', headers: given, body: 'other' });
    expect([response.status, await response.text()]).toEqual([
      403,
      expect.stringContaining(`fleetwright open --serve --port ${port}`),
    ]);
  }
  expect((await backups.list()).backups).toEqual([]);
});

test('a ticket buys the key once', async () => {
  const { url } = await serve();
  const ticket = await (await fetch(`${url}api/ticket`, { method: 'POST', headers })).text();
  const redeem = () => fetch(`${url}api/key?ticket=${ticket}`, { method: 'POST' });
  expect(await (await redeem()).text()).toBe('secret');
  expect((await redeem()).status).toBe(403);
});

test('the key outlasts the server, in a file for this account alone', async () => {
  const path = join(temporaryFolder(), 'data/browser.key');
  const key = await keyIn(path);
  expect([await keyIn(path), await keyIn(`${path}2`)].map((each) => each === key)).toEqual([true, false]);
  if (process.platform !== 'win32') expect(statSync(path).mode & 0o777).toBe(0o600);
});
