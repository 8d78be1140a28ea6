import { InputError, MAX_FILE_BYTES, phrase, printable, type Phrase } from '@turnsmith/core';
import { FILE_TRANSLATIONS, LanguageProvider, useTranslate } from '@turnsmith/react';
import type { ChangeEvent, ReactNode } from 'react';
import { causeOf } from '../app/recovery.js';
import { Icon } from './icon.js';

interface FilePickerProps {
  readonly label: string;
  readonly className?: string;
  /** What it throws becomes the problem. */
  readonly onPick: (file: File) => Promise<void>;
  /** Told `null` when a file is chosen, and then of a problem with it, if there is one. */
  readonly onProblem: (problem: Phrase | null) => void;
}

export function FilePicker({ label, className = '', onPick, onProblem }: FilePickerProps): ReactNode {
  const read = ({ target: input }: ChangeEvent<HTMLInputElement>): void => {
    const file = input.files?.[0];
    if (!file) return;
    // Or choosing the same file again, after mending it, would be no change.
    input.value = '';
    onProblem(null);
    onPick(file).catch((error: unknown) =>
      onProblem(
        phrase('{file} was not loaded. {cause}', { file: printable(file.name), cause: causeOf(error) }),
      ),
    );
  };
  return (
    <label className={`button ${className}`}>
      <Icon name="upload" /> <span>{label}</span>
      <input type="file" className="covers-label" title="" onChange={read} />
    </label>
  );
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > MAX_FILE_BYTES)
    throw new InputError('too-large', 'The file is larger than the limit of 5 MB.');
  return new Uint8Array(await file.arrayBuffer());
}

interface FileButtonProps extends Omit<FilePickerProps, 'onPick' | 'onProblem'> {
  /** Told `null` when a file is chosen, and then of a problem with it, if there is one. */
  readonly onProblem: (problem: string | null) => void;
  /** What it throws becomes the problem. */
  readonly onFile: (bytes: Uint8Array, name: string) => void | Promise<void>;
}

function ReadingButton({ onFile, onProblem, ...props }: FileButtonProps): ReactNode {
  const t = useTranslate();
  return (
    <FilePicker
      {...props}
      onPick={async (file) => onFile(await bytesOf(file), printable(file.name))}
      onProblem={(problem) => onProblem(problem && t(problem))}
    />
  );
}

/** A button that reads a file of up to 5 MB. */
export function FileButton(props: FileButtonProps): ReactNode {
  return (
    <LanguageProvider translations={FILE_TRANSLATIONS}>
      <ReadingButton {...props} />
    </LanguageProvider>
  );
}
