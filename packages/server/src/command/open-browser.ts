import { spawn } from 'node:child_process';

function openerOf(url: string): [string, string[]] {
  if (process.platform === 'darwin') return ['open', [url]];
  if (process.platform === 'win32') return ['explorer.exe', [url]];
  return ['xdg-open', [url]];
}

/** Asks the desktop to show a page. Where there is none, the printed address has to do. */
export function openBrowser(url: string): void {
  spawn(...openerOf(url), { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
