// Fills typedoc's search dialog. Typedoc still opens it, and moves through the results with the arrow keys.
import { createSearch, type Hit } from './search-engine.ts';

const base = document.documentElement.dataset.base;
const field = document.getElementById('tsd-search-input') as HTMLInputElement;
const results = document.getElementById('tsd-search-results') as HTMLElement;
const status = document.getElementById('tsd-search-status') as HTMLElement;
let engine: Promise<(query: string) => Hit[]> | undefined;

async function load(): Promise<(query: string) => Hit[]> {
  const response = await fetch(`${base}assets/search.json`);
  return createSearch(await response.json());
}

function element(tag: string, properties: object, ...children: (Node | string)[]): HTMLElement {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

function renderHit({ title, within, url, excerpt }: Hit, i: number): HTMLElement {
  const link = element(
    'a',
    { href: base + url, tabIndex: -1 },
    element('b', {}, title),
    element('span', { className: 'parent' }, within),
    element('small', {}, excerpt),
  );
  return element('li', { id: `search-hit-${i}`, role: 'option', ariaSelected: 'false' }, link);
}

async function showHits(): Promise<void> {
  engine ??= load();
  try {
    const hits = (await engine)(field.value);
    results.replaceChildren(...hits.map(renderHit));
    status.textContent =
      hits.length === 0 && field.value.trim() ? `Nothing was found for “${field.value}”.` : '';
    results.firstElementChild?.setAttribute('aria-selected', 'true');
    field.setAttribute('aria-activedescendant', results.firstElementChild?.id ?? '');
  } catch {
    engine = undefined;
    status.textContent = 'The search could not be loaded. Type to try again.';
  }
}

field.addEventListener('focus', showHits);
field.addEventListener('input', showHits);
field.addEventListener('keydown', async ({ key, isComposing }) => {
  // Typedoc opens the selected result. There is none while the index loads, or after the caret has moved.
  if (key !== 'Enter' || isComposing || field.getAttribute('aria-activedescendant')) return;
  await showHits();
  results.querySelector('a')?.click();
});
// A result on this very page loads nothing, and would stay hidden behind the dialog.
results.addEventListener('click', () => results.closest('dialog')?.dispatchEvent(new Event('cancel')));
