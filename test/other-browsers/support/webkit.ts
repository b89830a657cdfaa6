import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { start } from './processes.ts';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts WebKitGTK's own small browser, and drives it by WebDriver. */
export async function startWebKit(_folder, env) {
  const port = await freePort();
  const { stop } = start('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], { env });
  const send = async (path, body) => {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => send('/status')).toPass({ timeout: 60_000 });
  const { sessionId } = await send('/session', { capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } } });
  const session = `/session/${sessionId}`;
  return {
    goto: (url) => send(`${session}/url`, { url }),
    act: (actions) => send(`${session}/actions`, { actions }),
    run: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    stop,
  };
}
