/** Asks the desktop to show a page. Where there is none, the printed address has to do. */
export async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  await open(url).catch(() => {});
}
