import type { IncomingMessage, RequestListener, Server, ServerResponse } from 'node:http';
import { answerText, pathOf } from './app-files.js';

/** By path. Each gives a status and its JSON. */
export type Routes = Readonly<
  Record<string, (request: IncomingMessage) => Promise<readonly [number, object]>>
>;

async function answer(
  route: Routes[string],
  request: IncomingMessage,
  response: ServerResponse,
  origins: readonly string[],
): Promise<void> {
  const [status, body] = await route(request);
  const { origin = '' } = request.headers;
  if (origins.includes(origin)) response.setHeader('Access-Control-Allow-Origin', origin);
  response.writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
  response.end(JSON.stringify(body));
}

/** Answers `routes` itself, and leaves all other requests to the listeners that the server has already. */
export function addRoutes(server: Server, routes: Routes, origins: readonly string[]): void {
  const others = server.listeners('request') as RequestListener[];
  server.removeAllListeners('request');
  server.on('request', (request, response) => {
    const path = pathOf(request);
    if (Object.hasOwn(routes, path)) {
      answer(routes[path]!, request, response, origins).catch(() =>
        answerText(response, 500, 'Server error'),
      );
    } else if (others.length === 0) answerText(response, 404, 'Not found');
    else for (const listener of others) listener.call(server, request, response);
  });
}
