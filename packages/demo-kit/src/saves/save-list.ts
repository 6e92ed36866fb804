import { downloadFile } from '@tickwork/save-game/browser';
import { element } from '../ui/dom';
import { paragraph } from '../ui/paragraphs';
import { problemReport } from './problem-report';
import type { Problem } from './refusal';

/** A stored save: its text, and either a description or the problem that keeps it from being played. */
export interface StoredSave extends Partial<Problem> {
  text: string;
  description?: string;
}

/** All that a game has stored. */
export interface Saves {
  latest: StoredSave | undefined;
  previous: StoredSave | undefined;
  setAside: StoredSave[];
}

/** Every stored save. Each can be exported, even one that cannot be played. */
export function createSaveList(
  { latest, previous, setAside }: Saves,
  fileName: string,
  load: (text: string, description: string) => void,
): HTMLElement {
  const row = (label: string, save: StoredSave | undefined): HTMLElement[] => {
    if (!save) return [];
    const { text, description, problem = '', detail } = save;
    const item = element(
      'li',
      {},
      element(
        'div',
        {},
        element('b', {}, label),
        description ? paragraph(description, 'soft') : problemReport({ problem, detail }),
      ),
    );
    if (description) item.append(element('button', { onclick: () => load(text, description) }, 'Load'));
    item.append(element('button', { onclick: () => downloadFile(fileName, text) }, 'Export'));
    return [item];
  };
  const rows = [
    ...row('Latest', latest),
    ...row('Previous', previous),
    ...setAside.flatMap((save) => row('Set aside', save)),
  ];
  return rows.length > 0
    ? element('ul', { className: 'rows' }, ...rows)
    : paragraph('Nothing has been saved yet.');
}
