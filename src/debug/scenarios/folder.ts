import type { GUI } from 'lil-gui';
import { entriesOf, Game, InvalidInput, parseJson, playScenario } from '../../game/index.ts';
import { addButton } from '../dock/folders.ts';
import { attempt, reportFailure } from '../dock/status.ts';
import { showPractice } from '../live-game.ts';
import { EXAMPLES } from './examples.ts';

/** Opens a scenario, or one from a list of them, as practice. It plays in a new game, so an error changes nothing. */
export function loadScenario(input: unknown, index = 0): void {
  const entry = entriesOf(input).at(index);
  if (!entry) throw new InvalidInput('', `there is no scenario at index ${index}`);
  const game = new Game();
  showPractice(game, playScenario(game, ...entry));
}

/** One field to a line: short enough to edit in a narrow box. */
function textOf(scenario: object): string {
  const lines = Object.entries(scenario).map(
    ([field, value]) => `  "${field}": ${JSON.stringify(value, null, 1).replace(/\s+/g, ' ')}`,
  );
  return `{\n${lines.join(',\n')}\n}`;
}

// These two outlive the panel, so that closing it loses no typing.
const chosen = { example: Object.keys(EXAMPLES)[0], index: 0 };
const editor = Object.assign(document.createElement('textarea'), {
  ariaLabel: 'Scenario JSON',
  rows: 11,
  spellcheck: false,
  value: textOf(EXAMPLES[chosen.example]),
});

export function addScenarios(folder: GUI): void {
  function loadFromEditor(): string {
    const input = parseJson(editor.value);
    const count = entriesOf(input).length;
    const last = Math.max(0, count - 1);
    chosen.index = Math.min(chosen.index, last);
    indexField
      .max(last)
      .updateDisplay()
      .show(count > 1);
    loadScenario(input, chosen.index);
    return count > 1 ? `Loaded scenario [${chosen.index}] of ${count}, as practice.` : 'Loaded as practice.';
  }

  function loadText(text: string): void {
    editor.value = text;
    chosen.index = 0;
    attempt(loadFromEditor);
  }

  const filePicker = Object.assign(document.createElement('input'), { type: 'file', accept: '.json' });
  filePicker.addEventListener('change', () => {
    filePicker.files?.[0]?.text().then(loadText, reportFailure);
    // Otherwise choosing the same file again, after editing it, would do nothing.
    filePicker.value = '';
  });

  folder.add(chosen, 'example', Object.keys(EXAMPLES)).onChange((name: string) => loadText(textOf(EXAMPLES[name])));
  folder.$children.append(editor);
  const indexField = folder.add(chosen, 'index', 0, 1, 1).hide();
  indexField.onFinishChange(() => attempt(loadFromEditor));
  addButton(folder, 'Load the scenario', loadFromEditor);
  addButton(folder, 'Load a file…', () => filePicker.click());
}
