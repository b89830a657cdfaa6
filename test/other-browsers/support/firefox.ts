import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { firstMatch, start } from './processes.ts';

const PREFERENCES = {
  'webgl.force-enabled': true,
  // No name is looked up, so nothing leaves the machine.
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'browser.download.alwaysOpenPanel': false,
};

/** Starts Firefox with a new profile in a folder, and drives it by WebDriver BiDi. */
export async function startFirefox(folder, env) {
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});`);
  writeFileSync(join(folder, 'user.js'), lines.join('\n'));
  const words = [
    '--no-remote',
    '--profile',
    folder,
    '--remote-debugging-port',
    '0',
    '--width',
    '500',
    '--height',
    '420',
  ];
  const { child, stop } = start('firefox-esr', words, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  const socket = new WebSocket(`${await firstMatch(child.stderr, /ws:\/\/127\.0\.0\.1:\d+/)}/session`);
  await once(socket, 'open');

  const waiting = [];
  socket.addEventListener('message', ({ data }) => {
    const { id, type, result, message } = JSON.parse(data);
    if (type === 'error') waiting[id].reject(new Error(message));
    else waiting[id]?.resolve(result);
  });
  const send = (method, params) => {
    const reply = Promise.withResolvers();
    socket.send(JSON.stringify({ id: waiting.push(reply) - 1, method, params }));
    return reply.promise;
  };
  await send('session.new', { capabilities: {} });
  const [{ context }] = (await send('browsingContext.getTree', {})).contexts;
  return {
    goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    act: (actions) => send('input.performActions', { context, actions }),
    async run(expression) {
      const reply = await send('script.evaluate', { expression, target: { context }, awaitPromise: true });
      if (reply.exceptionDetails) throw new Error(reply.exceptionDetails.text);
      return reply.result.value;
    },
    stop,
  };
}
