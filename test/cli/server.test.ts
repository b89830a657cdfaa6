import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { serve } from '../../src/cli/server.ts';

const folder = mkdtempSync(join(tmpdir(), 'mazewright-'));
const site = join(folder, 'site');
mkdirSync(site);
writeFileSync(join(site, 'index.html'), 'the game');
writeFileSync(join(folder, 'private.txt'), 'not the game');
const { server, origin } = await serve(site, 0, '{"maze":1}');
const { port, address } = server.address();

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

async function get(path, options = {}) {
  const [response] = await once(request({ host: address, port, path, agent: false, ...options }).end(), 'response');
  return [response.statusCode, (await response.toArray()).join('')];
}

test('the site and the named maze are served on loopback', async () => {
  expect([address, origin]).toEqual(['127.0.0.1', `http://127.0.0.1:${port}`]);
  expect(await get('/?mode=custom&file=maze.json')).toEqual([200, 'the game']);
  expect(await get('/maze.json')).toEqual([200, '{"maze":1}']);
});

test.each(['/private.txt', '/../private.txt', '/%2e%2e/private.txt', '/..%2fprivate.txt', '/%', '/%00'])(
  '%s is not served',
  async (path) => {
    expect([400, 403, 404]).toContain((await get(path))[0]);
  },
);

test('a range that runs backwards, and a file that has gone, do not stop the server', async () => {
  expect((await get('/', { headers: { range: 'bytes=5-2' } }))[0]).toBe(416);
  expect(await get('/', { headers: { range: 'bytes=4-7' } })).toEqual([206, 'game']);
  writeFileSync(join(site, 'old.js'), 'old');
  expect(await get('/old.js')).toEqual([200, 'old']);
  rmSync(join(site, 'old.js'));
  expect((await get('/old.js'))[0]).toBe(404);
  expect(await get('/')).toEqual([200, 'the game']);
});

test('other host names and methods are turned away', async () => {
  expect(await get('/maze.json', { headers: { host: 'elsewhere.test' } })).toEqual([403, '']);
  expect((await get('/', { method: 'POST' }))[0]).toBe(405);
});

test('a port that was asked for and is in use is an error', async () => {
  await expect(serve(site, port)).rejects.toThrow(`port ${port} is in use`);
});

test('with no port asked for, a second server finds another', async () => {
  const both = [await serve(site), await serve(site)];
  expect(both[0].origin).not.toBe(both[1].origin);
  for (const each of both) each.server.close();
});
