import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { InputError } from '@turnsmith/core';
import sirv from 'sirv';
import { systemCodeOf } from '../shell/system-error.js';

const HOST = '127.0.0.1';

/** Files under assets/ have their hash in their name. The rest must be asked for again, or no update arrives. */
function setHeaders(response: ServerResponse, path: string): void {
  const isHashed = path.startsWith('/assets/');
  response.setHeader('Cache-Control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
  response.setHeader('X-Content-Type-Options', 'nosniff');
}

function createWebServer(folder: string): Server {
  if (!existsSync(join(folder, 'index.html')))
    throw new InputError('not-built', 'The web app is not built. Run “npm run build” first.');
  // `dev` looks a file up at each request, so a rebuild under a running server is served and cannot crash it.
  const serveFile = sirv(folder, { dev: true, etag: true, setHeaders });
  return createServer((request, response) => {
    const refuse = (status: number, text: string): void =>
      void response.writeHead(status, { 'Content-Type': 'text/plain', Allow: 'GET, HEAD' }).end(text);
    if (request.method !== 'GET' && request.method !== 'HEAD') return refuse(405, 'Method not allowed');
    try {
      serveFile(request, response, () => refuse(404, 'Not found'));
    } catch {
      refuse(404, 'Not found');
    }
  });
}

/** Serves `folder` on this machine alone, at `port` or, if it is busy, one of the `spares` ports after it. */
export async function serveWebApp(
  folder: string,
  port: number,
  spares: number = 0,
): Promise<{ server: Server; port: number; url: string }> {
  const server = createWebServer(folder);
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    const code = systemCodeOf(error);
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    if (spares > 0) return serveWebApp(folder, port + 1, spares - 1);
    const cause = code === 'EACCES' ? 'needs more rights than you have' : 'is already in use';
    throw new InputError('port-unavailable', `Port ${port} ${cause}. Choose another with --port.`);
  }
  const bound = (server.address() as AddressInfo).port;
  return { server, port: bound, url: `http://${HOST}:${bound}/` };
}
