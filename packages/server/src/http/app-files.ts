import { existsSync, type Stats } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join, normalize, sep } from 'node:path';
import { InputError, messageOf } from '@turnsmith/core';
import compression from 'compression';
import send from 'send';
import { answerText, pathOf } from './answer.js';
import { policyOf, type Sources } from './content-policy.js';
import { FileDigests, versionOf } from './file-digests.js';
import { withProperties } from './html.js';
import { previewOf, type TitleAt } from './invite-preview.js';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** The file that a URL's path names. A path that starts at the root cannot be normalized out of it. */
function fileOf(folder: string, path: string): string {
  const name = decodeURIComponent(path.endsWith('/') ? `${path}index.html` : path);
  return join(folder, normalize(`/.${sep}${name}`));
}

function checkSources(allowed: Sources): void {
  try {
    policyOf(allowed);
  } catch (error) {
    throw new InputError('bad-option', `The option allowedSources is wrong. ${messageOf(error)}`);
  }
}

/** Serves a built app. Each file is looked up when it is asked for, so a rebuild under a running server is served. */
export function appFiles(folder: string, allowed: Sources, titleAt: TitleAt): RequestListener {
  if (!existsSync(join(folder, 'index.html')))
    throw new InputError('not-built', 'The web app is not built. Run “npm run build” first.');
  checkSources(allowed);
  const assets = join(folder, 'assets') + sep;
  const digests = new FileDigests();
  // It is typed for Express, but uses only what Node gives.
  const compress = compression() as Middleware;

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = pathOf(request);
    const { version, etag, inline } = await digests.of(fileOf(folder, path));
    policyOf(allowed, inline)(request, response);
    response.setHeader('X-Content-Type-Options', 'nosniff').setHeader('Vary', 'Accept-Encoding');

    const preview = await previewOf(request, titleAt);
    if (preview) {
      const page = withProperties(await readFile(fileOf(folder, path), 'utf8'), preview);
      response.setHeader('Content-Type', 'text/html; charset=utf-8').setHeader('Cache-Control', 'no-cache');
      return compress(request, response, () => response.end(page));
    }

    function setCaching(_response: ServerResponse, file: string, stats: Stats): void {
      // A build has replaced the file since it was hashed.
      if (versionOf(stats) !== version) return void response.setHeader('Cache-Control', 'no-store');
      // Files under assets/ have their hash in their name. The rest must be asked for again, or no update arrives.
      const caching = file.startsWith(assets) ? 'public, max-age=31536000, immutable' : 'no-cache';
      response.setHeader('Cache-Control', caching).setHeader('ETag', etag);
    }

    const notFound = (): void => answerText(response, 404, 'Not found');
    compress(request, response, () =>
      send(request, path, { root: folder, acceptRanges: false, lastModified: false, etag: false })
        .on('headers', setCaching)
        .on('directory', notFound)
        .on('error', notFound)
        .pipe(response),
    );
  }

  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return answerText(response, 405, 'Method not allowed');
    serve(request, response).catch(() => answerText(response, 404, 'Not found'));
  };
}
