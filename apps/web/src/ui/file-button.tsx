import { MAX_FILE_BYTES, printable } from '@turnsmith/core';
import type { ChangeEvent, ReactNode } from 'react';
import { messageOf } from '../app/message-of.js';
import { Icon } from './icon.js';

interface FileButtonProps {
  readonly label: string;
  readonly className?: string;
  /** What it throws becomes the problem. */
  readonly onFile: (bytes: Uint8Array, name: string) => void | Promise<void>;
  /** Told `null` when a file is chosen, and then of a problem with it, if there is one. */
  readonly onProblem: (problem: string | null) => void;
}

export function FileButton({ label, className = '', onFile, onProblem }: FileButtonProps): ReactNode {
  const read = async ({ target: input }: ChangeEvent<HTMLInputElement>): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    // Or choosing the same file again, after mending it, would be no change.
    input.value = '';
    onProblem(null);
    const name = printable(file.name);
    try {
      if (file.size > MAX_FILE_BYTES) throw new Error('The file is larger than the limit of 5 MB.');
      await onFile(new Uint8Array(await file.arrayBuffer()), name);
    } catch (error) {
      onProblem(`${name} was not loaded. ${messageOf(error)}`);
    }
  };
  return (
    <label className={`button ${className}`}>
      <Icon name="upload" /> <span>{label}</span>
      <input type="file" className="covers-label" title="" onChange={(event) => void read(event)} />
    </label>
  );
}
