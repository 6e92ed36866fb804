// Brings a page's example to life: the listing becomes an editor, and runs again after each change.
import { compile, fetchText } from './compile.ts';
import { createEditor } from './editor.ts';
import type { ExampleSetup, Report } from './protocol.ts';
import { startSandbox } from './sandbox.ts';

const TYPING_PAUSE_MS = 700;

function enliven(example: HTMLElement): void {
  const setup: ExampleSetup = JSON.parse(example.dataset.example ?? '');
  const part = (selector: string): HTMLElement => example.querySelector(selector) as HTMLElement;
  const output = part('.live-output');
  let typing: ReturnType<typeof setTimeout> | undefined;
  let stopSandbox: (() => void) | undefined;
  let runs = 0;

  function show(report: Report): void {
    if ('text' in report) {
      const line = Object.assign(document.createElement('div'), {
        className: report.kind,
        textContent: report.text,
      });
      output.append(line);
      if (report.kind !== 'log') output.scrollTop = output.scrollHeight;
    }
    if (report.kind === 'done' || report.kind === 'stopped') example.dataset.state = report.kind;
  }

  function clear(): void {
    runs++;
    clearTimeout(typing);
    stopSandbox?.();
    output.replaceChildren();
  }

  async function run(): Promise<void> {
    clear();
    const thisRun = runs;
    example.dataset.state = 'running';
    try {
      const source = editor.state.doc.toString();
      const [runtime, job] = await Promise.all([fetchText('runtime.js'), compile({ ...setup, source })]);
      if (thisRun === runs) stopSandbox = startSandbox(part('.live-stage'), runtime, job, show);
    } catch (error) {
      if (thisRun === runs) show({ kind: 'stopped', text: String(error) });
    }
  }

  function runSoon(): void {
    clearTimeout(typing);
    typing = setTimeout(run, TYPING_PAUSE_MS);
  }

  const editor = createEditor(setup.source, runSoon, run);
  part('.live-code').replaceChildren(editor.dom);
  part('[name=run]').onclick = run;
  part('[name=stop]').onclick = () => {
    clear();
    example.dataset.state = 'stopped';
    show({ kind: 'log', text: 'Stopped.' });
  };
  part('[name=reset]').onclick = () => {
    editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: setup.source } });
    run();
  };
  run();
}

document.querySelectorAll<HTMLElement>('.live').forEach(enliven);
