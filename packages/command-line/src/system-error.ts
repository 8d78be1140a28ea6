const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  EISDIR: 'This is a folder, not a file.',
  ENOTDIR: 'A part of this path is not a folder.',
  EACCES: 'Permission is denied.',
  EPERM: 'Permission is denied.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
  EDQUOT: 'The disk quota is used up.',
  ENAMETOOLONG: 'The name is too long.',
  ELOOP: 'The path is a loop of links.',
};

/** The code that the operating system gave an error, such as `ENOENT`. */
export function systemCodeOf(error: unknown): string | undefined {
  return error instanceof Error && 'syscall' in error && 'code' in error ? String(error.code) : undefined;
}

/** An error of the operating system as a sentence; `undefined` for any other error. */
export function describeSystemError(error: unknown): string | undefined {
  const code = systemCodeOf(error);
  return code && (CAUSES[code] ?? `The system reports ${code}.`);
}
