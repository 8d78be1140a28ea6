const MAX_WIDTH = 30;

export interface ProgressBar {
  show(done: number): void;
  clear(): void;
}

/** A bar on one line of a terminal. It writes nothing to a pipe or a file. */
export function progressBar(
  total: number,
  stream: Pick<NodeJS.WriteStream, 'isTTY' | 'columns' | 'write'>,
  unit = 'games',
): ProgressBar {
  const write = (text: string): void => {
    if (stream.isTTY) stream.write(`\r${text}\u001b[K`);
  };
  return {
    show(done) {
      const label = ` ${done}/${total} ${unit}`;
      const width = Math.max(0, Math.min(MAX_WIDTH, (stream.columns || Infinity) - label.length - 1));
      write('█'.repeat(Math.floor((width * done) / total)).padEnd(width, '░') + label);
    },
    clear: () => write(''),
  };
}
