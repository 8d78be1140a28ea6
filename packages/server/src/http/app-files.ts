import { existsSync } from 'node:fs';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join, sep } from 'node:path';
import { InputError } from '@turnsmith/core';
import send from 'send';

export function answerText(response: ServerResponse, status: number, text: string): void {
  if (response.headersSent) return void response.destroy();
  for (const name of response.getHeaderNames()) response.removeHeader(name);
  response.writeHead(status, { 'Content-Type': 'text/plain', Allow: 'GET, HEAD' }).end(text);
}

export function pathOf({ url = '/' }: IncomingMessage): string {
  return url.split('?')[0]!;
}

/** Serves a built app. Each file is looked up when it is asked for, so a rebuild under a running server is served. */
export function appFiles(folder: string): RequestListener {
  if (!existsSync(join(folder, 'index.html')))
    throw new InputError('not-built', 'The web app is not built. Run “npm run build” first.');
  const assets = join(folder, 'assets') + sep;
  /** Files under assets/ have their hash in their name. The rest must be asked for again, or no update arrives. */
  const setHeaders = (response: ServerResponse, file: string): void => {
    response.setHeader(
      'Cache-Control',
      file.startsWith(assets) ? 'public, max-age=31536000, immutable' : 'no-cache',
    );
    response.setHeader('X-Content-Type-Options', 'nosniff');
  };
  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return answerText(response, 405, 'Method not allowed');
    const notFound = (): void => answerText(response, 404, 'Not found');
    send(request, pathOf(request), { root: folder, acceptRanges: false, lastModified: false })
      .on('headers', setHeaders)
      .on('directory', notFound)
      .on('error', notFound)
      .pipe(response);
  };
}
