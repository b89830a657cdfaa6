import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import send from 'send';
import { MazeError } from '../options/maze-error.ts';

const LOOPBACK = '127.0.0.1';
/** Saves and settings belong to an address, so the same port is used whenever it is free. */
const USUAL_PORT = 4780;
/** Other host names are refused, since another site could point its name at loopback and then read our files. */
const LOCAL_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

export const MAZE_FILE = 'maze.json';

async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, LOOPBACK), 'listening');
  } catch (cause) {
    if (port === undefined) return listen(server, 0);
    const taken = cause instanceof Error && 'code' in cause && cause.code === 'EADDRINUSE';
    const problem = `port ${port} ${taken ? 'is in use' : `cannot be used (${cause})`}`;
    throw new MazeError('bad-option', `${problem}; choose another, or leave --port out for any free one`, { cause });
  }
}

/** Serves the files in the folder `site`, and one maze, to this machine alone. */
export async function serve(
  site: string,
  port?: number,
  mazeJson?: string,
): Promise<{ server: Server; origin: string }> {
  if (!existsSync(join(site, 'index.html'))) {
    throw new MazeError('unsupported', 'the game has not been built; run "npm run build" first');
  }
  const server = createServer((request, response) => {
    const [path] = (request.url ?? '/').split('?');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (!LOCAL_HOST.test(request.headers.host ?? '')) {
      response.writeHead(403).end();
    } else if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (mazeJson !== undefined && path === `/${MAZE_FILE}`) {
      response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' }).end(mazeJson);
    } else {
      send(request, path, { root: site }).pipe(response);
    }
  });
  await listen(server, port);
  const address = server.address();
  return { server, origin: `http://${LOOPBACK}:${typeof address === 'object' ? address?.port : port}` };
}
