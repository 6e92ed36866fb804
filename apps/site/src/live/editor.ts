import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { typescriptLanguage } from '@codemirror/lang-javascript';
import { HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { EditorView, keymap } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const colours = HighlightStyle.define([
  { tag: tags.keyword, class: 'keyword' },
  { tag: tags.string, class: 'string' },
  { tag: [tags.number, tags.bool, tags.null], class: 'number' },
  { tag: tags.comment, class: 'comment' },
  { tag: tags.typeName, class: 'type' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], class: 'call' },
]);

/** A TypeScript editor. Tab is left to the browser, so that the keyboard is never trapped in it. */
export function createEditor(source: string, onChange: () => void, onRun: () => void): EditorView {
  const run = (): boolean => {
    onRun();
    return true;
  };
  return new EditorView({
    doc: source,
    extensions: [
      typescriptLanguage,
      syntaxHighlighting(colours),
      history(),
      indentOnInput(),
      keymap.of([{ key: 'Mod-Enter', run }, ...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'The code of the example' }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onChange()),
    ],
  });
}
