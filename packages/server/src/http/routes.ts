import type { EventEmitter } from 'node:events';
import type { IncomingHttpHeaders, IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { Http2ServerRequest, Http2ServerResponse, type ServerHttp2Stream } from 'node:http2';
import { answerText, pathOf } from './answer.js';

/** By path. Each gives a status, and its JSON or the text of a script. */
export type Routes = Readonly<
  Record<string, (request: IncomingMessage) => Promise<readonly [number, object | string]>>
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
  const isScript = typeof body === 'string';
  const type = isScript ? 'text/javascript' : 'application/json';
  response.writeHead(status, { 'Content-Type': type, 'Cache-Control': 'no-store' });
  response.end(isScript ? body : JSON.stringify(body));
}

/**
 * Answers `routes` itself, and leaves all other requests to the listeners that the server has already: those for
 * `request` and, on HTTP/2, those for `stream`.
 */
export function addRoutes(server: EventEmitter, routes: Routes, origins: readonly string[]): void {
  const requestListeners = server.rawListeners('request') as RequestListener[];
  const streamListeners = server.rawListeners('stream') as ((...args: unknown[]) => void)[];

  const onRequest: RequestListener = (request, response) => {
    const path = pathOf(request);
    if (Object.hasOwn(routes, path)) {
      answer(routes[path]!, request, response, origins).catch(() =>
        answerText(response, 500, 'Server error'),
      );
    } else if (requestListeners.length === 0) answerText(response, 404, 'Not found');
    else for (const listener of requestListeners) listener.call(server, request, response);
  };

  function onStream(
    stream: ServerHttp2Stream,
    headers: IncomingHttpHeaders,
    flags: number,
    raw: string[],
  ): void {
    const isOurs = Object.hasOwn(routes, pathOf({ url: String(headers[':path']) }));
    if (isOurs || streamListeners.length === 0) {
      // Node's own classes give a stream the interface of HTTP/1, though not its types.
      const request = new Http2ServerRequest(stream, headers, {}, raw) as unknown as IncomingMessage;
      onRequest(request, new Http2ServerResponse(stream) as unknown as ServerResponse);
    } else for (const listener of streamListeners) listener.call(server, stream, headers, flags, raw);
  }

  server.removeAllListeners('request').on('request', onRequest);
  // In this order: for its first `request` listener, an HTTP/2 server adds a `stream` listener that would answer too.
  server.removeAllListeners('stream').on('stream', onStream);
}
