import { useState, type ReactNode } from 'react';
import { navigate } from '../app/navigation.js';
import { useServices } from '../app/services.js';
import { FileButton } from '../ui/file-button.js';
import { Page } from '../ui/page.js';
import { readGameFile } from './read-game-file.js';

export function MenuPage(): ReactNode {
  const { saves } = useServices();
  const [problem, setProblem] = useState<string | null>(null);
  const importGame = async (bytes: Uint8Array): Promise<void> => {
    const progress = await readGameFile(bytes);
    navigate(`${progress.finished ? 'replay' : 'save'}=${saves.add(progress)}`);
  };
  return (
    <Page title="Turnsmith">
      <FileButton label="Import a game" onFile={importGame} onProblem={setProblem} />
      {problem && <p role="alert">{problem}</p>}
    </Page>
  );
}
